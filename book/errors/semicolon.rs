pub fn double(number: usize) -> usize {
    number * 2;
}

pub fn fill_with_length(numbers: &mut [usize]) {
    for number in numbers.iter_mut() {
        *number = numbers.len();
    }
}

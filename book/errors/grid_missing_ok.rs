pub fn next_year(age: usize) -> Result<usize, String> {
    age + 1
}

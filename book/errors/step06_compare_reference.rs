pub fn count_above(limit: usize, ages: &[usize]) -> usize {
    let mut count = 0;
    for age in &ages[1..] {
        if age > limit {
            count += 1;
        }
    }
    count
}

pub fn mean(total: u64, days: u64) -> f64 {
    total / days
}

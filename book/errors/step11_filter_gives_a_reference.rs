pub fn rainy_days(rain: &[usize], dry: usize) -> usize {
    rain.iter().filter(|&amount| amount != dry).count()
}

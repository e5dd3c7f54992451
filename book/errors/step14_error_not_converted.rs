pub fn age(text: &str) -> Result<usize, String> {
    let years = text.parse::<usize>()?;
    Ok(years)
}

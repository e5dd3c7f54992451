pub fn price_list(prices: &[usize]) -> String {
    let labels = prices.iter().map(|price| price.to_string()).collect();
    labels.join(", ")
}

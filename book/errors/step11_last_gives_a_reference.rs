pub fn ends_with(coins: &[usize], coin: usize) -> bool {
    coins.last() == Some(coin)
}

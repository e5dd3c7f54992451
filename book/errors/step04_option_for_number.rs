pub fn place_of_winner(scores: &[usize]) -> usize {
    scores.iter().position(|&score| score == 100)
}

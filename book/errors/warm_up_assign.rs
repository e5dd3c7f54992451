pub fn one_more(moves: usize) -> usize {
    let total = moves;
    total = total + 1;
    total
}

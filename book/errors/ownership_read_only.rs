pub fn swap_first_two(tiles: &[usize]) {
    tiles.swap(0, 1);
}

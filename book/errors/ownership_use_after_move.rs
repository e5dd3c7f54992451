fn main() {
    let tiles = vec![1, 2, 3, 0];
    let goal = tiles;
    println!("{tiles:?} {goal:?}");
}

fn main() {
    let mut tiles = vec![1, 2, 3];
    let first = &tiles[0];
    tiles.push(0);
    println!("{first}");
}

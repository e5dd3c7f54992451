fn main() {
    let tiles = 15；
    println!("{tiles}");
}

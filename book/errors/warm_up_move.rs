fn main() {
    let prices = vec![4, 7];
    dbg!(prices);
    println!("{prices:?}");
}

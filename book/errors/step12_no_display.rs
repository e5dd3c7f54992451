enum Drink {
    Water,
}

fn main() {
    println!("{}", Drink::Water);
}

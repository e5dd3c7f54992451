struct Pile {
    plates: Vec<String>,
}

fn main() {
    let pile = Pile { plates: Vec::new() };
    let copy = pile.clone();
}

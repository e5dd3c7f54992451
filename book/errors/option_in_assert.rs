fn stars() -> Option<usize> {
    Some(3)
}

fn main() {
    assert_eq!(stars(), 3);
}

fn main() {
    let mut queue = vec![3, 1, 2];
    let people = &mut queue[..];
    while queue[0] != 1 {
        people.swap(0, 1);
    }
}

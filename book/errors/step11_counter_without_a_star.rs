pub fn visit(visits: &mut u64) {
    visits += 1;
}

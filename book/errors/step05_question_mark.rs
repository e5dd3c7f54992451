pub fn survives_a_hit(lives: usize) -> bool {
    let left = lives.checked_sub(1)?;
    left > 0
}

pub fn reset(scores: &mut [usize]) {
    for score in scores.iter_mut() {
        score = 0;
    }
}

pub fn count_words(text: &str) -> usize {
    let words: Vec<&str> = text.to_lowercase().split(' ').collect();
    words.len()
}

struct Note {
    saved: String,
    text: String,
}

impl Note {
    fn new(text: String) -> Note {
        Note {
            saved: text,
            text: text.clone(),
        }
    }
}

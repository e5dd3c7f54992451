struct Note {
    saved: String,
    text: String,
}

impl Note {
    fn go_back(&mut self) {
        self.text = self.saved;
    }
}

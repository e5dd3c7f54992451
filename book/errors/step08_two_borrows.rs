struct Shelf {
    books: Vec<String>,
}

impl Shelf {
    fn last_index(&self) -> usize {
        self.books.len() - 1
    }

    fn books_mut(&mut self) -> &mut [String] {
        &mut self.books
    }
}

fn swap_ends(shelf: &mut Shelf) {
    shelf.books_mut().swap(0, shelf.last_index());
}

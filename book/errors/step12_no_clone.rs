struct Queue {
    names: Vec<String>,
}

fn main() {
    let queue = Queue { names: Vec::new() };
    let copy = queue.clone();
}

//! Reading an exercise's text, and what the compiler says about it.

/// `source` as the compiler sees it: with no byte order mark, and with Unix line ends.
pub fn normalized(source: &[u8]) -> Vec<u8> {
    match str::from_utf8(source) {
        Ok(text) => text
            .strip_prefix('\u{feff}')
            .unwrap_or(text)
            .replace("\r\n", "\n")
            .into(),
        Err(_) => source.to_vec(),
    }
}

/// The task that a test such as `task3_a_tile_never_wraps` belongs to.
pub fn task_of_test(test: &str) -> Option<u32> {
    leading_number(test.strip_prefix("task")?)
}

/// The task whose comment is the last one at or above `line`, which counts from 1.
pub fn task_at(source: &str, line: usize) -> Option<u32> {
    source.lines().take(line).filter_map(task_heading).last()
}

/// The line at which to work on a task: its `todo!` if that is left, or else its function.
pub fn line_of(source: &str, task: u32) -> Option<usize> {
    let numbered = || source.lines().map(str::trim_start).zip(1..);
    let hole = format!(", task {task}:");
    let mut from_heading = numbered().skip_while(|(line, _)| task_heading(line) != Some(task));
    numbered()
        .find(|(line, _)| line.contains(&hole) && !line.starts_with("//"))
        .or_else(|| from_heading.find(|(line, _)| !line.starts_with("//")))
        .map(|(_, number)| number)
}

/// The first paragraph of a task's comment, such as "Task 1: the tiles of a finished board."
pub fn summary_of(source: &str, task: u32) -> String {
    let comment = source
        .lines()
        .skip_while(|line| task_heading(line) != Some(task));
    let lines = comment.map_while(|line| line.trim().strip_prefix("/// "));
    lines.flat_map(|line| [line, "\n"]).collect()
}

fn task_heading(line: &str) -> Option<u32> {
    leading_number(line.trim_start().strip_prefix("/// Task ")?)
}

/// The number that `text` starts with.
pub fn leading_number(text: &str) -> Option<u32> {
    text.split(|c: char| !c.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}

/// The first error in the compiler's output, without the warnings around it.
pub fn first_error(output: &str) -> String {
    let from_error = output.lines().skip_while(|line| !line.starts_with("error"));
    let error = from_error.take_while(|line| !line.is_empty());
    match String::from_iter(error.flat_map(|line| [line, "\n"])) {
        error if error.is_empty() => format!("{}\n", output.trim_end()),
        error => error,
    }
}

/// The line of `file` that an error points to.
pub fn line_of_error(error: &str, file: &str) -> Option<usize> {
    let error = error.replace('\\', "/");
    let (_, place) = error.split_once(&format!("{file}:"))?;
    Some(leading_number(place)? as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = "use x;\n/// Task 1: one\n/// more.\n///\n/// Detail.\nfn a() {}\n\
                          /// Task 2: two.\nfn b() {\n    todo!(\"step 1, task 2: b\")\n}\n";

    #[test]
    fn a_task_is_at_its_hole_or_else_at_its_function() {
        assert_eq!(
            [1, 2, 3].map(|task| line_of(SOURCE, task)),
            [Some(6), Some(9), None]
        );
        assert_eq!(
            [1, 6, 9].map(|line| task_at(SOURCE, line)),
            [None, Some(1), Some(2)]
        );
        assert_eq!(summary_of(SOURCE, 1), "Task 1: one\nmore.\n");
    }

    #[test]
    fn only_the_first_error_is_kept() {
        let output =
            "warning: w\n --> a.rs:1:1\n\nerror[E1]: e\n --> src\\lib.rs:12:5\n\nerror: f\n";
        let error = first_error(output);
        assert_eq!(error, "error[E1]: e\n --> src\\lib.rs:12:5\n");
        assert_eq!(line_of_error(&error, "src/lib.rs"), Some(12));
    }

    #[test]
    fn line_ends_and_a_byte_order_mark_make_no_difference() {
        assert_eq!(normalized("\u{feff}a\r\nb\r\n".as_bytes()), b"a\nb\n");
    }
}

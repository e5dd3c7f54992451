//! Laying out a failure so that it fits on a screen.

const LABEL_WIDTH: usize = 10;
/// The room that an 80-column screen leaves beside a label.
const TEXT_WIDTH: usize = 70;
/// The most lines shown of one value.
const MOST_LINES: usize = 12;
const POINTER: &str = "  <- differs";

/// A label and its text, with later lines indented to match.
pub fn field(label: &str, text: &str) -> String {
    let mut label = format!("{label}:");
    let mut field = String::new();
    for line in text.lines().chain(text.is_empty().then_some("")) {
        field += format!("{label:<LABEL_WIDTH$}{line}").trim_end();
        field.push('\n');
        label.clear();
    }
    field
}

/// Prose broken into lines that fit beside a label.
pub fn wrapped(prose: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in prose.split_whitespace() {
        match lines.last_mut() {
            Some(line) if width(line) + width(word) < TEXT_WIDTH => *line += &format!(" {word}"),
            _ => lines.push(word.to_string()),
        }
    }
    lines.join("\n")
}

/// The first `most_lines` lines of `text`, each cut to fit.
pub fn excerpt(text: &str, most_lines: usize) -> String {
    window(text, 0, 0, most_lines).join("\n")
}

/// "expected" and "yours", both cut to the part where they first differ.
pub fn comparison(expected: &str, yours: &str) -> String {
    let same_lines = expected.lines().zip(yours.lines());
    let row = same_lines.take_while(|(a, b)| a == b).count();
    let [a, b] = [expected, yours].map(|text| text.lines().nth(row).unwrap_or_default());
    let column = a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count();

    let longest = expected.lines().count().max(yours.lines().count());
    let top = match longest > MOST_LINES {
        true => row.saturating_sub(MOST_LINES / 2),
        false => 0,
    };
    let left = match column < TEXT_WIDTH - 5 {
        true => 0,
        false => column - TEXT_WIDTH / 2,
    };
    let [mut expected, mut yours] =
        [expected, yours].map(|text| window(text, top, left, MOST_LINES));
    if longest > 1 {
        let shown_row = row - top + usize::from(top > 0);
        match (yours.get_mut(shown_row), expected.get_mut(shown_row)) {
            (Some(line), _) => *line += POINTER,
            (None, Some(line)) => *line += "  <- missing from yours",
            (None, None) => {}
        }
    }
    field("expected", &expected.join("\n")) + &field("yours", &yours.join("\n"))
}

/// The part of `text` from line `top` and column `left`, with dots wherever something is left out.
fn window(text: &str, top: usize, left: usize, most_lines: usize) -> Vec<String> {
    let mut lines = Vec::new();
    if top > 0 {
        lines.push("...".to_string());
    }
    for line in text.lines().skip(top).take(most_lines) {
        let before = if left > 0 { "..." } else { "" };
        let shown: String = line.chars().skip(left).take(TEXT_WIDTH).collect();
        let after = if width(line) > left + TEXT_WIDTH {
            "..."
        } else {
            ""
        };
        lines.push(format!("{before}{shown}{after}"));
    }
    if text.lines().nth(top + most_lines).is_some() {
        lines.push("...".to_string());
    }
    lines
}

fn width(text: &str) -> usize {
    text.chars().count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_line_that_differs_is_pointed_out() {
        let report = comparison("a\nb", "a\nc");
        let lines = [
            "expected: a",
            "          b",
            "yours:    a",
            "          c  <- differs",
        ];
        assert_eq!(report.lines().collect::<Vec<_>>(), lines);
        assert!(comparison("a\nb", "a").contains("b  <- missing from yours"));
    }

    #[test]
    fn a_difference_deep_in_a_large_text_is_shown_in_a_screenful() {
        let line = "x".repeat(300);
        let text = |word| format!("{0}{line}{word}\n{0}", format!("{line}\n").repeat(90));
        let report = comparison(&text("right"), &text("wrong"));
        assert!(report.contains("xright\n") && report.contains("xwrong  <- differs"));
        assert!(report.lines().count() < 30 && report.lines().all(|line| line.len() < 90));
    }
}

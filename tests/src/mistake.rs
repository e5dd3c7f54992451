//! A known wrong answer, kept in `tests/mistakes/` as its difference from the solution:
//!
//! ```text
//! wrong: One line on what is wrong.
//! rejected by: the_test_that_names_the_rule
//! @@
//!  a line that stays, to show the place
//! -a line of the solution
//! +what stands there instead
//! ```
//!
//! Each `@@` starts a change. It has no line numbers, so it outlives edits elsewhere in the file.

use anyhow::{Context, Result, bail, ensure};

/// A wrong answer to a step.
#[derive(Debug)]
pub struct Mistake {
    /// What is wrong, in one line.
    pub wrong: String,
    /// The test that must fail.
    pub rejected_by: String,
    /// The whole `src/lib.rs`, with the mistake in it.
    pub source: String,
}

impl Mistake {
    /// Makes the mistake that `text` describes in `solution`.
    pub fn parse(text: &str, solution: &str) -> Result<Mistake> {
        let mut parts = text.split("@@\n");
        let header = parts.next().unwrap_or_default();
        let field = |label: &str| {
            let value = header.lines().find_map(|line| line.strip_prefix(label));
            let value = value.with_context(|| format!("add a line that starts with {label:?}"));
            value.map(String::from)
        };
        let mut source = solution.to_string();
        for change in parts {
            source = apply(change, &source)?;
        }
        ensure!(source != solution, "add a change, after a line of @@");
        Ok(Mistake {
            wrong: field("wrong: ")?,
            rejected_by: field("rejected by: ")?,
            source,
        })
    }
}

fn apply(change: &str, source: &str) -> Result<String> {
    let (mut old, mut new) = (String::from("\n"), String::from("\n"));
    for line in change.lines() {
        let (sign, text) = line.split_at_checked(1).unwrap_or((" ", ""));
        let text = format!("{text}\n");
        match sign {
            "-" => old += &text,
            "+" => new += &text,
            " " => {
                old += &text;
                new += &text;
            }
            _ => bail!("start this line with -, + or a space: {line}"),
        }
    }
    match source.matches(&old).count() {
        1 => Ok(source.replace(&old, &new)),
        0 => bail!("the solution does not have these lines:{old}"),
        _ => bail!("the solution has these lines more than once; add a neighbour:{old}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "wrong: Off by one.\nrejected by: task1_counts\n@@\n a\n-b\n+c\n";

    #[test]
    fn a_change_is_made_where_its_lines_stand() {
        let mistake = Mistake::parse(TEXT, "top\nb\na\nb\n").unwrap();
        assert_eq!(mistake.source, "top\nb\na\nc\n");
        assert_eq!(mistake.rejected_by, "task1_counts");
    }

    #[test]
    fn a_change_that_fits_nowhere_or_twice_is_an_error() {
        let error = |solution| Mistake::parse(TEXT, solution).unwrap_err().to_string();
        assert!(error("top\nb\n").contains("does not have"));
        assert!(error("top\na\nb\n\na\nb\n").contains("more than once"));
    }
}

//! A step's `hints.md`, with only the first hints of each task.

/// `text` with at most `most` folds under each task's heading. All else stays, anchors too.
/// A task that is left with no hints gets the sentence `none`.
pub fn limited(text: &str, most: usize, none: &str) -> String {
    let (mut kept, mut folds, mut is_cut) = (String::new(), 0, false);
    for line in text.split_inclusive('\n') {
        if line.starts_with("### ") {
            folds = 0;
        } else if line.trim_start().starts_with("<details") {
            folds += 1;
            is_cut = folds > most;
            if is_cut && folds == 1 {
                kept += &format!("{none}\n");
            }
        }
        if !is_cut {
            kept += line;
        }
        is_cut &= !line.contains("</details>");
    }
    kept
}

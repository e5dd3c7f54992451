//! What the figures mean, in plain words.

use super::figures::{Figures, Report};

/// A p-value under this counts as evidence. A fair shuffle falls under it in one run of 1000.
pub const SIGNIFICANT: f64 = 0.001;

/// Whether the boards are evenly spread, if that is known.
fn is_even(figures: &Figures) -> Option<bool> {
    let exactly = figures.bias.map(|bias| bias < 1e-9);
    exactly.or(figures.positions.map(|test| test.p_value >= SIGNIFICANT))
}

fn repeats_tiles(figures: &Figures) -> bool {
    figures.valid.value < 1.0
}

fn can_be_hopeless(figures: &Figures) -> bool {
    figures.solvable.is_some_and(|share| share.value < 1.0)
}

/// A line for each flaw that was found, and last the verdict.
pub fn lines(report: &Report) -> Vec<String> {
    let those = |test: &dyn Fn(&Figures) -> bool| {
        let found = report.methods.iter().filter(|figures| test(figures));
        found
            .map(|figures| figures.method.to_string())
            .collect::<Vec<_>>()
            .join(", ")
    };
    let flaws = [
        ("Repeats tiles", those(&repeats_tiles)),
        ("Deals unwinnable boards", those(&can_be_hopeless)),
        (
            "Favours some boards",
            those(&|figures| is_even(figures) == Some(false)),
        ),
    ];
    let found = flaws.iter().filter(|(_, methods)| !methods.is_empty());
    let mut lines: Vec<String> = found
        .map(|(flaw, methods)| format!("{flaw}: {methods}."))
        .collect();

    let playable = |figures: &Figures| !repeats_tiles(figures) && !can_be_hopeless(figures);
    let best = those(&|figures| playable(figures) && is_even(figures) == Some(true));
    let untested = those(&|figures| playable(figures) && is_even(figures).is_none());
    lines.push(if !untested.is_empty() {
        "Verdict: too few trials to tell which of the rest is even.".to_string()
    } else if best.is_empty() {
        "Verdict: every way failed a test. One may be unlucky: try another seed.".to_string()
    } else if report.exact {
        format!("Verdict: use {best}. Every deal can be won, and all are equally likely.")
    } else {
        format!("Verdict: use {best}. Every deal could be won, and no test found a flaw.")
    });
    lines
}

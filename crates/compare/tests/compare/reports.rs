//! The verdict, the table and the picture say what the figures say.

use huarong_board::Size;
use huarong_compare::figures::{Figures, Problem, Report, Row};
use huarong_compare::output::{bias, percent, svg, verdict};
use huarong_compare::{Code, Format, Method, Request};
use huarong_support::width::width;

use crate::measuring::sattolo;
use crate::{measure, reference};

fn report(rows: Vec<(Method, Result<Figures, Problem>)>) -> Report {
    let row = |(method, result)| Row {
        method,
        prints: false,
        result,
    };
    Report {
        request: Request {
            size: Size::new(3, 3).unwrap(),
            seed: 1,
            trials: 2_000,
            code: Code::Yours,
            broken_steps: Vec::new(),
        },
        rows: rows.into_iter().map(row).collect(),
    }
}

fn picture(method: Method, width: usize, height: usize) -> String {
    svg::render(&report(vec![(
        method,
        Ok(reference(method, width, height)),
    )]))
}

/// The text in `svg` after `start`, up to `end`.
fn between<'a>(svg: &'a str, start: &str, end: char) -> &'a str {
    let (_, rest) = svg.split_once(start).unwrap();
    rest.split_once(end).unwrap().0
}

/// The label at the top of the histogram's axis, and each bar's height as read against it.
fn plotted(svg: &str) -> (&str, Vec<f64>) {
    let label = between(svg, "class=\"top\" text-anchor=\"end\">", '<');
    let top: f64 = label.trim_end_matches('×').parse().unwrap();
    let outline = between(svg, "class=\"bars\" d=\"", '"').split('V').skip(1);
    let y = |part: &str| part.split(['H', 'Z']).next().unwrap().parse().unwrap();
    let mut ys: Vec<f64> = outline.map(y).collect();
    let bottom = ys.pop().unwrap();
    (label, ys.iter().map(|y| top * (1.0 - y / bottom)).collect())
}

#[test]
fn the_axis_ends_at_the_likeliest_boards_chance() {
    // 362,880 / 945, and 6,879 * 362,880 / 387,420,489.
    let svg = picture(Method::PairBlend, 3, 3);
    let (label, bars) = plotted(&svg);
    assert_eq!((label, bars[0], bars[1]), ("384×", 384.0, 0.0));
    let svg = picture(Method::SwapAny, 3, 3);
    let (label, bars) = plotted(&svg);
    assert_eq!((label, bars[0]), ("6.44×", 6.44));
}

#[test]
fn each_bar_is_a_boards_chance() {
    let (_, bars) = plotted(&picture(Method::SwapAny, 2, 2));
    let ways: Vec<f64> = bars
        .iter()
        .map(|bar| (bar * 256.0 / 24.0).round())
        .collect();
    assert_eq!((ways.len(), ways[0], ways[23]), (24, 15.0, 8.0));
    assert_eq!(ways.iter().sum::<f64>(), 256.0);
    assert_eq!(plotted(&picture(Method::Fair, 2, 2)).1, [1.0; 11]);
}

#[test]
fn a_samples_bars_add_up_to_its_winnable_deals() {
    let (_, bars) = plotted(&picture(Method::Fair, 5, 4));
    assert!((bars.iter().sum::<f64>() - 2_000.0).abs() < 10.0);
}

#[test]
fn each_panel_shows_all_three_tests() {
    let draw = ["valid: NO", "9.38%", "winnable: NO", "50.00%", "even: yes"];
    let walk = [
        "valid: yes",
        "winnable: yes",
        "100.00%",
        "even: NO",
        "bias 0.5455",
    ];
    for (method, words) in [(Method::Draw, draw), (Method::Walk, walk)] {
        let svg = picture(method, 2, 2);
        for word in words {
            assert!(svg.contains(&format!(">{word}<")), "{method}: {word}");
        }
    }
}

#[test]
fn the_verdict_follows_from_the_figures() {
    let redraw = (Method::Redraw, Ok(reference(Method::Redraw, 2, 2)));
    let wrong = measure(Method::FisherYates, sattolo, 2, 2);
    let missing = Problem::NotWritten("Step 6 is not started.".into());
    let rows = vec![
        redraw,
        (Method::FisherYates, Ok(wrong)),
        (Method::Fair, Err(missing)),
    ];
    assert_eq!(
        verdict::lines(&report(rows)),
        [
            "Deals unwinnable boards: redraw, fisher-yates.",
            "Favours some boards: fisher-yates.",
            "Not measured: fair.",
            "Verdict: no way passes all three tests. Valid and even: redraw."
        ]
    );
    // It goes by what a function does, and not by its name.
    let fair = measure(Method::Walk, Method::Fair.function().unwrap(), 5, 2);
    let lines = verdict::lines(&report(vec![(Method::Walk, Ok(fair))]));
    assert_eq!(
        lines,
        ["Verdict: use walk. Every deal could be won, and no test found a flaw."]
    );
}

#[test]
fn a_panics_message_stays_text() {
    let why = "It panicked at lib.rs:1: =1+1,\"<script>";
    let report = report(vec![(Method::Draw, Err(Problem::Failed(why.into())))]);
    assert!(!svg::render(&report).contains("script"));
    let text = Format::Csv.render(&report).unwrap();
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let record = reader.records().next().unwrap().unwrap();
    assert_eq!(record.iter().next_back(), Some(why));
    assert!(!Format::Table.render(&report).unwrap().contains("Exact"));
}

#[test]
fn a_note_wraps_by_the_columns_that_it_takes() {
    let why = "下标越界，".repeat(30);
    let report = report(vec![(Method::Draw, Err(Problem::Failed(why.clone())))]);
    let table = Format::Table.render(&report).unwrap();
    let widest = table.lines().map(width).max().unwrap();
    assert!((78..=80).contains(&widest), "{table}");
    assert!(table.replace("\n  ", "").contains(&why), "{table}");
    assert!(!table.contains("\n  ，"), "{table}");
}

#[test]
fn rounding_never_hides_a_flaw() {
    let shares = [0.0, 1e-6, 0.5, 1.0 - 1e-6, 1.0].map(|share| percent(share, 2));
    assert_eq!(shares, ["0.00%", "<0.01%", "50.00%", ">99.99%", "100.00%"]);
    assert_eq!([0.0, 1e-6].map(bias), ["0.0000", "<0.0001"]);
}

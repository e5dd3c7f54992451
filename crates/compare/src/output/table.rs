//! The report as text for an 80-column screen.

use super::{bias, grouped, note, percent, verdict};
use crate::figures::{Basis, Estimate, Figures, Problem, Report, Row, SIGNIFICANT};
use crate::measure::statistics::LEAST_EXPECTED_COUNT;

const WIDTH: usize = 80;
const UNKNOWN: &str = "unknown";

type Column = (&'static str, fn(&Figures) -> String);

const VALID: Column = ("valid", |it| share(it.valid));
const WINNABLE: Column = ("winnable", |it| known(it.solvable, share));
const ROLLS: Column = ("rolls", |it| format!("{:.2}", it.rolls));
const TIME: Column = ("time", |it| time(it.nanoseconds));

/// The two tables of the exact rows.
const EXACT: [&[Column]; 2] = [
    &[
        VALID,
        WINNABLE,
        ("boards", |it| known(it.boards_reached, grouped)),
        ("bias", |it| known(it.bias, bias)),
    ],
    &[ROLLS, ("shortest solution", hardness), TIME],
];

/// The tables of the sampled rows.
const SAMPLED: [&[Column]; 3] = [
    &[VALID, WINNABLE],
    &[
        ("positions", |it| {
            test(it.positions.map(|test| test.p_value), ["even", "uneven"])
        }),
        ("repeats", |it| {
            test(it.repeats_p_value, ["normal", "too many"])
        }),
    ],
    &[ROLLS, ("Manhattan distance", hardness), TIME],
];

pub fn render(report: &Report) -> String {
    let request = &report.request;
    let mut parts = vec![
        format!("Ways to deal a {} board.\n", request.size),
        sources(report),
        notes(report),
    ];
    let has_exact = report.measured().any(|(_, it)| it.is_exact());
    if has_exact {
        parts.push("Exact: these figures cover every way that the dice can fall.\n".into());
        parts.extend(EXACT.map(|columns| table(report, true, columns)));
    }
    if report.has_samples() {
        parts.push(format!(
            "Sampled: {} deals each, seed {}.\nBrackets hold a 95% confidence interval.\n",
            grouped(request.trials),
            request.seed
        ));
        parts.extend(SAMPLED.map(|columns| table(report, false, columns)));
    }
    if report.measured().next().is_some() {
        parts.push(legend(report, has_exact));
    }
    parts.push(verdict::lines(report).iter().map(|it| wrap(it)).collect());
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}

/// Whose code each row ran, and where its figures come from.
fn sources(report: &Report) -> String {
    let code_width = format!("{}, step 2", report.request.code).len();
    let line = |method: &str, code: &str, figures: &str| {
        format!("{method:<12}  {code:<code_width$}  {figures}\n")
    };
    let row = |row: &Row| {
        let figures = match row.result.as_ref().map(|it| it.basis) {
            Ok(Basis::Counted(1)) => "exact: it has only one sequence of rolls".into(),
            Ok(Basis::Counted(all)) => format!("exact: all {} sequences of rolls", grouped(all)),
            Ok(Basis::Model) => "exact: from a model, checked on this code".into(),
            Ok(Basis::Sampled(_)) => "sampled".into(),
            Err(Problem::NotWritten(_)) => "not written".into(),
            Err(Problem::Failed(_)) => "failed".into(),
        };
        let code = format!("{}, step {}", report.request.code, row.method.step());
        line(&row.method.to_string(), &code, &figures)
    };
    line("method", "code", "figures") + &report.rows.iter().map(row).collect::<String>()
}

/// Each row's note. Neighbours with the same note share it.
fn notes(report: &Report) -> String {
    let groups = report.rows.chunk_by(|a, b| note(a) == note(b));
    let line = |rows: &[Row]| {
        let names: Vec<String> = rows.iter().map(|row| row.method.to_string()).collect();
        Some(wrap(&format!("{}: {}", names.join(", "), note(&rows[0])?)))
    };
    groups.filter_map(line).collect()
}

fn legend(report: &Report, has_exact: bool) -> String {
    let mut legend =
        String::from("valid: no tile repeats. winnable: the share of those that can be won.\n");
    if has_exact {
        legend += "boards: how many can come up. bias: 0 is an even spread, and 1 is the worst.\n";
    }
    if report.has_samples() {
        legend += "positions: does each tile land in each cell equally often?\n\
                   repeats: how often did the same board come again?\n";
        let needed = LEAST_EXPECTED_COUNT * report.request.size.cells() as u64;
        if report.request.trials < needed {
            legend += &format!("These tests need --trials {needed} or more at this size.\n");
        }
    }
    legend + "The table of rolls gives means for one deal. Times are measured, and vary.\n"
}

fn table(report: &Report, exact: bool, columns: &[Column]) -> String {
    let rows = || report.measured().filter(|(_, it)| it.is_exact() == exact);
    let names = rows().map(|(method, _)| method.to_string());
    let names = ["method".to_string()].into_iter().chain(names);
    let mut lines: Vec<String> = names.map(|name| format!("{name:<12}")).collect();
    for (heading, cell) in columns {
        let cells = rows().map(|(_, figures)| cell(figures));
        let cells: Vec<String> = [heading.to_string()].into_iter().chain(cells).collect();
        let width = cells.iter().map(String::len).max().unwrap_or(0);
        for (line, cell) in lines.iter_mut().zip(cells) {
            *line += &format!("  {cell:>width$}");
        }
    }
    lines.join("\n") + "\n"
}

/// `text` in lines that fit the screen. Later lines are indented.
fn wrap(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDTH => *line += &format!(" {word}"),
            Some(_) => lines.push(format!("  {word}")),
            None => lines.push(word.to_string()),
        }
    }
    lines.join("\n") + "\n"
}

fn known<T>(value: Option<T>, show: impl Fn(T) -> String) -> String {
    value.map_or(UNKNOWN.to_string(), show)
}

fn share(share: Estimate) -> String {
    match share.interval {
        // Rounded outwards, so that an interval never claims more than is known.
        Some([low, high]) => {
            let (low, high) = ((low * 1e3).floor() / 10.0, (high * 1e3).ceil() / 10.0);
            format!("{} ({low:.1}-{high:.1})", percent(share.value, 1))
        }
        None => percent(share.value, 2),
    }
}

fn hardness(figures: &Figures) -> String {
    known(
        figures.hardness,
        |Estimate { value, interval }| match interval {
            Some([low, high]) if high >= 1000.0 => format!("{value:.0} ({low:.0}-{high:.0})"),
            Some([low, high]) => format!("{value:.1} ({low:.1}-{high:.1})"),
            None => format!("{value:.2}"),
        },
    )
}

fn test(p_value: Option<f64>, [passed, failed]: [&str; 2]) -> String {
    known(p_value, |p| match p < SIGNIFICANT {
        true => format!("{failed}, p<{SIGNIFICANT}"),
        false => format!("{passed}, p={p:.3}"),
    })
}

fn time(nanoseconds: f64) -> String {
    match nanoseconds {
        ..1e3 => format!("{nanoseconds:.0} ns"),
        ..1e6 => format!("{:.1} us", nanoseconds / 1e3),
        _ => format!("{:.1} ms", nanoseconds / 1e6),
    }
}

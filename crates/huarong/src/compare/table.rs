//! The report as text for an 80-column screen.

use super::figures::{Estimate, Figures, Report};
use super::statistics::LEAST_EXPECTED_COUNT;
use super::verdict::{self, SIGNIFICANT};

const UNKNOWN: &str = "unknown";

pub fn render(report: &Report) -> String {
    let Report {
        size,
        seed,
        trials,
        exact,
        ..
    } = *report;
    let mut text = match exact {
        true => format!("{size} board. Exact: every way that the dice can fall is counted.\n"),
        false => format!(
            "{size} board. Sampled: {} deals each, seed {seed}.\nBrackets hold a 95% confidence interval.\n",
            grouped(trials)
        ),
    };
    let mut fairness: Vec<Column> = vec![
        ("valid", |figures| percent(figures.valid)),
        ("winnable", |figures| known(figures.solvable, percent)),
    ];
    let mut cost: Vec<Column> = vec![
        ("rolls", |figures| format!("{:.2}", figures.rolls)),
        (
            if exact {
                "shortest solution"
            } else {
                "Manhattan distance"
            },
            hardness,
        ),
        ("time", |figures| time(figures.nanoseconds)),
    ];
    let spread: [Column; 2] = [
        ("boards", |figures| known(figures.boards_reached, grouped)),
        ("bias", |figures| {
            known(figures.bias, |bias| format!("{bias:.4}"))
        }),
    ];
    fairness.extend(spread);
    if !exact {
        cost.insert(0, ("positions", positions));
    }
    text += &format!("\n{}\n{}\n", table(report, &fairness), table(report, &cost));
    text += &legend(report);
    text + "\n" + &verdict::lines(report).join("\n") + "\n"
}

fn legend(report: &Report) -> String {
    let mut legend =
        String::from("valid: no tile repeats. winnable: the share of those that can be won.\n");
    legend += match report.exact {
        true => "boards: how many can come up. bias: 0 is an even spread, and 1 is the worst.\n",
        false => {
            "boards, bias: a sample cannot tell. positions: a chi-square test of whether\neach tile lands in each cell equally often.\n"
        }
    };
    let needed = LEAST_EXPECTED_COUNT * report.size.cells() as u64;
    if !report.exact && report.trials < needed {
        legend += &format!("That test needs --trials {needed} or more at this size.\n");
    }
    legend + "The second table gives means for one deal. Times are measured, and vary.\n"
}

type Column = (&'static str, fn(&Figures) -> String);

fn table(report: &Report, columns: &[Column]) -> String {
    let names = report
        .methods
        .iter()
        .map(|figures| figures.method.to_string());
    let names = ["method".to_string()].into_iter().chain(names);
    let mut lines: Vec<String> = names.map(|name| format!("{name:<12}")).collect();
    for (heading, cell) in columns {
        let cells = [heading.to_string()]
            .into_iter()
            .chain(report.methods.iter().map(cell));
        let cells: Vec<String> = cells.collect();
        let width = cells.iter().map(String::len).max().unwrap_or(0);
        for (line, cell) in lines.iter_mut().zip(cells) {
            *line += &format!("  {cell:>width$}");
        }
    }
    lines.join("\n") + "\n"
}

fn known<T>(value: Option<T>, show: impl Fn(T) -> String) -> String {
    value.map_or(UNKNOWN.to_string(), show)
}

fn percent(share: Estimate) -> String {
    let value = share.value * 100.0;
    match share.interval {
        // Rounded outwards, so that an interval never claims more than is known.
        Some([low, high]) => {
            let (low, high) = ((low * 1e3).floor() / 10.0, (high * 1e3).ceil() / 10.0);
            format!("{value:.1}% ({low:.1}-{high:.1})")
        }
        None => format!("{value:.2}%"),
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

fn positions(figures: &Figures) -> String {
    known(figures.positions, |test| match test.p_value {
        p if p < SIGNIFICANT => format!("uneven, p<{SIGNIFICANT}"),
        p => format!("even, p={p:.3}"),
    })
}

fn time(nanoseconds: f64) -> String {
    match nanoseconds {
        ..1e3 => format!("{nanoseconds:.0} ns"),
        ..1e6 => format!("{:.1} us", nanoseconds / 1e3),
        _ => format!("{:.1} ms", nanoseconds / 1e6),
    }
}

pub fn grouped(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}

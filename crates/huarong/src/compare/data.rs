//! The report for other programs: CSV and JSON. What is unknown is empty in one and null in the other.

use anyhow::Result;
use serde::Serialize;

use super::figures::{Estimate, Figures, Report};
use super::verdict;

/// One way to deal, flat, so that both formats have the same fields.
#[derive(Serialize)]
struct Row {
    name: String,
    exact: bool,
    valid: f64,
    solvable: Option<f64>,
    bias: Option<f64>,
    boards_reached: Option<u64>,
    rolls: f64,
    mean_shortest: Option<f64>,
    mean_manhattan: Option<f64>,
    valid_low: Option<f64>,
    valid_high: Option<f64>,
    solvable_low: Option<f64>,
    solvable_high: Option<f64>,
    mean_manhattan_low: Option<f64>,
    mean_manhattan_high: Option<f64>,
    chi_square: Option<f64>,
    degrees_of_freedom: Option<u64>,
    p_value: Option<f64>,
    nanoseconds: f64,
}

impl Row {
    fn new(figures: &Figures, exact: bool) -> Row {
        let value = |estimate: Option<Estimate>| Some(estimate?.value);
        let end = |estimate: Option<Estimate>, which: usize| Some(estimate?.interval?[which]);
        Row {
            name: figures.method.to_string(),
            exact,
            valid: figures.valid.value,
            solvable: value(figures.solvable),
            bias: figures.bias,
            boards_reached: figures.boards_reached,
            rolls: figures.rolls,
            mean_shortest: value(figures.hardness).filter(|_| exact),
            mean_manhattan: value(figures.hardness).filter(|_| !exact),
            valid_low: end(Some(figures.valid), 0),
            valid_high: end(Some(figures.valid), 1),
            solvable_low: end(figures.solvable, 0),
            solvable_high: end(figures.solvable, 1),
            mean_manhattan_low: end(figures.hardness, 0),
            mean_manhattan_high: end(figures.hardness, 1),
            chi_square: figures.positions.map(|test| test.chi_square),
            degrees_of_freedom: figures.positions.map(|test| test.degrees_of_freedom),
            p_value: figures.positions.map(|test| test.p_value),
            nanoseconds: figures.nanoseconds.round(),
        }
    }
}

fn rows(report: &Report) -> impl Iterator<Item = Row> {
    report
        .methods
        .iter()
        .map(|figures| Row::new(figures, report.exact))
}

pub fn csv(report: &Report) -> Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows(report) {
        writer.serialize(row)?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

pub fn json(report: &Report) -> Result<String> {
    #[derive(Serialize)]
    struct Json {
        size: String,
        seed: Option<u64>,
        trials: u64,
        methods: Vec<Row>,
        verdict: Vec<String>,
    }
    let json = Json {
        size: report.size.to_string(),
        seed: (!report.exact).then_some(report.seed),
        trials: report.trials,
        methods: rows(report).collect(),
        verdict: verdict::lines(report),
    };
    Ok(serde_json::to_string_pretty(&json)? + "\n")
}

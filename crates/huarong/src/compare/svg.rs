//! The report as a picture: for each way to deal, a heat map and a histogram.
//!
//! It holds numbers and fixed words only, never a user's text. It has its own white ground,
//! so that it reads the same on any page.

use super::figures::{Figures, HeatMap, Histogram, Report};
use super::table::grouped;

const WIDTH: f64 = 460.0;
const HEADER: f64 = 132.0;
const PANEL: f64 = 184.0;
/// The side of a heat map, and the height of a histogram.
const PLOT: f64 = 126.0;
const HEAT_LEFT: f64 = 28.0;
const BARS_LEFT: f64 = 204.0;
const BARS_WIDTH: f64 = 240.0;
const MOST_DISTANCE_BARS: usize = 80;
/// A heat map's colour is at its strongest this far from an even share.
const FULL_COLOUR: f64 = 0.3;

pub fn render(report: &Report) -> String {
    let (how, bars) = match report.exact {
        true => (
            "exact".to_string(),
            "Right: each board's chance, commonest first. The line is an even share.",
        ),
        false => (
            format!(
                "{} deals each, seed {}",
                grouped(report.trials),
                report.seed
            ),
            "Right: winnable deals by Manhattan distance.",
        ),
    };
    let title = format!("Ways to deal a {} board: {how}", report.size);
    let height = HEADER + PANEL * report.methods.len() as f64;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {WIDTH} {height}\" width=\"{}\" \
         font-family=\"sans-serif\" font-size=\"11\" fill=\"#222\">\n<title>{title}</title>\n",
        WIDTH * 1.4
    );
    svg += &rectangle(0.0, 0.0, WIDTH, height, "#fff");
    svg += &text(14.0, 24.0, "font-size=\"13\" font-weight=\"bold\"", &title);
    svg += &text(
        14.0,
        46.0,
        "",
        "Left: how often each tile (down, blank last) lands in each cell (across).",
    );
    let key = [
        (0.7, "70% or less"),
        (1.0, "an even share"),
        (1.3, "130% or more"),
    ];
    for (place, (ratio, words)) in key.into_iter().enumerate() {
        let left = 14.0 + 120.0 * place as f64;
        svg += &rectangle(left, 56.0, 14.0, 14.0, &colour(ratio));
        svg += &text(left + 20.0, 67.0, "", words);
    }
    svg += &text(14.0, 92.0, "", bars);
    if !report.exact {
        svg += &text(
            14.0,
            108.0,
            "",
            "A sample cannot show the chance of each board.",
        );
    }
    let longest = report
        .methods
        .iter()
        .map(|figures| match &figures.histogram {
            Histogram::Distances(counts) => counts.len(),
            Histogram::Chances { .. } => 0,
        });
    let longest = longest.max().unwrap_or(0);
    for (place, figures) in report.methods.iter().enumerate() {
        let top = HEADER + PANEL * place as f64;
        svg += &format!(
            "<g transform=\"translate(0 {top})\">\n{}</g>\n",
            panel(figures, longest)
        );
    }
    svg + "</svg>\n"
}

/// One way to deal. `distances` is the same for all, so that their histograms share an axis.
fn panel(figures: &Figures, distances: usize) -> String {
    let mut svg = text(
        14.0,
        0.0,
        "font-size=\"13\" font-weight=\"bold\"",
        &figures.method.to_string(),
    );
    if let Some(bias) = figures.bias {
        svg += &text(
            BARS_LEFT + BARS_WIDTH,
            0.0,
            "text-anchor=\"end\"",
            &format!("bias {bias:.4}"),
        );
    }
    svg += "<g transform=\"translate(0 10)\">\n";
    svg += &heat_map(&figures.heat);
    svg += &match &figures.histogram {
        Histogram::Chances { bars, boards } => {
            let top = bars.iter().copied().fold(2.0, f64::max);
            let even = rectangle(
                BARS_LEFT,
                PLOT * (1.0 - 1.0 / top) - 0.5,
                BARS_WIDTH,
                1.0,
                "#222",
            );
            let caption = format!("{} boards", grouped(*boards));
            histogram(bars, top, &format!("{top:.1}×"), &caption) + &even
        }
        Histogram::Distances(counts) if counts.is_empty() => text(
            BARS_LEFT,
            PLOT / 2.0,
            "",
            "No deal was both valid and winnable.",
        ),
        Histogram::Distances(counts) => {
            let mut counts = counts.clone();
            counts.resize(distances, 0);
            let bars = counts.chunks(distances.div_ceil(MOST_DISTANCE_BARS));
            let bars: Vec<f64> = bars.map(|bar| bar.iter().sum::<u64>() as f64).collect();
            let top = bars.iter().copied().fold(1.0, f64::max);
            histogram(
                &bars,
                top,
                &top.to_string(),
                &format!("distance 0 to {}", distances - 1),
            )
        }
    };
    svg + "</g>\n"
}

fn heat_map(HeatMap(rows): &HeatMap) -> String {
    let side = PLOT / rows.len() as f64;
    let mut svg = String::from("<g shape-rendering=\"crispEdges\">\n");
    for (row, ratios) in rows.iter().enumerate() {
        for (column, &ratio) in ratios.iter().enumerate() {
            let (x, y) = (HEAT_LEFT + side * column as f64, side * row as f64);
            svg += &rectangle(x, y, side, side, &colour(ratio));
        }
    }
    svg += "</g>\n";
    svg += &text(
        HEAT_LEFT + PLOT / 2.0,
        PLOT + 14.0,
        "text-anchor=\"middle\"",
        "cell",
    );
    let upright = "text-anchor=\"middle\" transform=\"rotate(-90)\"";
    svg + &text(-PLOT / 2.0, HEAT_LEFT - 6.0, upright, "tile")
}

/// Bars as one outline, on an axis from 0 to `top`.
fn histogram(bars: &[f64], top: f64, top_label: &str, caption: &str) -> String {
    let width = BARS_WIDTH / bars.len() as f64;
    let mut outline = format!("M{BARS_LEFT} {PLOT}");
    for (place, bar) in bars.iter().enumerate() {
        let right = BARS_LEFT + width * (place + 1) as f64;
        outline += &format!("V{:.1}H{right:.1}", PLOT * (1.0 - bar / top));
    }
    format!("<path d=\"{outline}V{PLOT}Z\" fill=\"#7a9cc6\"/>\n")
        + &rectangle(BARS_LEFT, PLOT, BARS_WIDTH, 0.5, "#222")
        + &rectangle(BARS_LEFT - 0.5, 0.0, 0.5, PLOT, "#222")
        + &text(BARS_LEFT - 4.0, 8.0, "text-anchor=\"end\"", top_label)
        + &text(BARS_LEFT - 4.0, PLOT, "text-anchor=\"end\"", "0")
        + &text(
            BARS_LEFT + BARS_WIDTH / 2.0,
            PLOT + 14.0,
            "text-anchor=\"middle\"",
            caption,
        )
}

/// Blue under an even share and orange over it, which most colour-blind readers can tell apart.
fn colour(ratio: f64) -> String {
    let strength = ((ratio - 1.0).abs() / FULL_COLOUR).min(1.0);
    let full: [f64; 3] = if ratio < 1.0 {
        [33.0, 102.0, 172.0]
    } else {
        [217.0, 95.0, 2.0]
    };
    let [red, green, blue] = full.map(|part| (236.0 + (part - 236.0) * strength).round() as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn rectangle(x: f64, y: f64, width: f64, height: f64, fill: &str) -> String {
    format!(
        "<rect x=\"{x:.2}\" y=\"{y:.2}\" width=\"{width:.2}\" height=\"{height:.2}\" fill=\"{fill}\"/>\n"
    )
}

fn text(x: f64, y: f64, attributes: &str, words: &str) -> String {
    format!("<text x=\"{x}\" y=\"{y}\" {attributes}>{words}</text>\n")
}

//! What a comparison finds. `None` always means "cannot be known from this run".

use huarong_board::Size;

use crate::method::Method;

/// The whole comparison.
pub struct Report {
    pub size: Size,
    pub seed: u64,
    /// How many real deals were made in each way. An exact report uses them for the times alone.
    pub trials: u64,
    pub exact: bool,
    pub methods: Vec<Figures>,
}

/// What is known of one way to deal.
pub struct Figures {
    pub method: Method,
    /// The share of deals with no repeated tile.
    pub valid: Estimate,
    /// The winnable share of those.
    pub solvable: Option<Estimate>,
    pub boards_reached: Option<u64>,
    /// The total variation distance of the valid deals from an even spread.
    pub bias: Option<f64>,
    pub positions: Option<PositionTest>,
    /// The mean number of rolls in a deal.
    pub rolls: f64,
    /// The mean time of a deal.
    pub nanoseconds: f64,
    /// Over the winnable deals, the mean shortest solution if exact, else the mean Manhattan distance.
    pub hardness: Option<Estimate>,
    pub heat: HeatMap,
    pub histogram: Histogram,
}

/// A figure, with its 95% confidence interval if it was sampled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub interval: Option<[f64; 2]>,
}

impl Estimate {
    pub fn exactly(value: f64) -> Estimate {
        Estimate {
            value,
            interval: None,
        }
    }
}

/// A chi-square test of "every tile lands in every cell equally often".
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct PositionTest {
    pub chi_square: f64,
    pub degrees_of_freedom: u64,
    /// The chance that an even spread would look this uneven, or worse.
    pub p_value: f64,
}

/// How often each tile (a row) lands in each cell (a column), where 1 is an even share.
pub struct HeatMap(pub Vec<Vec<f64>>);

impl HeatMap {
    /// Larger boards are drawn in blocks of neighbouring tiles and cells.
    const MOST_ROWS: usize = 36;

    /// From `counts[tile * cells + cell]`. Rows are in the goal's order, so the blank's is last.
    pub fn new(counts: &[u64], cells: usize) -> HeatMap {
        let side = cells.min(HeatMap::MOST_ROWS);
        let mut blocks = vec![vec![(0.0, 0.0); side]; side];
        let even = counts.iter().map(|&count| count as f64).sum::<f64>() / counts.len() as f64;
        for (index, &count) in counts.iter().enumerate() {
            let (home, cell) = ((index / cells + cells - 1) % cells, index % cells);
            let (found, expected) = &mut blocks[home * side / cells][cell * side / cells];
            *found += count as f64;
            *expected += even;
        }
        let ratios = |row: Vec<(f64, f64)>| row.iter().map(|(found, even)| found / even).collect();
        HeatMap(blocks.into_iter().map(ratios).collect())
    }
}

/// The spread of the outcomes.
pub enum Histogram {
    /// Each board's chance, from the commonest to the rarest, where 1 is an even share.
    /// If there are many boards, a bar is the mean of several.
    Chances { bars: Vec<f64>, boards: u64 },
    /// How many winnable deals had each Manhattan distance, from 0 up.
    Distances(Vec<u64>),
}

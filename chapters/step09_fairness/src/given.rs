// Given: a short name for a long type.

use std::collections::HashMap;

/// For each deal that appeared, how often it did.
pub type Tally = HashMap<Vec<usize>, u64>;

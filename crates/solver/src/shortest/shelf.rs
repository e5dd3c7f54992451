//! Tables that are built when first asked for, and then kept for every thread to use.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use huarong_board::{Board, Size};

use super::groups::{Strength, groups};
use super::table::Table;
use super::view::mirrored;
use super::zones::Zones;
use crate::grid::{Grid, blank_cell};

/// A table for each group of tiles.
pub struct Tables {
    pub grid: Grid,
    pub zones: Zones,
    pub groups: Vec<Table>,
}

/// All that tables depend on. Of the goal, that is only its size and the cell of its blank.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    size: Size,
    blank: usize,
    strength: Strength,
}

type Slot = Arc<OnceLock<Arc<Tables>>>;

#[derive(Default)]
pub struct Shelf {
    slots: Mutex<HashMap<Key, Slot>>,
}

impl Shelf {
    /// The tables for `goal` and for its mirror image. On the usual square goal they are the same.
    pub fn get(&self, goal: &Board, strength: Strength) -> [Arc<Tables>; 2] {
        // The shelf is unlocked during a build, so a board that needs other tables does not wait.
        keys(goal, strength)
            .map(|key| Arc::clone(self.slot(key).get_or_init(|| Arc::new(build(key)))))
    }

    /// Whether [`get`](Shelf::get) would return without building or waiting.
    pub fn has(&self, goal: &Board, strength: Strength) -> bool {
        keys(goal, strength)
            .into_iter()
            .all(|key| self.slot(key).get().is_some())
    }

    fn slot(&self, key: Key) -> Slot {
        let mut slots = self.slots.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(slots.entry(key).or_default())
    }
}

fn keys(goal: &Board, strength: Strength) -> [Key; 2] {
    [goal, &mirrored(goal)].map(|goal| Key {
        size: goal.size(),
        blank: blank_cell(goal),
        strength,
    })
}

fn build(
    Key {
        size,
        blank,
        strength,
    }: Key,
) -> Tables {
    let groups = groups(size, blank, strength);
    let grid = Grid::new(size);
    let zones = Zones::new(&grid, size.cells(), &groups);
    let groups = groups
        .into_iter()
        .map(|homes| Table::new(&zones, homes, blank))
        .collect();
    Tables {
        grid,
        zones,
        groups,
    }
}

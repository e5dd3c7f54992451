//! Tables that are built when first asked for, and then kept for every thread to use.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use huarong_board::{Board, Size};

use super::groups::{GroupSize, groups};
use super::mirror::mirrored;
use super::table::DistanceTable;
use super::zones::Zones;
use crate::grid::{Neighbours, blank_cell};

/// A table for each group of tiles.
pub struct Tables {
    pub neighbours: Neighbours,
    pub zones: Zones,
    pub groups: Vec<DistanceTable>,
}

/// All that tables depend on. Of the goal, that is only its size and the cell of its blank.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    size: Size,
    blank: usize,
    group_size: GroupSize,
}

type Slot = Arc<OnceLock<Arc<Tables>>>;

#[derive(Default)]
pub struct TableCache {
    slots: Mutex<HashMap<Key, Slot>>,
}

impl TableCache {
    /// The tables for `goal` and for its mirror image. On the usual square goal they are the same.
    pub fn get(&self, goal: &Board, group_size: GroupSize) -> [Arc<Tables>; 2] {
        // The cache is unlocked during a build, so a board that needs other tables does not wait.
        keys(goal, group_size)
            .map(|key| Arc::clone(self.slot(key).get_or_init(|| Arc::new(build(key)))))
    }

    /// Whether [`get`](TableCache::get) would return without building or waiting.
    pub fn has(&self, goal: &Board, group_size: GroupSize) -> bool {
        keys(goal, group_size)
            .into_iter()
            .all(|key| self.slot(key).get().is_some())
    }

    fn slot(&self, key: Key) -> Slot {
        let mut slots = self.slots.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(slots.entry(key).or_default())
    }
}

fn keys(goal: &Board, group_size: GroupSize) -> [Key; 2] {
    [goal, &mirrored(goal)].map(|goal| Key {
        size: goal.size(),
        blank: blank_cell(goal),
        group_size,
    })
}

fn build(
    Key {
        size,
        blank,
        group_size,
    }: Key,
) -> Tables {
    let groups = groups(size, blank, group_size);
    let neighbours = Neighbours::new(size);
    let zones = Zones::new(&neighbours, size.cells(), &groups);
    let groups = groups
        .into_iter()
        .map(|homes| DistanceTable::new(&zones, homes, blank))
        .collect();
    Tables {
        neighbours,
        zones,
        groups,
    }
}

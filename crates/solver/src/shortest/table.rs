//! A pattern database: for each zone and order of one group, the moves that its tiles need.
//!
//! It holds one bit of each distance. A move always changes the distance by exactly 1, and `d - 1`
//! and `d + 1` differ in the bit worth 2, so that bit tells whoever knows `d` which way it went.
//! Six tiles then take about a megabyte, which stays in the processor's cache.

use super::Cells;
use super::orders::{self, Order, REORDERINGS};
use super::zones::{Exit, Zones};

const WORD: usize = u64::BITS as usize;

pub struct DistanceTable {
    /// Where the group's tiles belong.
    pub homes: Cells,
    /// The zone of the goal.
    goal: usize,
    /// How many words each zone has: enough for a bit for each order.
    words: usize,
    bits: Vec<u64>,
}

impl DistanceTable {
    /// Searches breadth-first from the goal, which has the blank at `blank`.
    pub fn new(zones: &Zones, homes: Cells, blank: usize) -> DistanceTable {
        let exits = zones.exits(homes);
        let goal = zones.number(homes, blank);
        let words = orders::count(homes.count_ones() as usize).div_ceil(WORD);
        let [mut bits, mut seen, mut level, mut next] =
            [(); 4].map(|()| vec![0; exits.len() * words]);
        level[goal * words] = 1;
        for distance in 0.. {
            let kept = if kept_bit(distance) { u64::MAX } else { 0 };
            for ((level, seen), bits) in level.iter_mut().zip(&mut seen).zip(&mut bits) {
                *level &= !*seen;
                *seen |= *level;
                *bits |= *level & kept;
            }
            if level.iter().all(|&word| word == 0) {
                break;
            }
            // What is left in `next` from two levels ago has been seen, so it does no harm.
            spread(&level, exits, words, &mut next);
            std::mem::swap(&mut level, &mut next);
        }
        DistanceTable {
            homes,
            goal,
            words,
            bits,
        }
    }

    /// Whether this zone and order, one move from a board at `distance`, is the further of the two.
    pub fn is_further(&self, zone: usize, order: Order, distance: u8) -> bool {
        self.bit(zone, order) == kept_bit(distance + 1)
    }

    /// The whole distance, found by walking to the goal. `is_odd` says whether it is an odd number.
    pub fn distance(&self, zones: &Zones, mut zone: usize, mut order: Order, is_odd: bool) -> u8 {
        // The last two bits are enough to tell nearer from further.
        let mut last_bits = 2 * u8::from(self.bit(zone, order)) + u8::from(is_odd);
        let mut distance = 0;
        while (zone, order) != (self.goal, 0) {
            let through = |exit: &Exit| {
                let reordering = REORDERINGS.get(exit.from.into(), exit.to.into());
                (usize::from(exit.zone), reordering[usize::from(order)])
            };
            (zone, order) = (zones.exits(self.homes)[zone].iter().map(through))
                .find(|&(zone, order)| !self.is_further(zone, order, last_bits))
                .expect("a winnable board has a move towards the goal");
            last_bits = (last_bits + 3) % 4;
            distance += 1;
        }
        distance
    }

    fn bit(&self, zone: usize, order: Order) -> bool {
        let order = usize::from(order);
        self.bits[zone * self.words + order / WORD] >> (order % WORD) & 1 == 1
    }
}

fn kept_bit(distance: u8) -> bool {
    distance & 2 != 0
}

/// Adds to `next` all that is one move from `level`.
fn spread(level: &[u64], exits: &[Vec<Exit>], words: usize, next: &mut [u64]) {
    let reorderings = &*REORDERINGS;
    let mut orders = Vec::new();
    for (source, exits) in level.chunks_exact(words).zip(exits) {
        orders.clear();
        for (index, mut word) in source.iter().copied().enumerate() {
            while word != 0 {
                orders.push(index * WORD + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
        if orders.is_empty() {
            continue;
        }
        for exit in exits {
            let target = &mut next[usize::from(exit.zone) * words..][..words];
            if exit.from == exit.to {
                // Most moves pass no tile of the group, and so take 64 orders along at a time.
                target
                    .iter_mut()
                    .zip(source)
                    .for_each(|(target, source)| *target |= source);
            } else {
                let reordering = reorderings.get(exit.from.into(), exit.to.into());
                for &order in &orders {
                    let order = usize::from(reordering[order]);
                    target[order / WORD] |= 1 << (order % WORD);
                }
            }
        }
    }
}

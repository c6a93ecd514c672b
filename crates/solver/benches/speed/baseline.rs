//! The usual way to solve Water Sort: breadth first over sorted tubes, up to 300,000 states,
//! skipping only the pour of a one-colour tube into an empty one.
//!
//! It is written to be fast, with packed tubes, no allocation per state and a quick hash, so that
//! the ratios show what the algorithm gains. It finds par only, and not the pours.

use hashbrown::HashSet;

use crate::{CAPACITY, TUBES};

const MAX_STATES: usize = 300_000;

/// Five bits a unit, holding its colour plus one, with the top unit lowest.
type Tube = u32;
const BITS: u32 = 5;
const TOP: u32 = (1 << BITS) - 1;

#[derive(Debug, PartialEq)]
pub(crate) enum Answer {
    Par(u32),
    Unsolvable,
    GaveUp,
}

pub(crate) fn solve(tubes: &[Vec<u8>]) -> Answer {
    let mut start = [0; TUBES];
    for (packed, tube) in start.iter_mut().zip(tubes) {
        *packed = tube.iter().fold(0, |below, &color| below << BITS | (u32::from(color) + 1));
    }
    start.sort_unstable();
    let mut seen: HashSet<_> = HashSet::from([start]);
    let (mut layer, mut depth) = (vec![start], 0);
    while !layer.is_empty() {
        let mut next = Vec::new();
        for state in layer {
            if state.iter().all(|&tube| tube == 0 || run(tube) == CAPACITY as u32) {
                return Answer::Par(depth);
            }
            for_each_child(&state, |child| {
                if seen.insert(child) {
                    next.push(child);
                }
            });
            if seen.len() > MAX_STATES {
                return Answer::GaveUp;
            }
        }
        (layer, depth) = (next, depth + 1);
    }
    Answer::Unsolvable
}

fn for_each_child(state: &[Tube; TUBES], mut visit: impl FnMut([Tube; TUBES])) {
    for (from, &source) in state.iter().enumerate() {
        let (color, run) = (source & TOP, run(source));
        if source == 0 || run == CAPACITY as u32 {
            continue;
        }
        for (to, &target) in state.iter().enumerate() {
            let matches = if target == 0 { run < len(source) } else { target & TOP == color };
            if !matches || from == to || len(target) == CAPACITY as u32 {
                continue;
            }
            let bits = BITS * run.min(CAPACITY as u32 - len(target));
            let mut child = *state;
            child[from] = source >> bits;
            child[to] = target << bits | source & ((1 << bits) - 1);
            child.sort_unstable();
            visit(child);
        }
    }
}

fn len(tube: Tube) -> u32 {
    (Tube::BITS - tube.leading_zeros()).div_ceil(BITS)
}

fn run(tube: Tube) -> u32 {
    if tube == 0 { 0 } else { (tube ^ tube >> BITS).trailing_zeros() / BITS + 1 }
}

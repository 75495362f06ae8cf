//! Perfect play. It depends on nothing else in the crate, so that the examples can include it.

pub(crate) mod book;
mod follow_up;
pub(crate) mod lookahead;
mod memory;
pub(crate) mod position;
pub(crate) mod prover;
pub(crate) mod value;

use std::cmp::Reverse;

use position::{Cells, Position};
use prover::Prover;

const LOOKAHEAD: u8 = 6;
/// Each candidate's share of the first pass. It doubles with each pass, so the cheapest proof is found first.
const FIRST_STEPS: u64 = 20_000;
/// A stop for a search that runs away, several times what the hardest known position takes.
const MAX_STEPS: u64 = 40_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Value {
    Loss,
    Draw,
    Win,
}

/// A landing that keeps the position's value, of a mover who cannot win at once.
/// `safe` holds every safe landing, and of equals the earliest is chosen.
pub(crate) fn best_landing(position: Position, mut safe: Vec<Cells>, prover: &mut Prover) -> Option<Cells> {
    let scores: Option<Vec<i8>> = safe.iter().map(|&landing| book::score(position.after(landing))).collect();
    if let Some(scores) = scores {
        return safe.into_iter().zip(scores).min_by_key(|&(_, score)| score).map(|(landing, _)| landing);
    }

    let mut rated: Vec<_> =
        safe.iter().map(|&landing| (lookahead::rate(position, landing, LOOKAHEAD), landing)).collect();
    rated.sort_by_key(|&(rating, _)| Reverse(rating));
    let &(best_rating, likeliest) = rated.first()?;
    let known = book::score(position).map(i8::signum);
    if best_rating.abs() > lookahead::CERTAIN || known == Some(-1) {
        return Some(likeliest);
    }
    safe = rated
        .into_iter()
        .filter(|&(rating, _)| rating >= -lookahead::CERTAIN)
        .map(|(_, landing)| landing)
        .collect();
    if position == position.mirrored() {
        safe.retain(|&landing| position::place(landing).0 <= position::COLUMNS / 2);
    }

    if known != Some(0) && safe.len() > 1 {
        match sift(position, safe.clone(), true, prover) {
            Sifted::Proved(landing) => return Some(landing),
            // No other wins, so if this one does not lose it is as good as any.
            Sifted::Left(landing)
                if known.is_some()
                    || prover.secures(position, landing, false, MAX_STEPS / 4) != Some(false) =>
            {
                return Some(landing);
            }
            Sifted::Left(_) | Sifted::Refuted(_) => {}
        }
    }
    let (Sifted::Proved(landing) | Sifted::Left(landing) | Sifted::Refuted(landing)) =
        sift(position, safe, false, prover);
    Some(landing)
}

enum Sifted {
    Proved(Cells),
    /// All the others fail, so it needs no proof.
    Left(Cells),
    /// All fail. This one held out as long as any.
    Refuted(Cells),
}

fn sift(position: Position, mut open: Vec<Cells>, must_win: bool, prover: &mut Prover) -> Sifted {
    let mut steps = FIRST_STEPS;
    while open.len() > 1 && prover.steps < MAX_STEPS {
        let mut unsettled = Vec::new();
        for (index, &landing) in open.iter().enumerate() {
            if index + 1 == open.len() && unsettled.is_empty() && steps > FIRST_STEPS {
                return Sifted::Left(landing);
            }
            match prover.secures(position, landing, must_win, steps) {
                Some(true) => return Sifted::Proved(landing),
                Some(false) => {}
                None => unsettled.push(landing),
            }
        }
        if unsettled.is_empty() {
            return Sifted::Refuted(open[0]);
        }
        (open, steps) = (unsettled, steps * 2);
    }
    Sifted::Left(open[0])
}

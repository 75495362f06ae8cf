//! Positions in which the mover wins in so many discs, whatever the rival does. Stored puzzles are checked by drawing
//! them again, so a change here is a change of rules.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::engine::position::{Cells, Position, centre_first, each};
use crate::chance::Chance;

pub(super) const WINS_IN: RangeInclusive<u8> = 2..=5;
const DISCS_GIVEN: RangeInclusive<usize> = 12..=26;
/// About one game in ten passes through a puzzle.
const MAX_GAMES: u32 = 10_000;

/// The discs of a random game in which neither misses a line, up to where only one column wins in that many, and
/// none sooner.
pub(super) fn pose(win_in: u8, chance: &Chance) -> Vec<Cells> {
    let attempt = |game| {
        let (mut draws, mut position, mut discs) =
            (chance.at("puzzle", game), Position::default(), Vec::new());
        while discs.len() <= *DISCS_GIVEN.end() {
            if discs.len().is_multiple_of(2)
                && DISCS_GIVEN.contains(&discs.len())
                && is_puzzle(position, win_in)
            {
                return Some(discs);
            }
            let safe = Vec::from_iter(each(position.safe_landings()));
            let landing = *safe.get(draws.below(safe.len()))?;
            position = position.after(landing);
            discs.push(landing);
        }
        None
    };
    (0..MAX_GAMES).find_map(attempt).unwrap_or_default()
}

fn is_puzzle(position: Position, win_in: u8) -> bool {
    // A disc that has to block a line is no riddle.
    position.safe_landings().count_ones() > 1
        && !wins_within(position, win_in - 1)
        && each(position.landings()).filter(|&it| wins_by(position, it, win_in)).count() == 1
}

fn wins_within(position: Position, discs: u8) -> bool {
    discs > 0
        && (position.winning_landings() != 0
            || centre_first(position.safe_landings()).any(|it| wins_by(position, it, discs)))
}

/// `discs` counts this one.
pub(super) fn wins_by(position: Position, landing: Cells, discs: u8) -> bool {
    let next = position.after(landing);
    landing & position.winning_landings() != 0
        || discs > 1
            && next.empty() != 0
            && next.winning_landings() == 0
            && each(next.landings()).all(|reply| wins_within(next.after(reply), discs - 1))
}

pub(super) fn quickest_win(position: Position, discs: u8) -> Option<Cells> {
    (1..=discs).find_map(|discs| centre_first(position.landings()).find(|&it| wins_by(position, it, discs)))
}

/// Against a rival with that many discs left. It has no chance in it, so that everyone meets the same defence.
pub(super) fn longest_defence(position: Position, rivals_discs: u8) -> Option<Cells> {
    let lasts =
        |landing| (1..=rivals_discs).take_while(|&it| !wins_within(position.after(landing), it)).count();
    let longest = || centre_first(position.landings()).min_by_key(|&landing| Reverse(lasts(landing)));
    centre_first(position.winning_landings()).next().or_else(longest)
}

//! Every level takes a win in one. Otherwise easy drops at random, medium looks a few discs ahead, and hard
//! is perfect. Every level defends a puzzle perfectly.

use std::cmp::Reverse;

use rand::seq::{IteratorRandom, SliceRandom};

use super::engine::position::{Cells, each};
use super::engine::prover::Prover;
use super::engine::{best_landing, lookahead};
use super::rules::{Event, State, drop_on, position_after};
use super::{Action, ConnectFour, View, puzzle};
use crate::Level;
use crate::arena::Sheet;
use crate::game::{Bot, BotContext, Judgement, Study};

const MEDIUM_DEPTH: u8 = 1;

impl Bot for ConnectFour {
    const REVIEWS: bool = true;

    fn act(view: &View, level: Level, context: &mut BotContext) -> Action {
        let position = position_after(&view.moves);
        let in_puzzle = view.discs_left().and_then(|discs| match level {
            _ if view.turn != Some(view.starter) => puzzle::longest_defence(position, discs),
            Level::Hard => puzzle::quickest_win(position, discs),
            Level::Easy | Level::Medium => None,
        });
        if let Some(landing) = in_puzzle {
            return drop_on(landing);
        }
        let mut safe: Vec<Cells> = each(position.safe_landings()).collect();
        safe.shuffle(context.rng);
        let chosen = each(position.winning_landings()).next().or_else(|| match level {
            Level::Easy => each(position.landings()).choose(context.rng),
            Level::Medium => safe
                .into_iter()
                .min_by_key(|&landing| Reverse(lookahead::rate(position, landing, MEDIUM_DEPTH))),
            Level::Hard => best_landing(position, safe, &mut Prover::new(position)),
        });
        // With the game lost, it still blocks one of the rival's lines.
        let block = || each(position.after(0).winning_landings()).next();
        drop_on(chosen.or_else(block).unwrap_or(position.landings()))
    }

    fn judge(view: &View, played: &Action, study: &mut Study) -> Option<Judgement<Action>> {
        super::review::judge(view, played, study)
    }

    fn measure(state: &State, event: &Event, sheet: &mut Sheet) {
        if let Event::Ended { .. } = event {
            sheet.note_table("discs a game", state.moves.len() as u32);
        }
    }
}

//! Easy plays any card that fits. Medium keeps its eights and plays its longest suit. Hard tries every
//! move in many deals that fit what it has seen.

use std::time::Duration;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::playout::{Playout, rule_of_thumb};
use super::{Action, CrazyEights, Happening, View};
use crate::Level;
use crate::game::{Bot, BotContext, BotRng, Game, Judgement, Study};

const IMAGINED_DEALS: usize = 300;

impl Bot for CrazyEights {
    const REVIEWS: bool = true;

    fn act(view: &View, level: Level, context: &mut BotContext) -> Action {
        let mut choices = Self::choices(view);
        // Drawing or passing comes last, and is all there is when no card fits.
        let last_resort = choices.last().cloned().unwrap_or(Action::Pass {});
        // With an endless stock, bots that draw by choice could keep a round going for ever.
        if level != Level::Hard || view.reshuffle {
            choices.retain(|choice| matches!(choice, Action::Play { .. }));
        }
        match level {
            Level::Easy => choices.choose(context.rng).cloned(),
            Level::Medium => rule_of_thumb(view),
            Level::Hard => most_promising(view, choices, context.rng),
        }
        .unwrap_or(last_resort)
    }

    fn judge(view: &View, played: &Action, study: &mut Study) -> Option<Judgement<Action>> {
        super::review::judge(view, played, study)
    }

    fn pace(view: &View, _: Level, rng: &mut BotRng) -> Duration {
        let is_drawing = matches!(view.recent.last().map(|last| &last.what), Some(Happening::Drew { .. }));
        Duration::from_millis(if is_drawing { 400 } else { rng.random_range(800..1200) })
    }
}

fn most_promising(view: &View, mut choices: Vec<Action>, rng: &mut BotRng) -> Option<Action> {
    if choices.len() <= 1 {
        return choices.pop();
    }
    let mut wins = vec![0; choices.len()];
    for _ in 0..IMAGINED_DEALS {
        let deal = Playout::imagine(view, rng);
        for (choice, wins) in choices.iter().zip(&mut wins) {
            *wins += usize::from(deal.clone().wins_after(choice, rng));
        }
    }
    // Of equals `max_by_key` takes the last, so the list is reversed to prefer a card to drawing.
    choices.into_iter().zip(wins).rev().max_by_key(|&(_, wins)| wins).map(|(choice, _)| choice)
}

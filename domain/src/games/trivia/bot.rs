//! These bots look the question up, as a person would in memory, and then err as often as their level says.

use std::time::Duration;

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::rules::{Event, State};
use super::{Action, Trivia, View};
use crate::Level;
use crate::arena::Sheet;
use crate::game::{Bot, BotContext, BotRng};

impl Bot for Trivia {
    fn act(view: &View, level: Level, context: &mut BotContext) -> Action {
        let options = &view.question.options;
        let known =
            context.content.questions.look_up(&view.question.text, options, view.question.picture.as_ref());
        let percent_right = match level {
            Level::Easy => 45,
            Level::Medium => 70,
            Level::Hard => 95,
        };
        let recalls = context.rng.random_ratio(percent_right, 100);
        // Where the bank has gone, any option will do.
        let suits = |&(_, text): &(u8, &String)| {
            known.is_none_or(|it| {
                it.rights().any(|right| it.options.get(usize::from(right)) == Some(text)) == recalls
            })
        };
        let chosen = (0..).zip(options).filter(suits).choose(context.rng);
        Action::Answer { option: chosen.map_or(0, |(option, _)| option) }
    }

    fn measure(state: &State, event: &Event, sheet: &mut Sheet) {
        if let Event::Closed { .. } = event {
            for answer in &state.answers {
                sheet.note(answer.seat, "right answers", f64::from(u8::from(answer.points > 0)));
                sheet.note(answer.seat, "seconds an answer", answer.time_ms as f64 / 1000.0);
            }
        }
    }

    fn pace(_: &View, level: Level, rng: &mut BotRng) -> Duration {
        Duration::from_millis(rng.random_range(match level {
            Level::Easy => 4500..8000,
            Level::Medium => 3500..6500,
            Level::Hard => 2500..4500,
        }))
    }
}

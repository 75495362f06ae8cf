//! A script's bots get their seat's view, like any other. The search itself runs beside the script.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::sandbox::json;
use super::{Action, Bots, Call, Fault, Program, Script, View};
use crate::Level;
use crate::game::{Bot, BotContext, BotRng, Judgement, Study};

/// The hard bot searches so many times as long as the medium one.
const HARD_TO_MEDIUM: u32 = 12;

impl Bot for Script {
    const REVIEWS: bool = true;

    fn act(view: &View, _: Level, context: &mut BotContext) -> Action {
        Action { chosen: view.moves.choose(context.rng).cloned().unwrap_or_default() }
    }

    fn judge(view: &View, played: &Action, study: &mut Study) -> Option<Judgement<Action>> {
        super::review::judge(view, played, study)
    }

    fn think(view: &View, level: Level, context: &mut BotContext) -> Result<Action, Fault> {
        let has_thoughts = |program: &&Program| match program.manifest.bots {
            _ if view.moves.len() < 2 => false,
            Bots::Search => level > Level::Easy,
            Bots::Own => true,
            Bots::Random => false,
        };
        match context.content.programs.iter().find(|it| it.manifest.key == view.key).filter(has_thoughts) {
            Some(program) => program.choose(view, level, context.rng),
            None => Ok(Self::act(view, level, context)),
        }
    }
}

impl Program {
    pub(super) fn choose(&self, view: &View, level: Level, rng: &mut BotRng) -> Result<Action, Fault> {
        let effort = self.limits.effort.div_ceil(if level == Level::Hard { 1 } else { HARD_TO_MEDIUM });
        let (moves, seed) = (view.moves.clone(), rng.random());
        let chosen: serde_json::Value = self.ask(&Call::Think {
            view: json(&view.data),
            starter: view.starter,
            moves,
            level,
            effort,
            seed,
            weighed: None,
        })?;
        let illegal =
            || Fault::of("bot", format!("{chosen} is not a legal move")).located(&self.manifest.lines);
        Ok(Action { chosen: view.moves.iter().find(|&legal| chosen == **legal).ok_or_else(illegal)?.clone() })
    }
}

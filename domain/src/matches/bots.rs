//! What a bot is handed when its seat is awaited: that seat's view, and nothing of the match.

use std::time::Duration;

use rand::SeedableRng;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::commit::Departure;
use super::place::OpenPrompt;
use super::state::State;
use super::{Holder, Match, PromptId, Refusal};
use crate::game::{BotContext, BotRng, Viewer};
use crate::games::script::Fault;
use crate::games::{Move, Table};
use crate::{Content, Level, Need, PlayerId, Seat};

/// Who plays out the seat of a person who left.
const STAND_IN: Level = Level::Medium;

/// A move that is ready to be sent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Hint {
    pub prompt: PromptId,
    #[serde(rename = "move")]
    pub chosen: Move,
}

#[derive(Clone, Debug)]
pub struct BotTurn {
    prompt: PromptId,
    level: Level,
    table: Table,
    need: Option<Need>,
    fixed_delay: Option<Duration>,
    /// Keeps a bot within the time that people have.
    longest_delay: Duration,
}

impl BotTurn {
    pub fn prompt(&self) -> PromptId {
        self.prompt
    }

    /// The stored content that [`BotTurn::think`] should be given.
    pub fn need(&self) -> Option<Need> {
        self.need
    }

    /// Searches, so it belongs off the threads that serve requests.
    pub fn think(&self, content: &Content, bot_seed: u64) -> Result<Hint, Fault> {
        let mut context = BotContext { rng: &mut BotRng::seed_from_u64(bot_seed), content };
        Ok(Hint { prompt: self.prompt, chosen: self.table.think(self.level, &mut context)? })
    }

    #[must_use]
    pub fn made_easy(self) -> Self {
        Self { level: Level::Easy, ..self }
    }

    /// How long after the prompt the move should be made.
    pub fn delay(&self, bot_seed: u64) -> Duration {
        let own_pace = || self.table.bot_pace(self.level, &mut BotRng::seed_from_u64(bot_seed));
        self.fixed_delay.unwrap_or_else(|| own_pace().min(self.longest_delay))
    }
}

impl Table {
    /// What the easy bot would do in an awaited seat that has this view.
    pub fn easy_move(&self, content: &Content, bot_seed: u64) -> Move {
        self.bot_move(Level::Easy, &mut BotContext { rng: &mut BotRng::seed_from_u64(bot_seed), content })
    }
}

impl Match {
    /// The open prompts that are for bots to answer.
    pub fn bot_prompts(&self) -> impl Iterator<Item = PromptId> {
        let prompts = self.state.live_prompts().iter();
        prompts.filter(|prompt| self.state.bot_level(prompt.seat).is_some()).map(|prompt| prompt.id)
    }

    /// Whether its bots rest while nobody looks.
    pub fn needs_audience(&self) -> bool {
        self.state.needs_audience()
    }

    /// Whether it can be slowed down at no cost to anyone's record.
    pub fn has_no_stakes(&self) -> bool {
        self.state.terms.practice || self.holders().all(|holder| holder.player().is_none())
    }

    pub fn bot_turn(&self, prompt: PromptId) -> Option<BotTurn> {
        let open = self.state.live_prompts().iter().find(|open| open.id == prompt)?;
        self.state.turn_for(open, self.state.bot_level(open.seat)?)
    }

    pub fn still_awaits(&self, turn: &BotTurn) -> bool {
        self.state.live_prompts().iter().any(|open| open.id == turn.prompt)
    }

    /// The hard bot in a person's place, for a hint.
    pub fn advisor(&self, player: PlayerId, seat: Option<Seat>) -> Result<BotTurn, Refusal> {
        let seat = self.state.seat_of(player, seat)?;
        if !self.state.terms.practice {
            return Err(Refusal::Forbidden("hints are given only in practice"));
        }
        let open = self.state.prompt_of(seat).filter(|_| self.state.place(seat).has_person());
        open.and_then(|open| self.state.turn_for(open, Level::Hard)).ok_or(Refusal::StalePrompt)
    }
}

impl State {
    pub(super) fn bot_level(&self, seat: Seat) -> Option<Level> {
        let place = self.place(seat);
        match (place.holder, place.left) {
            (Holder::Bot { level }, _) => Some(level),
            (_, Some((Departure::BotPlaysOn, _))) => Some(STAND_IN),
            _ => None,
        }
    }

    fn turn_for(&self, open: &OpenPrompt, level: Level) -> Option<BotTurn> {
        let table = self.game.as_ref()?.view(Viewer::Seat(open.seat));
        let only_bots_go_on = self.places.iter().any(|place| place.contender().is_some())
            && !self.prompts.iter().any(|prompt| self.place(prompt.seat).has_person());
        let closing_pace = if only_bots_go_on { table.closing_pace() } else { Duration::MAX };
        let moves = table.moves_in_a_turn().max(1);
        Some(BotTurn {
            prompt: open.id,
            level,
            table,
            need: self.terms.setup.need(),
            fixed_delay: self.terms.bot_delay_ms.map(|ms| Duration::from_millis(ms.into())),
            longest_delay: match self.turn_seconds() {
                0 => closing_pace,
                seconds => closing_pace.min(Duration::from_secs(seconds.into()) * 4 / 5 / moves),
            },
        })
    }
}

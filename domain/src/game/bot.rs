//! Bots are players: each gets its seat's view and its own randomness.

use std::time::Duration;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Game, Judgement, Remark, Study};
use crate::Content;
use crate::arena::Sheet;
use crate::games::script::Fault;

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The name that the API uses.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

/// A player's own randomness. It has nothing to do with the match's seed, so it gives none of it away.
pub(crate) type BotRng = ChaCha8Rng;

/// What a bot has besides its view.
pub(crate) struct BotContext<'a> {
    pub rng: &'a mut BotRng,
    pub content: &'a Content,
}

pub(crate) trait Bot: Game {
    /// For a race: the longest that a bot takes once the people in it are done, and can only wait.
    const CLOSING_PACE: Duration = Duration::MAX;
    /// Whether [`Bot::judge`] has anything to say.
    const REVIEWS: bool = false;

    /// A legal move for the awaited seat whose view this is. Searches count steps, as there is no clock here.
    fn act(view: &Self::View, level: Level, context: &mut BotContext) -> Self::Action;

    /// The same for a bot's own seat, or a hint. It differs only where a script does the thinking, which can fail.
    fn think(view: &Self::View, level: Level, context: &mut BotContext) -> Result<Self::Action, Fault> {
        Ok(Self::act(view, level, context))
    }

    /// How long the bot seems to think, so that people can follow the game, or race it.
    fn pace(_view: &Self::View, _level: Level, rng: &mut BotRng) -> Duration {
        Duration::from_millis(rng.random_range(600..1000))
    }

    /// How many moves one turn's clock may have to cover, so that a bot keeps within it as a person must.
    fn moves_in_a_turn(_view: &Self::View) -> u32 {
        1
    }

    /// Judges a move by the view in which it was made, and so with no hindsight. None if it is no decision.
    fn judge(
        _view: &Self::View,
        _played: &Self::Action,
        _study: &mut Study,
    ) -> Option<Judgement<Self::Action>> {
        None
    }

    /// Adds what came of the move, from the seat's next view. The grade stands.
    fn tell_outcome(_after: &Self::View, _content: &Content, _remark: &mut Remark) {}

    /// Notes the game's own figures in the arena. It sees each event, and the state just after it.
    fn measure(_state: &Self::State, _event: &Self::Event, _sheet: &mut Sheet) {}
}

//! Turns the list of games into the enums through which the match, the API and the clients handle any of them.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use super::registered::GameKey;
use super::script::{ScriptHash, ScriptKey, Title};
use crate::Invalid;

/// A game that this server offers.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct GameInfo {
    pub game: GameKey,
    /// Which scripted game it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub script: Option<ScriptKey>,
    pub min_seats: usize,
    pub max_seats: usize,
    /// A JSON Schema of the game's options, with their defaults.
    pub options: serde_json::Map<String, Value>,
    /// The default clock at the smallest table; 0 is none.
    pub turn_seconds: u32,
    /// About how long two people take over one round, for planning a tournament.
    #[serde(default)]
    pub minutes: u16,
    /// The file by which a scripted game's new matches are played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hash: Option<ScriptHash>,
    /// A scripted game's name, in each language.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub titles: Vec<Title>,
}

impl fmt::Display for GameKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl FromStr for GameKey {
    type Err = Invalid;

    fn from_str(typed: &str) -> Result<Self, Invalid> {
        Self::ALL.iter().copied().find(|key| key.as_str() == typed).ok_or_else(|| {
            let known: Vec<_> = Self::ALL.iter().map(|key| key.as_str()).collect();
            Invalid::new(format!("game must be one of {}", known.join(", ")))
        })
    }
}

/// A schema with nothing left to look up, which a client can turn into a form. It leaves out what only poses a puzzle.
pub(super) fn options_schema<Options: JsonSchema>() -> serde_json::Map<String, Value> {
    let settings = schemars::generate::SchemaSettings::draft2020_12().with(|it| it.inline_subschemas = true);
    let mut schema = settings.into_generator().into_root_schema_for::<Options>();
    if let Some(Value::Object(options)) = schema.get_mut("properties") {
        options.retain(|_, option| option.get("x-puzzle").is_none());
    }
    schema.as_object().cloned().unwrap_or_default()
}

/// Reads a game's part of a setup or move once the game is known, so that an error can name the field.
pub(super) fn read_part<Part: DeserializeOwned, E: Error>(name: &str, json: Value) -> Result<Part, E> {
    if !json.is_object() {
        return Err(E::custom(format!("{name} must be an object")));
    }
    // Tracking the path costs time, so it is done only on a second reading.
    let traced = Part::deserialize(&json).or_else(|_| serde_path_to_error::deserialize(&json));
    traced.map_err(|error| match error.path().iter().len() {
        0 => E::custom(format!("{name}: {}", error.inner())),
        _ => E::custom(format!("{name}.{error}")),
    })
}

/// In the order of their names. So a new option, at its default, changes nothing here.
pub(super) fn changes_from_default<Options: Serialize + Default>(options: &Options) -> Value {
    let (mut changes, defaults) = (serde_json::json!(options), serde_json::json!(Options::default()));
    changes
        .as_object_mut()
        .into_iter()
        .for_each(|fields| fields.retain(|name, value| *value != defaults[name]));
    changes.sort_all_objects();
    changes
}

macro_rules! register {
    ($($key:literal => $module:ident::$Game:ident,)+) => {
        pub use registered::{Move, Setup, Table};
        pub(crate) use registered::{GameEvent, GameState};

        stats_registry::register_stats! { $($key => $module::$Game,)+ }

        mod registered {
            use std::ops::RangeInclusive;
            use std::time::Duration;

            use schemars::JsonSchema;
            use serde::{Deserialize, Deserializer, Serialize};
            use serde_json::Value;

            use super::registry::{GameInfo, changes_from_default, options_schema, read_part};
            use super::script::Fault;
            $(use super::$module::{self, $Game};)+
            use crate::arena::{self, Contest, Failure, Report, Venue};
            use crate::game::{Bot, Context, Game, Leaving, BotContext, Party, Round, Status, Viewer, BotRng};
            use crate::game::{Judgement, Remark, Study};
            use crate::{Content, Invalid, Level, Need, Seat, Violation};

            /// One of the games.
            #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
            pub enum GameKey {
                $(#[serde(rename = $key)] $Game,)+
            }

            /// A game and its options. Options that a request leaves out take their defaults.
            #[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
            #[serde(tag = "game", deny_unknown_fields)]
            pub enum Setup {
                $(#[serde(rename = $key)] $Game { #[serde(default)] options: $module::Options },)+
            }

            /// A move in one of the games.
            #[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
            #[serde(tag = "game", content = "action", deny_unknown_fields)]
            pub enum Move {
                $(#[serde(rename = $key)] $Game($module::Action),)+
            }

            /// What one viewer sees of the round being played, or of the last one.
            #[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
            #[serde(tag = "game", content = "view")]
            pub enum Table {
                $(#[serde(rename = $key)] $Game(Box<$module::View>),)+
            }

            #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
            pub(crate) enum GameEvent {
                $(#[serde(rename = $key)] $Game(<$Game as Game>::Event),)+
            }

            #[derive(Clone, Debug, PartialEq)]
            pub(crate) enum GameState {
                $($Game(Box<<$Game as Game>::State>),)+
            }

            impl<'de> Deserialize<'de> for Setup {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    #[derive(Deserialize)]
                    #[serde(deny_unknown_fields, expecting = "an object with game and options")]
                    struct Unread { game: GameKey, options: Option<Value> }

                    match Unread::deserialize(deserializer)? {
                        Unread { game, options: None } => Ok(game.standard_setup()),
                        $(Unread { game: GameKey::$Game, options: Some(options) } => {
                            Ok(Self::$Game { options: read_part("options", options)? })
                        })+
                    }
                }
            }

            impl<'de> Deserialize<'de> for Move {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    #[derive(Deserialize)]
                    #[serde(deny_unknown_fields, expecting = "an object with game and action")]
                    struct Unread { game: GameKey, action: Value }

                    let Unread { game, action } = Unread::deserialize(deserializer)?;
                    match game { $(GameKey::$Game => read_part("action", action).map(Self::$Game),)+ }
                }
            }

            impl GameKey {
                pub const ALL: &[Self] = &[$(Self::$Game,)+];

                pub const fn as_str(self) -> &'static str {
                    match self { $(Self::$Game => $key,)+ }
                }

                /// The game with its default options.
                pub(crate) fn standard_setup(self) -> Setup {
                    match self { $(Self::$Game => Setup::$Game { options: Default::default() },)+ }
                }

                pub fn info(self) -> GameInfo {
                    let (min_seats, max_seats) = self.seats().into_inner();
                    let options = match self { $(Self::$Game => options_schema::<$module::Options>(),)+ };
                    let turn_seconds = self.standard_setup().turn_seconds(min_seats);
                    let minutes = match self { $(Self::$Game => $Game::MINUTES,)+ };
                    let (script, hash, titles) = Default::default();
                    GameInfo { game: self, script, min_seats, max_seats, options, turn_seconds, minutes, hash, titles }
                }

                pub(crate) fn seats(self) -> RangeInclusive<usize> {
                    match self { $(Self::$Game => $Game::SEATS,)+ }
                }

                pub fn has_reviews(self) -> bool {
                    match self { $(Self::$Game => $Game::REVIEWS,)+ }
                }

                pub(crate) fn rules_version(self) -> u16 {
                    match self { $(Self::$Game => $Game::RULES_VERSION,)+ }
                }

                #[cfg(test)]
                pub(crate) fn sample_setups(self) -> Vec<Setup> {
                    use super::conformance::Specimen;
                    match self {
                        $(Self::$Game => {
                            $Game::sample_options().into_iter().map(|options| Setup::$Game { options }).collect()
                        })+
                    }
                }

                #[cfg(test)]
                pub(crate) fn has_secrets(self) -> bool {
                    use super::conformance::Specimen;
                    match self { $(Self::$Game => $Game::HAS_SECRETS,)+ }
                }

                #[cfg(test)]
                pub(crate) fn has_chance(self) -> bool {
                    use super::conformance::Specimen;
                    match self { $(Self::$Game => $Game::HAS_CHANCE,)+ }
                }
            }

            impl Setup {
                pub fn game(&self) -> GameKey {
                    match self { $(Self::$Game { .. } => GameKey::$Game,)+ }
                }

                /// Stored content that the game must find in its [`Content`].
                pub fn need(&self) -> Option<Need> {
                    match self { $(Self::$Game { options } => $Game::need(options),)+ }
                }

                /// Names the game and its options, for scores to be compared under. None where there are no scores.
                pub fn bests_key(&self) -> Option<String> {
                    let keeps_bests = match self { $(Self::$Game { .. } => $Game::KEEPS_BESTS,)+ };
                    let changes = || match self { $(Self::$Game { options } => changes_from_default(options),)+ };
                    keeps_bests.then(|| format!("{} {}", self.game(), changes()))
                }

                pub(crate) fn seats(&self, content: &Content) -> RangeInclusive<usize> {
                    match self { $(Self::$Game { options } => $Game::seats(options, content),)+ }
                }

                pub(crate) fn turn_seconds(&self, seats: usize) -> u32 {
                    match self { $(Self::$Game { options } => $Game::turn_seconds(options, seats),)+ }
                }

                pub(crate) fn check(&self, party: Party, content: &Content) -> Result<(), Invalid> {
                    match self { $(Self::$Game { options } => $Game::check(options, party, content),)+ }
                }

                pub(crate) fn can_be_run(&self) -> bool {
                    match self { $(Self::$Game { .. } => $Game::CAN_BE_RUN,)+ }
                }

                pub fn takes_latecomers(&self) -> bool {
                    match self { $(Self::$Game { options } => $Game::takes_latecomers(options),)+ }
                }

                pub(crate) fn poses_puzzle(&self) -> bool {
                    match self { $(Self::$Game { options } => $Game::poses_puzzle(options),)+ }
                }

                pub(crate) fn cashes_out(&self) -> bool {
                    match self { $(Self::$Game { options } => $Game::cashes_out(options),)+ }
                }

                pub(crate) fn is_laborious(&self) -> bool {
                    match self { $(Self::$Game { options } => $Game::is_laborious(options),)+ }
                }

                pub(crate) fn hold(&self, contest: &Contest, venue: &Venue) -> Result<Report, Failure> {
                    match self { $(Self::$Game { options } => arena::play::<$Game>(options, contest, venue),)+ }
                }

                pub(crate) fn begin(&self, round: Round, previous: Option<&GameState>) -> GameState {
                    match self {
                        $(Self::$Game { options } => {
                            let previous = match previous {
                                Some(GameState::$Game(state)) => Some(&**state),
                                _ => None,
                            };
                            GameState::$Game(Box::new($Game::begin(options, round, previous)))
                        })+
                    }
                }
            }

            impl Move {
                pub fn game(&self) -> GameKey {
                    match self { $(Self::$Game(_) => GameKey::$Game,)+ }
                }
            }

            impl Table {
                pub(crate) fn choices(&self) -> Vec<Move> {
                    match self { $(Self::$Game(view) => wrap($Game::choices(view), Move::$Game),)+ }
                }

                pub(crate) fn bot_move(&self, level: Level, context: &mut BotContext) -> Move {
                    match self { $(Self::$Game(view) => Move::$Game($Game::act(view, level, context)),)+ }
                }

                pub(crate) fn think(&self, level: Level, context: &mut BotContext) -> Result<Move, Fault> {
                    match self { $(Self::$Game(view) => $Game::think(view, level, context).map(Move::$Game),)+ }
                }

                pub(crate) fn judge(&self, played: &Move, study: &mut Study) -> Option<Judgement<Move>> {
                    match (self, played) {
                        $((Self::$Game(view), Move::$Game(action)) => {
                            $Game::judge(view, action, study).map(|it| it.remark.advising(Move::$Game(it.best)))
                        })+
                        _ => None,
                    }
                }

                pub(crate) fn tell_outcome(&self, content: &Content, remark: &mut Remark) {
                    match self { $(Self::$Game(view) => $Game::tell_outcome(view, content, remark),)+ }
                }

                pub(crate) fn moves_in_a_turn(&self) -> u32 {
                    match self { $(Self::$Game(view) => $Game::moves_in_a_turn(view),)+ }
                }

                pub(crate) fn closing_pace(&self) -> Duration {
                    match self { $(Self::$Game(_) => $Game::CLOSING_PACE,)+ }
                }

                pub(crate) fn bot_pace(&self, level: Level, rng: &mut BotRng) -> Duration {
                    match self { $(Self::$Game(view) => $Game::pace(view, level, rng),)+ }
                }
            }

            impl GameEvent {
                pub(crate) fn drawn(&self) -> Option<(&'static str, usize)> {
                    match self { $(Self::$Game(event) => $Game::drawn(event),)+ }
                }

                pub(crate) fn describe_secret(&self) -> Option<String> {
                    match self { $(Self::$Game(event) => $Game::describe_secret(event),)+ }
                }
            }

            impl GameState {
                pub(crate) fn deal(&self, cx: &mut Context) -> Vec<GameEvent> {
                    match self { $(Self::$Game(state) => wrap($Game::deal(state, cx), GameEvent::$Game),)+ }
                }

                pub(crate) fn decide(
                    &self,
                    seat: Seat,
                    chosen: &Move,
                    cx: &mut Context,
                ) -> Result<Vec<GameEvent>, Violation> {
                    match (self, chosen) {
                        $((Self::$Game(state), Move::$Game(action)) => {
                            Ok(wrap($Game::decide(state, seat, action, cx)?, GameEvent::$Game))
                        })+
                        _ => Err(Violation::new("other_game", "that move belongs to another game")),
                    }
                }

                pub(crate) fn expire(&self, seat: Seat, cx: &mut Context) -> Option<Vec<GameEvent>> {
                    match self {
                        $(Self::$Game(state) => Some(wrap($Game::expire(state, seat, cx)?, GameEvent::$Game)),)+
                    }
                }

                pub(crate) fn deal_as_shown<'a>(
                    &self,
                    tables: impl Iterator<Item = &'a Table>,
                    cx: &Context,
                ) -> Option<Vec<GameEvent>> {
                    match self {
                        $(Self::$Game(state) => {
                            let own = |table: &'a Table| if let Table::$Game(view) = table { Some(&**view) } else { None };
                            let shown: Vec<_> = tables.filter_map(own).collect();
                            Some(wrap($Game::deal_as_shown(state, &shown, cx)?, GameEvent::$Game))
                        })+
                    }
                }

                pub(crate) fn decide_again(
                    &self,
                    seat: Seat,
                    chosen: &Move,
                    cx: &mut Context,
                ) -> Result<Vec<GameEvent>, Violation> {
                    match (self, chosen) {
                        $((Self::$Game(state), Move::$Game(action)) => {
                            Ok(wrap($Game::decide_again(state, seat, action, cx)?, GameEvent::$Game))
                        })+
                        _ => self.decide(seat, chosen, cx),
                    }
                }

                pub(crate) fn proceed(&self, cx: &mut Context) -> Vec<GameEvent> {
                    match self { $(Self::$Game(state) => wrap($Game::proceed(state, cx), GameEvent::$Game),)+ }
                }

                pub(crate) fn seat_latecomer(&self) -> Option<Vec<GameEvent>> {
                    match self { $(Self::$Game(state) => Some(wrap($Game::seat_latecomer(state)?, GameEvent::$Game)),)+ }
                }

                pub(crate) fn cut_short(&self, cx: &mut Context) -> Vec<GameEvent> {
                    match self { $(Self::$Game(state) => wrap($Game::cut_short(state, cx), GameEvent::$Game),)+ }
                }

                pub(crate) fn own_seconds(&self) -> Option<u32> {
                    match self { $(Self::$Game(state) => $Game::own_seconds(state),)+ }
                }

                pub(crate) fn leave(&self, seat: Seat, last_person: bool) -> Leaving<GameEvent> {
                    match self {
                        $(Self::$Game(state) => match $Game::leave(state, seat, last_person) {
                            Leaving::BotPlaysOn => Leaving::BotPlaysOn,
                            Leaving::SitsOut => Leaving::SitsOut,
                            Leaving::CashesOut(events) => Leaving::CashesOut(wrap(events, GameEvent::$Game)),
                        },)+
                    }
                }

                pub(crate) fn evolve(&mut self, event: &GameEvent) {
                    match (self, event) {
                        $((Self::$Game(state), GameEvent::$Game(event)) => $Game::evolve(state, event),)+
                        _ => {}
                    }
                }

                pub(crate) fn status(&self) -> Status {
                    match self { $(Self::$Game(state) => $Game::status(state),)+ }
                }

                pub(crate) fn is_done(&self, seat: Seat) -> bool {
                    match self { $(Self::$Game(state) => $Game::is_done(state, seat),)+ }
                }

                pub(crate) fn last_view(&self, viewer: Viewer) -> Table {
                    match self { $(Self::$Game(state) => Table::$Game(Box::new($Game::last_view(state, viewer))),)+ }
                }

                pub(crate) fn score(&self, seat: Seat) -> Option<i64> {
                    match self { $(Self::$Game(state) => $Game::score(state, seat),)+ }
                }

                pub(crate) fn view(&self, viewer: Viewer) -> Table {
                    match self { $(Self::$Game(state) => Table::$Game(Box::new($Game::view(state, viewer))),)+ }
                }

                #[cfg(test)]
                pub(crate) fn disguise(&mut self, viewer: Option<Seat>, rng: &mut BotRng) {
                    use super::conformance::Specimen;
                    match self { $(Self::$Game(state) => $Game::disguise(state, viewer, rng),)+ }
                }

                #[cfg(test)]
                pub(crate) fn any_move(&self, rng: &mut BotRng) -> Move {
                    use super::conformance::Specimen;
                    match self { $(Self::$Game(state) => Move::$Game($Game::any_action(state, rng)),)+ }
                }
            }

            fn wrap<Own, Any>(items: Vec<Own>, variant: fn(Own) -> Any) -> Vec<Any> {
                items.into_iter().map(variant).collect()
            }
        }
    };
}
pub(super) use register;

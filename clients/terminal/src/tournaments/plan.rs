//! The request for a new tournament, its presets, and how long it would take.

use serde_json::{Value, json};
use tapete_domain::games::{GameInfo, GameKey};
use tapete_domain::matches::Visibility;
use tapete_domain::tournaments::Format;

use super::Hall;
use crate::client::Answer;
use crate::plan::{Company, Plan};
use crate::session::Session;
use crate::words::{Words, say};

/// About what a person takes over a turn. A shorter clock shortens a match in step.
const USUAL_TURN_SECONDS: u32 = 10;
/// The server's rest between two matches of one pairing, unless the break is shorter.
const BETWEEN_LEGS_SECONDS: u32 = 5;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Preset {
    Evening,
    Club,
    Knockout,
    Contest,
}

impl Preset {
    pub(crate) const ALL: [Self; 4] = [Self::Evening, Self::Club, Self::Knockout, Self::Contest];

    /// In the line mode, and in its messages' ids.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Evening => "evening",
            Self::Club => "club",
            Self::Knockout => "knockout",
            Self::Contest => "contest",
        }
    }

    pub(crate) fn name(self, words: &Words) -> String {
        say!(words, format!("tournament-preset-{}", self.key()))
    }

    fn games(self) -> &'static [GameKey] {
        match self {
            Self::Evening => &[GameKey::ConnectFour, GameKey::Wordle, GameKey::CrazyEights],
            Self::Club | Self::Knockout | Self::Contest => &[GameKey::ConnectFour],
        }
    }
}

pub(crate) struct TournamentPlan {
    pub(crate) name: String,
    pub(crate) format: Format,
    /// Rounds take them in turn. Only their games and options count.
    pub(crate) games: Vec<Plan>,
    /// Of a Swiss. None is as many as the entrants call for.
    pub(crate) rounds: Option<u16>,
    pub(crate) best_of: u8,
    pub(crate) legs: u16,
    /// None is each game's own.
    pub(crate) turn_seconds: Option<u32>,
    pub(crate) forfeits: bool,
    pub(crate) break_seconds: u32,
    pub(crate) programs: bool,
    pub(crate) is_public: bool,
    pub(crate) host_plays: bool,
    /// For the estimate alone.
    pub(crate) expected: usize,
}

pub(crate) fn seats_two(game: &GameInfo) -> bool {
    (game.min_seats..=game.max_seats).contains(&2)
}

impl TournamentPlan {
    /// `offered` are the server's games, the first of which stands in if it has none of the preset's.
    pub(crate) fn new(preset: Preset, offered: &[GameInfo], session: &Session) -> Self {
        let find = |&key: &GameKey| offered.iter().find(|game| game.game == key);
        let mut games: Vec<&GameInfo> = preset.games().iter().filter_map(find).collect();
        if games.is_empty() {
            games.extend(offered.iter().find(|game| seats_two(game)));
        }
        let usual = Self {
            name: preset.name(&session.words),
            format: Format::Swiss,
            games: games.into_iter().map(|game| Self::round_of(game, session)).collect(),
            rounds: None,
            best_of: 1,
            legs: 1,
            turn_seconds: None,
            forfeits: false,
            break_seconds: 20,
            programs: true,
            is_public: false,
            host_plays: false,
            expected: 8,
        };
        match preset {
            Preset::Evening => Self { break_seconds: 30, ..usual },
            Preset::Club => {
                Self { best_of: 3, turn_seconds: Some(60), break_seconds: 60, expected: 16, ..usual }
            }
            Preset::Knockout => {
                Self { format: Format::Knockout, turn_seconds: Some(15), break_seconds: 10, ..usual }
            }
            Preset::Contest => Self {
                format: Format::RoundRobin,
                legs: 10,
                turn_seconds: Some(1),
                forfeits: true,
                break_seconds: 0,
                expected: 6,
                ..usual
            },
        }
    }

    /// The standard game, in the host's language: the options of their last match may not suit a tournament.
    pub(crate) fn round_of(game: &GameInfo, session: &Session) -> Plan {
        let company = Company::Online(Visibility::Private);
        let mut plan = Plan::new(game.clone(), company, &session.profile.settings, &session.words);
        plan.options.retain(|name, _| name == "language");
        plan
    }

    /// With the entrants that are expected.
    pub(crate) fn estimate(&self, words: &Words) -> String {
        let entrants = self.expected.min(self.format.max_entrants());
        let most = Format::RoundRobin.usual_rounds(entrants, 1);
        let rounds =
            self.planned_rounds().unwrap_or(self.format.usual_rounds(entrants, self.games.len())).min(most);
        let play: f64 = self.games.iter().cycle().take(rounds.into()).map(|plan| self.seconds_of(plan)).sum();
        let minutes = (play + f64::from(self.break_seconds) * f64::from(rounds.saturating_sub(1))) / 60.0;
        let step = if minutes > 20.0 { 5.0 } else { 1.0 };
        let time = match ((minutes / step).round() * step).max(1.0) as u64 {
            count @ ..60 => say!(words, "time-minutes", count = count),
            count => say!(words, "tournament-hours-minutes", hours = count / 60, minutes = count % 60),
        };
        let entrants = say!(words, "tournament-entrants-count", count = entrants);
        let rounds = say!(words, "tournament-rounds-count", count = rounds);
        say!(words, "tournament-estimate", entrants = entrants, rounds = rounds, time = time)
    }

    /// How long a round of that game takes.
    fn seconds_of(&self, plan: &Plan) -> f64 {
        let turn = self.turn_seconds.unwrap_or(USUAL_TURN_SECONDS).min(USUAL_TURN_SECONDS);
        let haste = f64::from(turn) / f64::from(USUAL_TURN_SECONDS);
        // Midway between the fewest games that decide a match and the most.
        let games = if plan.form().has_rounds { (3.0 * f64::from(self.best_of) + 1.0) / 4.0 } else { 1.0 };
        let rests = u32::from(self.legs.saturating_sub(1)) * self.break_seconds.min(BETWEEN_LEGS_SECONDS);
        60.0 * f64::from(plan.game.minutes) * haste * games * f64::from(self.legs) + f64::from(rests)
    }

    fn planned_rounds(&self) -> Option<u16> {
        self.rounds.filter(|_| self.format == Format::Swiss)
    }

    fn request(&self) -> Value {
        json!({
            "name": self.name,
            "format": self.format,
            "setups": self.games.iter().map(Plan::setup).collect::<Vec<_>>(),
            "rounds": self.planned_rounds(),
            "best_of": self.best_of,
            "legs": self.legs,
            "turn_seconds": self.turn_seconds,
            "forfeit_on_timeout": self.forfeits,
            "break_seconds": self.break_seconds,
            "programs": self.programs,
            "visibility": if self.is_public { Visibility::Public } else { Visibility::Private },
        })
    }

    pub(crate) fn create(&self, session: &mut Session) -> Answer<Box<Hall>> {
        let view = session.client.wait(session.client.create_tournament(&self.request()))?;
        Ok(if self.host_plays { session.join_tournament(view) } else { Hall::open(session, view) })
    }
}

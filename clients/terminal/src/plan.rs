//! The request for a new match.

use serde_json::{Value, json};
use tapete_domain::games::{GameInfo, GameKey};
use tapete_domain::matches::{NewSeat, Visibility};
use tapete_domain::{Level, Name, PlayerId};
use tapete_protocol::Bank;

use crate::games::{self, Form, Options};
use crate::profile::Settings;
use crate::words::{Words, say};

const USUAL_QUESTIONS: u64 = 10;

/// Who is to play.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Company {
    Online(Visibility),
    /// That player is challenged.
    Rival(PlayerId),
    OneDevice,
    Bots,
    Alone,
    BotsAlone,
}

pub(crate) struct Plan {
    pub(crate) game: GameInfo,
    pub(crate) company: Company,
    pub(crate) seats: usize,
    /// Online, the creator takes no seat.
    pub(crate) only_hosts: bool,
    pub(crate) late_joins: bool,
    pub(crate) host_paced: bool,
    /// Of the other people at this device, from the second seat on.
    pub(crate) names: Vec<Name>,
    pub(crate) level: Level,
    pub(crate) best_of: u8,
    /// None is the game's own.
    pub(crate) turn_seconds: Option<u32>,
    pub(crate) forfeits: bool,
    pub(crate) practice: bool,
    /// In practice, neither bots nor pauses are waited for.
    pub(crate) no_waiting: bool,
    /// Those that the player chose; the server fills in the rest.
    pub(crate) options: Options,
}

impl Plan {
    /// The smallest table, with the player's settings.
    pub(crate) fn new(game: GameInfo, company: Company, settings: &Settings, words: &Words) -> Self {
        let mut options = settings.options.get(&game.id().to_string()).cloned().unwrap_or_default();
        if game.script.is_some() {
            // The file may have been replaced since they were chosen.
            let allows = |name: &str, value: &Value| {
                schemas(&game)
                    .and_then(|all| all.get(name)?["enum"].as_array())
                    .is_some_and(|it| it.contains(value))
            };
            options.retain(|name, value| allows(name, value));
        } else {
            options.entry("language").or_insert(words.language.code().into());
        }
        let numbered = |number: usize| say!(words, "player-number", number = number).parse().ok();
        Self {
            seats: if company == Company::Alone { 1 } else { game.min_seats.max(2) },
            names: (2..=game.max_seats).filter_map(numbered).collect(),
            level: settings.level,
            best_of: settings.best_of,
            turn_seconds: settings.turn_seconds,
            only_hosts: false,
            late_joins: true,
            host_paced: false,
            forfeits: false,
            practice: false,
            no_waiting: false,
            options,
            company,
            game,
        }
    }

    pub(crate) fn key(&self) -> GameKey {
        self.game.game
    }

    /// Whether the option of this name is a quiz's bank of questions. A script may call its own anything.
    pub(crate) fn is_bank(&self, name: &str) -> bool {
        name == "bank" && self.game.script.is_none()
    }

    pub(crate) fn form(&self) -> Form {
        games::screen(self.key()).form()
    }

    pub(crate) fn is_online(&self) -> bool {
        matches!(self.company, Company::Online(_) | Company::Rival(_))
    }

    /// Whether a missed turn can be made a forfeit. A game's own clock is known only for its smallest table.
    pub(crate) fn may_forfeit(&self) -> bool {
        let has_own_clock = self.game.turn_seconds > 0 || self.seats > self.game.min_seats;
        self.is_online() && self.turn_seconds.map_or(has_own_clock, |it| it > 0)
    }

    /// Whether the creator is to run a quiz.
    pub(crate) fn is_class(&self) -> bool {
        self.only_hosts && self.key() == GameKey::Trivia
    }

    fn is_in_turns(&self) -> bool {
        self.key() == GameKey::Trivia && self.options.get("mode").is_some_and(|mode| mode == "turns")
    }

    pub(crate) fn may_join_late(&self) -> bool {
        self.is_class() && !self.is_in_turns()
    }

    /// For a quiz in turns: how many questions it takes.
    pub(crate) fn turns_note(&self, words: &Words) -> Option<String> {
        let each = self.options.get("questions").and_then(Value::as_u64).unwrap_or(USUAL_QUESTIONS);
        let each = each as usize * usize::from(self.best_of);
        self.is_in_turns().then(|| {
            say!(words, "trivia-turns-need", needed = each * self.seats, each = each, players = self.seats)
        })
    }

    /// The name and schema of each option that applies, with its value.
    pub(crate) fn asked_options(&self) -> Vec<(&str, &Value, Value)> {
        let schemas = || schemas(&self.game).into_iter().flatten();
        let value = |name: &str, schema: &Value| self.options.get(name).unwrap_or(&schema["default"]).clone();
        let all: Options = schemas().map(|(name, schema)| (name.clone(), value(name, schema))).collect();
        let asked = schemas().filter(|(name, _)| (self.form().asks)(name, &all));
        asked.map(|(name, schema)| (name.as_str(), schema, value(name, schema))).collect()
    }

    /// The standard game in the player's language, so that any two who ask for it are paired.
    pub(crate) fn quick_setup(game: &GameInfo, words: &Words) -> Value {
        let has_language =
            game.options.get("properties").is_some_and(|options| options.get("language").is_some());
        let language = has_language.then(|| ("language".to_owned(), words.language.code().into()));
        setup(game, language.into_iter().collect())
    }

    /// Plays a quiz with these questions, and asks no more of them than there are.
    pub(crate) fn use_bank(options: &mut Options, bank: &Bank) {
        let wanted = options.get("questions").and_then(Value::as_u64).unwrap_or(USUAL_QUESTIONS);
        options.insert("bank".into(), bank.id.to_string().into());
        options.insert("questions".into(), wanted.min(bank.size as u64).into());
    }

    pub(crate) fn uses(&self, bank: &Bank) -> bool {
        self.options.get("bank").is_some_and(|id| *id == bank.id.to_string())
    }

    pub(crate) fn setup(&self) -> Value {
        let chosen = self.asked_options().into_iter().filter(|&(name, ..)| self.options.contains_key(name));
        setup(&self.game, chosen.map(|(name, _, value)| (name.to_owned(), value)).collect())
    }

    pub(crate) fn request(&self) -> Value {
        let seat = |index: usize| match (self.company, index) {
            (Company::BotsAlone, _) | (Company::Bots, 1..) => NewSeat::Bot { level: self.level },
            (_, 0) if !self.only_hosts => NewSeat::Me {},
            (Company::Rival(player_id), 1) => NewSeat::Invited { player_id },
            (Company::OneDevice, _) if index <= self.names.len() => {
                NewSeat::Local { name: self.names[index - 1].clone() }
            }
            _ => NewSeat::Open {},
        };
        let mut request = json!({
            "setup": self.setup(),
            "seats": (0..self.seats).map(seat).collect::<Vec<_>>(),
            "best_of": if self.form().has_rounds { self.best_of } else { 1 },
            "turn_seconds": self.turn_seconds,
            "visibility": if let Company::Online(visibility) = self.company { visibility } else { Visibility::Private },
            "practice": self.practice,
            "bot_delay_ms": (self.practice && self.no_waiting).then_some(0),
        });
        if self.forfeits && self.may_forfeit() {
            request["forfeit_on_timeout"] = true.into();
        }
        if self.late_joins && self.may_join_late() {
            request["late_joins"] = true.into();
        }
        if self.host_paced && self.is_class() {
            request["host_paced"] = true.into();
        }
        request
    }
}

/// The schema of each option that the player chooses, by name.
fn schemas(game: &GameInfo) -> Option<&Options> {
    let properties = game.options.get("properties")?;
    if game.script.is_some() { &properties["settings"]["properties"] } else { properties }.as_object()
}

fn setup(game: &GameInfo, options: Options) -> Value {
    match game.script {
        Some(key) => json!({ "game": game.game, "options": { "key": key, "settings": options } }),
        None => json!({ "game": game.game, "options": options }),
    }
}

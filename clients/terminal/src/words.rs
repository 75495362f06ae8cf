//! The catalogue, in the player's language.

use tapete_messages::{Language, Messages, Value};

use crate::scripts::{Edition, Scripts};

/// A message as a `String`: `say!(scene, "cards-count", count = 3)`. Takes anything with a `format` method.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.format(AsRef::<str>::as_ref(&$id), &[$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

pub(crate) struct Words {
    pub(crate) language: Language,
    messages: Messages,
    pub(crate) scripts: Scripts,
}

impl Words {
    pub(crate) fn new(language: Language) -> Self {
        Self { language, messages: Messages::new(language), scripts: Scripts::default() }
    }

    pub(crate) fn in_language(&self, language: Language) -> Self {
        Self { scripts: self.scripts.clone(), ..Self::new(language) }
    }

    /// The language, as a script's words name it.
    pub(crate) fn content_language(&self) -> tapete_domain::Language {
        match self.language {
            Language::English => tapete_domain::Language::En,
            Language::Spanish => tapete_domain::Language::Es,
        }
    }

    /// One of a scripted game's own words.
    pub(crate) fn of_script(&self, game: Edition, key: &str) -> Option<String> {
        self.scripts.nearest(game)?.words.get(self.content_language(), key).map(str::to_owned)
    }

    /// A message that is missing shows as its id.
    pub(crate) fn format(&self, id: &str, variables: &[(&str, Value)]) -> String {
        self.messages.format(id, variables).unwrap_or_else(|| id.to_owned())
    }

    pub(crate) fn find(&self, id: &str) -> Option<String> {
        self.messages.format(id, &[])
    }

    /// The game's own message of that name, else the one that all games share.
    pub(crate) fn of_game(&self, game: impl Into<Edition>, name: &str) -> Option<String> {
        let game = game.into();
        if game.id.script.is_some() && ["name", "tagline", "rules"].contains(&name) {
            return self.of_script(game, name);
        }
        self.find(&format!("{}-{name}", game.id.game)).or_else(|| self.find(name))
    }

    pub(crate) fn game_name(&self, game: impl Into<Edition>) -> String {
        let game = game.into();
        self.of_game(game, "name").unwrap_or_else(|| game.id.key().to_owned())
    }

    /// A number that is written with a point, as the language writes it.
    pub(crate) fn decimal(&self, number: &str) -> String {
        if self.language == Language::Spanish { number.replace('.', ",") } else { number.to_owned() }
    }

    /// "Ana, Beto and Carla".
    pub(crate) fn list(&self, items: &[String]) -> String {
        match items {
            [first @ .., last] if !first.is_empty() => {
                say!(self, "list-and", first = first.join(", "), last = last.as_str())
            }
            _ => items.concat(),
        }
    }

    /// Whether the text is the English word or the message.
    pub(crate) fn means(&self, typed: &str, english: &str, id: &str) -> bool {
        is_alike(typed, english) || self.find(id).is_some_and(|word| is_alike(typed, &word))
    }
}

/// Whether two words differ at most in case and accents.
pub(crate) fn is_alike(one: &str, other: &str) -> bool {
    plain(one) == plain(other)
}

/// In lower case, with no accents.
pub(crate) fn plain(text: &str) -> String {
    let unaccented = |c| "áéíóúü".chars().zip("aeiouu".chars()).find(|it| it.0 == c).map_or(c, |it| it.1);
    text.trim().to_lowercase().chars().map(|c| if c.is_ascii() { c } else { unaccented(c) }).collect()
}

/// The name that the API gives a value, which its message's id ends in.
pub(crate) fn api_name(value: impl serde::Serialize) -> String {
    serde_json::to_value(value).ok().and_then(|name| name.as_str().map(str::to_owned)).unwrap_or_default()
}

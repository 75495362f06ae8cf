//! Text that people type and others read.

use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;
use std::sync::Arc;

use crate::Invalid;

/// Implements serde and the JSON Schema of a type that travels as its `Display` and `FromStr` text.
macro_rules! travels_as_text {
    ($type:ident, $schema:tt) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str($crate::text::Parser(std::marker::PhantomData))
            }
        }

        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!($schema)
            }
        }
    };
}
pub(crate) use travels_as_text;

/// Reads a value from its text, with no `String` in between.
pub(crate) struct Parser<T>(pub PhantomData<T>);

impl<T: FromStr<Err: fmt::Display>> serde::de::Visitor<'_> for Parser<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

/// Refuses text that is too long, or that could move a cursor or reorder what stands around it.
pub fn check_plain(what: &str, text: &str, max_chars: usize) -> Result<(), Invalid> {
    if text.chars().count() > max_chars {
        return Err(Invalid::new(format!("{what} has at most {max_chars} characters")));
    }
    match text.chars().find(|&c| steers_screen(c)) {
        Some(c) => {
            Err(Invalid::new(format!("{what} cannot hold the control character U+{:04X}", u32::from(c))))
        }
        None => Ok(()),
    }
}

/// Whether a character could move a cursor or reorder what stands around it.
pub fn steers_screen(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{061C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// What a player is called. Names need not be unique.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(Arc<str>);

impl Name {
    /// The most that a server can be set to allow, and so the most that a store can hold.
    pub const MAX_CHARS: usize = 128;
    /// What a server allows by default.
    pub const USUAL_CHARS: usize = 32;

    pub fn has_at_most(&self, chars: usize) -> bool {
        self.0.chars().count() <= chars
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Name {
    type Err = Invalid;

    fn from_str(typed: &str) -> Result<Self, Invalid> {
        let name = typed.trim();
        if name.is_empty() {
            return Err(Invalid::new("a name cannot be empty"));
        }
        if name.chars().count() > Self::MAX_CHARS {
            return Err(Invalid::new("a name cannot be that long (limits.name_length)"));
        }
        check_plain("a name", name, Self::MAX_CHARS)?;
        Ok(Self(name.into()))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

travels_as_text!(Name, {
    "type": "string",
    "description": "What a player is called: up to 32 characters, unless the server sets another limit, and no control or direction-override characters.",
    "minLength": 1,
    "maxLength": Name::MAX_CHARS,
    "examples": ["Ana"],
});

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_trimmed_and_counted_in_characters() {
        assert_eq!(" Begoña ".parse::<Name>().unwrap().as_str(), "Begoña");
        assert!("ñ".repeat(Name::MAX_CHARS).parse::<Name>().is_ok());
        assert!("ñ".repeat(Name::MAX_CHARS + 1).parse::<Name>().is_err());
    }

    #[test]
    fn a_name_cannot_steer_a_screen() {
        for typed in ["", "  ", "a\u{1b}[2J", "a\nb", "a\u{9b}b", "a\u{202e}b", "a\u{2066}b", "a\u{2028}b"] {
            assert!(typed.parse::<Name>().is_err(), "{typed:?}");
        }
    }
}

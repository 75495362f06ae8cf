//! Text that people type and others read.

use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;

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

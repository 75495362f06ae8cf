//! What people type to log in.

use std::borrow::Cow;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use tapete_domain::Invalid;

const LOGIN_CHARS: RangeInclusive<usize> = 3..=32;
const PASSWORD_CHARS: RangeInclusive<usize> = 8..=256;

/// Unique on a server, in lower case, and never shown to other players.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Login(String);

impl Login {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Login {
    type Err = Invalid;

    /// ASCII alone, so that no two logins look alike and each can be typed on any keyboard.
    fn from_str(typed: &str) -> Result<Self, Invalid> {
        let login = typed.trim().to_ascii_lowercase();
        let is_plain = login.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-".contains(&byte));
        if is_plain && LOGIN_CHARS.contains(&login.len()) {
            return Ok(Self(login));
        }
        let detail = "login must be 3 to 32 letters from a to z, digits, dots, hyphens or underscores";
        Err(Invalid::new(detail).for_reason("bad_login"))
    }
}

impl TryFrom<String> for Login {
    type Error = Invalid;

    fn try_from(typed: String) -> Result<Self, Invalid> {
        typed.parse()
    }
}

impl fmt::Display for Login {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl JsonSchema for Login {
    fn schema_name() -> Cow<'static, str> {
        "Login".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "type": "string",
            "description": "What an account logs in with. Letter case is ignored, and no other player sees it.",
            "pattern": "^[A-Za-z0-9._-]{3,32}$",
            "examples": ["ana.garcia"],
        })
    }
}

/// It has no `Debug` and no `Display`, so that it cannot reach a log.
#[derive(Clone, PartialEq, Eq, Deserialize)]
pub struct Password(String);

impl Password {
    pub fn new(typed: String) -> Self {
        Self(typed)
    }

    pub fn expose(&self) -> &str {
        &self.0
    }

    /// For a new password. One that is being tried is merely right or wrong.
    pub fn check_fit_for(&self, login: &Login) -> Result<(), Invalid> {
        let (length, fewest, most) = (self.0.chars().count(), *PASSWORD_CHARS.start(), *PASSWORD_CHARS.end());
        let unfit = |reason| {
            Invalid::new(format!("a password has {fewest} to {most} characters, not {length}"))
                .for_reason(reason)
        };
        if length < fewest {
            Err(unfit("short_password").with_limit(fewest))
        } else if length > most {
            Err(unfit("long_password").with_limit(most))
        } else if self.0.trim().eq_ignore_ascii_case(login.as_str()) {
            Err(Invalid::new("the password cannot be the login").for_reason("password_is_login"))
        } else {
            Ok(())
        }
    }
}

impl JsonSchema for Password {
    fn schema_name() -> Cow<'static, str> {
        "Password".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "type": "string",
            "format": "password",
            "description": "Any 8 to 256 characters, other than the login.",
            "examples": ["four green tables"],
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_login_ignores_case_and_the_space_that_phones_add() {
        assert_eq!("Ana.Garcia_7 ".parse::<Login>().unwrap().as_str(), "ana.garcia_7");
        for typed in ["", "ab", &"a".repeat(33), "ana garcia", "\u{430}na", "\u{212a}im", "a\u{1b}[2J", "$gt"]
        {
            assert_eq!(typed.parse::<Login>().unwrap_err().reason, Some("bad_login"), "{typed:?}");
        }
    }

    #[test]
    fn a_new_password_is_counted_in_characters() {
        let login = "ana.garcia".parse().unwrap();
        let fault = |typed: String| Password::new(typed).check_fit_for(&login).err().and_then(|it| it.reason);
        assert_eq!(fault("ñ".repeat(7)), Some("short_password"));
        assert_eq!((fault("ñ".repeat(8)), fault("ñ".repeat(256))), (None, None));
        assert_eq!(fault("ñ".repeat(257)), Some("long_password"));
        assert_eq!(fault("Ana.Garcia".into()), Some("password_is_login"));
    }
}

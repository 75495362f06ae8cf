//! Identifiers, written in Crockford's base 32 so that they survive being read aloud.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayString;

use crate::Invalid;
use crate::text::travels_as_text;

const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const BITS_PER_DIGIT: usize = 5;

fn write_digits(f: &mut fmt::Formatter<'_>, prefix: &str, bits: u64, digits: usize) -> fmt::Result {
    let mut text = ArrayString::<16>::from(prefix).map_err(|_| fmt::Error)?;
    for place in (0..digits).rev() {
        text.push(char::from(ALPHABET[(bits >> (place * BITS_PER_DIGIT)) as usize % ALPHABET.len()]));
    }
    f.write_str(&text)
}

/// Ignores case, spaces and hyphens, and reads the letters that look like 0 and 1 as those.
fn read_digits(typed: &str, digits: usize) -> Option<u64> {
    let (mut bits, mut count) = (0, 0);
    for byte in typed.bytes().filter(|byte| !matches!(byte, b' ' | b'-')) {
        let digit = match byte.to_ascii_lowercase() {
            b'o' => b'0',
            b'i' | b'l' => b'1',
            other => other,
        };
        bits = bits << BITS_PER_DIGIT | ALPHABET.iter().position(|&known| known == digit)? as u64;
        count += 1;
    }
    (count == digits).then_some(bits)
}

macro_rules! id {
    ($(#[$doc:meta])* $Id:ident, prefix: $prefix:literal, digits: $digits:literal, $refusal:literal, $schema:tt) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $Id(u64);

        impl $Id {
            pub const fn from_random(bits: u64) -> Self {
                Self(bits & ((1 << ($digits * BITS_PER_DIGIT)) - 1))
            }
        }

        impl fmt::Display for $Id {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write_digits(f, $prefix, self.0, $digits)
            }
        }

        impl FromStr for $Id {
            type Err = Invalid;

            fn from_str(typed: &str) -> Result<Self, Invalid> {
                let parts = typed.split_at_checked($prefix.len());
                let digits = parts.filter(|(prefix, _)| prefix.eq_ignore_ascii_case($prefix));
                let bits = digits.and_then(|(_, digits)| read_digits(digits, $digits));
                bits.map(Self).ok_or_else(|| Invalid::new($refusal))
            }
        }

        travels_as_text!($Id, $schema);
    };
}

id! {
    /// A match's id, which is also the code that invites people to it: 50 random bits.
    MatchId, prefix: "", digits: 10,
    "a match's id is ten letters and digits, such as 7k3m9x2qfa",
    {
        "type": "string",
        "description": "A match's id and invitation code. Letter case, spaces and hyphens are ignored.",
        "examples": ["7k3m9x2qfa"],
    }
}

id! {
    /// A player's public id. It grants nothing: a token does.
    PlayerId, prefix: "p", digits: 12,
    "a player's id is p and twelve letters and digits",
    {"type": "string", "description": "A player's public id.", "examples": ["p4f8d2k9x7m3q"]}
}

id! {
    /// An imported bank's id. It grants nothing: owning the bank does.
    BankId, prefix: "", digits: 12,
    "a bank's id is twelve letters and digits",
    {"type": "string", "description": "An imported question bank's id.", "examples": ["9x7m3q4f8d2k"]}
}

id! {
    /// A tournament's id, which is also its code. It looks like a match's, so that it is typed in the same place.
    TournamentId, prefix: "", digits: 10,
    "a tournament's id is ten letters and digits, such as 4qf8d2k9x7",
    {
        "type": "string",
        "description": "A tournament's id and code. Letter case, spaces and hyphens are ignored.",
        "examples": ["4qf8d2k9x7"],
    }
}

id! {
    /// It lets a newcomer into a closed server.
    InvitationCode, prefix: "", digits: 12,
    "an invitation's code is twelve letters and digits",
    {
        "type": "string",
        "description": "An invitation's code. Letter case, spaces and hyphens are ignored.",
        "examples": ["3q4f8d2k9x7m"],
    }
}

id! {
    /// It takes a player to another device. Its length tells it from the other codes, wherever one is typed.
    TransferCode, prefix: "", digits: 11,
    "the code for another device is eleven letters and digits",
    {
        "type": "string",
        "description": "The code that takes a player to another device. Letter case, spaces and hyphens are ignored.",
        "examples": ["d2k9x7m3q4f"],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_read_back_as_written() {
        for bits in [0, 1, u64::MAX, 0x1234_5678_9abc_def0] {
            let (game, player) = (MatchId::from_random(bits), PlayerId::from_random(bits));
            assert_eq!(game.to_string().parse(), Ok(game));
            assert_eq!(player.to_string().parse(), Ok(player));
        }
        assert_eq!(MatchId::from_random(u64::MAX).to_string(), "zzzzzzzzzz");
    }

    #[test]
    fn a_code_survives_being_read_aloud() {
        assert_eq!("7K3M9-X2QOl".parse::<MatchId>().unwrap().to_string(), "7k3m9x2q01");
    }

    #[test]
    fn other_text_is_no_id() {
        for typed in ["", "7k3m9x2qf", "7k3m9x2qfaa", "7k3m9x2qfu", "7k3m9x2qñ", &"z".repeat(100)] {
            assert!(typed.parse::<MatchId>().is_err(), "{typed}");
        }
        for typed in ["", "4f8d2k9x7m3q", "q4f8d2k9x7m3q", "ñ4f8d2k9x7m3q"] {
            assert!(typed.parse::<PlayerId>().is_err(), "{typed}");
        }
    }
}

//! What people are called.

use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::str::FromStr;
use std::sync::Arc;

use icu_properties::props::{
    Alphabetic, BidiClass, BidiControl, BinaryProperty, DefaultIgnorableCodePoint, EnumeratedProperty,
    ExtendedPictographic, GeneralCategory, GeneralCategoryGroup, PatternSyntax, RegionalIndicator, Script,
};
use unicode_normalization::UnicodeNormalization;

use crate::text::travels_as_text;
use crate::{Invalid, check_plain};

/// What a player is called. Names need not be unique.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(Arc<Spelling>);

/// Every view compares the names at its table, so what that takes is worked out once.
#[derive(Debug, PartialEq, Eq)]
struct Spelling {
    text: Box<str>,
    /// A hash of the outline.
    look: u64,
    is_blank: bool,
    looks_like_a_bots: bool,
}

impl Name {
    /// The most that a server can be set to allow, and so the most that a store can hold.
    pub const MAX_CHARS: usize = 128;
    /// What a server allows by default.
    pub const USUAL_CHARS: usize = 32;

    pub fn has_at_most(&self, chars: usize) -> bool {
        self.as_str().chars().count() <= chars
    }

    pub fn as_str(&self) -> &str {
        &self.0.text
    }

    /// It shows nothing. Stores may hold such a name, so it is refused where it is chosen and not where it is read.
    pub fn is_blank(&self) -> bool {
        self.0.is_blank
    }

    /// Whether a reader could take one for the other.
    pub fn looks_like(&self, other: &Self) -> bool {
        self.0.look == other.0.look
    }

    /// The same for names that look alike.
    pub(crate) fn look(&self) -> u64 {
        self.0.look
    }

    pub fn looks_like_a_bots(&self) -> bool {
        self.0.looks_like_a_bots
    }
}

/// Text copied from a chat or an address book comes wrapped in these. An override is no accident, and is refused.
fn is_direction_mark(c: char) -> bool {
    BidiControl::for_char(c)
        && !matches!(BidiClass::for_char(c), BidiClass::LeftToRightOverride | BidiClass::RightToLeftOverride)
}

/// Unicode has no property for ink, and its blank glyphs are among the other symbols. So those count only as
/// emoji, as common signs, as letters, or as braille with a dot, whose dots are the low byte.
fn shows(c: char) -> bool {
    use GeneralCategoryGroup as Group;
    match GeneralCategory::for_char(c) {
        _ if DefaultIgnorableCodePoint::for_char(c) => false,
        _ if Script::for_char(c) == Script::Braille => u32::from(c) & 0xFF != 0,
        GeneralCategory::OtherSymbol | GeneralCategory::Unassigned => {
            ExtendedPictographic::for_char(c)
                || PatternSyntax::for_char(c)
                || RegionalIndicator::for_char(c)
                || Alphabetic::for_char(c)
        }
        category => [Group::Letter, Group::Number, Group::Punctuation, Group::Symbol]
            .iter()
            .any(|it| it.contains(category)),
    }
}

/// A name without its case, its spaces, whatever else does not show, and a tag such as clients add.
fn bare(name: &str) -> String {
    let is_seen = |&c: &char| {
        !c.is_whitespace()
            && !DefaultIgnorableCodePoint::for_char(c)
            && (shows(c) || Script::for_char(c) != Script::Braille)
    };
    let bare: String = name.nfkc().flat_map(char::to_lowercase).filter(is_seen).collect();
    without_number(&bare).strip_suffix('#').unwrap_or(&bare).to_owned()
}

fn without_number(text: &str) -> &str {
    text.trim_end_matches(|c: char| c.is_ascii_digit())
}

/// The same for letters of other alphabets that are drawn alike.
fn outline(bare: &str) -> String {
    unicode_security::skeleton(bare).flat_map(char::to_lowercase).collect()
}

impl FromStr for Name {
    type Err = Invalid;

    fn from_str(typed: &str) -> Result<Self, Invalid> {
        let unmarked = typed.replace(is_direction_mark, "");
        let name = unmarked.trim();
        if name.is_empty() {
            return Err(Invalid::new("a name cannot be empty"));
        }
        if name.chars().count() > Self::MAX_CHARS {
            return Err(Invalid::new("a name cannot be that long (limits.name_length)"));
        }
        check_plain("a name", name, Self::MAX_CHARS)?;
        let bare = bare(name);
        Ok(Self(Arc::new(Spelling {
            text: name.into(),
            look: BuildHasherDefault::<DefaultHasher>::new().hash_one(outline(&bare)),
            is_blank: !name.chars().any(shows),
            looks_like_a_bots: outline(without_number(&bare)) == "bot",
        })))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

travels_as_text!(Name, {
    "type": "string",
    "description": "What a player is called: up to 32 characters, unless the server sets another limit, with a letter, a digit, a sign or an emoji among them, and no control or direction-override characters. Direction marks are dropped.",
    "minLength": 1,
    "maxLength": Name::MAX_CHARS,
    "examples": ["Ana"],
});

#[cfg(test)]
mod tests {
    use super::*;

    fn name(typed: &str) -> Name {
        typed.parse().unwrap()
    }

    #[test]
    fn a_name_is_trimmed_and_counted_in_characters() {
        assert_eq!(name(" Begoña ").as_str(), "Begoña");
        assert!("ñ".repeat(Name::MAX_CHARS).parse::<Name>().is_ok());
        assert!("ñ".repeat(Name::MAX_CHARS + 1).parse::<Name>().is_err());
    }

    #[test]
    fn a_name_cannot_steer_a_screen() {
        for typed in
            ["", "  ", "\u{200e}", "a\u{1b}[2J", "a\nb", "a\u{9b}b", "a\u{202e}b", "a\u{202d}b", "a\u{2028}b"]
        {
            assert!(typed.parse::<Name>().is_err(), "{typed:?}");
        }
    }

    #[test]
    fn pasted_direction_marks_are_dropped_and_joiners_kept() {
        for pasted in
            ["\u{200e}Ana", "Ana \u{200f}", "\u{202a}Ana\u{202c}", "\u{2068}Ana\u{2069}", "A\u{61c}na"]
        {
            assert_eq!(name(pasted).as_str(), "Ana");
        }
        for joined in ["علی\u{200c}رضا", "👩\u{200d}👩\u{200d}👧", "❤\u{fe0f}", "श्री\u{200d}"]
        {
            assert_eq!((name(joined).as_str(), name(joined).is_blank()), (joined, false));
        }
    }

    #[test]
    fn a_name_that_shows_nothing_is_blank() {
        let blanks = "\u{200b}\u{200d}\u{2060}\u{feff}\u{ad}\u{34f}\u{115f}\u{1160}\u{3164}\u{ffa0}\u{2800}\u{17b4}\u{180e}\
                      \u{fe0f}\u{e0041}\u{301}\u{fffc}\u{1d159}\u{e000}";
        for blank in blanks.chars() {
            assert!(name(&format!("{blank} {blank}")).is_blank(), "{blank:?}");
        }
        for seen in ["7", "?", "李", "🙂", "🇪🇸", "⠁⠝⠁", "€", "Ⓐ", "★"] {
            assert!(!name(seen).is_blank(), "{seen}");
        }
    }

    #[test]
    fn names_that_read_the_same_look_alike() {
        for twin in ["Ana", "ANA", "A\u{200b}na", "A na\u{2800}", "\u{410}n\u{430}", "Ａｎａ", "Ana #2"] {
            assert!(name(twin).looks_like(&name("Ana")), "{twin}");
        }
        assert!(name("Jose\u{301}").looks_like(&name("José")));
        for (one, other) in [("Ana", "Anna"), ("Player 1", "Player 2"), ("Ana", "Ana 2"), ("Peña", "Pena")] {
            assert!(!name(one).looks_like(&name(other)), "{one}");
        }
        let as_bots =
            ["Bot", "bot 2", "B\u{43e}t", "B0T", "Botero", "Robot"].map(|it| name(it).looks_like_a_bots());
        assert_eq!(as_bots, [true, true, true, true, false, false]);
    }
}

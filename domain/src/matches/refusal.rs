use crate::{Invalid, Violation};

/// Why a match turns a request down. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Invalid(#[from] Invalid),
    #[error("{0}")]
    Forbidden(&'static str),
    #[error("you have been removed, and cannot join again")]
    Removed,
    #[error(
        "until its day is over, only its player can look at a daily puzzle, and nobody can play it again"
    )]
    Sealed,
    #[error("that prompt is not open; look at the match again")]
    StalePrompt,
    #[error("every seat is taken")]
    MatchFull,
    #[error("the match has started, and takes no more players")]
    Started,
    #[error("{0}")]
    WrongStatus(&'static str),
    /// A wrong status, with a stable reason that clients translate.
    #[error("{1}")]
    Because(&'static str, &'static str),
    #[error(transparent)]
    Illegal(#[from] Violation),
}

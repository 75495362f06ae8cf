use crate::{Invalid, Violation};

/// Why a match turns a request down. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Invalid(#[from] Invalid),
    #[error("{0}")]
    Forbidden(&'static str),
    #[error("the creator has removed you from this match")]
    Removed,
    #[error("that prompt is not open; look at the match again")]
    StalePrompt,
    #[error("every seat is taken")]
    MatchFull,
    #[error("{0}")]
    WrongStatus(&'static str),
    #[error(transparent)]
    Illegal(#[from] Violation),
}

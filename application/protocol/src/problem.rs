//! Every way in which a request can fail.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tapete_domain::Invalid;
use tapete_domain::matches::{BrokenLog, Refusal};

use crate::FileFault;

/// Why a request failed (RFC 9457).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, thiserror::Error)]
#[error("{detail}")]
pub struct Problem {
    pub status: u16,
    pub title: String,
    /// The cause, in English, for programmers.
    pub detail: String,
    pub code: ProblemCode,
    /// With `illegal_move`: the rule that was broken, such as `cell_taken`. With another code: a
    /// stable name for a cause that a player can mend, such as `too_few_questions` or `no_header`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// With some reasons: the figure that the request went past.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub limit: Option<u32>,
    /// With `rate_limited` and `unavailable`: seconds to wait, as in the `Retry-After` header.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retry_after: Option<u32>,
}

/// The stable name of a kind of problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ProblemCode {
    InvalidRequest,
    Unauthorized,
    Forbidden,
    NotFound,
    MethodNotAllowed,
    StalePrompt,
    MatchFull,
    WrongStatus,
    LoginTaken,
    TooLarge,
    TooSlow,
    UnsupportedMediaType,
    IllegalMove,
    RateLimited,
    Unavailable,
    // A client also reads a code that it does not know as this one.
    #[serde(other)]
    Internal,
}

impl ProblemCode {
    fn status_and_title(self) -> (u16, &'static str) {
        match self {
            Self::InvalidRequest => (400, "Invalid request"),
            Self::Unauthorized => (401, "Unauthorized"),
            Self::Forbidden => (403, "Forbidden"),
            Self::NotFound => (404, "Not found"),
            Self::MethodNotAllowed => (405, "Method not allowed"),
            Self::TooSlow => (408, "Too slow"),
            Self::StalePrompt => (409, "Stale prompt"),
            Self::MatchFull => (409, "Match full"),
            Self::WrongStatus => (409, "Wrong status"),
            Self::LoginTaken => (409, "Login taken"),
            Self::TooLarge => (413, "Too large"),
            Self::UnsupportedMediaType => (415, "Unsupported media type"),
            Self::IllegalMove => (422, "Illegal move"),
            Self::RateLimited => (429, "Rate limited"),
            Self::Internal => (500, "Internal error"),
            Self::Unavailable => (503, "Unavailable"),
        }
    }

    pub fn because(self, detail: impl Into<String>) -> Problem {
        let (status, title) = self.status_and_title();
        Problem {
            status,
            title: title.into(),
            detail: detail.into(),
            code: self,
            reason: None,
            limit: None,
            retry_after: None,
        }
    }
}

impl Problem {
    pub fn for_reason(self, reason: &str) -> Self {
        Self { reason: Some(reason.into()), ..self }
    }

    pub fn with_limit(self, limit: impl TryInto<u32>) -> Self {
        Self { limit: limit.try_into().ok(), ..self }
    }

    pub fn retry_in(self, wait: Duration) -> Self {
        Self { retry_after: Some((wait.as_secs_f64().ceil() as u32).max(1)), ..self }
    }

    pub fn no_such_match() -> Self {
        ProblemCode::NotFound.because("there is no match with that id")
    }

    pub fn no_such_tournament() -> Self {
        ProblemCode::NotFound.because("there is no tournament with that id").for_reason("no_such_tournament")
    }

    pub fn no_such_player() -> Self {
        ProblemCode::NotFound.because("there is no player with that id")
    }

    pub fn no_such_bank() -> Self {
        ProblemCode::NotFound.because("there is no bank with that id").for_reason("no_such_bank")
    }

    pub fn unknown_token() -> Self {
        ProblemCode::Unauthorized.because("this server does not know that token")
    }

    pub fn banned() -> Self {
        ProblemCode::Unauthorized.because("the operator has banned this player").for_reason("banned")
    }

    /// The cause goes to the log alone, as it may hold a secret.
    pub fn internal(cause: impl std::fmt::Display) -> Self {
        tracing::error!("{cause}");
        ProblemCode::Internal.because("the server has a fault; its log says more")
    }
}

impl From<Invalid> for Problem {
    fn from(invalid: Invalid) -> Self {
        let problem = ProblemCode::InvalidRequest.because(invalid.to_string());
        Self { reason: invalid.reason.map(Into::into), limit: invalid.limit, ..problem }
    }
}

impl From<FileFault> for Problem {
    fn from(fault: FileFault) -> Self {
        ProblemCode::InvalidRequest.because(fault.to_string()).for_reason(fault.reason)
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        let (code, reason) = match &refusal {
            Refusal::Invalid(invalid) => return invalid.clone().into(),
            Refusal::Forbidden(_) => (ProblemCode::Forbidden, None),
            Refusal::Removed => (ProblemCode::Forbidden, Some("removed".to_owned())),
            Refusal::Sealed => (ProblemCode::Forbidden, Some("sealed".to_owned())),
            Refusal::StalePrompt => (ProblemCode::StalePrompt, None),
            Refusal::MatchFull => (ProblemCode::MatchFull, None),
            Refusal::Started => (ProblemCode::MatchFull, Some("started".to_owned())),
            Refusal::WrongStatus(_) => (ProblemCode::WrongStatus, None),
            &Refusal::Because(reason, _) => (ProblemCode::WrongStatus, Some(reason.to_owned())),
            Refusal::Illegal(violation) => (ProblemCode::IllegalMove, Some(violation.reason.to_owned())),
        };
        Self { reason, ..code.because(refusal.to_string()) }
    }
}

impl From<BrokenLog> for Problem {
    fn from(error: BrokenLog) -> Self {
        Self::internal(error)
    }
}

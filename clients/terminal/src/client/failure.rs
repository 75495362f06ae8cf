//! Why a request came to nothing, and how to tell the player.

use std::time::Duration;

use tapete_domain::games::GameKey;
use tapete_protocol::{Problem, ProblemCode};

use crate::words::{Words, api_name, say};

pub(crate) const DAMAGED: &str = "damaged";
/// Reasons that a short wait does not mend, whatever their code.
const LASTING: [&str; 3] = [DAMAGED, "storage_budget", "too_many_bank_bytes"];

#[derive(Clone, Debug)]
pub(crate) enum Failure {
    /// The cause is in the log.
    Unreachable,
    Refused(Problem),
    /// The reply is not of this API, or is of a game that this client does not know.
    Unreadable(String),
    /// A redirect that was not followed.
    Redirected,
    /// A redirect from https to http.
    Downgraded,
    /// This computer has none to check an https server with.
    NoCertificates,
    /// What is wrong with the server's certificate.
    Untrusted(String),
}

impl Failure {
    pub(super) fn unanswered(cause: impl std::fmt::Display) -> Self {
        tracing::debug!("no answer: {cause}");
        Self::Unreachable
    }

    pub(crate) fn is(&self, code: ProblemCode) -> bool {
        matches!(self, Self::Refused(problem) if problem.code == code)
    }

    pub(crate) fn has_reason(&self, reason: &str) -> bool {
        matches!(self, Self::Refused(problem) if problem.reason.as_deref() == Some(reason))
    }

    /// Whether the server is no longer where, or what, it was at signing in.
    pub(crate) fn calls_for_sign_in(&self) -> bool {
        match self {
            Self::Refused(problem) => problem.code == ProblemCode::Unauthorized && problem.reason.is_none(),
            other => matches!(other, Self::Redirected),
        }
    }

    /// Whether the same request may soon succeed.
    pub(super) fn may_pass(&self) -> bool {
        let is_busy = self.is(ProblemCode::Unavailable) || self.is(ProblemCode::RateLimited);
        matches!(self, Self::Unreachable) || is_busy && !LASTING.iter().any(|reason| self.has_reason(reason))
    }

    /// How long a busy server asks to be left alone.
    pub(super) fn wait_asked(&self) -> Option<Duration> {
        let Self::Refused(problem) = self else { return None };
        self.may_pass().then(|| Duration::from_secs(problem.retry_after.unwrap_or(1).into()))
    }

    /// By the problem's reason, else by its code: its detail is in English, and for programmers.
    pub(crate) fn explain(&self, words: &Words, game: Option<GameKey>) -> String {
        let problem = match self {
            Self::Unreachable => return say!(words, "connection-failed"),
            Self::Unreadable(cause) => return say!(words, "terminal-unreadable", detail = cause.as_str()),
            Self::Redirected => return say!(words, "terminal-redirected"),
            Self::Downgraded => return say!(words, "terminal-downgraded"),
            Self::NoCertificates => return say!(words, "terminal-no-certificates"),
            Self::Untrusted(flaw) => return say!(words, "terminal-untrusted", detail = flaw.as_str()),
            Self::Refused(problem) => problem,
        };
        let by_reason = problem.reason.iter().flat_map(|reason| {
            let own = game.map(|game| format!("{game}-illegal-{reason}"));
            own.into_iter().chain([format!("illegal-{reason}"), format!("refused-{reason}")])
        });
        let mut ids = by_reason.chain([format!("problem-{}", api_name(problem.code))]);
        let id = ids.find(|id| words.find(id).is_some()).unwrap_or_else(|| "problem-unknown".into());
        say!(words, id, detail = problem.detail.as_str(), limit = problem.limit.unwrap_or(0))
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        Self::unanswered(anyhow::Error::new(error).root_cause())
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

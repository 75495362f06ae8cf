//! How a round or a match ended, in words.

use crossterm::style::Stylize;
use tapete_domain::{Outcome, Seat, Verdict};

use super::Sitting;
use crate::paint::{Line, spans};
use crate::words::{api_name, say};

impl Sitting {
    /// A win or a loss that does not count is not claimed.
    pub(super) fn result(&self, verdict: &Verdict) -> Line {
        let (words, seats) = (&self.context.words, &self.context.current.seats);
        let you = self.context.current.you.filter(|_| !self.shares_device());
        let absent = words.seat_names(seats, |seat| seat.absent);
        // In a tournament it does count, for points.
        if self.is_of_a_tournament() && !absent.is_empty() {
            let why =
                say!(words, "terminal-tournament-no-show", names = words.list(&absent), count = absent.len());
            return why.yellow().bold().into();
        }
        if let Some(why) = self.context.why_uncounted(verdict, you) {
            return why.yellow().bold().into();
        }
        let counts = |seat: &Seat| seats.get(seat.index()).is_some_and(|seat| !seat.uncounted);
        let winners: Vec<Seat> = verdict.winners.iter().copied().filter(counts).collect();
        let won = || say!(words, "result-winners", names = self.names(&winners), count = winners.len());
        let is_draw = verdict.seats.iter().all(|seat| seat.outcome == Outcome::Drawn);
        let result: Line = match you.and_then(|you| verdict.seats.get(you.index())).map(|seat| seat.outcome) {
            _ if is_draw => say!(words, "result-drawn").yellow().bold().into(),
            Some(Outcome::Won) => say!(words, "result-won").green().bold().into(),
            _ if winners.is_empty() => say!(words, "result-lost").red().bold().into(),
            Some(_) => spans![say!(words, "result-lost").red().bold(), " ", won()],
            None => won().bold().into(),
        };
        let reason = words.of_game(self.game(), &format!("reason-{}", verdict.reason));
        spans![result, " ", reason.unwrap_or_default()]
    }

    pub(super) fn why_abandoned(&self) -> String {
        let reason = self.context.current.abandoned.map(|reason| format!("abandoned-{}", api_name(reason)));
        say!(self.context, reason.unwrap_or_else(|| "result-abandoned".into()))
    }

    pub(super) fn round_result(&self) -> Line {
        let (words, current) = (&self.context.words, &self.context.current);
        let Some(verdict) = current.rounds.last() else { return Line::default() };
        let id = match &verdict.winners[..] {
            [] if verdict.seats.len() == 1 => "round-lost",
            [] => "round-drawn",
            _ => "round-won-by",
        };
        let wait_ms = current.resumes_in_ms.unwrap_or(0).saturating_sub(self.context.ms_since_received());
        spans![
            say!(words, id, round = current.round, names = self.names(&verdict.winners)).bold(),
            " ",
            say!(
                words,
                if current.host_paced { "waiting-for-host" } else { "round-next" },
                seconds = wait_ms.div_ceil(1000)
            )
            .dim(),
        ]
    }
}

//! Where a tournament stands, and the player in it, in words.

use crossterm::style::Stylize;
use tapete_domain::matches::Status;
use tapete_domain::tournaments::{Ending, Format, Standing};

use super::Hall;
use super::board::rival_of;
use crate::labels;
use crate::paint::{Line, spans};
use crate::pieces::minutes;
use crate::words::{api_name, say};

impl Hall {
    pub(super) fn title(&self, width: usize) -> Line {
        let (words, view) = (&self.board.words, &self.board.view);
        let format = say!(words, format!("tournament-format-{}", api_name(view.format)));
        let count = say!(words, "tournament-entrants-count", count = view.standings.len());
        let facts = format!(" · {format} · {count}");
        let room = width.saturating_sub(facts.chars().count()).max(width / 2);
        spans![Line::from(view.name.as_str().green().bold()).abridge(room), facts].abridge(width)
    }

    /// What is to be played.
    pub(super) fn terms(&self) -> String {
        let (words, view) = (&self.board.words, &self.board.view);
        let games: Vec<String> = view.setups.iter().map(|setup| words.game_name(setup)).collect();
        let terms = [
            Some(games.join(", ")),
            // With too few entrants to count by, the server says one.
            (view.rounds > 1 || view.standings.len() > 1)
                .then(|| say!(words, "tournament-rounds-count", count = view.rounds)),
            (view.legs > 1).then(|| say!(words, "tournament-legs-count", count = view.legs)),
            (view.best_of > 1).then(|| labels::rounds(words, view.best_of)),
            view.turn_seconds.map(|_| labels::clock(words, view.turn_seconds)),
            view.forfeit_on_timeout.then(|| say!(words, "new-forfeit")),
        ];
        Line::dotted(terms.into_iter().flatten()).to_string()
    }

    pub(super) fn stage(&self) -> Line {
        let (board, words, view) = (&self.board, &self.board.words, &self.board.view);
        let passed = self.received.elapsed().as_millis() as u64;
        let time = view
            .next_round_in_ms
            .map(|ms| minutes(ms.saturating_sub(passed).div_ceil(1000).saturating_mul(1000)));
        let game = board.game().map(|setup| words.game_name(setup)).unwrap_or_default();
        let text = match (view.status, time) {
            _ if !self.is_linked => return say!(words, "connection-lost").yellow().bold().into(),
            (Status::Finished | Status::Abandoned, _) => self.ending(),
            _ if view.paused => return say!(words, "tournament-paused").yellow().bold().into(),
            (Status::Waiting, Some(time)) => say!(words, "tournament-starts-in", time = time),
            (Status::Waiting, None) if self.is_host() => say!(words, "terminal-tournament-yours-to-start"),
            (Status::Waiting, None) => say!(words, "tournament-waiting-host"),
            (Status::Playing, Some(time)) => {
                let next = say!(
                    words,
                    "tournament-next-round-in",
                    round = view.round.saturating_add(1),
                    time = time
                );
                format!("{next} · {}", say!(words, "tournament-next-game", game = game))
            }
            (Status::Playing, None) => {
                let left = say!(
                    words,
                    "tournament-tables-left",
                    count = board.tables().filter(|it| !it.over).count()
                );
                format!("{} · {game} · {left}", board.round_of())
            }
        };
        text.bold().into()
    }

    fn ending(&self) -> String {
        let (words, view, first) = (&self.board.words, &self.board.view, self.board.ranked(1));
        if view.status == Status::Abandoned && view.ending == Some(Ending::Host) {
            return say!(words, "tournament-called-off");
        }
        let champion = (view.status == Status::Finished && !first.is_empty())
            .then(|| say!(words, "tournament-champion", names = self.board.few(&first), count = first.len()));
        let why = view.ending.filter(|&ending| ending != Ending::Played || champion.is_none());
        let why = why.map(|ending| say!(words, format!("tournament-ending-{}", api_name(ending))));
        why.into_iter().chain(champion).collect::<Vec<_>>().join(" ")
    }

    /// What the player can expect.
    pub(super) fn own_part(&self) -> Option<Line> {
        let (words, view) = (&self.board.words, &self.board.view);
        let Some(own) = self.board.own() else {
            let is_shut_out = !self.is_host() && !view.status.is_over() && !self.board.takes_entrants();
            return is_shut_out.then(|| say!(words, "tournament-closed").into());
        };
        let alert = |id: &str| Line::from(say!(words, id).yellow().bold());
        Some(match view.status {
            Status::Abandoned => return None,
            Status::Finished if own.rank == 1 && self.board.ranked(1).len() == 1 => {
                say!(words, "tournament-you-won").green().bold().into()
            }
            Status::Finished => {
                say!(words, "tournament-you-rank", rank = own.rank, total = view.standings.len()).into()
            }
            _ if own.removed => alert("tournament-you-removed"),
            _ if own.eliminated => say!(words, "tournament-you-eliminated").into(),
            _ if own.absent => alert("tournament-you-absent"),
            _ if own.withdrawn => alert("tournament-you-left"),
            Status::Waiting => say!(words, "tournament-you-in").green().into(),
            Status::Playing => self.pairing(own)?.green().into(),
        })
    }

    /// None while it is being worked out.
    fn pairing(&self, own: &Standing) -> Option<String> {
        let (board, view) = (&self.board, &self.board.view);
        let (entrants, id) = if view.in_break {
            (view.next_tables.iter().find(|table| table.contains(&own.entrant))?, "tournament-you-next")
        } else {
            let Some(table) = board.tables().find(|table| table.entrants.contains(&own.entrant)) else {
                let is_first =
                    own.late && view.format == Format::Swiss && own.results.iter().all(Option::is_none);
                let id = if is_first { "tournament-join-late" } else { "tournament-you-from-next" };
                return Some(say!(
                    board.words,
                    if view.round < view.rounds { id } else { "tournament-you-no-more" }
                ));
            };
            let id = match self.running() {
                Some(_) => "tournament-you-playing",
                None if table.over => "tournament-you-done",
                None if view.running.is_none() && table.latest.is_some() => "tournament-you-again",
                None => return None,
            };
            (&table.entrants, id)
        };
        Some(match rival_of(own.entrant, entrants) {
            Some(rival) => say!(board.words, id, name = board.name(rival)),
            None if view.in_break => say!(board.words, "tournament-you-next-bye"),
            None => say!(board.words, "tournament-you-bye"),
        })
    }
}

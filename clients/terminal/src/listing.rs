//! Matches in a list: the player's own, and the lobby's.

use tapete_domain::MatchId;
use tapete_domain::matches::{SeatKind, Status};
use tapete_protocol::ListedMatch;

use crate::client::Answer;
use crate::labels;
use crate::paint::Line;
use crate::session::Session;
use crate::words::{Words, say};

impl Session<'_> {
    /// The player's unfinished matches, those that await them first.
    pub(crate) fn unfinished(&self) -> Answer<Vec<ListedMatch>> {
        let page = |status: &str| {
            self.client.wait(self.client.list(&format!("/me/matches?status={status}"), "items"))
        };
        let mut matches: Vec<ListedMatch> = [page("playing")?, page("waiting")?].concat();
        matches.retain(|listed| !listed.seats.iter().any(|seat| seat.left && seat.player_id == self.player));
        self.learn_words(matches.iter().map(|listed| &listed.setup));
        Ok(matches)
    }
}

/// Each one's game, and beside it where it stands and who plays.
pub(crate) fn rows<'a>(
    words: &Words,
    matches: impl IntoIterator<Item = &'a ListedMatch>,
) -> Vec<(String, MatchId)> {
    let row = |listed: &ListedMatch| ((words.game_name(&listed.setup), summary(words, listed)), listed.id);
    labels::in_columns(matches.into_iter().map(row).collect())
}

fn summary(words: &Words, listed: &ListedMatch) -> String {
    let names = words.seat_names(&listed.seats, |seat| seat.kind != SeatKind::Open);
    let state = match listed.status {
        _ if listed.paused.is_some() => say!(words, "terminal-paused"),
        _ if listed.awaits_you => say!(words, "turn-yours"),
        _ if listed.challenges_you => say!(words, "challenge-short"),
        Status::Waiting => say!(words, "lobby-seats", taken = names.len(), total = listed.seats.len()),
        status => say!(words, format!("status-{}", status.as_str())),
    };
    let rounds = (listed.best_of > 1).then(|| labels::rounds(words, listed.best_of));
    let clock = labels::clock(words, Some(listed.turn_seconds));
    let names = (!names.is_empty()).then(|| names.join(", "));
    let forfeits = listed.forfeit_on_timeout.then(|| say!(words, "new-forfeit"));
    Line::dotted([Some(state), forfeits, names, rounds, Some(clock)].into_iter().flatten()).to_string()
}

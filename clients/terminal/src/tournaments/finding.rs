//! Where a code leads, and tournaments in a list.

use reqwest::Method;
use serde_json::json;
use tapete_domain::matches::{MatchView, Status};
use tapete_domain::tournaments::TournamentView;
use tapete_domain::{MatchId, TournamentId};
use tapete_protocol::{ListedTournament, ProblemCode};

use super::Hall;
use crate::client::{Answer, Failure};
use crate::labels;
use crate::paint::Line;
use crate::session::Session;
use crate::words::{Words, api_name, say};

const NAME_WIDTH: usize = 28;
const PAST_LISTED: usize = 5;

pub(crate) enum Place {
    Table(Box<MatchView>),
    Hall(Box<Hall>),
}

impl Session<'_> {
    /// Only looks. The codes of matches and tournaments are alike, so it tries both.
    pub(crate) fn check_code(&self, code: MatchId) -> Answer<()> {
        match self.client.wait(self.client.look_at(code)) {
            Ok(_) => Ok(()),
            // A closed server tells nothing before signing in.
            Err(failure) if failure.is(ProblemCode::Unauthorized) => Ok(()),
            Err(failure) => self.tournament_instead(code, failure).map(drop),
        }
    }

    /// Takes a seat or enters, where the player can. Their match of a tournament is played from its hall.
    pub(crate) fn go_to(&mut self, code: MatchId) -> Answer<Place> {
        let view = match self.join_or_watch(code) {
            Ok(view) => view,
            Err(failure) => {
                let view = self.tournament_instead(code, failure)?;
                return Ok(Place::Hall(self.enter_tournament(view)));
            }
        };
        let Some(id) = view.tournament.filter(|_| view.you.is_some() && !view.status.is_over()) else {
            return Ok(Place::Table(Box::new(view)));
        };
        let mut hall = self.visit(id)?;
        hall.hear_match(view);
        Ok(Place::Hall(hall))
    }

    /// Without entering.
    pub(crate) fn visit(&mut self, id: TournamentId) -> Answer<Box<Hall>> {
        let view = self.client.wait(self.client.look_at_tournament(id))?;
        Ok(Hall::open(self, view))
    }

    fn tournament_instead(&self, code: MatchId, failure: Failure) -> Answer<TournamentView> {
        let id = code.to_string().parse().ok().filter(|_| failure.is(ProblemCode::NotFound));
        match id.map(|id| self.client.wait(self.client.look_at_tournament(id))) {
            Some(Err(other)) if !other.is(ProblemCode::NotFound) => Err(other),
            Some(Ok(view)) => Ok(view),
            _ => Err(failure),
        }
    }

    /// Its host stays out, and whoever has left or was absent says for themselves that they are back.
    fn enter_tournament(&mut self, view: TournamentView) -> Box<Hall> {
        let is_new = view.you.is_none() && Some(view.host_id) != self.player && !view.status.is_over();
        if is_new { self.join_tournament(view) } else { Hall::open(self, view) }
    }

    /// Whoever is refused is told why, and watches.
    pub(super) fn join_tournament(&mut self, view: TournamentView) -> Box<Hall> {
        match self.client.wait(self.client.change_tournament(Method::POST, view.id, "join", json!({}))) {
            Ok(joined) => Hall::open(self, joined),
            Err(failure) => {
                let mut hall = Hall::open(self, view);
                hall.refuse(&failure);
                hall
            }
        }
    }

    pub(crate) fn unfinished_tournaments(&self) -> Answer<Vec<ListedTournament>> {
        self.under_way("/me/tournaments")
    }

    pub(crate) fn public_tournaments(&self) -> Answer<Vec<ListedTournament>> {
        self.under_way("/tournaments")
    }

    pub(crate) fn past_tournaments(&self) -> Answer<Vec<ListedTournament>> {
        self.tournaments(&format!("/me/tournaments?status=finished&limit={PAST_LISTED}"))
    }

    fn under_way(&self, path: &str) -> Answer<Vec<ListedTournament>> {
        let page = |status: &str| self.tournaments(&format!("{path}?status={status}"));
        Ok([page("playing")?, page("waiting")?].concat())
    }

    /// An older server has none.
    fn tournaments(&self, path: &str) -> Answer<Vec<ListedTournament>> {
        match self.client.wait(self.client.list(path, "items")) {
            Err(failure) if failure.is(ProblemCode::NotFound) => Ok(Vec::new()),
            listed => listed,
        }
    }
}

/// Each one's name, and beside it where it stands.
pub(crate) fn rows(words: &Words, tournaments: &[ListedTournament]) -> Vec<(String, TournamentId)> {
    let row = |listed: &ListedTournament| {
        let state = match listed.status {
            Status::Playing => say!(words, "round-of", round = listed.round, total = listed.rounds),
            status => say!(words, format!("tournament-status-{}", status.as_str())),
        };
        let format = say!(words, format!("tournament-format-{}", api_name(listed.format)));
        let summary =
            Line::dotted([state, format, say!(words, "tournament-entrants-count", count = listed.entrants)]);
        ((Line::from(listed.name.as_str()).abridge(NAME_WIDTH).to_string(), summary.to_string()), listed.id)
    };
    labels::in_columns(tournaments.iter().map(row).collect())
}

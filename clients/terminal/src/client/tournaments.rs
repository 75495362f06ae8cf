//! The requests about a tournament.

use reqwest::Method;
use serde_json::Value;
use tapete_domain::TournamentId;
use tapete_domain::tournaments::TournamentView;

use super::{Answer, Client, lenient};

impl Client {
    pub(crate) async fn create_tournament(&self, request: &Value) -> Answer<TournamentView> {
        lenient::tournament_view(self.post_once("/tournaments", request).await?)
    }

    pub(crate) async fn look_at_tournament(&self, id: TournamentId) -> Answer<TournamentView> {
        lenient::tournament_view(self.get(&format!("/tournaments/{id}")).await?)
    }

    /// Any request under a tournament's path that answers with the tournament.
    pub(crate) async fn change_tournament(
        &self,
        method: Method,
        id: TournamentId,
        part: &str,
        body: Value,
    ) -> Answer<TournamentView> {
        lenient::tournament_view(self.send(method, &format!("/tournaments/{id}/{part}"), body).await?)
    }
}

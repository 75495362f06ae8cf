//! What games draw from: the shipped words and questions, and whatever a room above has stored.

mod words;

use std::sync::Arc;

use async_trait::async_trait;
use tapete_domain::games::GameKey;
use tapete_domain::matches::NewMatch;
use tapete_domain::{Content, Need, PlayerId};
use tapete_protocol::{GameList, Problem};

/// Meets the [`Need`] of a setup, and says who may use it.
#[async_trait]
pub trait StoredContent: Send + Sync {
    /// The shipped content, and whatever of the need exists.
    async fn fetch(&self, need: Need) -> Result<Arc<Content>, Problem>;

    /// What does not exist is left for the game to refuse.
    async fn check_may_host(&self, need: Need, request: &NewMatch, host: PlayerId) -> Result<(), Problem>;

    async fn check_may_replay(
        &self,
        need: Need,
        host: PlayerId,
        reader: Option<PlayerId>,
    ) -> Result<(), Problem>;
}

pub struct Catalogue {
    pub(crate) shipped: Arc<Content>,
    pub(crate) stored: Arc<dyn StoredContent>,
}

impl Catalogue {
    pub fn new(shipped: Arc<Content>, stored: Arc<dyn StoredContent>) -> Arc<Self> {
        Arc::new(Self { shipped, stored })
    }

    pub fn games(&self) -> GameList {
        GameList { items: GameKey::ALL.iter().map(|game| game.info()).collect() }
    }

    pub(crate) async fn content_to_host(
        &self,
        request: &NewMatch,
        host: PlayerId,
    ) -> Result<Arc<Content>, Problem> {
        if let Some(need) = request.setup.need() {
            self.stored.check_may_host(need, request, host).await?;
        }
        self.content_for(request.setup.need()).await
    }

    pub(crate) async fn content_for(&self, need: Option<Need>) -> Result<Arc<Content>, Problem> {
        match need {
            None => Ok(self.shipped.clone()),
            Some(need) => self.stored.fetch(need).await,
        }
    }
}

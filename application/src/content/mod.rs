//! The games, and what they draw from: the shipped words and questions, scripts, and whatever a room above has stored.

mod offering;
mod rulings;
mod scripts;
mod words;

pub use offering::{AddGame, RemoveGame};
pub(crate) use scripts::{Listing, StoredScript, problem as script_problem};
pub use scripts::{ScriptedGame, Scripts};

use std::borrow::Cow;
use std::sync::Arc;

use async_trait::async_trait;
use tapete_domain::games::script::Scope;
use tapete_domain::games::{GameKey, Setup};
use tapete_domain::matches::NewMatch;
use tapete_domain::{Content, MatchId, Need, PlayerId};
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
    pub scripts: Arc<Scripts>,
}

impl Catalogue {
    pub fn new(shipped: Arc<Content>, stored: Arc<dyn StoredContent>, scripts: Arc<Scripts>) -> Arc<Self> {
        Arc::new(Self { shipped, stored, scripts })
    }

    pub async fn games(&self) -> Result<GameList, Problem> {
        let mut items = Vec::from_iter(GameKey::compiled().map(GameKey::info));
        items.extend(self.scripts.offered().await?.iter().map(|it| it.manifest.info(it.source.hash)));
        Ok(GameList { items })
    }

    /// The setup as a new match keeps it.
    pub(crate) async fn pin<'a>(&self, setup: &'a Setup) -> Result<Cow<'a, Setup>, Problem> {
        Ok(match setup.script() {
            Some(asked) => Cow::Owned(Setup::Script { options: self.scripts.pin(asked).await? }),
            None => Cow::Borrowed(setup),
        })
    }

    pub(crate) async fn content_to_host(
        &self,
        request: &NewMatch,
        host: PlayerId,
    ) -> Result<Arc<Content>, Problem> {
        if let Some(need) = request.setup.need() {
            self.stored.check_may_host(need, request, host).await?;
        }
        self.content_for(request.setup.need(), None).await
    }

    /// A script is kept loaded for the match that is named.
    pub(crate) async fn content_for(
        &self,
        need: Option<Need>,
        of: Option<MatchId>,
    ) -> Result<Arc<Content>, Problem> {
        match need {
            None => Ok(self.shipped.clone()),
            Some(Need::Script(hash)) => {
                let program = self
                    .scripts
                    .program(hash)
                    .await?
                    .map(|it| it.within(of.map_or(Scope::Fresh, Scope::Match)));
                Ok(Arc::new(program.into_iter().fold(Content::default(), Content::with_program)))
            }
            Some(need) => self.stored.fetch(need).await,
        }
    }
}

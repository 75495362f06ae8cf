//! The rooms, put together: the thin front that the API and the binary call.

mod health;

pub use health::Vitals;

use std::sync::Arc;

use futures_util::future::BoxFuture;
use tapete_domain::Content;
use tapete_domain::games::script::Sandbox;
use tapete_protocol::Problem;

use crate::content::{Catalogue, Listing, Scripts, StoredScript};
use crate::daily::{Dailies, DailyEntry, DailySecret};
use crate::kernel::{
    Caller, Clock, Collection, Command, Company, Config, DamagedRow, Document, Entropy, Kernel, KernelStore,
    Room, StoreIdentity, StoreResult,
};
use crate::matches::{
    LedgerCheckpoint, LocalNames, MatchLog, Matches, Outage, PrunedResult, Renewal, SeatName,
};
use crate::matchmaking::{Matchmaking, Rendezvous, Unlisted};
use crate::moderation::{LogEntry, Moderation, StoredReport};
use crate::notices::{Notices, PushIdentity, PushService, Subscription, Wording};
use crate::players::{
    Arrival, KeyClaim, Moderator, Mute, PasswordHasher, Players, PlayersStore, Sighting, StoredInvitation,
    StoredTransfer,
};
use crate::quizzes::{AnswerSheets, BankHead, BankPart, BankPicture, Banks, FileReaders};
use crate::records::{RecordBook, RecordsStore};
use crate::talk::{ChatOff, ChatStore, Talk};
use crate::tournaments::{Entry, Head, StoredCommit, Tournaments};

/// Every kind of document. A player's are erased in this order, so what points at another comes first.
pub const COLLECTIONS: &[&Collection] = &[
    StoreIdentity::COLLECTION,
    LocalNames::COLLECTION,
    SeatName::COLLECTION,
    ChatOff::COLLECTION,
    Mute::COLLECTION,
    KeyClaim::COLLECTION,
    StoredInvitation::COLLECTION,
    Arrival::COLLECTION,
    StoredTransfer::COLLECTION,
    Sighting::COLLECTION,
    Unlisted::COLLECTION,
    Moderator::COLLECTION,
    StoredReport::COLLECTION,
    LogEntry::COLLECTION,
    PushIdentity::COLLECTION,
    Subscription::COLLECTION,
    DailySecret::COLLECTION,
    DailyEntry::COLLECTION,
    BankHead::COLLECTION,
    BankPart::COLLECTION,
    BankPicture::COLLECTION,
    StoredScript::COLLECTION,
    Listing::COLLECTION,
    Head::COLLECTION,
    StoredCommit::COLLECTION,
    Entry::COLLECTION,
    PrunedResult::COLLECTION,
    DamagedRow::COLLECTION,
    LedgerCheckpoint::COLLECTION,
    Outage::COLLECTION,
    Renewal::COLLECTION,
    Rendezvous::COLLECTION,
];

/// Everything that is stored. A write has reached the disk when it returns.
pub trait Store: KernelStore + PlayersStore + RecordsStore + ChatStore {}

impl<T: KernelStore + PlayersStore + RecordsStore + ChatStore> Store for T {}

pub struct Ports {
    pub store: Arc<dyn Store>,
    pub clock: Arc<dyn Clock>,
    pub entropy: Arc<dyn Entropy>,
    pub hasher: Arc<dyn PasswordHasher>,
    pub content: Arc<Content>,
    pub readers: FileReaders,
    pub sandbox: Arc<dyn Sandbox>,
    /// The shipped ones: each key with its file.
    pub scripts: &'static [(&'static str, &'static str)],
    pub push: Arc<dyn PushService>,
    pub wording: Wording,
}

/// A server's rooms. Commands go through [`App::dispatch`], and queries to the room that has the answer.
pub struct App {
    kernel: Arc<Kernel>,
    log: Arc<dyn MatchLog>,
    pub store_id: String,
    pub players: Arc<Players>,
    pub catalogue: Arc<Catalogue>,
    pub matches: Arc<Matches>,
    pub records: Arc<RecordBook>,
    pub talk: Arc<Talk>,
    pub matchmaking: Arc<Matchmaking>,
    pub tournaments: Arc<Tournaments>,
    pub banks: Arc<Banks>,
    pub answer_sheets: AnswerSheets,
    pub moderation: Arc<Moderation>,
    pub notices: Arc<Notices>,
    pub dailies: Arc<Dailies>,
}

/// The rooms that the operator's command line uses, beside any running server. No background work is started.
pub struct OperatorRooms {
    kernel: Arc<Kernel>,
    pub players: Arc<Players>,
    pub banks: Arc<Banks>,
    pub catalogue: Arc<Catalogue>,
    pub matches: Arc<Matches>,
    talk: Arc<Talk>,
    pub moderation: Arc<Moderation>,
}

impl OperatorRooms {
    pub async fn new(ports: &Ports, config: Config) -> StoreResult<Self> {
        Self::in_company(ports, config, Company::OtherServers).await
    }

    async fn in_company(ports: &Ports, config: Config, company: Company) -> StoreResult<Self> {
        let Ports { store, clock, entropy, hasher, content, readers, sandbox, scripts, .. } = ports;
        let kernel = Kernel::new(config, clock.clone(), entropy.clone(), store.clone(), company);
        let players = Players::new(kernel.clone(), store.clone(), hasher.clone());
        let banks = Banks::new(kernel.clone(), content.clone(), *readers);
        let scripts = Scripts::new(kernel.clone(), sandbox.clone(), scripts);
        let catalogue = Catalogue::new(content.clone(), banks.clone(), scripts);
        let matches = Matches::new(kernel.clone(), store.clone(), players.clone(), catalogue.clone()).await?;
        let talk = Talk::new(kernel.clone(), store.clone(), players.clone(), matches.clone());
        let moderation = Moderation::new(kernel.clone(), players.clone(), matches.clone(), talk.clone());
        Ok(Self { kernel, players, banks, catalogue, matches, talk, moderation })
    }
}

impl App {
    /// Boxed, so that the rooms' background work is compiled with this crate and as well optimised.
    pub fn start(ports: Ports, config: Config) -> BoxFuture<'static, StoreResult<Arc<Self>>> {
        Box::pin(Self::wire_and_start(ports, config))
    }

    async fn wire_and_start(ports: Ports, config: Config) -> StoreResult<Arc<Self>> {
        let store = &ports.store;
        let (changes, heard) = (store.changes().await?, store.signals().await?);
        let company = if changes.is_some() { Company::OtherServers } else { Company::Nobody };
        let OperatorRooms { kernel, players, banks, catalogue, matches, talk, moderation } =
            OperatorRooms::in_company(&ports, config, company).await?;
        let records = RecordBook::new(kernel.clone(), store.clone(), &matches, catalogue.scripts.clone());
        let app = Self {
            log: store.clone(),
            store_id: kernel.store_id().await?,
            tournaments: Tournaments::new(
                kernel.clone(),
                players.clone(),
                catalogue.clone(),
                matches.clone(),
                records.clone(),
            ),
            records,
            talk,
            moderation,
            notices: Notices::new(
                kernel.clone(),
                players.clone(),
                matches.clone(),
                catalogue.scripts.clone(),
                ports.push.clone(),
                ports.wording,
            )
            .await?,
            dailies: Dailies::new(kernel.clone(), players.clone(), matches.clone()).await?,
            matchmaking: Matchmaking::new(kernel.clone(), players.clone(), matches.clone()),
            answer_sheets: AnswerSheets::new(kernel.clone(), matches.clone()),
            kernel,
            players,
            catalogue,
            matches,
            banks,
        };
        app.matches.start(changes).await?;
        app.kernel.start(heard);
        app.banks.start();
        app.players.start();
        app.records.start();
        app.matchmaking.start();
        app.tournaments.start();
        Ok(Arc::new(app))
    }

    pub fn config(&self) -> &Config {
        &self.kernel.config
    }

    /// For the binary's own background work, which is then supervised like a room's.
    pub fn supervise<F>(&self, name: &'static str, mut start: impl FnMut() -> F + Send + 'static)
    where
        F: Future<Output = ()> + Send + 'static,
    {
        self.kernel.tasks.supervise(name, &self.kernel, move |_| start());
    }

    /// Ends every feed and all background work. Whatever is cut short is picked up at the next start.
    pub fn stop(&self) {
        self.kernel.tasks.stop();
        self.matches.end_all_feeds();
    }

    /// Sends a command to its room.
    pub fn dispatch<C: Command>(
        &self,
        caller: &Caller,
        command: C,
    ) -> BoxFuture<'static, Result<C::Reply, Problem>>
    where
        Self: AsRef<Arc<C::Room>>,
    {
        self.as_ref().dispatch(caller, command)
    }
}

macro_rules! takes_commands {
    ($($field:ident: $Room:ty),+) => {
        $(impl AsRef<Arc<$Room>> for App {
            fn as_ref(&self) -> &Arc<$Room> {
                &self.$field
            }
        })+
    };
}

takes_commands!(
    players: Players, matches: Matches, talk: Talk, matchmaking: Matchmaking, banks: Banks, tournaments: Tournaments,
    moderation: Moderation, notices: Notices, dailies: Dailies
);

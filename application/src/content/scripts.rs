//! The scripted games: which are offered, and every file that a match may be pinned to.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use quick_cache::sync::Cache;
use serde::{Deserialize, Serialize};
use tapete_domain::games::script::{
    Fault, Limits, Manifest, Options, Program, Sandbox, Scope, ScriptHash, ScriptKey, Source,
};
use tapete_domain::{Invalid, Language, Timestamp};
use tapete_protocol::{ListedScript, Problem, ProblemCode, ScriptInfo, ScriptList};

use super::rulings::Rulings;
use crate::kernel::{Collection, Document, Filter, Kernel, RETRY_DELAY, Room, StoreError, StoreResult};

pub(super) const MAX_GAMES: usize = 200;

/// One version of a game. It is kept for good, since replays need it.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredScript {
    pub(super) hash: ScriptHash,
    pub(super) source: Arc<str>,
    pub(super) manifest: Arc<Manifest>,
}

impl Document for StoredScript {
    const COLLECTION: &Collection = &Collection::of::<Self>("scripts", &["hash"]);
}

/// What the operator has made of a key. A shipped game with none is offered as it came.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Listing {
    pub(super) key: ScriptKey,
    /// None is the shipped file, whichever release this is.
    pub(super) hash: Option<ScriptHash>,
    pub(super) is_offered: bool,
    pub(super) added_at: Timestamp,
}

impl Document for Listing {
    const COLLECTION: &Collection = &Collection::of::<Self>("scripted_games", &["key"]);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScriptedGame {
    pub key: ScriptKey,
    pub hash: ScriptHash,
    pub is_shipped: bool,
    pub is_offered: bool,
}

struct Shipped {
    key: ScriptKey,
    source: Source,
    is_stored: AtomicBool,
}

/// The store is asked what is offered each time, so the operator's change counts at once, on every node.
pub struct Scripts {
    pub(super) kernel: Arc<Kernel>,
    sandbox: Arc<dyn Sandbox>,
    shipped: Vec<Shipped>,
    programs: Cache<ScriptHash, Program>,
    rulings: Arc<Rulings>,
}

impl Room for Scripts {
    fn kernel(&self) -> &Kernel {
        &self.kernel
    }
}

impl Scripts {
    /// `shipped` has each key with its file.
    pub fn new(kernel: Arc<Kernel>, sandbox: Arc<dyn Sandbox>, shipped: &[(&str, &str)]) -> Arc<Self> {
        let read = |&(key, text): &(&str, &str)| {
            Some(Shipped {
                key: key.parse().ok()?,
                source: Source::new(text),
                is_stored: AtomicBool::new(false),
            })
        };
        let (programs, rulings) = (Cache::new(2 * MAX_GAMES), Rulings::new(sandbox.width()));
        Arc::new(Self {
            kernel,
            sandbox,
            shipped: shipped.iter().filter_map(read).collect(),
            programs,
            rulings,
        })
    }

    /// The shipped ones, and then the others as they were added. Those that were removed are among them.
    pub async fn games(&self) -> StoreResult<Vec<ScriptedGame>> {
        let mut listings = self.kernel.documents.find::<Listing>(Filter::All).await?;
        listings.sort_by_key(|listing| listing.added_at);
        let added = listings.iter().map(|it| it.key).filter(|&key| self.shipped(key).is_none());
        let keys = self.shipped.iter().map(|it| it.key).chain(added);
        Ok(keys.filter_map(|key| self.resolve(key, listings.iter().find(|it| it.key == key))).collect())
    }

    pub async fn game(&self, key: ScriptKey) -> StoreResult<Option<ScriptedGame>> {
        Ok(self.resolve(key, self.kernel.documents.find::<Listing>(Filter::key(key)).await?.first()))
    }

    fn resolve(&self, key: ScriptKey, listing: Option<&Listing>) -> Option<ScriptedGame> {
        let shipped = self.shipped(key).map(|it| it.source.hash);
        let hash = listing.and_then(|it| it.hash).or(shipped)?;
        Some(ScriptedGame {
            key,
            hash,
            is_shipped: shipped == Some(hash),
            is_offered: listing.is_none_or(|it| it.is_offered),
        })
    }

    fn shipped(&self, key: ScriptKey) -> Option<&Shipped> {
        self.shipped.iter().find(|it| it.key == key)
    }

    pub(super) fn is_shipped(&self, hash: ScriptHash) -> bool {
        self.shipped.iter().any(|it| it.source.hash == hash)
    }

    /// `None` if the file is not in the store, or is damaged there.
    pub async fn program(&self, hash: ScriptHash) -> Result<Option<Program>, Problem> {
        if let Some(program) = self.programs.get(&hash) {
            return Ok(Some(program));
        }
        let (sandbox, limits) = (self.sandbox.clone(), self.kernel.config.limits.of_a_script());
        let program = match self.shipped.iter().find(|it| it.source.hash == hash).map(|it| it.source.clone())
        {
            Some(source) => {
                let load = move || Program::load(source, sandbox, Limits::USUAL);
                Program { limits, ..self.kernel.blocking(load).await?.map_err(|fault| problem(&fault))? }
            }
            None => match self.kernel.documents.get::<StoredScript>(hash).await {
                Ok(Some(StoredScript { source: text, manifest, .. })) if ScriptHash::of(&text) == hash => {
                    Program { source: Source { hash, text }, manifest, sandbox, scope: Scope::Fresh, limits }
                }
                Ok(None) => return Ok(None),
                Err(error @ StoreError::Failed(_)) => return Err(error.into()),
                Ok(Some(_)) | Err(_) => {
                    tracing::error!("script {hash} is damaged; `tapete games add` its file again");
                    return Ok(None);
                }
            },
        };
        self.programs.insert(hash, program.clone());
        Ok(Some(program))
    }

    /// One that cannot be loaded is logged and left out, so that it costs no other game its place.
    pub(super) async fn offered(&self) -> StoreResult<Vec<Program>> {
        let mut programs = Vec::new();
        for game in self.games().await?.into_iter().filter(|game| game.is_offered) {
            programs.extend(self.program(game.hash).await.ok().flatten());
        }
        Ok(programs)
    }

    pub async fn list(&self, language: Language) -> Result<ScriptList, Problem> {
        let listed = |Program { manifest, .. }| ListedScript {
            key: manifest.key,
            min_seats: manifest.seats[0],
            max_seats: manifest.seats[1],
            name: manifest.words.word(language, "name").into(),
            tagline: manifest.words.get(language, "tagline").map(Into::into),
            icon: manifest.icon.clone(),
        };
        Ok(ScriptList { items: self.offered().await?.into_iter().map(listed).collect() })
    }

    /// By a file's hash, or by a key for its latest file.
    pub async fn find(&self, name: &str) -> Result<Program, Problem> {
        let hash = match name.parse::<ScriptKey>() {
            Ok(key) => self.game(key).await?.map(|game| game.hash),
            Err(_) => name.parse().ok(),
        };
        let missing = || ProblemCode::NotFound.because("there is no scripted game with that key or hash");
        self.program(hash.ok_or_else(missing)?).await?.ok_or_else(missing)
    }

    pub async fn info(&self, name: &str) -> Result<ScriptInfo, Problem> {
        let Program { source, manifest, .. } = self.find(name).await?;
        let Manifest { key, seats: [min_seats, max_seats], bots, ref words, ref icon, .. } = *manifest;
        Ok(ScriptInfo {
            key,
            hash: source.hash,
            min_seats,
            max_seats,
            bots,
            words: words.clone(),
            icon: icon.clone(),
        })
    }

    /// For a new match: today's file, with every setting filled in.
    pub(crate) async fn pin(&self, asked: &Options) -> Result<Options, Problem> {
        let missing = || {
            let detail = format!(
                "options.key must be a scripted game that GET /games lists, not {:?}",
                asked.key.as_str()
            );
            Problem::from(Invalid::new(detail).for_reason("no_such_game"))
        };
        let game = self.game(asked.key).await?.filter(|game| game.is_offered).ok_or_else(missing)?;
        let Program { source, manifest, .. } = self.program(game.hash).await?.ok_or_else(missing)?;
        let pinned = manifest.pin(game.hash, &asked.settings)?;
        // The next release may ship another file.
        if let Some(shipped) =
            self.shipped(game.key).filter(|it| game.is_shipped && !it.is_stored.load(Ordering::SeqCst))
        {
            self.kernel
                .documents
                .put(&StoredScript { hash: source.hash, source: source.text, manifest })
                .await?;
            shipped.is_stored.store(true, Ordering::SeqCst);
        }
        Ok(pinned)
    }

    /// Runs work that asks a script once or twice, off the threads that serve requests.
    pub(crate) async fn rule<T: Send + 'static>(
        &self,
        scope: Scope,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        if self.kernel.config.works_inline { Ok(work()) } else { self.rulings.run(scope, work).await }
    }
}

/// For a fault that ends no match.
pub(crate) fn problem(fault: &Fault) -> Problem {
    if !fault.is_outage {
        return ProblemCode::Internal
            .because(format!("the game's script failed: {fault}"))
            .for_reason("script_failed");
    }
    tracing::error!("{fault}");
    ProblemCode::Unavailable
        .because("the server cannot run scripts just now; its log says why")
        .retry_in(RETRY_DELAY)
}

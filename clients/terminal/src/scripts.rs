//! The words of scripted games. They come from the server in the background, and until then a game goes by its key.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tapete_domain::Language;
use tapete_domain::games::script::{self, Bots, ScriptHash, ScriptKey};
use tapete_domain::games::{GameId, GameInfo, GameKey, Setup};
use tapete_domain::matches::Replay;
use tapete_protocol::ScriptInfo;

use crate::client::Client;
use crate::session::Session;

/// For so long a page that is written only once waits for its words.
const PATIENCE: Duration = Duration::from_secs(2);
const RETRY_AFTER: Duration = Duration::from_secs(3);
const GLANCE: Duration = Duration::from_millis(5);

/// A game, and for a scripted one the version of its file, where that is known.
#[derive(Clone, Copy)]
pub(crate) struct Edition {
    pub(crate) id: GameId,
    hash: Option<ScriptHash>,
}

impl Edition {
    pub(crate) fn of(game: GameKey, script: Option<ScriptKey>) -> Self {
        Self { id: GameId { game, script }, hash: None }
    }

    /// What `/scripts/` knows it by, the most exact first. Empty for a game that is compiled in.
    fn addresses(self) -> impl Iterator<Item = String> {
        self.hash.map(|hash| hash.to_string()).into_iter().chain(self.id.script.map(|key| key.to_string()))
    }
}

impl From<GameKey> for Edition {
    fn from(game: GameKey) -> Self {
        Self::of(game, None)
    }
}

impl From<&Setup> for Edition {
    fn from(setup: &Setup) -> Self {
        Self { id: setup.id(), hash: setup.script().and_then(|options| options.hash) }
    }
}

impl From<&GameInfo> for Edition {
    fn from(game: &GameInfo) -> Self {
        Self { id: game.id(), hash: game.hash }
    }
}

/// What is known of a script's file.
#[derive(Default)]
pub(crate) struct Script {
    pub(crate) words: script::Words,
    pub(crate) has_random_bots: bool,
    pub(crate) min_seats: Option<usize>,
}

#[derive(Default)]
struct Shelf {
    /// By hash or key.
    known: HashMap<String, Arc<Script>>,
    /// When each request failed. None while it is under way.
    asked: HashMap<String, Option<Instant>>,
}

/// Clones share what they know.
#[derive(Clone, Default)]
pub(crate) struct Scripts(Arc<Mutex<Shelf>>);

impl Scripts {
    fn shelf(&self) -> MutexGuard<'_, Shelf> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// That very file.
    pub(crate) fn exact(&self, game: Edition) -> Option<Arc<Script>> {
        self.shelf().known.get(&game.addresses().next()?).cloned()
    }

    /// That file, or else another with its key, which will do for a name.
    pub(crate) fn nearest(&self, game: Edition) -> Option<Arc<Script>> {
        game.addresses().find_map(|address| self.shelf().known.get(&address).cloned())
    }

    /// For another server, where a key may be another game's.
    pub(crate) fn forget(&self) {
        *self.shelf() = Shelf::default();
    }

    pub(crate) fn note_titles(&self, games: &[GameInfo]) {
        for (key, game) in games.iter().filter_map(|game| Some((game.script?, game))) {
            let mut words = script::Words::default();
            for title in &game.titles {
                let own = if title.language == Language::En { &mut words.en } else { &mut words.es };
                own.insert("name".into(), title.name.clone());
                own.extend(title.tagline.clone().map(|tagline| ("tagline".into(), tagline)));
            }
            self.shelf().known.insert(key.to_string(), Arc::new(Script { words, ..Script::default() }));
        }
    }

    pub(crate) fn note_replay(&self, replay: &Replay) {
        if let Some((address, file)) =
            Edition::from(&replay.setup).addresses().next().zip(replay.script.as_ref())
        {
            let script = || Arc::new(Script { words: file.words.clone(), ..Script::default() });
            self.shelf().known.entry(address).or_insert_with(script);
        }
    }

    /// Asks for those that are missing, and does not wait. It can be called at every frame.
    pub(crate) fn ask_for(&self, client: &Client, games: impl IntoIterator<Item = impl Into<Edition>>) {
        for address in games.into_iter().filter_map(|game| game.into().addresses().next()) {
            let mut shelf = self.shelf();
            let is_too_soon = |failed: &Option<Instant>| failed.is_none_or(|at| at.elapsed() < RETRY_AFTER);
            if shelf.known.contains_key(&address) || shelf.asked.get(&address).is_some_and(is_too_soon) {
                continue;
            }
            shelf.asked.insert(address.clone(), None);
            client.runtime.spawn(self.clone().fetch(client.clone(), address));
        }
    }

    async fn fetch(self, client: Client, address: String) {
        let answer = client.get::<ScriptInfo>(&format!("/scripts/{address}")).await;
        let mut shelf = self.shelf();
        // It is forgotten if the player has gone to another server.
        match (shelf.asked.remove(&address), answer) {
            (None, _) => {}
            (_, Ok(ScriptInfo { words, bots, min_seats, .. })) => {
                let script =
                    Script { words, has_random_bots: bots == Bots::Random, min_seats: Some(min_seats) };
                shelf.known.insert(address, Arc::new(script));
            }
            (_, Err(_)) => drop(shelf.asked.insert(address, Some(Instant::now()))),
        }
    }

    /// Waits a little for what has been asked for.
    pub(crate) async fn arrival(self) {
        let start = Instant::now();
        while start.elapsed() < PATIENCE && self.shelf().asked.values().any(Option::is_none) {
            tokio::time::sleep(GLANCE).await;
        }
    }
}

impl Session<'_> {
    /// Before a page that names these games.
    pub(crate) fn learn_words(&self, games: impl IntoIterator<Item = impl Into<Edition>>) {
        let scripts = &self.words.scripts;
        let is_missing = |game: &Edition| game.id.script.is_some() && scripts.exact(*game).is_none();
        let missing: Vec<Edition> = games.into_iter().map(Into::into).filter(is_missing).collect();
        if !missing.is_empty() {
            scripts.ask_for(&self.client, missing);
            self.client.wait(scripts.clone().arrival());
        }
    }
}

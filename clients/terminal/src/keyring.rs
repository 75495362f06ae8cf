//! A profile's credentials on disk. Several processes may share the file, and none may lose what another wrote.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::profile::write;

const FILE: &str = "tokens.json";
/// The first release cannot read a file that has a version, so it cannot write over one either.
const VERSION: u64 = 2;
/// What the first release called the server of this computer's data folder.
const THIS_COMPUTER: &str = "local";

/// Where a credential is from.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Issuer {
    pub(crate) address: String,
    /// Whether it serves this computer's data folder, whose port may change.
    pub(crate) is_local: bool,
    /// None if the server gave no id.
    pub(crate) store: Option<String>,
}

impl Issuer {
    pub(crate) fn shares_address(&self, other: &Self) -> bool {
        self.address == other.address || self.is_local && other.is_local
    }

    pub(crate) fn has_other_store(&self, other: &Self) -> bool {
        self.store.as_ref().zip(other.store.as_ref()).is_some_and(|(own, other)| own != other)
    }

    /// Any server can claim a store's id, so the id alone is never enough.
    pub(crate) fn may_be(&self, other: &Self) -> bool {
        self.shares_address(other) && !self.has_other_store(other)
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Credential {
    pub(crate) issuer: Issuer,
    pub(crate) token: String,
    /// None for a guest.
    pub(crate) login: Option<String>,
    /// The player's, as last seen.
    pub(crate) name: Option<String>,
    /// A backup from before its store had an id gets another id when it is restored.
    #[serde(default)]
    pub(crate) predates_store_id: bool,
    /// Whether the player has been told that another stands in for it.
    #[serde(default)]
    pub(crate) is_missed: bool,
    /// Whether the player chose a guest over logging in again.
    #[serde(default)]
    pub(crate) yields_to_guest: bool,
    /// It came by a code from another device, so logging out loses nobody.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) has_moved: bool,
}

impl Credential {
    pub(crate) fn new(issuer: Issuer, token: String) -> Self {
        Self { predates_store_id: issuer.store.is_none(), issuer, token, ..Self::default() }
    }

    pub(crate) fn may_go_to(&self, server: &Issuer) -> bool {
        self.issuer.may_be(server) || self.predates_store_id && self.issuer.shares_address(server)
    }
}

/// It outlasts logging out, which is when it is needed.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct DeviceKey {
    pub(crate) issuer: Issuer,
    pub(crate) login: String,
    pub(crate) key: String,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Keys {
    version: u64,
    /// In the order in which they are tried.
    pub(crate) credentials: Vec<Credential>,
    /// Newest first.
    pub(crate) device_keys: Vec<DeviceKey>,
    /// The https address that an http one redirected to.
    pub(crate) upgrades: BTreeMap<String, String>,
}

impl Default for Keys {
    fn default() -> Self {
        let (credentials, device_keys, upgrades) = Default::default();
        Self { version: VERSION, credentials, device_keys, upgrades }
    }
}

/// The first release's file has one for each address.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct FirstEntry {
    token: Option<String>,
    login: Option<String>,
    device_keys: BTreeMap<String, String>,
}

impl Keys {
    /// Those that this address issued, whatever its store was.
    pub(crate) fn of_address(&self, server: &Issuer) -> Vec<Credential> {
        self.credentials.iter().filter(|it| it.issuer.shares_address(server)).cloned().collect()
    }

    fn from_json(json: &Value) -> Option<Self> {
        if json.get("version").is_some() {
            return Self::deserialize(json).ok();
        }
        let mut keys = Self::default();
        for (address, entry) in BTreeMap::<String, FirstEntry>::deserialize(json).ok()? {
            let issuer = Issuer { is_local: address == THIS_COMPUTER, address, store: None };
            let credential =
                |token| Credential { login: entry.login, ..Credential::new(issuer.clone(), token) };
            keys.credentials.extend(entry.token.map(credential));
            let device_key = |(login, key)| DeviceKey { issuer: issuer.clone(), login, key };
            keys.device_keys.extend(entry.device_keys.into_iter().map(device_key));
        }
        Some(keys)
    }
}

pub(crate) struct Keyring {
    folder: PathBuf,
    /// What takes the place of a file that is damaged during a run.
    last_seen: RefCell<Keys>,
    /// Where a damaged file went, until the player is told.
    set_aside: RefCell<Option<PathBuf>>,
}

impl Keyring {
    pub(crate) fn in_folder(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), last_seen: RefCell::default(), set_aside: RefCell::default() }
    }

    pub(crate) fn read(&self) -> Result<Keys> {
        let Some(keys) = self.load()? else { return self.change(|keys| keys.clone()) };
        self.last_seen.replace(keys.clone());
        Ok(keys)
    }

    pub(crate) fn change<T>(&self, change: impl FnOnce(&mut Keys) -> T) -> Result<T> {
        let _lock = self.lock("tokens.lock")?;
        let before = self.load()?;
        if before.is_none() {
            self.put_aside()?;
        }
        let mut after = before.clone().unwrap_or_else(|| self.last_seen.borrow().clone());
        let outcome = change(&mut after);
        if before.as_ref() != Some(&after) {
            write(&self.folder.join(FILE), &after)?;
        }
        self.last_seen.replace(after);
        Ok(outcome)
    }

    /// Held while a guest is made, so that two processes that start together are one player.
    pub(crate) fn turn_to_make_guest(&self) -> Result<File> {
        self.lock("guest.lock")
    }

    pub(crate) fn take_set_aside(&self) -> Option<PathBuf> {
        self.set_aside.take()
    }

    /// None if it is damaged.
    fn load(&self) -> Result<Option<Keys>> {
        let path = self.folder.join(FILE);
        let bytes = match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Some(Keys::default())),
            bytes => bytes.with_context(|| format!("cannot read {}", path.display()))?,
        };
        let Ok(json) = serde_json::from_slice::<Value>(&bytes) else { return Ok(None) };
        let is_known = json["version"].as_u64().is_none_or(|version| version <= VERSION);
        ensure!(is_known, "{} was written by a newer tapete", path.display());
        Ok(Keys::from_json(&json))
    }

    fn put_aside(&self) -> Result<()> {
        let mut places =
            (1..u32::MAX).map(|number| self.folder.join(format!("tokens.damaged-{number}.json")));
        let place = places.find(|place| !place.exists()).context("too many damaged files")?;
        fs::rename(self.folder.join(FILE), &place)
            .with_context(|| format!("cannot write {}", place.display()))?;
        self.set_aside.replace(Some(place));
        Ok(())
    }

    /// Until the file is dropped.
    fn lock(&self, name: &str) -> Result<File> {
        let path = self.folder.join(name);
        let locked = || {
            fs::create_dir_all(&self.folder)?;
            let file = File::create(&path)?;
            match file.lock() {
                Err(error) if error.kind() != ErrorKind::Unsupported => Err(error),
                _ => Ok(file),
            }
        };
        locked().with_context(|| format!("cannot lock {}", path.display()))
    }
}

#[test]
fn writers_at_once_lose_nothing() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for writer in 0..4 {
            let keyring = Keyring::in_folder(folder.path());
            scope.spawn(move || {
                for number in 0..10 {
                    let credential = Credential::new(Issuer::default(), format!("{writer}-{number}"));
                    keyring.change(|keys| keys.credentials.push(credential)).unwrap();
                }
            });
        }
    });
    assert_eq!(Keyring::in_folder(folder.path()).read().unwrap().credentials.len(), 40);
}

//! What is kept between runs: one person's settings, and who they are at each server.

use std::collections::BTreeMap;
use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tapete_domain::games::Move;
use tapete_domain::{Level, Name};
use tapete_messages::Language;

use crate::games::Options;
use crate::keyring::Keyring;

const FOLDER_VARIABLE: &str = "TAPETE_CONFIG_DIR";
const SETTINGS_FILE: &str = "settings.json";
const DRAFTS_FILE: &str = "drafts.json";
/// A match that ends while the player is away leaves its draft behind.
const DRAFTS_KEPT: usize = 20;

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub(crate) name: Option<Name>,
    /// None follows the system.
    pub(crate) language: Option<String>,
    /// None is this computer's.
    pub(crate) server: Option<String>,
    pub(crate) best_of: u8,
    pub(crate) level: Level,
    /// None is each game's own.
    pub(crate) turn_seconds: Option<u32>,
    pub(crate) ascii: bool,
    pub(crate) colour_blind: bool,
    /// The options last played with, by game.
    pub(crate) options: BTreeMap<String, Options>,
}

impl Default for Settings {
    fn default() -> Self {
        let (name, language, server, turn_seconds, ascii, colour_blind, options) = Default::default();
        Self {
            name,
            language,
            server,
            best_of: 1,
            level: Level::Medium,
            turn_seconds,
            ascii,
            colour_blind,
            options,
        }
    }
}

impl Settings {
    pub(crate) fn language(&self) -> Language {
        let tag = self.language.clone().or_else(sys_locale::get_locale);
        tag.and_then(|tag| Language::from_tag(&tag)).unwrap_or_default()
    }
}

pub(crate) struct Profile {
    folder: PathBuf,
    pub(crate) settings: Settings,
    pub(crate) keyring: Keyring,
}

impl Profile {
    pub(crate) fn open(name: &str) -> Result<Self> {
        let is_plain = name.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_'));
        ensure!(
            is_plain && !name.is_empty(),
            "a profile's name has only letters, digits, - and _, unlike {name:?}"
        );
        let platform = || Some(directories::ProjectDirs::from("", "", "tapete")?.config_dir().to_owned());
        let root = std::env::var_os(FOLDER_VARIABLE).filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let root = root
            .or_else(platform)
            .with_context(|| format!("there is no home folder: set {FOLDER_VARIABLE}"))?;
        let folder = root.join("profiles").join(name);
        let mut settings: Settings = read(&folder.join(SETTINGS_FILE))?;
        // No server would take it, so another is asked for.
        settings.name.take_if(|name| name.is_blank());
        Ok(Self { settings, keyring: Keyring::in_folder(&folder), folder })
    }

    pub(crate) fn save(&self) -> Result<()> {
        write(&self.folder.join(SETTINGS_FILE), &self.settings)
    }

    /// The move in the making that was kept under this key.
    pub(crate) fn draft(&self, key: &str) -> Option<Move> {
        self.drafts().into_iter().find(|draft| draft.0 == key).map(|draft| draft.1)
    }

    pub(crate) fn keep_draft(&self, key: String, draft: Option<Move>) -> Result<()> {
        let others = self.drafts().into_iter().filter(|other| other.0 != key);
        let drafts = draft.map(|draft| (key.clone(), draft)).into_iter().chain(others);
        write(&self.folder.join(DRAFTS_FILE), &drafts.take(DRAFTS_KEPT).collect::<Vec<_>>())
    }

    /// Newest first. One that cannot be read is not worth stopping for.
    fn drafts(&self) -> Vec<(String, Move)> {
        read(&self.folder.join(DRAFTS_FILE)).unwrap_or_default()
    }
}

fn read<T: DeserializeOwned + Default>(path: &Path) -> Result<T> {
    let parsed = || match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => anyhow::Ok(T::default()),
        bytes => Ok(serde_json::from_slice(&bytes?)?),
    };
    parsed().with_context(|| format!("cannot read {}", path.display()))
}

/// All at once, and for its owner alone, as a temporary file is.
pub(crate) fn write(path: &Path, value: &impl Serialize) -> Result<()> {
    let written = || {
        let folder = path.parent().unwrap_or(path);
        fs::create_dir_all(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(&serde_json::to_vec_pretty(value)?)?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        anyhow::Ok(())
    };
    written().with_context(|| format!("cannot write {}", path.display()))
}

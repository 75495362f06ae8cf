//! The three places that a setting can come from.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use tapete_infrastructure::decode_text;

use super::{Flags, keys};

const DEFAULT_FILE: &str = "server.properties";

/// Each key's text, with where it came from.
#[derive(Default)]
pub(super) struct Sources(HashMap<&'static str, (String, String)>);

impl Sources {
    pub(super) fn gather(flags: &Flags) -> anyhow::Result<Self> {
        let mut sources = Self::default();
        if let Some(path) =
            flags.config.clone().or_else(|| Some(PathBuf::from(DEFAULT_FILE)).filter(|it| it.exists()))
        {
            let bytes = std::fs::read(&path)
                .with_context(|| format!("cannot read the settings in {}", path.display()))?;
            sources.add_file(&path, &bytes)?;
        }
        sources
            .add_environment(|name| std::env::var_os(name).map(|value| value.to_string_lossy().into_owned()));
        sources.add_flags(flags);
        Ok(sources)
    }

    /// Lines are `key = value` or `key: value`. Unlike in Java a backslash is itself, as Windows paths need.
    pub(super) fn add_file(&mut self, path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
        for (index, line) in
            decode_text(bytes).replace("\r\n", "\n").split(['\n', '\r']).map(str::trim).enumerate()
        {
            let place = format!("{}, line {}", path.display(), index + 1);
            if line.is_empty() || line.starts_with(['#', '!']) {
                continue;
            }
            let Some((key, value)) = line.split_once(['=', ':']) else {
                bail!("{place}: expected key = value")
            };
            let Some(key) = keys().find(|known| known.eq_ignore_ascii_case(key.trim())) else {
                bail!("{place}: unknown setting {:?}; {}", key.trim(), alternatives(key.trim()));
            };
            if let Some((_, earlier)) = self.0.get(key) {
                bail!("{place}: {key} is set already in {earlier}");
            }
            self.set(key, Some(unquote(value.trim()).to_owned()), place);
        }
        Ok(())
    }

    pub(super) fn add_environment(&mut self, variable: impl Fn(&str) -> Option<String>) {
        for key in keys() {
            let name = format!("TAPETE_{}", key.replace('.', "_").to_uppercase());
            self.set(key, variable(&name), name);
        }
    }

    pub(super) fn add_flags(&mut self, flags: &Flags) {
        for (key, flag, value) in [
            ("server.host", "--host", &flags.host),
            ("server.port", "--port", &flags.port),
            ("server.public_url", "--public-url", &flags.public_url),
            ("max.clients", "--max-clients", &flags.max_clients),
            ("data.dir", "--data-dir", &flags.data_dir),
            ("store.url", "--store", &flags.store),
            ("log.level", "--log-level", &flags.log_level),
            ("log.format", "--log-format", &flags.log_format),
        ] {
            self.set(key, value.clone(), flag.to_owned());
        }
    }

    /// An empty value is no value.
    fn set(&mut self, key: &'static str, value: Option<String>, origin: String) {
        if let Some(value) = value.filter(|value| !value.trim().is_empty()) {
            self.0.insert(key, (value.trim().to_owned(), origin));
        }
    }

    pub(super) fn read<T>(
        &self,
        key: &str,
        expected: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> anyhow::Result<Option<T>> {
        let Some((text, origin)) = self.0.get(key) else { return Ok(None) };
        // An address can hold a password.
        let found = if text.contains('@') { String::new() } else { format!(", not {text:?}") };
        parse(text).map(Some).with_context(|| format!("{origin}: {key} must be {expected}{found}"))
    }
}

/// The keys of the same family, or else all of them.
fn alternatives(unknown: &str) -> String {
    let is_kin = |key: &&str| key.split('.').next() == unknown.split('.').next();
    let kin: Vec<_> = keys().filter(is_kin).collect();
    format!("there are {}", if kin.is_empty() { keys().collect() } else { kin }.join(", "))
}

fn unquote(value: &str) -> &str {
    ['"', '\''].into_iter().find_map(|quote| value.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(value)
}

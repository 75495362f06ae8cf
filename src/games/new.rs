//! `tapete games new`.

use std::fs::{self, File};
use std::io::Write;

use anyhow::Context;
use tapete_domain::games::script::ScriptKey;
use tapete_infrastructure::{SCRIPT_TEMPLATE, SCRIPT_TYPES, SHIPPED_SCRIPTS};

use super::file::shipped;
use crate::print;

const TYPES_FILE: &str = "tapete.d.ts";

pub(super) fn write(key: ScriptKey, from: Option<&str>) -> anyhow::Result<()> {
    let key = key.check_free()?;
    let unknown = || {
        format!("--from takes one of {}", Vec::from_iter(SHIPPED_SCRIPTS.iter().map(|it| it.0)).join(", "))
    };
    let original = from.map_or(Some(SCRIPT_TEMPLATE), shipped).with_context(unknown)?;
    let words = key.as_str().replace('_', " ");
    let name = words[..1].to_uppercase() + &words[1..];
    let line = |line: &str| match line.trim_start().split_once(": '") {
        Some(("key", _)) => format!("  key: '{key}',\n"),
        Some(("name", _)) => {
            format!("      name: '{}',\n", if name.trim().is_empty() { key.as_str() } else { &name })
        }
        _ => format!("{line}\n"),
    };
    let (path, text) = (format!("{key}.js"), String::from_iter(original.lines().map(line)));
    let written = File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes()));
    written.with_context(|| format!("cannot write {path}"))?;
    if !fs::exists(TYPES_FILE)? {
        fs::write(TYPES_FILE, SCRIPT_TYPES).with_context(|| format!("cannot write {TYPES_FILE}"))?;
    }
    Ok(print(&format!(
        "Wrote {path}. Your editor reads its types from {TYPES_FILE}.\n\n  \
         tapete games dev {path}     Play it as you edit\n  \
         tapete games check {path}   Look for faults\n  \
         tapete games add {path}     Offer it on your server\n"
    ))?)
}

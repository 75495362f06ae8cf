//! A game's file, and what is wrong with it in its author's terms.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Context, anyhow};
use tapete_domain::games::script::{Fault, Findings, Flop, Limits, Program, Source};
use tapete_domain::steers_screen;
use tapete_infrastructure::{SHIPPED_SCRIPTS, decode_text};

use crate::{print, store};

const MOVES_CHECKED: usize = 3_000;
const CODE_SHOWN: usize = 160;

pub(crate) struct GameFile {
    pub name: String,
    pub source: Source,
    limits: Limits,
}

pub(super) fn shipped(key: &str) -> Option<&'static str> {
    SHIPPED_SCRIPTS.iter().find(|(known, _)| *known == key).map(|&(_, text)| text)
}

impl GameFile {
    /// Where there is no such file, a shipped game's key does for one.
    pub(crate) fn read(path: &Path, limits: Limits) -> anyhow::Result<Self> {
        let name = path.to_string_lossy().replace(steers_screen, "?");
        if let Some(text) = shipped(&name).filter(|_| !path.is_file()) {
            return Ok(Self { name, source: Source::new(text), limits });
        }
        // UTF-16 takes twice the room. One that is cut here is still too large to load.
        let (most, mut bytes) = (2 * limits.file_bytes + 4, Vec::new());
        let read = File::open(path).and_then(|file| file.take(most as u64).read_to_end(&mut bytes));
        read.with_context(|| format!("cannot read {name}"))?;
        Ok(Self { name, source: Source::new(&decode_text(&bytes)), limits })
    }

    pub(crate) fn load(&self) -> anyhow::Result<Program> {
        Program::load(self.source.clone(), store::sandbox(), self.limits).map_err(|fault| self.blame(&fault))
    }

    /// The program comes back knowing whether its bots can search.
    pub(crate) fn check(&self, program: &Program, least_moves: usize) -> anyhow::Result<(Program, Findings)> {
        static TRIALS: AtomicU64 = AtomicU64::new(0);
        let flopped = |flop: Box<Flop>| anyhow!("{}\n{flop}", self.blame(&flop.fault));
        let findings = program.check(least_moves, TRIALS.fetch_add(1, Ordering::Relaxed)).map_err(flopped)?;
        Ok((Program { manifest: Arc::new(findings.manifest.clone()), ..program.clone() }, findings))
    }

    pub(super) fn check_aloud(&self) -> anyhow::Result<Program> {
        let (program, Findings { games, moves, notes, .. }) = self.check(&self.load()?, MOVES_CHECKED)?;
        let notes = String::from_iter(notes.iter().map(|note| format!("Note: {note}.\n")));
        print(&format!(
            "{notes}{}: nothing is wrong in {games} random games, of {moves} moves in all.\n",
            self.name
        ))?;
        Ok(program)
    }

    /// As compilers say it, so that an editor can go to the line.
    pub(super) fn blame(&self, fault: &Fault) -> anyhow::Error {
        let (name, cause) = (&self.name, Fault { line: None, ..fault.clone() });
        let code = fault
            .line
            .and_then(|line| Some((line, self.source.text.lines().nth(line.checked_sub(1)? as usize)?)));
        let Some((line, code)) = code else { return anyhow!("{name}: {cause}") };
        let code: String = code.trim().replace(steers_screen, " ").chars().take(CODE_SHOWN).collect();
        anyhow!("{name}:{line}: {cause}\n  line {line} | {code}")
    }
}

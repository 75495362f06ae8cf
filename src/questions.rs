//! `tapete questions`: the operator's way to the banks. It works on the store, beside any running server.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, ensure};
use tapete_application::kernel::limits::{Limit, Size};
use tapete_application::kernel::{Caller, Room};
use tapete_application::quizzes::{AddBank, RemoveAnyBank, Shelf};
use tapete_domain::questions::{MAX_BANK_NAME_CHARS, QuestionFile};
use tapete_domain::{BankId, Language, PlayerId, steers_screen};
use tapete_infrastructure::{SqliteStore, read_questions};
use tapete_protocol::{Bank, BankImport};

use crate::print;
use crate::settings::{Settings, StoreFlags};
use crate::store;

const EXAMPLES: &str = "Examples:
  tapete questions import --dry-run quiz.csv    See how a file reads
  tapete questions import --language es *.csv   Add files to the Spanish pool
  tapete questions list";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Questions {
    #[command(subcommand)]
    task: Task,
    #[command(flatten)]
    store: StoreFlags,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Add the questions of CSV, bank JSON or Open Trivia DB files to the general pool
    Import(Import),
    /// List every imported bank
    List,
    /// Remove a bank; matches that have started with it play on
    Remove {
        /// As `list` shows it
        id: BankId,
    },
}

#[derive(clap::Args)]
struct Import {
    /// Each becomes a bank, named after it. If one is bad, none is imported
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Show how the files read, and store nothing
    #[arg(long)]
    dry_run: bool,
    /// Offer them only in this language, es or en [default: en for the Open Trivia DB, else both]
    #[arg(long, value_parser = language)]
    language: Option<Language>,
    /// Make them this player's own banks, outside the general pool
    #[arg(long, value_name = "PLAYER_ID", conflicts_with = "language")]
    owner: Option<PlayerId>,
}

fn language(typed: &str) -> Result<Language, &'static str> {
    Language::ALL.into_iter().find(|it| it.as_str().eq_ignore_ascii_case(typed)).ok_or("it must be es or en")
}

impl Questions {
    pub(crate) async fn run(self) -> anyhow::Result<()> {
        let settings = self.store.settings()?;
        let banks =
            async || anyhow::Ok(store::operator_rooms(store::open(&settings).await?, &settings).await?.banks);
        match self.task {
            Task::Import(import) => import.run(&settings).await,
            Task::List => Ok(print(&listing(&banks().await?.banks(Shelf::All).await?))?),
            Task::Remove { id } => {
                let was_there = banks().await?.dispatch(&Caller::SERVER, RemoveAnyBank { id }).await?;
                ensure!(was_there, "there is no bank {id}; `tapete questions list` shows them");
                Ok(print(&format!("Removed bank {id}.\n"))?)
            }
        }
    }
}

impl Import {
    async fn run(self, settings: &Settings) -> anyhow::Result<()> {
        let (Self { files, dry_run, language, owner }, limit) =
            (self, settings.app.limits.question_file_size);
        let read = |path: &PathBuf| {
            read(path, limit).with_context(|| format!("nothing was imported: {}", plain(path)))
        };
        let read: Vec<_> = files.iter().map(read).collect::<Result<_, _>>()?;
        let scratch = tempfile::tempdir()?;
        let store = match owner {
            Some(_) => store::open(settings).await?,
            // A dry run makes no store, so it is tried on an empty one.
            None if dry_run && !store::exists(settings).await? => {
                Arc::new(SqliteStore::open(scratch.path())?)
            }
            None => store::open_or_create(settings).await?,
        };
        let rooms = store::operator_rooms(store, settings).await?;
        if let Some(owner) = owner {
            ensure!(!rooms.players.find(&[owner]).await?.is_empty(), "this store has no player {owner}");
        }
        for (path, file) in files.iter().zip(read) {
            let name = plain(path.file_stem().map_or(path.as_path(), Path::new))
                .chars()
                .take(MAX_BANK_NAME_CHARS)
                .collect();
            let file = QuestionFile { language: language.or(file.language), ..file };
            let import =
                rooms.banks.dispatch(&Caller::SERVER, AddBank { name, owner, file, dry_run }).await?;
            print(&format!("{}: {}", plain(path), report(&import)))?;
        }
        Ok(())
    }
}

fn read(path: &Path, limit: Limit<Size>) -> anyhow::Result<QuestionFile> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit.value.bytes as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= limit.value.bytes, "the file is too large ({limit}); split it");
    Ok(read_questions(&bytes)?)
}

/// A file's name may hold anything, and is about to be printed.
fn plain(path: &Path) -> String {
    path.to_string_lossy().replace(steers_screen, "?")
}

fn report(import: &BankImport) -> String {
    let BankImport { bank, added, repeats, .. } = import;
    let outcome = match (added, import.dry_run) {
        (0, _) => "nothing to add".to_owned(),
        (_, true) => format!("would be bank {} ({})", bank.id, reach(bank)),
        (_, false) => format!("added as bank {} ({})", bank.id, reach(bank)),
    };
    let mut lines = vec![format!("{} read, {added} new; {outcome}", bank.size)];
    lines.extend((*repeats > 0).then(|| format!("  repeats left out: {repeats}")));
    lines.extend(import.ignored_columns.iter().map(|heading| format!("  column left out: {heading:?}")));
    let shown = if import.dry_run { import.preview.len() } else { import.preview.len().min(3) };
    for question in import.preview.iter().take(shown).filter(|_| *added > 0) {
        let wrong: Vec<&str> =
            question.options.iter().map(String::as_str).filter(|it| *it != question.answer()).collect();
        lines.push(format!("  [{}] {}", question.category, question.text));
        lines.push(format!("      right: {}   wrong: {}", question.answer(), wrong.join(" | ")));
    }
    lines.join("\n") + "\n"
}

fn reach(bank: &Bank) -> String {
    match bank.owner_id {
        Some(owner) => format!("player {owner}"),
        None => format!("general pool, {}", bank.language.map_or("es and en", Language::as_str)),
    }
}

fn listing(banks: &[Bank]) -> String {
    if banks.is_empty() {
        return "No bank has been imported.\n".into();
    }
    let row =
        |id: &str, size: &str, reach: &str, name: &str| format!("{id:12}  {size:>9}  {reach:23}  {name}\n");
    let rows =
        banks.iter().map(|bank| row(&bank.id.to_string(), &bank.size.to_string(), &reach(bank), &bank.name));
    [row("ID", "QUESTIONS", "WHOSE", "NAME")].into_iter().chain(rows).collect()
}

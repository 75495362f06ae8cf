//! `tapete questions`: the operator's way to the banks. It works on the store, beside any running server.

mod report;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, anyhow, ensure};
use tapete_application::kernel::limits::Limits;
use tapete_application::kernel::{Caller, Room};
use tapete_application::quizzes::{
    AddBank, QuestionFile, RemoveAnyBank, RenameAnyBank, RenameBank, Replacing, Shelf, Source,
};
use tapete_domain::questions::MAX_BANK_NAME_CHARS;
use tapete_domain::{BankId, Language, PlayerId, steers_screen};
use tapete_infrastructure::{FILE_READERS, SqliteStore};
use tapete_protocol::{AnswerWay, ColumnRole, FileMapping, Problem, TextEncoding};

use self::report::{advice, listing, report};
use crate::print;
use crate::settings::{Settings, StoreFlags};
use crate::store;

const EXAMPLES: &str = "Examples:
  tapete questions import --dry-run quiz.csv    See how a file reads
  tapete questions import --language es *.csv   Add files to the Spanish pool
  tapete questions import --header-row 0 --columns question,answer,wrong,wrong quiz.xlsx
  tapete questions export 9x7m3q4f8d2k > quiz.json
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
    /// Add the questions of workbooks, CSV, JSON, GIFT, Aiken, Moodle XML or OpenTriviaQA files to the general pool
    Import(Import),
    /// List every imported bank
    List,
    /// Print a bank, with its pictures, as JSON that can be imported
    Export {
        /// As `list` shows it
        id: BankId,
    },
    /// Give a bank another name
    Rename {
        /// As `list` shows it
        id: BankId,
        name: String,
    },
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
    /// Offer them only in this language, es or en [default: en for the Open Trivia DB, else both]. It is
    /// also that of a workbook's numbers and dates
    #[arg(long, value_parser = language)]
    language: Option<Language>,
    /// Make them this player's own banks, outside the general pool
    #[arg(long, value_name = "PLAYER_ID")]
    owner: Option<PlayerId>,
    /// Put one file's questions in place of this bank's. It keeps its id, name and owner
    #[arg(long, value_name = "BANK_ID", conflicts_with = "owner")]
    replace: Option<BankId>,
    /// Read this sheet of a workbook, from 1 [default: the first with a known header]
    #[arg(long, value_name = "NUMBER")]
    sheet: Option<usize>,
    /// The row that holds the headings, or 0 if there is none
    #[arg(long, value_name = "ROW")]
    header_row: Option<usize>,
    /// What each column holds, from the left: question, answer, wrong, option, options, explanation, category,
    /// difficulty, seconds, kind, picture, id or skip
    #[arg(long, value_name = "ROLES", value_delimiter = ',')]
    columns: Option<Vec<ColumnRole>>,
    /// How an answer names its option: text, letter, number (from 1) or index (from 0)
    #[arg(long, value_name = "WAY")]
    answers: Option<AnswerWay>,
    /// Of a text file: utf8, windows, macintosh or dos
    #[arg(long)]
    encoding: Option<TextEncoding>,
    /// List the questions that have a mistake, and import the rest
    #[arg(long)]
    skip_mistakes: bool,
    /// Leave the doubtful questions out
    #[arg(long)]
    skip_doubts: bool,
    /// Import a row in which a comma seems to split a number such as 1,000
    #[arg(long, conflicts_with = "skip_doubts")]
    keep_doubts: bool,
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
            Task::Export { id } => {
                Ok(print(&format!("{:#}\n", serde_json::to_value(banks().await?.export(id).await?)?))?)
            }
            Task::Rename { id, name } => {
                let bank =
                    banks().await?.dispatch(&Caller::SERVER, RenameAnyBank(RenameBank { id, name })).await?;
                Ok(print(&format!("Bank {id} is now {:?}.\n", bank.name))?)
            }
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
        let Self { files, dry_run, language, owner, replace, .. } = self;
        let Self { sheet, header_row, columns, answers, encoding, skip_mistakes, skip_doubts, .. } = self;
        let mapping = FileMapping {
            sheet,
            header_row,
            columns,
            answers,
            encoding,
            language,
            skip_mistakes,
            skip_doubts,
            keep_doubts: self.keep_doubts || dry_run,
        };
        ensure!(replace.is_none() || files.len() == 1, "--replace takes one file");
        let read = |path: &PathBuf| {
            read(path, &mapping, &settings.app.limits)
                .with_context(|| format!("nothing was imported: {}", plain(path)))
        };
        let read: Vec<_> = files.iter().map(read).collect::<Result<_, _>>()?;
        let scratch = tempfile::tempdir()?;
        let store = match owner {
            Some(_) => store::open(settings).await?,
            None if replace.is_some() => store::open(settings).await?,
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
        let replaced = match replace {
            Some(id) => Some(rooms.banks.bank(id).await?.ok_or_else(Problem::no_such_bank)?),
            None => None,
        };
        for (path, file) in files.iter().zip(read) {
            let name = plain(path.file_stem().map_or(path.as_path(), Path::new))
                .chars()
                .take(MAX_BANK_NAME_CHARS)
                .collect();
            let (name, owner, was) =
                replaced.clone().map_or((name, owner, None), |it| (it.name, it.owner_id, it.language));
            let file = QuestionFile {
                language: language.filter(|_| owner.is_none()).or(was).or(file.language),
                ..file
            };
            let replacing = replace.map(|id| Replacing { id, revision: None });
            let import = rooms
                .banks
                .dispatch(&Caller::SERVER, AddBank { name, owner, file, replacing, dry_run })
                .await?;
            print(&format!("{}: {}", plain(path), report(&import)))?;
        }
        Ok(())
    }
}

fn read(path: &Path, mapping: &FileMapping, limits: &Limits) -> anyhow::Result<QuestionFile> {
    let (mut bytes, limit) = (Vec::new(), limits.question_file_size);
    File::open(path)?.take(limit.value.bytes as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= limit.value.bytes, "the file is too large ({limit}); split it");
    let source = Source { bytes: &bytes, mapping, unpacked: limits.unpacked_size };
    (FILE_READERS.questions)(source).map_err(|fault| {
        let lenient = FileMapping { skip_mistakes: true, ..mapping.clone() };
        let has_others = (FILE_READERS.questions)(Source { mapping: &lenient, ..source }).is_ok();
        anyhow!(advice(&fault, (FILE_READERS.layout)(source).ok(), has_others))
    })
}

/// A file's name may hold anything, and is about to be printed.
fn plain(path: &Path) -> String {
    path.to_string_lossy().replace(steers_screen, "?")
}

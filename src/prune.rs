//! `tapete prune`: deletes old matches. It works on the store, beside any running server.

use std::time::Duration;

use tapete_application::kernel::limits::Amount;
use tapete_application::kernel::{Caller, Room};
use tapete_application::matches::{MatchKind, Prune, Pruned};

use crate::settings::StoreFlags;
use crate::{print, store};

const EXAMPLES: &str = "Examples:
  tapete prune --older-than 30d --kind abandoned,bots,practice --dry-run
  tapete prune --older-than 365d --kind counted

A pruned match loses its replay, its chat and its place in lists. Records and ratings keep it, also through a rebuild.";

const KINDS: [(&str, MatchKind); 4] = [
    ("abandoned", MatchKind::Abandoned),
    ("bots", MatchKind::Bots),
    ("practice", MatchKind::Practice),
    ("counted", MatchKind::Counted),
];

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Flags {
    /// How long ago a match must have ended, such as 90d; at least 2d
    #[arg(long, value_name = "TIME", value_parser = |text: &str| Duration::read(text).ok_or_else(Duration::expected))]
    older_than: Duration,
    /// Which matches: those with no result, with only bots, that counted for no record, or that did
    #[arg(long, required = true, value_delimiter = ',', value_parser = KINDS.map(|(name, _)| name))]
    kind: Vec<String>,
    /// Count them, and delete nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    store: StoreFlags,
}

pub(crate) async fn run(Flags { older_than, kind, dry_run, store }: Flags) -> anyhow::Result<()> {
    let settings = store.settings()?;
    let rooms = store::operator_rooms(store::open(&settings).await?, &settings).await?;
    let (names, kinds): (Vec<_>, _) =
        KINDS.into_iter().filter(|(name, _)| kind.iter().any(|it| it == name)).unzip();
    let totals = rooms.matches.dispatch(&Caller::SERVER, Prune { older_than, kinds, dry_run }).await?;
    let verb = if dry_run { "Would prune" } else { "Pruned" };
    for (name, Pruned { matches, commits }) in names.iter().zip(totals) {
        print(&format!("{verb} {name} matches: {matches}. Their commits: {commits}.\n"))?;
    }
    Ok(())
}

//! `tapete games dev`: a throw-away server that follows one file.

use std::path::PathBuf;
use std::time::Duration;

use serde_json::{Value, json};
use tapete_application::content::{AddGame, Scripts};
use tapete_application::kernel::{Caller, Room};
use tapete_domain::games::script::{Bots, Limits, Manifest, Program, ScriptHash};
use tapete_infrastructure::backup::Backups;
use tempfile::TempDir;
use tokio::sync::watch;

use super::GameFile;
use crate::server::Server;
use crate::settings::{Settings, StoreChoice};
use crate::{print, store};

const LOOK_EVERY: Duration = Duration::from_millis(200);
/// Few, so that a save shows at once.
const MOVES_CHECKED: usize = 200;

pub(super) async fn serve(path: PathBuf, host: String, port: u16, usual: Settings) -> anyhow::Result<()> {
    let (folder, limits) = (TempDir::with_prefix("tapete-dev-")?, usual.app.limits.of_a_script());
    let name = GameFile::read(&path, limits)?.name;
    let (data_dir, backups) =
        (folder.path().into(), Backups { folder: folder.path().join("backups"), ..usual.backups });
    let mut settings =
        Settings { host, port, public_url: None, data_dir, store: StoreChoice::Sqlite, backups, ..usual };
    (settings.app.rate_limits, settings.app.access) = (false, tapete_protocol::Access::Open);

    let stop = tapete_platform::stop_signal()?;
    let (news, workbench) = watch::channel(json!({"revision": 0, "file": name, "notes": []}).to_string());
    let server = Server::start_with(&settings, Some(workbench)).await?;
    let scripts =
        store::operator_rooms(store::open(&settings).await?, &settings).await?.catalogue.scripts.clone();
    print(&format!(
        "Play {name} at {}/dev\nIt reloads on each save. Ctrl-C stops it, and nothing is kept.\n",
        server.url()
    ))?;
    tokio::select! {
        () = stop => {}
        followed = follow(path, name, limits, &scripts, news) => followed?,
    }
    server.stop().await
}

async fn follow(
    path: PathBuf,
    name: String,
    limits: Limits,
    scripts: &std::sync::Arc<Scripts>,
    news: watch::Sender<String>,
) -> anyhow::Result<()> {
    let (mut seen, mut page) = (None::<ScriptHash>, json!({"file": name}));
    for revision in 1_u64.. {
        // An editor that saves by renaming leaves a moment with no file.
        let file = loop {
            match GameFile::read(&path, limits) {
                Ok(file) if seen.replace(file.source.hash) != Some(file.source.hash) => break file,
                _ => tokio::time::sleep(LOOK_EVERY).await,
            }
        };
        let (program, checked) = tokio::task::spawn_blocking(move || match file.load() {
            Ok(program) => match file.check(&program, MOVES_CHECKED) {
                Ok((program, findings)) => (Some(program), Ok(findings.notes)),
                // Whether it has secrets is not known, and a search with no `guess` would trip over them.
                Err(fault)
                    if program.manifest.bots == Bots::Search
                        && !program.manifest.lines.contains_key("guess") =>
                {
                    let manifest = Manifest { bots: Bots::Random, ..Manifest::clone(&program.manifest) };
                    (Some(Program { manifest: manifest.into(), ..program }), Err(fault))
                }
                Err(fault) => (Some(program), Err(fault)),
            },
            Err(fault) => (None, Err(fault)),
        })
        .await?;
        // One that loads is offered even with a fault, so that its author can play up to it.
        if let Some(program) = program {
            (page["key"], page["hash"]) = (json!(program.manifest.key), json!(program.source.hash));
            scripts.dispatch(&Caller::SERVER, AddGame(program)).await?;
        }
        print(
            &checked.as_ref().map_or_else(|fault| format!("{fault:#}\n"), |_| format!("Loaded {name}.\n")),
        )?;
        page["fault"] = checked.as_ref().err().map_or(Value::Null, |fault| format!("{fault:#}").into());
        (page["revision"], page["notes"]) = (revision.into(), checked.unwrap_or_default().into());
        news.send_replace(page.to_string());
    }
    Ok(())
}

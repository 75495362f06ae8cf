//! `tapete export` and `tapete import`.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;
use std::process::{Output, Stdio};
use std::time::Duration;

use futures_util::TryStreamExt;
use mongodb::bson::{Document, doc};
use reqwest::Method;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::client::{Client, answer};
use crate::support::mongod::Mongod;
use crate::support::{Server, tapete};
use crate::{await_tally, duel, mark, pair, play_out, timeless};

const PASSWORD: &str = "correct horse battery";

fn run(folder: &Path, arguments: &[&str]) -> Output {
    tapete(folder).args(arguments).output().unwrap()
}

#[track_caller]
fn said(output: &Output, is_success: bool) -> String {
    let words = String::from_utf8_lossy(&output.stderr).into_owned();
    assert_eq!(output.status.success(), is_success, "{words}");
    words
}

pub(crate) fn export(folder: &Path, store: &str) -> Vec<u8> {
    let output = run(folder, &["export", "-", "--store", store]);
    said(&output, true);
    output.stdout
}

pub(crate) fn import(folder: &Path, store: &str, export: &[u8]) -> Output {
    let mut command = tapete(folder);
    let command =
        command.args(["import", "-", "--store", store]).stdin(Stdio::piped()).stderr(Stdio::piped());
    let mut process = command.spawn().unwrap();
    process.stdin.take().unwrap().write_all(export).unwrap();
    process.wait_with_output().unwrap()
}

pub(crate) fn rows(export: &[u8]) -> BTreeSet<String> {
    let text = std::io::read_to_string(flate2::read::GzDecoder::new(export)).unwrap();
    text.lines().filter(|line| line.starts_with(r#"{"table":"#)).map(Into::into).collect()
}

/// A server's life so far, with a row in every table.
struct Past {
    ana: Client,
    ben: Client,
    running: String,
    paths: Vec<String>,
}

impl Past {
    async fn lived_on(server: &Server, store: &str) -> Self {
        let (ana, ben, finished) = pair(server, json!({"visibility": "public"})).await;
        play_out(&ana, &ben, &finished).await;
        await_tally(&ana, json!({"won": 1, "lost": 0, "drawn": 0})).await;
        let send = async |method, path: &str, body: Value| {
            answer(ana.request(method, path).header("idempotency-key", path).json(&body)).await.unwrap()
        };
        let running = send(Method::POST, "/matches", duel(json!({"turn_seconds": 0}))).await;
        let running = format!("/matches/{}", running["id"].as_str().unwrap());
        ben.post(&format!("{running}/join"), json!({})).await;
        ana.act(&running, mark("b2")).await;
        let seats = json!([{"kind": "me"}, {"kind": "local", "name": "Begoña"}]);
        let local =
            ana.create(json!({"setup": {"game": "battleship"}, "seats": seats, "turn_seconds": 0})).await;

        send(Method::POST, &format!("{running}/chat"), json!({"text": "¡\"Hola\"!"})).await;
        send(Method::PATCH, &format!("{finished}/chat"), json!({"enabled": false})).await;
        send(Method::PUT, &format!("/me/mutes/{}", ben.id), json!({})).await;
        send(Method::PUT, "/me/account", json!({"login": "ana", "password": PASSWORD})).await;
        send(Method::POST, "/me/tokens", json!({"name": "Bot"})).await;
        answer(ana.request(Method::POST, "/banks").body("question,answer,wrong 1\nSky?,Blue,Red"))
            .await
            .unwrap();
        let quiz = ana
            .create(json!({"setup": {"game": "trivia"}, "seats": [{"kind": "open"}], "turn_seconds": 0}))
            .await;
        ben.post(&format!("{quiz}/join"), json!({})).await;
        send(Method::PUT, &format!("{quiz}/seats/0/name"), json!({"name": "Benito"})).await;
        let picture = ana.request(Method::POST, "/pictures").body(&include_bytes!("trivia/red.png")[..]);
        let picture = json!({"id": answer(picture).await.unwrap()["id"], "description": "Red"});
        let question = json!({"id": "", "category": "", "text": "Hue?", "options": ["x", "y"], "right": 0, "picture": picture});
        let pictured =
            format!("/banks/{}/export", ana.post("/banks", question).await["bank"]["id"].as_str().unwrap());
        let tournament = json!({"name": "Friday", "format": "swiss", "setups": [{"game": "script", "options": {"key": "reversi"}}]});
        let tournament = send(Method::POST, "/tournaments", tournament).await;
        let tournament = format!("/tournaments/{}", tournament["id"].as_str().unwrap());
        ben.post(&format!("{tournament}/join"), json!({})).await;
        ana.await_reply("/me/tournaments", |list| list["items"][0]["entrants"] == 1).await;
        said(&run(server.folder.path(), &["games", "remove", "morris", "--store", store]), true);
        ana.await_reply("/scripts", |list| !list.to_string().contains("morris")).await;
        said(&run(server.folder.path(), &["players", "promote", &ana.id, "--store", store]), true);
        let invitation = ana.post("/moderation/invitations", json!({"uses": 2})).await["code"].clone();
        ben.post("/players", json!({"name": "Eva", "invitation": invitation})).await;
        send(Method::POST, "/reports", json!({"player_id": ben.id, "text": "Slow"})).await;
        send(Method::PUT, "/me/listing", json!({"listed": false})).await;
        let daily = ben.post("/daily/wordle_es", json!({})).await;
        ben.post(&format!("{}/leave", crate::path_of(&daily)), json!({})).await;
        let standings =
            format!("/daily/wordle_es/standings?date={}", daily["daily"]["date"].as_str().unwrap());
        let gone = Client::guest(server, "Cai").await;
        let waiting = gone.create(duel(json!({}))).await;
        gone.post(&format!("{waiting}/chat"), json!({"text": "Adiós"})).await;
        gone.post("/me/delete", json!({})).await;
        let (banned, folder) = (Client::guest(server, "Dan").await, server.folder.path());
        said(&run(folder, &["players", "ban", &banned.id, "--store", store]), true);
        while rows(&export(folder, store)).iter().any(|row| row.contains(r#""unsettled":true"#)) {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }

        let own = [
            "/me",
            "/me/account",
            "/me/mutes",
            "/me/tokens",
            "/me/matches",
            "/banks",
            &pictured,
            "/matches",
            "/records",
            "/scripts",
            "/me/tournaments",
            "/me/push",
            "/people",
            "/moderation/invitations",
            "/moderation/reports",
            "/moderation/log",
            &tournament,
            "/daily",
            &standings,
        ];
        let mut paths = own.map(String::from).to_vec();
        paths.extend([
            format!("/players/{}/records", ana.id),
            format!("{finished}/replay"),
            format!("{quiz}/report"),
        ]);
        paths.extend(
            [&finished, &running, &local].into_iter().flat_map(|it| [it.clone(), format!("{it}/chat")]),
        );
        Self { ana, ben, running, paths }
    }

    async fn seen_at(&self, server: &Server) -> Vec<Value> {
        let ana = self.ana.at(server);
        let replies = futures_util::future::join_all(self.paths.iter().map(|path| ana.get(path))).await;
        replies.into_iter().map(timeless).collect()
    }

    async fn assert_goes_on_at(&self, old: &Server, new: &Server) {
        for ((before, after), path) in
            self.seen_at(old).await.iter().zip(self.seen_at(new).await).zip(&self.paths)
        {
            assert_eq!(*before, after, "{path}");
        }
        Client::spectator(new).post("/sessions", json!({"login": "ana", "password": PASSWORD})).await;
        assert_eq!(self.ben.at(new).act(&self.running, mark("a1")).await["version"], 4);
    }
}

/// So a new table fails these tests until [`Past`] fills it and an import brings it back.
fn assert_no_table_is_empty(imported: &Path) {
    // Seven serve only a running server, a best takes a game with a score, and a checkpoint a follower. The last three
    // come back in the tests of notices, of pruning and of damage.
    let exempt = [
        "nodes",
        "outages",
        "rendezvous",
        "offer_renewals",
        "signals",
        "transfers",
        "sightings",
        "bests",
        "ledger_checkpoints",
        "push_subscriptions",
        "pruned_results",
        "damaged_rows",
    ];
    let db = rusqlite::Connection::open(imported.join("tapete.sqlite")).unwrap();
    let mut tables = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").unwrap();
    for table in tables.query_map((), |row| row.get::<_, String>(0)).unwrap().map(Result::unwrap) {
        let has_rows = db.prepare(&format!("SELECT 1 FROM {table}")).unwrap().exists(()).unwrap();
        assert!(has_rows || exempt.contains(&&*table), "{table} came back empty");
    }
}

#[tokio::test]
async fn a_backup_of_a_running_server_restores_everything() {
    let (old, restored) = (Server::start(), TempDir::new().unwrap());
    let past = Past::lived_on(&old, "sqlite").await;
    let file = restored.path().join("backup.jsonl.gz");
    let file = file.to_str().unwrap();
    for _replacing_the_last in 0..2 {
        assert!(said(&run(old.folder.path(), &["export", file]), true).contains("Exported. Matches: 6."));
    }
    assert!(said(&run(restored.path(), &["import", file, "--dry-run"]), true).contains("is whole"));
    assert!(!restored.path().join("tapete.sqlite").exists());
    let words = said(&run(restored.path(), &["import", file]), true);
    assert!(words.contains("Loading rows: ") && words.contains("Imported. Matches: 6."), "{words}");
    assert_no_table_is_empty(restored.path());
    let new = Server::with_flags(&["--data-dir", restored.path().to_str().unwrap()]);
    past.assert_goes_on_at(&old, &new).await;
}

#[tokio::test]
async fn what_cannot_be_done_is_refused_with_nothing_changed() {
    let (mut server, other) = (Server::start(), TempDir::new().unwrap());
    let folder = server.folder.path().to_owned();
    pair(&server, json!({"turn_seconds": 0})).await;
    let whole = export(&folder, "sqlite");
    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 1;
    for (bytes, fault) in [
        (&whole[..whole.len() - 1], "cut short"),
        (&flipped, ""),
        (b"question,answer", "not a Tapete export"),
    ] {
        let words = said(&import(other.path(), "sqlite", bytes), false);
        assert!(words.contains("nothing was imported") && words.contains(fault), "{words}");
    }
    assert!(said(&run(other.path(), &["export", "backup"]), false).contains("there is no store in"));
    assert_eq!(other.path().read_dir().unwrap().count(), 0);

    assert!(said(&run(&folder, &["export", "tapete.sqlite"]), false).contains("another kind of file"));
    assert!(said(&import(&folder, "sqlite", &whole), false).contains("another Tapete server is using"));
    server.kill();
    assert!(said(&import(&folder, "sqlite", &whole), false).contains("the store is not empty"));
    assert_eq!(rows(&export(&folder, "sqlite")), rows(&whole));
}

#[tokio::test]
async fn an_import_replaces_a_store_that_was_never_used_and_the_remains_of_another_import() {
    let (source, mut unused) = (Server::start(), Server::start());
    let ana = Client::guest(&source, "Ana").await;
    unused.kill();
    let workshop = unused.folder.path().join("importing");
    std::fs::create_dir(&workshop).unwrap();
    std::fs::write(workshop.join("tapete.sqlite"), "half of it").unwrap();
    said(&import(unused.folder.path(), "sqlite", &export(source.folder.path(), "sqlite")), true);
    unused.restart();
    assert_eq!(ana.at(&unused).get("/me").await["name"], "Ana");
}

/// Each has its players and its whole log, or the import would not take it.
async fn assert_exports_under_load_are_whole(store: &str) {
    let server = Server::with_settings(&format!("store.url = {store}\nlimits.rate = off"));
    let play = async {
        loop {
            let (ana, ben, path) = pair(&server, json!({})).await;
            play_out(&ana, &ben, &path).await;
        }
    };
    let (folder, store) = (server.folder.path().to_owned(), store.to_owned());
    let back_up = tokio::task::spawn_blocking(move || {
        let mut with_results = 0;
        while with_results < 3 {
            let bytes = export(&folder, &store);
            said(&import(TempDir::new().unwrap().path(), "sqlite", &bytes), true);
            let rows: Vec<Value> =
                rows(&bytes).iter().map(|row| serde_json::from_str(row).unwrap()).collect();
            let of = |table| rows.iter().filter(move |row| row["table"] == table);
            let matches = of("commits").filter(|commit| commit["version"] == 1).count();
            assert!(of("players").count() >= 2 * matches);
            with_results += usize::from(of("ledger").count() > 0);
        }
    });
    tokio::select! {
        () = play => {}
        outcome = back_up => outcome.unwrap(),
    }
}

#[tokio::test]
async fn an_export_under_load_is_one_instant() {
    assert_exports_under_load_are_whole("sqlite").await;
}

#[tokio::test]
#[ignore = "needs mongod; scripts/test runs it"]
async fn mongodb_export_under_load_is_one_instant() {
    let mongod = Mongod::replica_set().await;
    assert_exports_under_load_are_whole(&mongod.fresh_url()).await;
}

async fn database(url: &str) -> mongodb::Database {
    mongodb::Client::with_uri_str(url).await.unwrap().default_database().unwrap()
}

/// Whatever the order of their fields, and whether a null is written or left out.
async fn documents(url: &str, collection: &str) -> BTreeSet<BTreeSet<String>> {
    let found = database(url).await.collection::<Document>(collection).find(doc! {}).await.unwrap();
    let fields = |document: &Document| {
        let kept = document.iter().filter(|(_, value)| value.as_null().is_none());
        kept.map(|field| format!("{field:?}")).collect()
    };
    found.try_collect::<Vec<_>>().await.unwrap().iter().map(fields).collect()
}

#[tokio::test]
#[ignore = "needs mongod; scripts/test runs it"]
async fn mongodb_to_sqlite_and_back_keeps_every_row_and_field() {
    let (mongod, between) = (Mongod::replica_set().await, TempDir::new().unwrap());
    let (first, last) = (mongod.fresh_url(), mongod.fresh_url());
    let old = Server::with_flags(&["--store", &first]);
    let past = Past::lived_on(&old, &first).await;
    let from_mongodb = export(between.path(), &first);
    said(&import(between.path(), "sqlite", &from_mongodb), true);
    assert_no_table_is_empty(between.path());
    let from_sqlite = export(between.path(), "sqlite");
    assert_eq!(rows(&from_sqlite), rows(&from_mongodb));
    said(&import(between.path(), &last, &from_sqlite), true);

    let tables: BTreeSet<_> =
        rows(&from_sqlite).iter().map(|row| row.split('"').nth(3).unwrap().to_owned()).collect();
    for table in tables {
        assert_eq!(documents(&first, &table).await, documents(&last, &table).await, "{table}");
    }
    past.assert_goes_on_at(&old, &Server::with_flags(&["--store", &last])).await;
    assert!(said(&import(between.path(), &last, &from_sqlite), false).contains("the store is not empty"));
}

#[tokio::test]
#[ignore = "needs mongod; scripts/test runs it"]
async fn mongodb_import_waits_for_servers_to_stop_and_keeps_them_out_until_it_is_whole() {
    let (mongod, source) = (Mongod::replica_set().await, Server::start());
    let (url, folder) = (mongod.fresh_url(), source.folder.path());
    pair(&source, json!({"turn_seconds": 0})).await;
    let bytes = export(folder, "sqlite");
    let running = Server::with_flags(&["--store", &url]);
    assert!(said(&import(folder, &url, &bytes), false).contains("stop it first"));
    drop(running);

    // As an import that was killed leaves it.
    let db = database(&url).await;
    db.collection("meta").insert_one(doc! {"_id": "import"}).await.unwrap();
    db.collection("chat_off").insert_one(doc! {"_id": "7k3m9x2qfa"}).await.unwrap();
    for command in [&["serve", "--port", "0"][..], &["export", "-"]] {
        let words = said(&run(folder, &[command, &["--store", &url]].concat()), false);
        assert!(words.contains("run `tapete import` again"), "{words}");
    }
    said(&import(folder, &url, &bytes), true);
    assert_eq!(rows(&export(folder, &url)), rows(&bytes));
}

#[tokio::test]
#[ignore = "needs mongod; scripts/test runs it"]
async fn mongodb_import_leaves_another_programs_documents_and_the_operators_indexes() {
    let (mongod, source) = (Mongod::replica_set().await, Server::start());
    let (url, folder) = (mongod.fresh_url(), source.folder.path());
    pair(&source, json!({"turn_seconds": 0})).await;
    let (bytes, db) = (export(folder, "sqlite"), database(&url).await);
    let (foreign, commits) = (db.collection("records"), db.collection::<Document>("commits"));
    foreign.insert_one(doc! {"artist": "Rosalía"}).await.unwrap();
    commits.create_index(mongodb::IndexModel::builder().keys(doc! {"own": 1}).build()).await.unwrap();
    assert!(said(&import(folder, &url, &bytes), false).contains("it has records"));
    assert_eq!(foreign.delete_many(doc! {}).await.unwrap().deleted_count, 1);
    said(&import(folder, &url, &bytes), true);
    assert!(commits.list_index_names().await.unwrap().contains(&"own_1".into()));
}

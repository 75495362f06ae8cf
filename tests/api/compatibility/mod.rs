//! What each released format stored still opens, whole. A folder here is never changed or made again.
//!
//! In each, Ana and Ben have a finished and a running match of every game, with an account, chat and a bank. Format 2
//! adds a script, daily puzzles, a retry, a quiz with a picture, a tournament and a moderator:
//!
//! | File, gzipped | Is |
//! |---|---|
//! | `tapete.sqlite` | The data folder's store |
//! | `mongodb.bson` | One document, with the `documents` and `indexes` of each collection |
//! | `export.jsonl` | An export of the same |
//! | `seen.json` | Their tokens, the matches, and what that release answered to Ana |

mod migrating;

use std::io::Read;
use std::path::{Path, PathBuf};

use futures_util::future::join_all;
use mongodb::bson::{Document, doc};
use serde_json::{Value, json};
use tapete_domain::games::Table;
use tempfile::TempDir;

use crate::support::client::Client;
use crate::support::mongod::Mongod;
use crate::support::{Server, tapete};

const FORMATS: [&str; 2] = ["format-1", "format-2"];

fn packed(format: &str, name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/api/compatibility/{format}/{name}.gz"))
}

fn unpacked(format: &str, name: &str) -> Vec<u8> {
    let (file, mut bytes) = (std::fs::File::open(packed(format, name)).unwrap(), Vec::new());
    flate2::read::GzDecoder::new(file).read_to_end(&mut bytes).unwrap();
    bytes
}

#[track_caller]
fn run(folder: &Path, arguments: &[&str]) {
    let output = tapete(folder).args(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

/// A later release may add fields and games, and may change none.
fn assert_kept(old: &Value, new: &Value, place: &str) {
    match (old, new) {
        (Value::Object(old), Value::Object(_)) => {
            old.iter().for_each(|(key, old)| assert_kept(old, &new[key], &format!("{place}.{key}")));
        }
        (Value::Array(old), Value::Array(new))
            if old.len() == new.len() || place.ends_with(".games") && old.len() < new.len() =>
        {
            old.iter().zip(new).for_each(|(old, new)| assert_kept(old, new, &format!("{place}[]")));
        }
        _ => assert_eq!(old, new, "{place}"),
    }
}

/// Each plays as the easy bot would, until the match ends or that many moves are made.
async fn play(players: &[Client; 2], path: &str, moves: u64) {
    let content = tapete_infrastructure::shipped_content();
    for seed in 0..moves {
        let is_awaiting = |seen: &Value| seen["waiting_for"] != json!([]) || seen["status"] == "finished";
        let Some(seat) = players[0].await_reply(path, is_awaiting).await["waiting_for"][0].as_u64() else {
            return;
        };
        let player = &players[seat as usize];
        let seen = player.get(path).await;
        let table: Table = serde_json::from_value(seen["table"].clone()).unwrap();
        let body = json!({"prompt": seen["prompt"]["id"], "move": table.easy_move(&content, seed)});
        player.post(&format!("{path}/moves"), body).await;
    }
}

fn matches_counted(records: &Value) -> Vec<u64> {
    let total = |game: &Value| game["pvp"].as_object().unwrap().values().filter_map(Value::as_u64).sum();
    records["games"].as_array().unwrap().iter().map(total).filter(|&count| count > 0).collect()
}

async fn assert_opens_whole(format: &str, folder: TempDir, store: &str) {
    let seen: Value = serde_json::from_slice(&unpacked(format, "seen.json")).unwrap();
    let texts = |key: &str| Vec::from_iter(seen[key].as_array().unwrap().iter().filter_map(Value::as_str));
    // The running matches have stood still ever since.
    std::fs::write(folder.path().join("server.properties"), "limits.idle_time = 40000d").unwrap();
    let server = Server::in_folder(folder, &["--store", store]);
    let rebuild = || run(server.folder.path(), &["rebuild", "--store", store]);
    let players = [0, 1].map(|seat| Client::spectator(&server).with_token(texts("tokens")[seat]));
    let ana = &players[0];

    for _as_stored_and_then_rebuilt in 0..2 {
        for (path, reply) in seen["replies"].as_object().unwrap() {
            assert_kept(reply, &ana.get(path).await, path);
        }
        rebuild();
    }
    Client::spectator(&server).post("/sessions", seen["login"].clone()).await;

    let running = texts("running");
    join_all(running.iter().map(|path| play(&players, path, 2_000))).await;
    let path = format!("/players/{}/records", ana.get("/me").await["id"].as_str().unwrap());
    assert_eq!(matches_counted(&seen["replies"][&path]), vec![1; running.len()]);
    let records = ana.await_reply(&path, |now| matches_counted(now) == vec![2; running.len()]).await;
    rebuild();
    assert_eq!(ana.get(&path).await, records);
}

fn imported(format: &str, store: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    run(folder.path(), &["import", packed(format, "export.jsonl").to_str().unwrap(), "--store", store]);
    folder
}

#[tokio::test]
async fn sqlite_opens_its_own_file_and_an_export() {
    for format in FORMATS {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("tapete.sqlite"), unpacked(format, "tapete.sqlite")).unwrap();
        tokio::join!(
            assert_opens_whole(format, folder, "sqlite"),
            assert_opens_whole(format, imported(format, "sqlite"), "sqlite"),
        );
    }
}

async fn restore(format: &str, url: &str) {
    let db = mongodb::Client::with_uri_str(url).await.unwrap().default_database().unwrap();
    for (name, dump) in Document::from_reader(&*unpacked(format, "mongodb.bson")).unwrap() {
        let part = |key| dump.as_document().unwrap().get_array(key).unwrap().clone();
        db.run_command(doc! {"createIndexes": &name, "indexes": part("indexes")}).await.unwrap();
        if !part("documents").is_empty() {
            db.run_command(doc! {"insert": name, "documents": part("documents")}).await.unwrap();
        }
    }
}

#[tokio::test]
#[ignore = "needs mongod; scripts/test runs it"]
async fn mongodb_opens_its_own_collections_and_an_export() {
    let mongod = Mongod::replica_set().await;
    for format in FORMATS {
        let (own, other) = (mongod.fresh_url(), mongod.fresh_url());
        restore(format, &own).await;
        tokio::join!(
            assert_opens_whole(format, TempDir::new().unwrap(), &own),
            assert_opens_whole(format, imported(format, &other), &other),
        );
    }
}

//! From format 1 to this one, when it does not go smoothly.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::{Child, Stdio};
use std::time::Duration;

use mongodb::bson::{Document, doc};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{assert_opens_whole, imported, restore, unpacked};
use crate::support::client::Client;
use crate::support::mongod::Mongod;
use crate::support::{Server, printed, tapete};

const OLD: &str = "format-1";

fn old_folder() -> (TempDir, rusqlite::Connection) {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("tapete.sqlite"), unpacked(OLD, "tapete.sqlite")).unwrap();
    let db = rusqlite::Connection::open(folder.path().join("tapete.sqlite")).unwrap();
    (folder, db)
}

fn format_of(db: &rusqlite::Connection) -> i64 {
    db.pragma_query_value(None, "user_version", |row| row.get(0)).unwrap()
}

/// Without what an upload happens to be called.
fn exported(folder: &Path, store: &str) -> BTreeSet<String> {
    let output = tapete(folder).args(["export", "-", "--store", store]).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let text = std::io::read_to_string(flate2::read::GzDecoder::new(&output.stdout[..])).unwrap();
    let row = |line: &str| {
        let mut row: Value = serde_json::from_str(line).unwrap();
        row.as_object_mut().unwrap().remove("upload");
        row.sort_all_objects();
        row.get("table").is_some().then(|| row.to_string())
    };
    text.lines().filter_map(row).collect()
}

fn serve(folder: &Path, store: &str) -> Child {
    tapete(folder).args(["serve", "--port", "0", "--store", store]).stdout(Stdio::null()).spawn().unwrap()
}

async fn kill_once(mut server: Child, has_come_far: impl AsyncFn() -> bool) {
    while !has_come_far().await {
        assert_eq!(server.try_wait().unwrap(), None);
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    server.kill().unwrap();
    server.wait().unwrap();
}

fn assert_migrates_whole(folder: &Path, store: &str, before: &BTreeSet<String>) {
    printed(tapete(folder).args(["players", "list", "--store", store])).unwrap();
    assert_eq!(exported(folder, store), *before);
    assert!(
        ["banks", "bank_parts"]
            .iter()
            .all(|name| before.iter().any(|row| row.contains(&format!("\"{name}\""))))
    );
}

#[tokio::test]
async fn sqlite_killed_midway_is_as_it_was_and_migrates_at_the_next_start() {
    let (folder, db) = old_folder();
    let before = exported(folder.path(), "sqlite");
    assert_eq!(before, exported(imported(OLD, "sqlite").path(), "sqlite"));
    // The last step then writes more than SQLite's cache holds, and never ends.
    let snag = "CREATE TABLE snag (bytes); CREATE TRIGGER snag AFTER UPDATE ON bests BEGIN
                INSERT INTO snag VALUES (zeroblob(9000000));
                SELECT count(*) FROM (WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT i FROM n); END";
    db.execute_batch(snag).unwrap();
    let log = folder.path().join("tapete.sqlite-wal");
    kill_once(serve(folder.path(), "sqlite"), async || log.metadata().is_ok_and(|it| it.len() > 4_000_000))
        .await;

    assert_eq!(format_of(&db), 1);
    db.execute_batch("DROP TRIGGER snag; DROP TABLE snag").unwrap();
    assert_migrates_whole(folder.path(), "sqlite", &before);
    assert_eq!(format_of(&db), 2);
    assert_opens_whole(OLD, folder, "sqlite").await;
}

#[tokio::test]
async fn sqlite_is_copied_before_it_is_migrated_or_else_left_alone() {
    let ((folder, db), restored) = (old_folder(), TempDir::new().unwrap());
    let list =
        |backups| printed(tapete(folder.path()).env("TAPETE_BACKUP_DIR", backups).args(["players", "list"]));
    assert!(list("tapete.sqlite/no folder").unwrap_err().contains("could not be backed up first"));
    assert_eq!(format_of(&db), 1);
    for _migrating_and_then_not in 0..2 {
        list("copies").unwrap();
    }
    let copies =
        Vec::from_iter(folder.path().join("copies").read_dir().unwrap().map(|it| it.unwrap().path()));
    assert!(copies.len() == 1 && copies[0].to_str().unwrap().ends_with("-format-1.sqlite"), "{copies:?}");
    std::fs::copy(&copies[0], restored.path().join("tapete.sqlite")).unwrap();
    assert_eq!(format_of(&rusqlite::Connection::open(&copies[0]).unwrap()), 1);
    assert_eq!(exported(restored.path(), "sqlite"), exported(folder.path(), "sqlite"));
}

#[test]
fn sqlite_is_not_migrated_under_a_running_server_but_can_be_exported() {
    let (folder, db) = old_folder();
    let _server = tapete_infrastructure::DataFolder::lock(folder.path()).unwrap();
    let refusal = printed(tapete(folder.path()).args(["players", "list"])).unwrap_err();
    assert!(refusal.contains("a server of an earlier release"), "{refusal}");
    assert!(!exported(folder.path(), "sqlite").is_empty());
    assert_eq!(format_of(&db), 1);
}

async fn assert_bests_and_bank_are_in_use(folder: TempDir, store: &str) {
    let seen: Value = serde_json::from_slice(&unpacked(OLD, "seen.json")).unwrap();
    let server = Server::in_folder(folder, &["--store", store]);
    let ana = Client::spectator(&server).with_token(seen["tokens"][0].as_str().unwrap());
    let alone =
        async |setup| ana.get(&ana.create(json!({"setup": setup, "seats": [{"kind": "me"}]})).await).await;
    let finished = ana.get("/me/matches?status=finished&game=trivia").await;
    let view = &alone(finished["items"][0]["setup"].clone()).await["table"]["view"];
    assert!(view["server_best"].is_number(), "{view}");
    let bank = &ana.get("/banks").await["items"][0];
    let quiz =
        alone(json!({"game": "trivia", "options": {"bank": bank["id"], "questions": bank["size"]}})).await;
    assert_eq!(quiz["status"], "playing");
}

#[tokio::test]
async fn sqlite_keeps_bests_and_banks() {
    assert_bests_and_bank_are_in_use(old_folder().0, "sqlite").await;
}

#[tokio::test]
#[ignore = "needs mongod; scripts/test runs it"]
async fn mongodb_keeps_bests_and_banks() {
    let mongod = Mongod::replica_set().await;
    let url = mongod.fresh_url();
    restore(OLD, &url).await;
    assert_bests_and_bank_are_in_use(TempDir::new().unwrap(), &url).await;
}

#[tokio::test]
#[ignore = "needs mongod; scripts/test runs it"]
async fn mongodb_killed_midway_goes_on_at_the_next_start() {
    let (mongod, folder) = (Mongod::replica_set().await, TempDir::new().unwrap());
    let url = mongod.fresh_url();
    restore(OLD, &url).await;
    let db = mongodb::Client::with_uri_str(&url).await.unwrap().default_database().unwrap();
    let [parts, banks, mutes, off, names] = ["bank_parts", "banks", "mutes", "chat_off", "local_names"]
        .map(|name| db.collection::<Document>(name));
    // What the fixture has none of, and a part that a failure left.
    let (ana, ben, id) = ("p000000000001", "p000000000002", "7k3m9x2qfa");
    mutes.insert_one(doc! {"_id": format!("{ana}:{ben}"), "player": ana, "muted": ben}).await.unwrap();
    off.insert_one(doc! {"_id": id}).await.unwrap();
    names.insert_one(doc! {"_id": id, "creator": ana, "names": r#"["Begoña"]"#}).await.unwrap();
    parts.insert_one(doc! {"upload": "failed", "place": 0_i64, "questions": "[]"}).await.unwrap();
    let before = exported(folder.path(), &url);
    assert!(
        ["muted_id", "chat_off", "Begoña"].iter().all(|word| before.iter().any(|row| row.contains(word)))
    );

    // An open transaction holds up the step that rewrites the banks.
    let mut snag = db.client().start_session().await.unwrap();
    snag.start_transaction().await.unwrap();
    banks.update_many(doc! {}, doc! {"$set": {"held": true}}).session(&mut snag).await.unwrap();
    let rewritten = doc! {"json": {"$exists": true}};
    kill_once(serve(folder.path(), &url), async || {
        mutes.find_one(rewritten.clone()).await.unwrap().is_some()
    })
    .await;
    assert_eq!(banks.count_documents(rewritten).await.unwrap(), 0);
    snag.abort_transaction().await.unwrap();

    assert_migrates_whole(folder.path(), &url, &before);
    assert_eq!(parts.count_documents(doc! {"upload": "failed"}).await.unwrap(), 0);
    assert_opens_whole(OLD, folder, &url).await;
}

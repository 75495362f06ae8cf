//! The backups that a server takes by itself.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde_json::json;
use tempfile::TempDir;

use crate::support::client::Client;
use crate::support::{Server, printed, tapete};
use crate::{mark, pair};

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    let mut names = Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
    names.sort_unstable();
    names
}

/// Gives the newest file, once the folder holds these others and one more.
async fn await_backup(folder: &Path, others: &[String]) -> PathBuf {
    for _ in 0..3_000 {
        let mut names = names_in(folder);
        if let Some(newest) = names.pop().filter(|newest| names == others && newest.starts_with("tapete-")) {
            return folder.join(newest);
        }
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    panic!("it holds {:?}", names_in(folder));
}

#[tokio::test]
async fn the_days_backup_restores_a_match() {
    let (mut server, restored) = (Server::start(), TempDir::new().unwrap());
    let (ana, ben, path) = pair(&server, json!({"turn_seconds": 0})).await;
    ana.act(&path, mark("b2")).await;
    // Should the first look have come late.
    server.kill();
    let folder = server.folder.path().join("backups");
    _ = fs::remove_dir_all(&folder);
    server.restart();
    let backup = await_backup(&folder, &[]).await;
    printed(tapete(restored.path()).arg("import").arg(backup)).unwrap();
    assert_eq!(ben.at(&Server::in_folder(restored, &[])).act(&path, mark("a1")).await["version"], 4);
}

#[tokio::test]
async fn older_backups_go_by_count_and_by_size_and_other_files_stay() {
    for (setting, kept) in [("backup.count = 3", 2), ("backup.size = 150KiB", 1), ("backup.size = 1B", 0)] {
        let mut server = Server::with_settings(&format!("backup.dir = safe\n{setting}"));
        let id = Client::guest(&server, "Ana").await.get("/server").await["store_id"].clone();
        server.kill();
        let folder = server.folder.path().join("safe");
        _ = fs::remove_dir_all(&folder);
        fs::create_dir(&folder).unwrap();
        let foreign = ["notes.txt", "tapete-2020-01-01T000000Z-0123456789abcdef.jsonl.gz"].map(String::from);
        let mut own = vec!["tapete-2021-01-01T000000Z-format-1.sqlite".to_owned()];
        own.extend(
            (2..6).map(|day| format!("tapete-2021-01-0{day}T000000Z-{}.jsonl.gz", id.as_str().unwrap())),
        );
        for name in foreign.iter().chain(&own).map(String::as_str).chain([".tapete-export-killed"]) {
            let file = File::create(folder.join(name)).unwrap();
            file.set_len(100_000).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_hours(25)).unwrap();
        }
        server.restart();
        await_backup(&folder, &[&foreign[..], &own[own.len() - kept..]].concat()).await;
    }
}

//! What an operator does to a data folder by accident.

use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use serde_json::json;
use tempfile::TempDir;

use crate::support::client::Client;
use crate::support::mongod::Mongod;
use crate::support::{Server, printed, tapete};
use crate::{code, mark, pair};

fn run(folder: &Path, arguments: &[&str]) -> Result<String, String> {
    printed(tapete(folder).args(arguments))
}

fn log_bytes(server: &Server) -> u64 {
    server.folder.path().join("tapete.sqlite-wal").metadata().unwrap().len()
}

pub(crate) async fn await_empty_log(server: &Server) {
    for _ in 0..3_000 {
        if log_bytes(server) == 0 {
            return;
        }
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    panic!("the log was never folded in");
}

async fn store_id(server: &Server) -> String {
    Client::spectator(server).get("/server").await["store_id"].as_str().unwrap().into()
}

fn assert_no_store_is_made(folder: &Path, store: &str) {
    fs::write(folder.join("quiz.csv"), "question,answer,wrong 1\nSky?,Blue,Red").unwrap();
    let run = |line: &str| run(folder, &Vec::from_iter(line.split(' ').chain(["--store", store])));
    assert!(run("questions import --dry-run quiz.csv").unwrap().contains("1 new"));
    for line in [
        "players list",
        "players ban ana",
        "questions list",
        "questions remove 9x7m3q4f8d2k",
        "rebuild",
        "export out",
    ] {
        assert!(run(line).unwrap_err().contains("there is no store in"), "{line}");
    }
    assert_eq!(folder.read_dir().unwrap().count(), 1);
    run("questions import quiz.csv").unwrap();
    assert!(run("questions list").unwrap().contains("quiz"));
}

#[test]
fn only_adding_something_makes_a_store() {
    assert_no_store_is_made(TempDir::new().unwrap().path(), "sqlite");
}

#[tokio::test]
#[ignore = "needs mongod; scripts/test runs it"]
async fn mongodb_gets_a_store_only_from_adding_something() {
    let mongod = Mongod::replica_set().await;
    assert_no_store_is_made(TempDir::new().unwrap().path(), &mongod.fresh_url());
}

#[tokio::test]
async fn an_export_replaces_only_its_own_stores_and_carries_the_stores_id() {
    let (mut real, wrong, restored) = (Server::start(), Server::start(), TempDir::new().unwrap());
    let (file, id) = (restored.path().join("backup.gz"), store_id(&real).await);
    let export = |server: &Server, flags: &[&str]| {
        run(server.folder.path(), &[&["export", file.to_str().unwrap()], flags].concat())
    };
    for name in ["Ana", "Ben"] {
        Client::guest(&real, name).await;
        export(&real, &[]).unwrap();
    }
    let backup = fs::read(&file).unwrap();
    for _empty_and_then_used in 0..2 {
        assert!(export(&wrong, &[]).unwrap_err().contains("an export of another store"));
        Client::guest(&wrong, "Cai").await;
    }
    assert!(fs::read(&file).unwrap() == backup);

    run(restored.path(), &["import", "backup.gz"]).unwrap();
    export(&wrong, &["--force"]).unwrap();
    real.restart();
    assert_eq!(
        [store_id(&real).await, store_id(&Server::in_folder(restored, &[])).await],
        [id.clone(), id.clone()]
    );
    assert_ne!(store_id(&wrong).await, id);
}

#[tokio::test]
async fn a_store_that_has_lost_a_file_is_refused_until_it_is_back() {
    let mut server = Server::start();
    let (ana, _, path) = pair(&server, json!({"turn_seconds": 0})).await;
    await_empty_log(&server).await;
    // A reader keeps the next move in the log.
    let folder = server.folder.path().to_owned();
    let reader = rusqlite::Connection::open(folder.join("tapete.sqlite")).unwrap();
    reader.execute_batch("BEGIN; SELECT * FROM players").unwrap();
    reader.set_db_config(rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).unwrap();
    ana.act(&path, mark("b2")).await;
    server.kill();
    drop(reader);

    for (name, is_emptied, complaint) in [
        ("tapete.sqlite", false, "is missing or empty"),
        ("tapete.sqlite", true, "is missing or empty"),
        ("tapete.sqlite-wal", false, "lacks the last 1 changes"),
    ] {
        let (file, bytes) = (folder.join(name), fs::read(folder.join(name)).unwrap());
        if is_emptied { fs::write(&file, "") } else { fs::remove_file(&file) }.unwrap();
        for command in [&["serve", "--port", "0"][..], &["export", "out"], &["players", "list"]] {
            let refusal = run(&folder, command).unwrap_err();
            assert!(refusal.contains(complaint) && refusal.contains("put "), "{refusal}");
        }
        fs::write(file, bytes).unwrap();
    }
    server.restart();
    assert_eq!(ana.get(&path).await["version"], 3);
}

#[tokio::test]
async fn a_folder_that_is_deleted_takes_no_move_and_is_rescued() {
    let parent = TempDir::new().unwrap();
    let data = parent.path().join("data");
    let server = Server::with_flags(&["--data-dir", data.to_str().unwrap()]);
    let (ana, ben, path) = pair(&server, json!({"turn_seconds": 0})).await;
    ana.act(&path, mark("b2")).await;
    let reply = ben.move_for(&path, mark("a1")).await;
    // The server may be writing records.json meanwhile.
    while fs::remove_dir_all(&data).is_err() {}
    for _ in 0..2 {
        assert_eq!(code(ben.try_post(&format!("{path}/moves"), reply.clone()).await), "unavailable");
    }
    assert_eq!(ana.page("/readyz").send().await.unwrap().status(), 503);
    drop(server);

    let files =
        [parent.path(), &data].into_iter().flat_map(fs::read_dir).flatten().map(|it| it.unwrap().path());
    let rescued = Vec::from_iter(files.filter(|file| file.to_str().unwrap().contains(".rescued-")));
    let fresh = TempDir::new().unwrap();
    fs::copy(&rescued[0], fresh.path().join("tapete.sqlite")).unwrap();
    assert!(ana.at(&Server::in_folder(fresh, &[])).get(&path).await["version"] == 3);
}

#[tokio::test]
async fn a_copy_of_a_quiet_servers_file_is_whole_and_a_stalled_export_holds_no_log() {
    let server = Server::start();
    let (ana, _, path) = pair(&server, json!({"turn_seconds": 0})).await;
    // More than a pipe holds, however it is packed.
    let noise = (0..30_000_u64).map(|n| format!("{:x}?,Yes,No\n", n.wrapping_mul(0x9e37_79b9_7f4a_7c15)));
    let sheet: String = ["question,answer,wrong 1\n".into()].into_iter().chain(noise).collect();
    assert!(
        ana.request(reqwest::Method::POST, "/banks").body(sheet).send().await.unwrap().status().is_success()
    );
    let mut stalled =
        tapete(server.folder.path()).args(["export", "-"]).stdout(Stdio::piped()).spawn().unwrap();
    std::io::Read::read_exact(stalled.stdout.as_mut().unwrap(), &mut [0; 100]).unwrap();
    ana.act(&path, mark("b2")).await;
    await_empty_log(&server).await;
    assert_eq!(stalled.try_wait().unwrap(), None);
    stalled.kill().unwrap();
    stalled.wait().unwrap();

    let copy = TempDir::new().unwrap();
    fs::copy(server.folder.path().join("tapete.sqlite"), copy.path().join("tapete.sqlite")).unwrap();
    assert_eq!(ana.at(&Server::in_folder(copy, &[])).get(&path).await["version"], 3);
}

#[cfg(unix)]
#[tokio::test]
async fn the_stores_files_are_private_in_a_folder_that_is_not() {
    use std::os::unix::fs::PermissionsExt;

    let mut server = Server::start();
    let files =
        ["", "-wal", "-shm"].map(|ending| server.folder.path().join(format!("tapete.sqlite{ending}")));
    for _new_and_then_as_an_earlier_release_left_them in 0..2 {
        for file in &files {
            assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600, "{file:?}");
            fs::set_permissions(file, PermissionsExt::from_mode(0o644)).unwrap();
        }
        server.restart();
    }
}

#[cfg(unix)]
#[test]
fn a_tilde_is_the_home_folder_unless_a_store_was_made_under_that_name() {
    let (home, work) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    fs::write(work.path().join("quiz.csv"), "question,answer,wrong 1\nSky?,Blue,Red").unwrap();
    let run = |line: &str| {
        printed(
            tapete(work.path())
                .env("HOME", home.path())
                .env("TAPETE_DATA_DIR", "~/games")
                .args(line.split(' ')),
        )
    };
    run("questions import quiz.csv").unwrap();
    fs::create_dir(work.path().join("~")).unwrap();
    fs::rename(home.path().join("games"), work.path().join("~/games")).unwrap();
    assert!(run("questions list").unwrap().contains("quiz"));
}

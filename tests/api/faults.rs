//! A store that fails a write, or does it and says that it failed.

use mongodb::bson::doc;
use serde_json::json;

use crate::support::Server;
use crate::support::client::Client;
use crate::support::mongod::Mongod;
use crate::{code, mark, pair};

#[tokio::test]
async fn a_failed_write_is_seen_by_nobody_and_can_be_sent_again() {
    let server = Server::start();
    let (ana, ben, path) = pair(&server, json!({"turn_seconds": 0})).await;
    let (moves, first) = (format!("{path}/moves"), ana.move_for(&path, mark("b2")).await);
    let db = rusqlite::Connection::open(server.folder.path().join("tapete.sqlite")).unwrap();
    db.busy_timeout(std::time::Duration::from_secs(60)).unwrap();

    db.execute_batch("CREATE TRIGGER fault BEFORE INSERT ON commits BEGIN SELECT RAISE(ABORT, 'fault'); END")
        .unwrap();
    assert_eq!(code(ana.try_post(&moves, first.clone()).await), "unavailable");
    assert_eq!(ben.get(&path).await["version"], 2);

    db.execute_batch("DROP TRIGGER fault").unwrap();
    assert_eq!(ana.post(&moves, first).await["version"], 3);
}

#[tokio::test]
#[ignore = "needs mongod; scripts/test runs it"]
async fn mongodb_doubtful_write_is_found_and_counts_once() {
    let mongod = Mongod::replica_set().await;
    let url = mongod.fresh_url();
    let server = Server::with_flags(&["--store", &url]);
    let (ana, ben, path) = pair(&server, json!({"turn_seconds": 0})).await;
    let (moves, first) = (format!("{path}/moves"), ana.move_for(&path, mark("b2")).await);
    let mut events = ben.events(&format!("{path}/stream")).await;
    assert_eq!(events.next().await.unwrap()["version"], 2);

    let client = mongodb::Client::with_uri_str(&url).await.unwrap();
    let unconfirmed = doc! {
        "failCommands": ["insert"],
        "namespace": format!("{}.commits", client.default_database().unwrap().name()),
        "writeConcernError": {"code": 64, "errmsg": "waiting for replication timed out"},
    };
    let fail_once = doc! {"configureFailPoint": "failCommand", "mode": {"times": 1}, "data": unconfirmed};
    client.database("admin").run_command(fail_once).await.unwrap();

    assert_eq!(code(ana.try_post(&moves, first.clone()).await), "unavailable");
    assert_eq!(events.next().await.unwrap()["version"], 3);
    assert_eq!(ana.post(&moves, first).await["version"], 3);
}

#[tokio::test]
#[ignore = "needs mongod; scripts/test runs it"]
async fn mongodb_ends_the_transaction_that_a_dead_node_left_and_no_other_programs() {
    // Its own, on which MongoDB never ends one by itself.
    let flags = ["--replSet", "rs0", "--setParameter", "transactionLifetimeLimitSeconds=3600"];
    let members = [Mongod::start(&flags).await];
    Mongod::initiate(&members).await;
    assert_orphans_are_ended(&Mongod::url(&members, "tapete")).await;
}

#[cfg(unix)]
#[tokio::test]
#[ignore = "needs mongod; scripts/test runs it"]
async fn mongodb_ends_it_behind_mongos_for_a_user_who_can_only_read_and_write() {
    let key = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(key.path(), "ForThisTestAlone").unwrap();
    let key = key.path().to_str().unwrap();
    let set = async |role, name| {
        let endless = "transactionLifetimeLimitSeconds=3600";
        let members =
            [Mongod::start(&[role, "--replSet", name, "--keyFile", key, "--setParameter", endless]).await];
        Mongod::initiate_as(name, &members).await;
        (format!("{name}/{}", members[0].host()), members)
    };
    let ((config, _config), (shard, _shard)) =
        tokio::join!(set("--configsvr", "cfg"), set("--shardsvr", "one"));
    let router = Mongod::router(&["--configdb", &config, "--keyFile", key]).await;
    let user = |name, role| doc! {"createUser": name, "pwd": "secret", "roles": [role]};
    router.admin().await.run_command(user("root", "root")).await.unwrap();
    let root =
        mongodb::Client::with_uri_str(format!("mongodb://root:secret@{}", router.host())).await.unwrap();
    root.database("admin").run_command(doc! {"addShard": shard}).await.unwrap();
    root.database("tapete").run_command(user("tapete", "readWrite")).await.unwrap();
    assert_orphans_are_ended(&format!("mongodb://tapete:secret@{}/tapete", router.host())).await;
}

async fn assert_orphans_are_ended(url: &str) {
    let server = Server::with_flags(&["--store", url]);
    let leave_open = async |program: &str, collection: &str| {
        let mut options = mongodb::options::ClientOptions::parse(url).await.unwrap();
        options.app_name = Some(program.into());
        let client = mongodb::Client::with_options(options).unwrap();
        let mut session = client.start_session().await.unwrap();
        session.start_transaction().await.unwrap();
        let documents = client.database("tapete").collection::<mongodb::bson::Document>(collection);
        documents.update_one(doc! {}, doc! {"$set": {"held": true}}).session(&mut session).await.unwrap();
        session
    };
    let mut strangers = leave_open("another program", "meta").await;
    let mut orphan = leave_open("tapete", "checkpoints").await;

    let (ana, ben, path) = pair(&server, json!({"turn_seconds": 0})).await;
    crate::play_out(&ana, &ben, &path).await;
    crate::await_tally(&ana, json!({"won": 1, "lost": 0, "drawn": 0})).await;
    assert!(orphan.commit_transaction().await.is_err());
    strangers.commit_transaction().await.unwrap();
}

fn signal(mongod: &Mongod, name: &str) {
    let sent = std::process::Command::new("sh")
        .args(["-c", &format!("kill -{name} {}", mongod.process.id())])
        .status();
    assert!(sent.unwrap().success());
}

#[tokio::test]
#[ignore = "needs mongod; scripts/test runs it"]
async fn mongodb_that_is_frozen_gets_every_request_a_503_and_loses_nothing() {
    let members = [Mongod::start(&["--replSet", "rs0"]).await];
    Mongod::initiate(&members).await;
    let server = Server::with_flags(&["--store", &Mongod::url(&members, "tapete"), "--log-level=error"]);
    let (ana, ben, path) = pair(&server, json!({"turn_seconds": 0})).await;
    let (moves, first) = (format!("{path}/moves"), ana.move_for(&path, mark("b2")).await);

    signal(&members[0], "STOP");
    let stranger = Client::spectator(&server);
    let outcomes = tokio::join!(
        stranger.try_post("/players", json!({"name": "Cai"})),
        stranger.try_get("/matches"),
        stranger.try_get(&path),
        ana.try_post(&moves, first.clone()),
    );
    signal(&members[0], "CONT");
    assert_eq!(<[_; 4]>::from(outcomes).map(code), ["unavailable"; 4]);
    assert_eq!(ana.post(&moves, first).await["version"], 3);
    assert_eq!(ben.act(&path, mark("a1")).await["version"], 4);
}

//! Records, against what the tests work out for themselves from the moves and the views.

mod boards;
mod cards;
mod crashes;
mod leaderboards;
mod puzzles;
mod script;

pub(crate) use puzzles::possible_words;
use script::Script;

use crate::support::Server;
use crate::support::mongod::Mongod;

macro_rules! scripted {
    ($($module:ident::$game:ident,)+) => {
        $(#[tokio::test]
        async fn $game() {
            let server = Server::start();
            let mut script = Script::new(&server, stringify!($game)).await;
            $module::$game(&mut script).await;
            script.check().await;
            let scripts = [script];
            rebuilding_changes_nothing(&server, &[], &scripts, async || spoil_sqlite(&server)).await;
        })+

        #[tokio::test]
        #[ignore = "needs mongod; scripts/test runs it"]
        async fn mongodb_keeps_the_same_for_every_game() {
            let mongod = Mongod::replica_set().await;
            let url = mongod.fresh_url();
            let server = Server::with_flags(&["--store", &url]);
            let scripts = futures_util::future::join_all([$(Box::pin(async {
                let mut script = Script::new(&server, stringify!($game)).await;
                $module::$game(&mut script).await;
                script.check().await;
                script
            }) as futures_util::future::LocalBoxFuture<Script>,)+]).await;
            rebuilding_changes_nothing(&server, &["--store", &url], &scripts, async || spoil_mongodb(&url).await).await;
        }
    };
}

scripted! {
    boards::tictactoe,
    boards::connect_four,
    boards::battleship,
    cards::crazy_eights,
    cards::pucherin,
    cards::blackjack,
    puzzles::minesweeper,
    puzzles::wordle,
    puzzles::trivia,
}

/// It runs beside the server, on read models that are partly gone and partly wrong.
async fn rebuilding_changes_nothing(
    server: &Server,
    flags: &[&str],
    scripts: &[Script],
    spoil: impl AsyncFn(),
) {
    let read_all = async || futures_util::future::join_all(scripts.iter().map(Script::read_models)).await;
    let before = read_all().await;
    spoil().await;
    assert_ne!(read_all().await, before);
    let rebuilt = crate::support::tapete(server.folder.path()).arg("rebuild").args(flags).output().unwrap();
    let said = String::from_utf8_lossy(&rebuilt.stdout);
    let finished: usize = scripts.iter().map(|script| script.finished).sum();
    assert!(rebuilt.status.success() && said.contains(&format!("Finished: {finished}.")), "{rebuilt:?}");
    assert_eq!(read_all().await, before);
}

fn sqlite_of(server: &Server) -> rusqlite::Connection {
    let db = rusqlite::Connection::open(server.folder.path().join("tapete.sqlite")).unwrap();
    db.busy_timeout(std::time::Duration::from_secs(60)).unwrap();
    db
}

async fn mongodb_at(url: &str) -> mongodb::Database {
    mongodb::Client::with_uri_str(url).await.unwrap().default_database().unwrap()
}

fn spoil_sqlite(server: &Server) {
    let spoil = "DELETE FROM summaries WHERE rowid % 2; UPDATE summaries SET version = 9999;
                 UPDATE records SET body = '{}'; UPDATE standings SET merit = merit + 1000000;
                 UPDATE bests SET score = 1000000";
    sqlite_of(server).execute_batch(spoil).unwrap();
}

async fn spoil_mongodb(url: &str) {
    use mongodb::bson::{Document, doc};
    let db = mongodb_at(url).await;
    db.collection::<Document>("summaries").delete_many(doc! {}).await.unwrap();
    for (collection, change) in [
        ("records", doc! {"$set": {"body": "{}"}}),
        ("standings", doc! {"$inc": {"merit": 1_000_000_i64}}),
        ("bests", doc! {"$set": {"score": 1_000_000_i64}}),
    ] {
        db.collection::<Document>(collection).update_many(doc! {}, change).await.unwrap();
    }
}

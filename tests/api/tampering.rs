//! Changes stored rows behind the server's back.

use std::time::Duration;

use mongodb::bson::{Document, doc};
use serde_json::json;

use crate::backups::{export, import};
use crate::site::Site;
use crate::support::Server;
use crate::{id_in, until};

#[derive(Clone, Copy)]
pub(crate) enum Row<'a> {
    /// Of the match at this path, with this version.
    Commit(&'a str, u32),
    Summary(&'a str),
    /// Of this player, at tic-tac-toe.
    Record(&'a str),
}

impl Site {
    /// Fails if that leaves the row's body as it was.
    pub(crate) async fn edit(&self, row: Row<'_>, change: impl Fn(&str) -> String) {
        let (table, key, condition) = match row {
            Row::Commit(path, version) => (
                "commits",
                format!("{}:{version:010}", id_in(path)),
                format!(
                    "version = {version} AND match_key = (SELECT key FROM matches WHERE id = '{}')",
                    id_in(path)
                ),
            ),
            Row::Summary(path) => ("summaries", id_in(path).into(), format!("id = '{}'", id_in(path))),
            Row::Record(player) => {
                ("records", format!("{player}:tictactoe"), format!("player_id = '{player}'"))
            }
        };
        let changed = |old: &str| Some(change(old)).filter(|new| new != old).expect(old);
        if self.store == "sqlite" {
            let db = self.sqlite_file();
            let old: String = db
                .query_one(&format!("SELECT body FROM {table} WHERE {condition}"), (), |row| row.get(0))
                .unwrap();
            db.execute(&format!("UPDATE {table} SET body = ? WHERE {condition}"), [changed(&old)]).unwrap();
        } else {
            let (rows, key) = (self.collection(table).await, doc! {"_id": key});
            let old = rows.find_one(key.clone()).await.unwrap().unwrap();
            rows.update_one(key, doc! {"$set": {"body": changed(old.get_str("body").unwrap())}})
                .await
                .unwrap();
        }
    }

    /// Waits until the summaries of all but so many unfinished matches are final in the store.
    pub(crate) async fn await_settled(&self, unfinished: u64) {
        let unsettled = async || match &*self.store {
            "sqlite" => {
                let count = "SELECT count(*) FROM matches WHERE NOT settled";
                self.sqlite_file().query_one(count, (), |row| row.get::<_, u32>(0)).unwrap().into()
            }
            _ => self.collection("commits").await.count_documents(doc! {"unsettled": true}).await.unwrap(),
        };
        until(async || unsettled().await == unfinished).await;
    }

    pub(crate) fn sqlite_file(&self) -> rusqlite::Connection {
        let db = rusqlite::Connection::open(self.near().folder.path().join("tapete.sqlite")).unwrap();
        db.busy_timeout(Duration::from_mins(1)).unwrap();
        db
    }

    async fn collection(&self, name: &str) -> mongodb::Collection<Document> {
        mongodb::Client::with_uri_str(&self.store).await.unwrap().default_database().unwrap().collection(name)
    }

    /// Makes the match seem to have ended so long before.
    pub(crate) async fn age(&self, path: &str, days: i64) {
        let older = |body: &str| {
            let mut summary: serde_json::Value = serde_json::from_str(body).unwrap();
            summary["changed_at"] = json!(summary["changed_at"].as_i64().unwrap() - days * 86_400_000);
            summary.to_string()
        };
        self.edit(Row::Summary(path), older).await;
    }

    pub(crate) fn export(&self) -> Vec<u8> {
        export(self.near().folder.path(), &self.store)
    }

    /// A new server on SQLite, from an export of this one.
    pub(crate) fn exported_and_imported(&self) -> Server {
        let folder = tempfile::TempDir::new().unwrap();
        let output = import(folder.path(), "sqlite", &self.export());
        assert!(output.status.success(), "{output:?}");
        Server::in_folder(folder, &[])
    }
}

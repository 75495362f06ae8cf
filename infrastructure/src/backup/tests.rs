use std::collections::BTreeSet;
use std::fs;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use sha2::{Digest, Sha256};
use tapete_application::COLLECTIONS;

use super::tables::{DISPOSABLE, TABLES, is_accounted_for};
use super::*;
use crate::SqliteStore;

/// Version 1 as it was released. These lines never change.
const VERSION_1: &str = r#"{"format":"tapete-export","version":1,"release":"0.1.0","made_at":1}
{"table":"players","id":"p000000000001","name":"Begoña","program":false,"standing":"active","login":null,"password_hash":null,"unsettled":false,"created_at":1}
{"table":"tokens","hash":"00000000000000000000000000000000000000000000000000000000000000ff","player_id":"p000000000001","kind":"named","name":"Bot","created_at":2}
{"table":"local_names","match_id":"7k3m9x2qfa","creator_id":"p000000000001","names":["Ben"]}
{"table":"chat","match_id":"7k3m9x2qfa","number":1,"draft":"7","player_id":"p000000000001","text":"¡\"Hola\"!","sent_at":3}
{"table":"chat_off","match_id":"7k3m9x2qfa"}
{"table":"mutes","player_id":"p000000000001","muted_id":"p000000000002"}
{"table":"idempotency_keys","player_id":"p000000000001","key":"a:b","request":"ff","created":"7k3m9x2qfa","claimed_at":4}
"#;

fn sealed(lines: &str) -> Vec<u8> {
    let seal = writer::seal(lines.lines().count() as u64 - 1, Sha256::new_with_prefix(lines));
    format!("{lines}{seal}\n").into()
}

fn read(bytes: &[u8]) -> Result<Vec<Item>, BackupError> {
    let mut reader = Reader::begin(bytes, COLLECTIONS)?;
    std::iter::from_fn(|| reader.next().transpose()).collect()
}

fn cells(items: Vec<Item>) -> Vec<Row> {
    let cells = |item| match item {
        Item::Row(_, row) => row,
        Item::Document(_, entry) => vec![Cell::Text(entry.json)],
    };
    items.into_iter().map(cells).collect()
}

fn packed(items: &[Item]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut writer = Writer::begin(&mut bytes, &|_, _, _| {}).unwrap();
    for item in items {
        match item {
            Item::Row(table, row) => writer.row(table, row).unwrap(),
            Item::Document(collection, entry) => {
                writer.document(collection, &entry.key, &entry.json).unwrap()
            }
        }
    }
    writer.seal().unwrap();
    bytes
}

fn sample(is_packed: bool) -> Vec<u8> {
    let plain = sealed(VERSION_1);
    if is_packed { packed(&read(&plain).unwrap()) } else { plain }
}

fn file_of(bytes: &[u8]) -> File {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(bytes).unwrap();
    file
}

#[test]
fn every_table_and_column_of_sqlite_is_exported_or_disposable() {
    let folder = tempfile::tempdir().unwrap();
    drop(SqliteStore::open(folder.path()).unwrap());
    let db = rusqlite::Connection::open(folder.path().join("tapete.sqlite")).unwrap();
    let sql = "SELECT tables.name, group_concat(columns.name, ', ' ORDER BY cid)
               FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
               WHERE tables.type = 'table' AND tables.name NOT LIKE 'sqlite%' GROUP BY tables.name";
    let mut query = db.prepare(sql).unwrap();
    for found in query.query_map((), |row| Ok((row.get(0)?, row.get(1)?))).unwrap() {
        let (name, columns): (String, String) = found.unwrap();
        match TABLES.iter().find(|table| table.name == name) {
            _ if sqlite::LOG_TABLES.contains(&&*name) || COLLECTIONS.iter().any(|it| it.name == name) => {}
            Some(table) => assert_eq!(columns, sqlite::backup::column_list(table), "export all of {name}"),
            None => assert!(DISPOSABLE.contains(&&*name), "list {name} in backup/tables.rs"),
        }
    }
}

/// MongoDB makes a collection at its first write, so only the source names them all.
#[test]
fn every_collection_of_mongodb_is_exported_or_disposable() {
    let mut named = BTreeSet::new();
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/mongo")).unwrap() {
        let source = fs::read_to_string(file.unwrap().path()).unwrap().replace("::<Document>", "");
        let uses = ["collection(\"", "find_by_id(\""].into_iter().flat_map(|call| source.split(call).skip(1));
        named.extend(uses.map(|rest| rest.split('"').next().unwrap().to_owned()));
    }
    assert!(named.contains("commits"));
    let forgotten = named.iter().find(|name| {
        !is_accounted_for(name) && *name != "meta" && COLLECTIONS.iter().all(|it| it.name != *name)
    });
    assert_eq!(forgotten, None, "list it in backup/tables.rs");
}

#[tokio::test]
async fn version_1_goes_into_a_store_and_comes_out_the_same() {
    let (folder, mut exported) = (tempfile::tempdir().unwrap(), Vec::new());
    let (place, report) = (Place::Sqlite(folder.path()), &|_, _, _| {});
    import(place, COLLECTIONS, &file_of(&sample(false)), report).await.unwrap();
    export(place, COLLECTIONS, &mut exported, report).await.unwrap();
    let text = io::read_to_string(flate2::read::GzDecoder::new(&exported[..])).unwrap();
    let rows =
        |text: &str| BTreeSet::from_iter(text.lines().filter(|it| it.contains("table")).map(String::from));
    assert_eq!(rows(&text), rows(VERSION_1));
}

#[tokio::test]
async fn a_fault_that_only_the_store_finds_leaves_no_store() {
    let folder = tempfile::tempdir().unwrap();
    let twice = sealed(&format!("{VERSION_1}{}\n", VERSION_1.lines().last().unwrap()));
    let error =
        import(Place::Sqlite(folder.path()), COLLECTIONS, &file_of(&twice), &|_, _, _| {}).await.unwrap_err();
    assert!(error.to_string().contains("idempotency_keys"), "{error}");
    let left: Vec<_> = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    assert_eq!(left, ["server.lock"]);
}

#[test]
fn a_sealed_export_must_still_make_sense() {
    let ledger = &[r#"{"table":"ledger","number":2,"match_id":"7k3m9x2qfa"}"#; 2].join("\n")[..];
    for (old, new, complaint) in [
        (r#""version":1"#, r#""version":3"#, "has version 3 and this release reads up to 2"),
        ("tapete-export", "other", "not a Tapete export"),
        ("Begoña", r"\u001b[2J", "line 2: the name of a row of players is unreadable"),
        ("7k3m9x2qfa", "7k3m", "line 4: a row of local_names is unreadable"),
        (
            r#""chat","match_id":"7k3m9x2qfa"#,
            r#""chat","match_id":"7K3M9X2QFA"#,
            "line 5: the match_id of a row of chat is",
        ),
        (r#""mutes""#, r#""records""#, "line 7: its table is unknown"),
        (r#""mutes""#, r#""mutes","since":1"#, "line 7: a row of mutes has an unknown column"),
        (
            r#"{"table":"chat_off","match_id":"7k3m9x2qfa"}"#,
            ledger,
            "line 7: a row of ledger is out of order",
        ),
    ] {
        let error = read(&sealed(&VERSION_1.replacen(old, new, 1))).err().unwrap().to_string();
        assert!(error.contains(complaint), "{error}");
    }
}

#[test]
fn an_export_that_is_cut_anywhere_is_refused() {
    for bytes in [sample(false), sample(true)] {
        assert_eq!((0..=bytes.len()).position(|length| read(&bytes[..length]).is_ok()), Some(bytes.len()));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 300, ..ProptestConfig::default() })]

    /// Some bytes, such as the time in gzip's header, mean nothing.
    #[test]
    fn damage_is_refused_or_changes_no_row(is_packed: bool, place: Index, removed in 0..3_usize, inserted in prop::collection::vec(any::<u8>(), 0..3)) {
        let mut bytes = sample(is_packed);
        let start = place.index(bytes.len() - 2);
        bytes.splice(start..start + removed, inserted);
        if let Ok(rows) = read(&bytes) {
            prop_assert_eq!(cells(rows), cells(read(&sample(false)).unwrap()));
        }
    }

    #[test]
    fn any_text_comes_back_as_it_went(text in "(?s).{0,40}", sent_at: i64) {
        let mut rows = read(&sample(false)).unwrap();
        let Item::Row(_, chat) = &mut rows[3] else { panic!("chat is no document") };
        chat.splice(4.., [Cell::Text(text), Cell::Number(sent_at)]);
        prop_assert_eq!(cells(read(&packed(&rows)).unwrap()), cells(rows));
    }
}

#[test]
fn a_bank_of_version_1_becomes_a_head_and_its_parts() {
    let question =
        serde_json::json!({"id": "1", "category": "art", "text": "Why?", "options": ["a", "b"], "right": 0});
    let body = serde_json::json!({"id": "9x7m3q4f8d2k", "name": "Art", "size": 501, "categories": [], "imported_at": 5});
    let row = serde_json::json!({"table": "banks", "id": body["id"], "body": body, "questions": vec![question; 501]});
    let items = read(&sealed(&format!("{VERSION_1}{row}\n"))).unwrap();
    let documents = items[7..].iter().map(|item| match item {
        Item::Document(collection, entry) => (collection.name, entry.json.matches("Why?").count()),
        Item::Row(..) => panic!("a bank is documents"),
    });
    assert_eq!(Vec::from_iter(documents), [("banks", 0), ("bank_parts", 1), ("bank_parts", 500)]);
}

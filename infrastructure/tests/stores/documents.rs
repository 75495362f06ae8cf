//! A kind of document that neither store nor the backup code has heard of.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use serde::{Deserialize, Serialize};
use tapete_application::kernel::{Document, Documents};
use tapete_application::ports::{Collection, Filter};
use tapete_domain::{PlayerId, Timestamp};
use tapete_infrastructure::backup::{self, Collections, Place};
use tapete_infrastructure::{MongoStore, SqliteStore};

use crate::mongod::Mongod;
use crate::samples::player;

pub(crate) const KINDS: Collections = &[Note::COLLECTION];

/// Texts that would do harm if a store took them for anything else.
const AWKWARD: [&str; 4] = ["$where", "'); DROP TABLE notes;--", "007", "{\"$gt\": \"\"} ñ\n🎲"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Note {
    title: String,
    page: u32,
    author_id: Option<PlayerId>,
    written_at: Timestamp,
}

const UNINDEXED: Collection = Collection::of::<Note>("notes", &["title", "page"]);

impl Document for Note {
    const COLLECTION: &Collection = &UNINDEXED
        .indexed_by(&["title"])
        .erased_with(&["author_id"])
        .expiring("written_at", Duration::from_secs(1));
}

impl Note {
    pub(crate) fn new(title: &str, author: Option<u64>, at_ms: i64) -> Self {
        Self {
            title: title.into(),
            page: 0,
            author_id: author.map(player),
            written_at: Timestamp::from_unix_ms(at_ms),
        }
    }
}

async fn open(place: Place<'_>, kinds: Collections) -> Documents {
    Documents::new(match place {
        Place::Sqlite(folder) => Arc::new(SqliteStore::open_with(folder, kinds).unwrap()),
        Place::Mongo(url) => Arc::new(MongoStore::open_with(url, kinds).await.unwrap()),
    })
}

async fn all(documents: &Documents) -> Vec<Note> {
    documents.find(Filter::All).await.unwrap()
}

macro_rules! in_both_stores {
    ($($case:ident),+ $(,)?) => {
        mod sqlite {
            $(#[tokio::test]
            async fn $case() {
                super::$case(super::Place::Sqlite(tempfile::tempdir().unwrap().path())).await;
            })+
        }

        mod mongodb {
            $(#[tokio::test]
            #[ignore = "needs mongod; scripts/test runs it"]
            async fn $case() {
                let mongod = super::Mongod::replica_set().await;
                super::$case(super::Place::Mongo(&mongod.fresh_url())).await;
            })+
        }
    };
}

in_both_stores!(
    documents_are_found_by_key_and_by_index_in_order,
    of_rival_writes_one_stands,
    documents_go_with_their_player_or_their_age,
    an_index_that_is_declared_later_finds_what_was_there,
    an_export_carries_them_to_another_store_and_back,
);

async fn documents_are_found_by_key_and_by_index_in_order(place: Place<'_>) {
    let documents = open(place, KINDS).await;
    let pages =
        |title| [2, 10].map(|page| Note { page, ..Note::new(title, (page == 2).then_some(1), page.into()) });
    for note in AWKWARD.into_iter().flat_map(pages).rev() {
        documents.put(&note).await.unwrap();
    }
    assert_eq!(all(&documents).await, AWKWARD.map(pages).concat());
    for title in AWKWARD {
        assert_eq!(documents.find(Filter::is("title", title)).await, Ok(pages(title).to_vec()));
    }
    let late = AWKWARD.map(|title| pages(title)[1].clone()).to_vec();
    assert_eq!(documents.find(Filter::IsNull("author_id")).await, Ok(late.clone()));

    let early = documents.keys::<Note>(Filter::Below("written_at", 10)).await.unwrap();
    assert_eq!(documents.get(&early[2]).await, Ok(Some(pages("007")[0].clone())));
    for key in &early {
        for count in [1, 0] {
            assert_eq!(documents.delete::<Note>(Filter::key(key)).await, Ok(count));
        }
    }
    assert_eq!((documents.get::<Note>(&early[2]).await, all(&documents).await), (Ok(None), late));
}

async fn of_rival_writes_one_stands(place: Place<'_>) {
    let documents = open(place, KINDS).await;
    let firsts = join_all((0..8).map(|at| documents.insert_or_get(Note::new("a", None, at)))).await;
    assert_eq!(firsts, vec![Ok(all(&documents).await.remove(0)); 8]);
    assert_eq!(documents.swap(None, &Note::new("a", None, 9)).await, Ok(false));

    let key = documents.keys::<Note>(Filter::All).await.unwrap().remove(0);
    let read = join_all((0..9).map(async |_| documents.get_to_swap::<Note>(&key).await.unwrap())).await;
    let mut rivals = read
        .into_iter()
        .zip(10..)
        .map(async |(old, at)| documents.swap(old, &Note::new("a", None, at)).await);
    let swapped = join_all(rivals.by_ref().take(8)).await;
    let winners = Vec::from_iter(
        swapped.iter().zip(10..).filter(|(it, _)| **it == Ok(true)).map(|(_, at)| Note::new("a", None, at)),
    );
    assert_eq!(winners, all(&documents).await);

    // What is deleted does not come back through a late swap.
    documents.delete::<Note>(Filter::All).await.unwrap();
    assert_eq!((join_all(rivals).await, all(&documents).await), (vec![Ok(false)], vec![]));
}

async fn documents_go_with_their_player_or_their_age(place: Place<'_>) {
    let documents = open(place, KINDS).await;
    let notes = [("a", Some(1), 5_000), ("b", None, 3_999), ("c", Some(2), 4_000)]
        .map(|(title, by, at)| Note::new(title, by, at));
    for note in &notes {
        documents.put(note).await.unwrap();
    }
    documents.erase(player(1)).await.unwrap();
    assert_eq!(all(&documents).await, notes[1..]);
    documents.delete_expired(Timestamp::from_unix_ms(5_000)).await.unwrap();
    assert_eq!(all(&documents).await, notes[2..]);
}

async fn an_index_that_is_declared_later_finds_what_was_there(place: Place<'_>) {
    #[derive(Serialize, Deserialize)]
    struct Earlier(Note);

    impl Document for Earlier {
        const COLLECTION: &Collection = &UNINDEXED;
    }

    let note = Note::new("a", Some(1), 0);
    open(place, &[Earlier::COLLECTION]).await.put(&Earlier(note.clone())).await.unwrap();
    assert_eq!(open(place, KINDS).await.find(Filter::is("author_id", player(1))).await, Ok(vec![note]));
}

async fn an_export_carries_them_to_another_store_and_back(place: Place<'_>) {
    let folder = tempfile::tempdir().unwrap();
    let [first, last] = ["first", "last"].map(|name| folder.path().join(name));
    let notes = AWKWARD.map(|title| Note::new(title, Some(1), 7));
    let source = open(Place::Sqlite(&first), KINDS).await;
    for note in &notes {
        source.put(note).await.unwrap();
    }
    for (from, to) in [(Place::Sqlite(&first), place), (place, Place::Sqlite(&last))] {
        let mut file = tempfile::tempfile().unwrap();
        assert_eq!(backup::export(from, KINDS, &mut file, &|_, _, _| {}).await.unwrap().rows, 4);
        backup::import(to, KINDS, &file, &|_, _, _| {}).await.unwrap();
        assert_eq!(open(to, KINDS).await.find(Filter::is("author_id", player(1))).await, Ok(notes.to_vec()));
    }
}

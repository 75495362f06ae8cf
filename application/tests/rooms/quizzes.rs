use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;

use futures_util::future::join_all;
use serde_json::json;
use tapete_application::kernel::limits::Limits;
use tapete_application::kernel::{Caller, Room};
use tapete_application::players::DeletePlayer;
use tapete_application::ports::{Collection, DocumentStore, Expected, Filter};
use tapete_application::quizzes::{
    AddBank, AddPicture, Banks, ImportBank, QuestionFile, RemoveBank, Shelf, Source,
};
use tapete_infrastructure::FILE_READERS;
use tapete_protocol::FileMapping;

use crate::{Ground, eventually, id_of, successes};

fn room_on(ground: &Ground) -> Arc<Banks> {
    Banks::new(ground.kernel.clone(), Arc::default(), FILE_READERS)
}

fn sheet(answer: usize, size: usize) -> Vec<u8> {
    let rows = (0..size).map(|number| format!("Question {number}?,Yes {answer},No\n"));
    ["question,answer,wrong 1\n".into()].into_iter().chain(rows).collect::<String>().into()
}

fn read_questions(bytes: &[u8]) -> QuestionFile {
    let (mapping, unpacked) = (&FileMapping::default(), Limits::default().unpacked_size);
    (FILE_READERS.questions)(Source { bytes, mapping, unpacked }).unwrap()
}

fn import(bytes: Vec<u8>) -> ImportBank {
    ImportBank { bytes, ..ImportBank::default() }
}

fn parts(ground: &Ground) -> &'static Collection {
    ground.store.collections().iter().find(|it| it.name == "bank_parts").unwrap()
}

async fn part_keys(ground: &Ground) -> Vec<String> {
    ground.store.find_keys(parts(ground), Filter::All).await.unwrap()
}

/// As an upload leaves it that fails before its head is written.
async fn leave_a_part(ground: &Ground, upload: &str, owner: &Caller, at: i64) {
    let part =
        json!({"upload": upload, "place": 0, "owner_id": id_of(owner), "written_at": at, "questions": []});
    let entry = parts(ground).entry(part.to_string()).unwrap();
    ground.store.swap_document(parts(ground), Expected::Nothing, entry).await.unwrap();
}

#[tokio::test]
async fn a_bank_of_several_parts_is_stored_once_in_order_and_removed_whole() {
    let ground = Ground::new(|_| {});
    let (banks, ana) = (room_on(&ground), ground.guest("Ana").await);
    let file = || read_questions(&sheet(0, 1_001));
    let add = || AddBank {
        name: "Quiz".into(),
        owner: Some(id_of(&ana)),
        file: file(),
        replacing: None,
        dry_run: false,
    };
    let imports = join_all([(); 2].map(|()| banks.dispatch(&Caller::SERVER, add()))).await;
    assert_eq!(imports.iter().flatten().map(|it| it.added).sum::<usize>(), 1_001);
    let id = imports[0].as_ref().unwrap().bank.id;
    assert_eq!((banks.questions(id).await, part_keys(&ground).await.len()), (Ok(Some(file().questions)), 3));
    banks.dispatch(&ana, RemoveBank { id }).await.unwrap();
    assert_eq!((banks.questions(id).await, part_keys(&ground).await), (Ok(None), vec![]));
}

#[tokio::test]
async fn the_quota_holds_against_imports_that_overlap() {
    let ground = Ground::new(|config| config.limits.banks.value = 3);
    let (banks, ana) = (room_on(&ground), ground.guest("Ana").await);
    let imports = join_all((0..10).map(|number| banks.dispatch(&ana, import(sheet(number, 1))))).await;
    assert_eq!((successes(&imports), banks.banks(Shelf::Of(id_of(&ana))).await.unwrap().len()), (3, 3));
}

#[tokio::test]
async fn importing_again_puts_a_bank_last_and_never_takes_its_questions_away() {
    let ground = Ground::new(|_| {});
    let banks = room_on(&ground);
    let add = async |answers| {
        let file = read_questions(format!("question,answer,wrong 1\nWhy?,{answers}").as_bytes());
        let command = AddBank { name: "Pool".into(), owner: None, file, replacing: None, dry_run: false };
        banks.dispatch(&Caller::SERVER, command).await.unwrap().bank.id
    };
    let (first, second) = (add("Yes,No").await, add("No,Yes").await);
    let stored = part_keys(&ground).await;
    assert_eq!(add("Yes,No").await, first);
    assert_eq!(
        Vec::from_iter(banks.banks(Shelf::Pool).await.unwrap().iter().map(|it| it.id)),
        [second, first]
    );
    assert_eq!(part_keys(&ground).await, stored);
}

#[tokio::test]
async fn what_a_failed_upload_left_goes_with_its_owner_or_after_an_hour() {
    let ground = Ground::new(|_| {});
    let (banks, ana, ben) = (room_on(&ground), ground.guest("Ana").await, ground.guest("Ben").await);
    let kept = banks.dispatch(&ana, import(sheet(0, 1))).await.unwrap().bank.id;
    banks.dispatch(&ben, import(sheet(0, 1))).await.unwrap();
    for (upload, owner, at) in [("old", &ana, 0), ("under way", &ana, i64::MAX), ("of ben", &ben, i64::MAX)] {
        leave_a_part(&ground, upload, owner, at).await;
    }
    ground.players.dispatch(&ben, DeletePlayer { password: None }).await.unwrap();
    assert_eq!((part_keys(&ground).await.len(), banks.banks(Shelf::All).await.unwrap().len()), (3, 1));

    ground.clock.0.store(7_200, SeqCst);
    banks.start();
    eventually(async || part_keys(&ground).await.len() == 2).await;
    assert!(
        part_keys(&ground).await[1].starts_with("under way")
            && banks.questions(kept).await.unwrap().is_some()
    );
}

#[tokio::test]
async fn a_picture_that_no_bank_has_goes_after_a_week() {
    let ground = Ground::new(|_| {});
    let (banks, ana, ben) = (room_on(&ground), ground.guest("Ana").await, ground.guest("Ben").await);
    let bytes = || include_bytes!("../../../tests/api/trivia/red.png").to_vec();
    let add = async |who| banks.dispatch(who, AddPicture { bytes: bytes() }).await.unwrap().id;
    let (used, unused) = (add(&ana).await, add(&ben).await);
    let picture = json!({"id": used, "description": "Red"});
    let question = json!({"id": "", "category": "", "text": "Which?", "options": ["x", "y"], "right": 0, "picture": picture});
    banks.dispatch(&ana, import(question.to_string().into())).await.unwrap();

    ground.clock.0.store(8 * 24 * 3_600, SeqCst);
    banks.start();
    eventually(async || banks.picture(&unused).await.is_err()).await;
    assert!(banks.picture(&used).await.is_ok());
}

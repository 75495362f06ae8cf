use futures_util::future::join_all;
use tapete_application::ports::{NumberedSaying, Saying, Store};
use tapete_domain::Timestamp;

use crate::samples::{id, player};

crate::contract!(
    messages_are_numbered_and_read_newest_first,
    rivals_get_a_number_each_and_a_draft_is_stored_once,
    erasing_takes_one_players_words_and_frees_no_number,
    one_message_can_be_erased,
);

/// Texts that would do harm if a store took them for anything else.
const AWKWARD: [&str; 4] = ["'); DROP TABLE chat;--", "$text", "{\"$gt\": \"\"} ñ 🎲", "007"];

fn saying(speaker: u64, text: &str) -> Saying {
    Saying {
        speaker: player(speaker),
        text: text.into(),
        sent_at: Timestamp::from_unix_ms(1_800_000_000_000),
    }
}

fn numbers(said: &[NumberedSaying]) -> Vec<u32> {
    said.iter().map(|it| it.number).collect()
}

async fn everything(store: &dyn Store, table: u64) -> Vec<NumberedSaying> {
    store.messages(id(table), 0..=u32::MAX, &[], 100).await.unwrap()
}

async fn messages_are_numbered_and_read_newest_first(store: &dyn Store) {
    let mut expected = Vec::new();
    for number in 1..=12 {
        let saying = saying(u64::from(number % 2), AWKWARD[number as usize % AWKWARD.len()]);
        let stored = store.add_message(id(1), u64::MAX - u64::from(number), saying.clone()).await.unwrap();
        assert_eq!(stored, NumberedSaying { number, saying });
        expected.insert(0, stored);
    }
    assert_eq!(store.add_message(id(2), u64::MAX - 1, saying(1, "Elsewhere")).await.unwrap().number, 1);

    assert_eq!(everything(store, 1).await, expected);
    assert_eq!(numbers(&store.messages(id(1), 8..=10, &[], 100).await.unwrap()), [10, 9, 8]);
    assert_eq!(numbers(&store.messages(id(1), 0..=11, &[player(1)], 3).await.unwrap()), [10, 8, 6]);
    assert_eq!(everything(store, 3).await, []);
}

async fn rivals_get_a_number_each_and_a_draft_is_stored_once(store: &dyn Store) {
    let send = |attempt: u64| {
        let sent_at = Timestamp::from_unix_ms(attempt.cast_signed());
        store.add_message(id(1), attempt % 6, Saying { sent_at, ..saying(attempt % 6, "Hi") })
    };
    let stored: Vec<_> = join_all((0..12).map(send)).await.into_iter().map(Result::unwrap).collect();
    assert_eq!(stored[..6], stored[6..]);
    assert_eq!(numbers(&everything(store, 1).await), [6, 5, 4, 3, 2, 1]);
}

async fn erasing_takes_one_players_words_and_frees_no_number(store: &dyn Store) {
    for (draft, (table, speaker)) in (0..).zip([(1, 1), (1, 2), (1, 1), (2, 1)]) {
        store.add_message(id(table), draft, saying(speaker, "Hi")).await.unwrap();
    }
    for _ in 0..2 {
        store.erase_chat(player(1)).await.unwrap();
    }
    assert_eq!(store.add_message(id(1), 9, saying(2, "Anyone?")).await.unwrap().number, 4);
    assert_eq!(numbers(&everything(store, 1).await), [4, 2]);
    assert_eq!(everything(store, 2).await, []);
}

async fn one_message_can_be_erased(store: &dyn Store) {
    for (draft, table) in (0..).zip([1, 1, 2, 2]) {
        store.add_message(id(table), draft, saying(1, "Hi")).await.unwrap();
    }
    for number in [2, 2, 9] {
        store.erase_message(id(1), number).await.unwrap();
    }
    assert_eq!(store.add_message(id(1), 9, saying(1, "Sorry")).await.unwrap().number, 3);
    assert_eq!(numbers(&everything(store, 1).await), [3, 1]);
    assert_eq!(numbers(&everything(store, 2).await), [2, 1]);
}

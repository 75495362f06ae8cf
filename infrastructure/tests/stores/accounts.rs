use std::sync::Arc;

use futures_util::future::join_all;
use tapete_application::kernel::Documents;
use tapete_application::ports::{
    AccountStore, Bearer, Departure, Keys, KeysSaved, PasswordHash, PlayerStore, Profile, Store, StoredToken,
    TokenHash,
};
use tapete_domain::Timestamp;
use tapete_infrastructure::SqliteStore;
use tapete_protocol::{Player, TokenKind};

use crate::documents::{KINDS, Note};
use crate::samples::player;

crate::contract!(
    tokens_are_listed_found_and_removed,
    a_login_goes_to_one_player,
    a_password_replaces_only_the_one_expected,
    profiles_come_in_pages,
    a_ban_hides_a_player_until_it_is_lifted,
    deleting_erases_one_player_for_good,
);

const AT: Timestamp = Timestamp::from_unix_ms(5);

/// A program, whose first token is its name.
async fn enrol(store: &dyn Store, number: u64, name: &str) -> Player {
    let player = Player { id: player(number), name: name.parse().unwrap(), program: true };
    store.add_player(&player, &TokenHash::of(name), AT).await.unwrap();
    player
}

fn keys(login: &str, password: &str) -> Keys {
    Keys { login: login.parse().unwrap(), password: PasswordHash(password.into()) }
}

fn named(name: &str, ms: i64) -> StoredToken {
    let (hash, created_at) = (TokenHash::of(name), Timestamp::from_unix_ms(ms));
    StoredToken { hash, kind: TokenKind::Named, name: name.parse().ok(), created_at }
}

async fn tokens_are_listed_found_and_removed(store: &dyn Store) {
    let (ana, ben) = (enrol(store, 1, "Ana").await, enrol(store, 2, "Ben").await);
    let first = StoredToken { kind: TokenKind::Login, name: None, ..named("Ana", 5) };
    let (late, early) = (named("$late", 9), named("'early", 7));
    store.add_token(ana.id, &late).await.unwrap();
    store.add_token(ana.id, &early).await.unwrap();
    assert_eq!(store.tokens(ana.id).await.unwrap(), [first.clone(), early.clone(), late.clone()]);

    store.remove_tokens(&[first.hash, late.hash, TokenHash::of("unknown")]).await.unwrap();
    let mut found = store.bearers(&[first.hash, early.hash, late.hash, TokenHash::of("Ben")]).await.unwrap();
    found.sort_by_key(|bearer| bearer.player.id);
    let bearer = |name, kind, player| Bearer { token: TokenHash::of(name), kind, player, banned: false };
    assert_eq!(found, [bearer("'early", TokenKind::Named, ana), bearer("Ben", TokenKind::Login, ben)]);
}

async fn a_login_goes_to_one_player(store: &dyn Store) {
    let rivals = join_all((0..8).map(async |number| enrol(store, number, &format!("R{number}")).await)).await;
    let wanted = keys("ana", "hash");
    let outcomes = join_all(rivals.iter().map(|rival| store.save_keys(rival.id, &wanted, None))).await;
    assert_eq!(outcomes.iter().filter(|&outcome| *outcome == Ok(KeysSaved::LoginTaken)).count(), 7);
    let winner = rivals[outcomes.iter().position(|outcome| *outcome == Ok(KeysSaved::Yes)).unwrap()].clone();
    let profile = Profile { player: winner, keys: Some(wanted.clone()), banned: false, created_at: AT };
    assert_eq!(store.profile_with_login(&wanted.login).await.unwrap(), Some(profile));
    assert_eq!(store.profile_with_login(&"ben".parse().unwrap()).await.unwrap(), None);
}

async fn a_password_replaces_only_the_one_expected(store: &dyn Store) {
    let (ana, old, new) = (enrol(store, 1, "Ana").await.id, keys("ana", "$old"), keys("ana", "$new"));
    assert_eq!(store.save_keys(ana, &old, None).await, Ok(KeysSaved::Yes));
    assert_eq!(store.save_keys(ana, &new, None).await, Ok(KeysSaved::Outdated));
    assert_eq!(store.save_keys(ana, &new, Some(&old.password)).await, Ok(KeysSaved::Yes));
    assert_eq!(store.save_keys(ana, &old, Some(&old.password)).await, Ok(KeysSaved::Outdated));
    assert_eq!(store.profile(ana).await.unwrap().unwrap().keys, Some(new));
}

async fn profiles_come_in_pages(store: &dyn Store) {
    for number in [4, 2, 3, 1] {
        enrol(store, number, &format!("P{number}")).await;
    }
    store.delete_player(player(2)).await.unwrap();
    let page = async |after| {
        let profiles = store.profiles_after(after, 2).await.unwrap();
        profiles.iter().map(|profile| profile.player.id).collect::<Vec<_>>()
    };
    assert_eq!(page(None).await, [player(1), player(3)]);
    assert_eq!(page(Some(player(3))).await, [player(4)]);
}

async fn a_ban_hides_a_player_until_it_is_lifted(store: &dyn Store) {
    let ana = enrol(store, 1, "Ana").await;
    let departure = Departure { player: ana.id, deleted: false };
    store.set_banned(ana.id, true).await.unwrap();
    assert_eq!(store.unsettled_players().await.unwrap(), [departure]);
    store.settle_player(departure).await.unwrap();
    assert_eq!(store.unsettled_players().await.unwrap(), []);
    assert_eq!(store.players(&[ana.id]).await.unwrap(), []);
    assert!(store.bearers(&[TokenHash::of("Ana")]).await.unwrap()[0].banned);
    assert!(store.profile(ana.id).await.unwrap().unwrap().banned);

    store.set_banned(ana.id, true).await.unwrap();
    store.set_banned(ana.id, false).await.unwrap();
    assert_eq!(store.unsettled_players().await.unwrap(), []);
    assert_eq!(store.players(&[ana.id]).await.unwrap(), [ana]);
}

async fn deleting_erases_one_player_for_good(store: &dyn Store) {
    let (ana, ben) = (enrol(store, 1, "Ana").await, enrol(store, 2, "Ben").await);
    store.save_keys(ana.id, &keys("ana", "hash"), None).await.unwrap();
    store.delete_player(ana.id).await.unwrap();

    assert_eq!((store.tokens(ana.id).await, store.tokens(ben.id).await.unwrap().len()), (Ok(vec![]), 1));
    assert_eq!(store.save_keys(ben.id, &keys("ana", "other"), None).await, Ok(KeysSaved::Yes));
    assert_eq!(store.programs_among(&[ana.id]).await.unwrap(), [ana.id]);

    // Requests that were under way bring nothing back.
    store.add_token(ana.id, &named("late", 9)).await.unwrap();
    store.set_banned(ana.id, false).await.unwrap();
    assert_eq!(store.save_keys(ana.id, &keys("anita", "hash"), None).await, Ok(KeysSaved::Outdated));
    assert_eq!(store.bearers(&[TokenHash::of("late")]).await.unwrap(), []);
    assert_eq!((store.profile(ana.id).await, store.players(&[ana.id]).await), (Ok(None), Ok(vec![])));

    store.settle_player(Departure { player: ana.id, deleted: false }).await.unwrap();
    let departure = Departure { player: ana.id, deleted: true };
    assert_eq!(store.unsettled_players().await.unwrap(), [departure]);
    store.settle_player(departure).await.unwrap();
    assert_eq!((store.unsettled_players().await, store.scrub().await), (Ok(vec![]), Ok(true)));
}

/// With enough players that rows have moved between pages, in an order as random as real ids have.
#[tokio::test]
async fn sqlite_files_keep_no_trace_of_deleted_players() {
    let folder = tempfile::tempdir().unwrap();
    let store = Arc::new(SqliteStore::open_with(folder.path(), KINDS).unwrap());
    let documents = Documents::new(store.clone());
    let mark = |number: u64| if number.is_multiple_of(3) { "erased" } else { "stayed" };
    let scattered =
        |number: u64| number.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(23).wrapping_mul(number | 1);
    let sign_up = async |number: u64| {
        let text = format!("{:x}{}", scattered(number) >> (number % 32), mark(number));
        let player = enrol(&*store, scattered(number), &format!("Old {text}")).await;
        store
            .rename_player(&Player { name: format!("New {text}").parse().unwrap(), ..player })
            .await
            .unwrap();
        store.save_keys(player.id, &keys(&text, &text.repeat(5)), None).await.unwrap();
        store.add_token(player.id, &named(&text, 1)).await.unwrap();
        documents.put(&Note::new(&text, Some(scattered(number)), 0)).await.unwrap();
    };
    for hundred in 0..30 {
        join_all((hundred * 100..(hundred + 1) * 100).map(sign_up)).await;
    }
    join_all((0..3_000).step_by(3).map(|number| store.delete_player(player(scattered(number))))).await;
    join_all((0..3_000).step_by(3).map(|number| documents.erase(player(scattered(number))))).await;
    assert!(store.scrub().await.unwrap());

    let files = std::fs::read_dir(folder.path()).unwrap();
    let bytes: Vec<u8> = files.flat_map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect();
    let text = String::from_utf8_lossy(&bytes);
    assert_eq!((text.matches("erased").count(), text.contains("stayed")), (0, true));
}

use std::sync::Arc;

use futures_util::future::join_all;
use tapete_application::kernel::{PageRequest, Room};
use tapete_application::matches::Matches;
use tapete_application::players::DeletePlayer;
use tapete_application::ports::{DocumentStore, Filter};
use tapete_application::talk::{Say, SetChat, SetMuted, Talk};
use tapete_protocol::ChatSettings;

use crate::{Ground, forfeited, id_of, successes};

fn room_on(ground: &Ground, matches: &Arc<Matches>) -> Arc<Talk> {
    Talk::new(ground.kernel.clone(), ground.store.clone(), ground.players.clone(), matches.clone())
}

#[tokio::test]
async fn the_quota_of_mutes_holds_against_requests_that_overlap() {
    let ground = Ground::new(|config| config.limits.mutes.value = 3);
    let (talk, ana) = (room_on(&ground, &ground.matches().await), ground.guest("Ana").await);
    let others = join_all((0..10).map(|_| ground.guest("Ben"))).await;
    let mutes =
        others.iter().map(|other| talk.dispatch(&ana, SetMuted { speaker: id_of(other), is_muted: true }));
    assert_eq!(successes(&join_all(mutes).await), 3);
    assert_eq!(talk.mutes(&ana).await.unwrap().items.len(), 3);
}

#[tokio::test]
async fn a_mute_goes_one_way_and_goes_with_either_player() {
    let ground = Ground::new(|_| {});
    let (matches, ana, ben) = (ground.matches().await, ground.guest("Ana").await, ground.guest("Ben").await);
    let (talk, id) = (room_on(&ground, &matches), forfeited(&matches, &ana, &ben).await);
    let say = |caller, key: &str| {
        talk.dispatch(caller, Say { id, text: "Hi".into(), idempotency_key: Some(key.into()) })
    };
    for (caller, key) in [(&ana, "a"), (&ben, "a"), (&ben, "a")] {
        say(caller, key).await.unwrap();
    }
    talk.dispatch(&ana, SetMuted { speaker: id_of(&ben), is_muted: true }).await.unwrap();
    let heard = async |caller| talk.chat(caller, id, PageRequest::default()).await.unwrap().items.len();
    assert_eq!((heard(&ana).await, heard(&ben).await), (1, 2));

    for enabled in [false, true] {
        talk.dispatch(&ana, SetChat { id, settings: ChatSettings { enabled } }).await.unwrap();
        assert_eq!(say(&ben, "b").await.is_ok(), enabled);
    }
    ground.players.dispatch(&ben, DeletePlayer { password: None }).await.unwrap();
    for collection in ground.store.collections() {
        let left = ground.store.find_documents(collection, Filter::All).await.unwrap().concat();
        assert!(!left.contains(&id_of(&ben).to_string()), "{left}");
    }
}

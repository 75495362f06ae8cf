use std::collections::BTreeSet;

use futures_util::future::join_all;
use serde_json::json;
use tapete_application::kernel::Room;
use tapete_application::matchmaking::{AskForRematch, DropRematch, Matchmaking, QuickMatch};
use tapete_domain::matches::Status;

use crate::{Ground, forfeited};

#[tokio::test]
async fn people_who_ask_at_once_are_all_paired() {
    let ground = Ground::new(|_| {});
    let room = Matchmaking::new(ground.kernel.clone(), ground.players.clone(), ground.matches().await);
    let people = join_all((0..8).map(|_| ground.guest("Ana"))).await;
    let request = || serde_json::from_value(json!({"setup": {"game": "tictactoe"}})).unwrap();
    let asks =
        people.iter().map(|it| room.dispatch(it, QuickMatch { request: request(), idempotency_key: None }));
    assert_eq!(BTreeSet::from_iter(join_all(asks).await.into_iter().map(|seen| seen.unwrap().id)).len(), 4);
    let lobby = room.lobby().await.unwrap();
    assert_eq!((lobby.waiting.len(), lobby.playing.len()), (0, 4));
}

#[tokio::test]
async fn a_declined_rematch_makes_way_for_another() {
    let ground = Ground::new(|_| {});
    let (matches, ana, ben) = (ground.matches().await, ground.guest("Ana").await, ground.guest("Ben").await);
    let room = Matchmaking::new(ground.kernel.clone(), ground.players.clone(), matches.clone());
    let of = forfeited(&matches, &ana, &ben).await;
    let ask = async |caller| room.dispatch(caller, AskForRematch { of, entropy: None }).await.unwrap();
    let declined = ask(&ana).await.id;
    assert!(room.dispatch(&ben, DropRematch { of }).await.unwrap().rematch.is_none());
    let (offered, taken) = (ask(&ben).await, ask(&ana).await);
    assert_eq!((offered.id, taken.status), (taken.id, Status::Playing));
    assert_ne!(taken.id, declined);
}

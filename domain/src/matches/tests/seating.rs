use serde_json::json;

use super::{awaited, mark, table_of, tictactoe};
use crate::Seat;
use crate::matches::testing::{Rig, player};
use crate::matches::{Command, Nameless, Onlooker, Refusal, Status};
use crate::records::Contest;

fn join(rig: &mut Rig, number: u8, entropy: Option<&str>) -> Result<bool, Refusal> {
    rig.send(&Command::Join { player: player(number), entropy: entropy.map(Into::into) })
}

#[test]
fn the_match_starts_within_the_join_that_fills_it() {
    let mut rig = table_of("crazy_eights", "open me open", json!({}));
    assert_eq!([join(&mut rig, 1, None), join(&mut rig, 1, None)], [Ok(true), Ok(false)]);
    assert_eq!((rig.live.status(), rig.seen_by(None).table), (Status::Waiting, None));
    join(&mut rig, 2, None).unwrap();
    assert_eq!((rig.live.version(), awaited(&rig)), (3, vec![0]));
    assert_eq!(rig.live.players().collect::<Vec<_>>()[..3], [player(1), player(0), player(2)]);
    assert_eq!(join(&mut rig, 3, None), Err(Refusal::Started));
}

#[test]
fn only_the_creator_starts_early_and_only_with_enough_seats() {
    let mut rig = table_of("crazy_eights", "open open me", json!({}));
    assert!(matches!(rig.send(&Command::Start { player: player(0) }), Err(Refusal::WrongStatus(_))));
    join(&mut rig, 1, None).unwrap();
    assert!(matches!(rig.send(&Command::Start { player: player(1) }), Err(Refusal::Forbidden(_))));
    rig.send(&Command::Start { player: player(0) }).unwrap();
    assert_eq!(
        rig.view(1).seats.iter().map(|seat| seat.player_id).collect::<Vec<_>>(),
        [1, 0].map(|n| Some(player(n)))
    );
}

#[test]
fn who_sits_at_the_start_decides_the_records() {
    let contest = |kinds, terms| table_of("tictactoe", kinds, terms).seen_by(None).contest;
    assert_eq!(tictactoe(json!({})).view(0).contest, Some(Contest::Pvp));
    assert_eq!(contest("me bot", json!({})), Some(Contest::Pve));
    assert_eq!(contest("me bot", json!({"practice": true})), None);
    assert_eq!(contest("me local", json!({})), None);
    assert_eq!(contest("bot bot", json!({})), None);
}

#[test]
fn entropy_is_public_and_changes_the_deal() {
    let hand_with = |entropy| {
        let mut rig = table_of("crazy_eights", "me open", json!({}));
        join(&mut rig, 1, entropy).unwrap();
        assert_eq!(rig.seen_by(None).fairness.entropy, Vec::from_iter(entropy));
        rig.table(0)["hand"].clone()
    };
    assert_eq!(hand_with(Some("a")), hand_with(Some("a")));
    assert_ne!(hand_with(Some("a")), hand_with(None));
}

#[test]
fn the_same_practice_seed_gives_the_same_deal() {
    let seats = json!([{"kind": "me"}, {"kind": "bot", "level": "easy"}]);
    let request =
        |seed| json!({"setup": {"game": "crazy_eights"}, "seats": seats, "practice": true, "seed": seed});
    let deal = |seed, own_seed| Rig::create(request(seed), own_seed).unwrap().table(0);
    assert_eq!(deal("a", 1), deal("a", 2));
    assert_ne!(deal("a", 1), deal("b", 1));
}

#[test]
fn a_shared_device_shows_the_seat_that_is_awaited() {
    let mut rig = table_of("tictactoe", "me local", json!({}));
    let you = |rig: &Rig, seat| {
        rig.live.view(Onlooker { player: Some(player(0)), seat }, &Nameless, Default::default()).unwrap().you
    };
    mark(&mut rig, "a1");
    assert_eq!([you(&rig, None), you(&rig, Some(Seat(0)))], [Some(Seat(1)), Some(Seat(0))]);
    mark(&mut rig, "b1 a2 b2 a3");
    assert_eq!(you(&rig, None), Some(Seat(0)));
}

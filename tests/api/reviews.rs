//! Reviews, and trying a move again.

use serde_json::{Value, json};

use crate::support::client::Client;
use crate::support::{Server, printed, tapete};
use crate::{code, id_in, mark, pair, path_of, play_out};

fn each(review: &Value, field: &str) -> Value {
    review["moves"].as_array().unwrap().iter().map(|it| it[field].clone()).collect()
}

#[tokio::test]
async fn a_blunder_is_found_and_tried_again_in_a_match_that_can_be_verified() {
    let server = Server::start();
    let (ana, ben, path) = pair(&server, json!({})).await;
    let review = format!("{path}/review");
    assert_eq!(code(ana.try_get(&review).await), "wrong_status");
    assert_eq!(play_out(&ana, &ben, &path).await["can_review"], true);
    let own = ben.get(&review).await;
    assert_eq!((each(&own, "verdict"), each(&own, "version")), (json!(["blunder", "good"]), json!([4, 6])));
    assert_eq!((&own["moves"][0]["best"]["action"], &own["exact"]), (&mark("b2"), &json!(true)));
    assert_eq!(Client::spectator(&server).get(&format!("{review}?seat=1")).await, own);
    assert_eq!(code(ana.try_get(&format!("{review}?seat=2")).await), "invalid_request");

    let retry = format!("{path}/retry");
    for version in [0, 2, 99] {
        assert_eq!(code(ben.try_post(&retry, json!({"version": version})).await), "invalid_request");
    }
    let again = ben.post(&retry, json!({"version": 4})).await;
    assert_eq!((&again["you"], &again["table"]["view"]["moves"]), (&json!(1), &json!(["a1"])));
    let path = path_of(&again);
    ben.act(&path, mark("b2")).await;
    ben.await_reply(&path, |seen| seen["table"]["view"]["moves"].as_array().unwrap().len() == 3).await;
    ben.post(&format!("{path}/leave"), json!({})).await;
    printed(tapete(server.folder.path()).args(["verify", &format!("{}/m/{}", server.url, id_in(&path))]))
        .unwrap();
}

#[tokio::test]
async fn a_scripts_search_tells_a_winning_move_from_a_losing_one() {
    let server = Server::with_settings("limits.rate = off");
    let file = server.folder.path().join("last.js");
    let source = "export default {
      api: 1, key: 'last', seats: [2, 2], words: { en: { name: 'Last' } },
      setup: () => ({ shared: { left: 5 }, turn: 0 }),
      moves: ({ shared }) => ['1', '2'].filter((it) => it <= shared.left),
      play(state, seat, move) {
        state.turn = 1 - seat;
        if (!(state.shared.left -= move)) state.scores = [1 - seat, seat];
      },
      scene: ({ shared }) => ({ parts: [{ type: 'text', text: `${shared.left} left` }] }),
    };";
    std::fs::write(&file, source).unwrap();
    printed(tapete(server.folder.path()).args(["games", "add"]).arg(file)).unwrap();
    let ana = Client::guest(&server, "Ana").await;
    ana.await_reply("/games", |games| games.to_string().contains(r#""last""#)).await;
    let seats = json!([{"kind": "me"}, {"kind": "local", "name": "Ben"}]);
    let path =
        ana.create(json!({"setup": {"game": "script", "options": {"key": "last"}}, "seats": seats})).await;
    // Whoever takes the last one wins, so a good move leaves three.
    for taken in ["1", "1", "2", "1"] {
        ana.act(&path, json!({"move": taken})).await;
    }
    let [first, second] = [0, 1].map(|seat| format!("{path}/review?seat={seat}"));
    let (first, second) = (ana.get(&first).await, ana.get(&second).await);
    assert_eq!(
        (&first["moves"][0]["verdict"], &first["moves"][0]["best"]["action"]["move"]),
        (&json!("blunder"), &json!("2"))
    );
    assert_eq!(
        (each(&second, "reason"), &second["exact"]),
        (json!(["best_chance", "forced"]), &json!(false))
    );
    let again = ana.post(&format!("{path}/retry"), json!({"version": first["moves"][1]["version"]})).await;
    assert_eq!(again["table"]["view"]["data"]["shared"]["left"], 3);
    printed(tapete(server.folder.path()).args(["games", "remove", "last"])).unwrap();
    ana.await_reply("/games", |games| !games.to_string().contains(r#""last""#)).await;
    let refusal = ana.try_post(&format!("{path}/retry"), json!({"version": 2})).await.unwrap_err();
    assert_eq!(refusal["reason"], "no_such_game");
}

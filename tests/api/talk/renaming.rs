use reqwest::Method;
use serde_json::{Value, json};

use super::{Site, assert_quiet, await_frame, call, on_both_stores, watching};
use crate::support::client::Client;
use crate::{code, id_in, mark};

on_both_stores!(a_new_name_reaches_the_table_and_the_chat, the_creator_renames_a_local_seat);

fn names(holder: &Value) -> Vec<&str> {
    holder["seats"].as_array().unwrap().iter().map(|seat| seat["name"].as_str().unwrap()).collect()
}

async fn a_new_name_reaches_the_table_and_the_chat(site: &Site) {
    const NAME: &str = "=<b>Anita</b>";
    let (ana, ben, path) = site.pair().await;
    ana.post(&format!("{path}/chat"), json!({"text": "Hi"})).await;
    for (player, cell) in [(&ana, "a1"), (&ben, "b1"), (&ana, "a2"), (&ben, "b2")] {
        player.act(&path, mark(cell)).await;
    }
    let (mut anas, mut bens) = (watching(&ana, &path, false).await, watching(&ben, &path, false).await);
    let mut stream = ben.events("/me/stream").await;
    stream.next().await.unwrap();

    call(&ana, Method::PATCH, "/me", json!({"name": NAME})).await.unwrap();
    let (event, renamed) = stream.next_named().await.unwrap();
    assert_eq!((&*event, names(&renamed)), ("renamed", vec![NAME, "Ben"]));
    let frame = json!({"type": "renamed", "match": id_in(&path), "seats": renamed["seats"]});
    assert_eq!([anas.next().await, bens.next().await], [frame.clone(), frame]);
    let seen = ben.get(&path).await;
    assert_eq!([&seen["seats"], &seen["version"]], [&renamed["seats"], &json!(6)]);
    assert_eq!(ben.get(&format!("{path}/chat")).await["items"][0]["player"]["name"], NAME);

    call(&ana, Method::PATCH, "/me", json!({"name": NAME})).await.unwrap();
    assert_quiet(&mut anas).await;

    // The socket signed in under the old name, and must not bring it back.
    let mut last_move = ana.move_for(&path, mark("a3")).await;
    (last_move["type"], last_move["match"]) = ("move".into(), id_in(&path).into());
    anas.send(last_move).await;
    let end = await_frame(&mut anas, |frame| frame["match"]["status"] == "finished").await;
    assert_eq!(names(&end["match"]), [NAME, "Ben"]);
}

async fn the_creator_renames_a_local_seat(site: &Site) {
    let (ana, eva) = (Client::guest(site.near(), "Ana").await, Client::guest(site.far(), "Eva").await);
    let seats = json!([{"kind": "local", "name": "Leo"}, {"kind": "me"}, {"kind": "local", "name": "Mar"}]);
    let path =
        ana.create(json!({"setup": {"game": "crazy_eights"}, "seats": seats, "turn_seconds": 0})).await;
    let mut socket = watching(&eva, &path, false).await;
    let rename = async |client, seat: &str, name: &str| {
        call(client, Method::PUT, &format!("{path}/seats/{seat}/name"), json!({"name": name})).await
    };

    let seen = rename(&ana, "2", "María").await.unwrap();
    assert_eq!((names(&seen), &seen["version"]), (vec!["Leo", "Ana", "María"], &json!(1)));
    assert_eq!(socket.next().await["seats"], seen["seats"]);
    assert_eq!(ana.at(site.far()).get(&path).await["seats"], seen["seats"]);

    for (client, seat, name, refusal) in [
        (&eva, "0", "Mine", "forbidden"),
        (&ana, "1", "Me", "forbidden"),
        (&ana, "3", "Nobody", "invalid_request"),
        (&ana, "x", "Nobody", "invalid_request"),
        (&ana, "0", "a\u{1b}[2J", "invalid_request"),
        (&ana, "0", &"n".repeat(33), "invalid_request"),
    ] {
        assert_eq!(code(rename(client, seat, name).await), refusal, "{seat} {name:?}");
    }
}

//! No two players can be taken for each other, and a name that shows nothing is refused.

use serde_json::json;

use crate::harness::{CTRL_T, Computer, code, guest};
use crate::line_mode::{assert_in_order, transcript};
use crate::support::Server;
use crate::support::client::Client;

#[tokio::test]
async fn equal_names_and_a_person_called_bot_are_told_apart_at_the_table_and_in_the_chat() {
    let server = Server::start();
    let mut players = Vec::new();
    for name in ["Ana", "ana", "Bot", "Ana", "Ana"] {
        players.push(Client::guest(&server, name).await);
    }
    let open = json!({"kind": "open"});
    let seats = json!([{"kind": "me"}, open, open, open]);
    let terms =
        json!({"setup": {"game": "pucherin"}, "seats": seats, "turn_seconds": 0, "visibility": "public"});
    let path = players[0].create(terms).await;
    for (index, player) in players.iter().enumerate() {
        if (1..=2).contains(&index) {
            player.post(&format!("{path}/join"), json!({})).await;
        }
        player.post(&format!("{path}/chat"), json!({"text": format!("text {index}")})).await;
    }

    let mut ana = Computer::of(&players[0], "Ana", &server.url).launch(&[]);
    ana.wait_for("Ana #1, ana #2, [person] Bot");
    ana.choose("Pucherín");
    ana.wait_for("Waiting for 1 more player");
    ana.press(CTRL_T);
    let said = ["<Ana #1> text 0", "<ana #2> text 1", "<[person] Bot> text 2", "<[watching] Ana #1> text 3"];
    assert_in_order(&ana.wait_for("<[watching] Ana #2> text 4"), &said);
    ana.enter("/mute [watching] Ana #1");
    ana.wait_until("one muted", |screen| !screen.contains("text 3") && screen.contains("text 4"));
    ana.press(CTRL_T);
    ana.enter("bot easy");
    ana.wait_for("Your turn");
    ana.enter("2");
    assert!(ana.wait_for("Waiting for ana #2…").contains("Ana #1 throws"));

    players[1].request(reqwest::Method::PATCH, "/me").json(&json!({"name": "Eva"})).send().await.unwrap();
    assert!(ana.wait_for("ana #2 is now Eva.").contains("Ana throws"));
}

#[tokio::test]
async fn names_that_are_cut_short_stay_unlike() {
    let server = Server::start();
    let player = Client::guest(&server, "Ana").await;
    let local = |name: &str| json!({"kind": "local", "name": name});
    let seats = json!([{"kind": "me"}, local("Maria del Carmen Ruiz"), local("Maria del Carmen Soto")]);
    let path =
        player.create(json!({"setup": {"game": "blackjack"}, "seats": seats, "turn_seconds": 0})).await;
    let table = Computer::of(&player, "Ana", &server.url).launch(&[code(&path)]).wait_for("Your turn");
    assert!(table.contains("Maria del#2") && table.contains("Maria del#3"), "{table}");
}

#[test]
fn a_name_that_shows_nothing_is_refused_with_its_reason() {
    const REASON: &str = "A name must show something";
    let said = transcript(
        "myname \u{3164}\nmyname \u{200e}\ngame tictactoe\nnewgame 2\nsetname 2 \u{2800}\nmyname \u{200e}Eva\n",
    );
    assert_eq!(said.matches(REASON).count(), 3, "{said}");
    assert!(said.contains("Guest is now Eva."), "{said}");

    let computer = Computer::new();
    computer.write_profile("settings.json", &json!({"name": "\u{200b}"}));
    computer.launch_as("\u{3164}", &[]).wait_for(REASON);
}

#[test]
fn a_rematch_names_people_as_the_table_that_they_are_looking_at_does() {
    let server = Server::start();
    let mut first = guest("Ana", &server.url);
    first.follow(&["New PVP game", "Invite friends", "Tic-tac-toe", "Clock", "No clock", "Start"]);
    let mut second = Computer::new().launch_as("Ana", &[&first.link()]);
    first.wait_for("Your turn");
    first.enter("calloff");
    second.wait_for("Ana #1 proposes calling the match off");
    second.enter("accept");
    first.wait_for("was called off");
    first.enter("rematch");
    first.wait_for("Waiting for Ana #2 to accept…");
    second.wait_for("Ana #1 offers a rematch.");
}

//! The door, another device and challenges.

use serde_json::json;

use crate::accounts::{block_on, fill, operate};
use crate::harness::{Computer, guest};
use crate::line_mode::{assert_in_order, transcript_at};
use crate::support::client::Client;
use crate::support::{Server, printed, tapete};

fn link_in(text: &str, kind: &str) -> String {
    text.split_whitespace().find(|word| word.contains(kind)).unwrap_or_else(|| panic!("{text}")).to_owned()
}

#[test]
fn a_newcomer_is_asked_for_an_invitation_and_needs_it_only_once() {
    let (server, home) = (Server::with_settings("server.access = invitation"), Computer::new());
    let link = link_in(&printed(tapete(server.folder.path()).args(["players", "invite"])).unwrap(), "/join#");
    let mut ana = home.launch_as("Ana", &["--server", &server.url]);
    ana.wait_for("This server is by invitation");
    ana.choose("Use an invitation");
    fill(&mut ana, &[("Invitation", "0123456789ab")]);
    ana.wait_for("That invitation is mistyped");
    ana.choose("Use an invitation");
    fill(&mut ana, &[("Invitation", &link)]);
    ana.wait_for("From now on you play at");
    ana.choose("Quit");
    ana.wait_for_exit();

    let said = transcript_at(&home, &[], "game reversi\nnewgame 2\nrules\nleave\n");
    assert!(said.contains("Ana") && said.contains("disc"), "{said}");
    let code =
        link_in(&transcript_at(&home, &[], "game tictactoe\nnewgame 2\ninvite\na1\nb1\na2\nb2\na3\n"), "/m/");
    assert!(printed(&mut home.subcommand("verify", &[&code])).is_ok());
    assert!(
        printed(&mut Computer::new().subcommand("verify", &[&code])).unwrap_err().contains("by invitation")
    );
    assert!(printed(&mut Computer::new().command(&[&link])).unwrap_err().contains("used up"));
}

#[test]
fn a_guest_moves_to_a_terminal_that_is_asked_before_its_own_makes_way() {
    let (server, home) = (Server::start(), Computer::new());
    let mut first = guest("Ana", &server.url);
    first.follow(&["Settings", "Account", "Play on another device"]);
    let link = link_in(&first.wait_for("/move#"), "/move#");

    transcript_at(&home, &["--server", &server.url], "myname Ben\n");
    assert_in_order(
        &transcript_at(&home, &[&link], "no\n"),
        &["as Ana", "now plays as Ben", "Nothing has changed."],
    );
    let mut second = home.launch(&[&link]);
    second.wait_for_sentence("This device now plays as Ben");
    second.choose("Play as Ana");
    assert!(second.wait_for("Welcome back, Ana.").contains("♣ · Ana"));
    assert!(printed(&mut Computer::new().command(&[&link])).unwrap_err().contains("used or expired"));

    // A name that is changed on one device is not changed back by the other.
    first.follow(&["Back", "Back", "Name"]);
    first.answer("Anita");
    first.wait_for("♣ · Anita");
    second.follow(&["Settings", "Account"]);
    second.wait_for("♣ · Anita");
    second.follow(&["Log out", "Log out"]);
    second.wait_for("♣ · Ben");
}

#[test]
fn a_challenge_is_told_declined_made_again_and_played_on_a_slow_clock() {
    let server = Server::start();
    let (mut ana, mut beto) = (guest("Ana", &server.url), guest("Beto", &server.url));
    beto.wait_for("Main menu");
    let challenge =
        ["New PVP game", "Who is here", "Beto", "Challenge", "Tic-tac-toe", "Clock", "3 days", "Send"];
    ana.follow(&challenge);
    beto.wait_for("Ana challenges you to Tic-tac-toe.");
    beto.choose("Go to it");
    beto.wait_for("3 days");
    beto.choose("Decline");
    ana.wait_for("The offer was declined.");
    ana.enter("home");

    beto.follow(&["New PVE game", "Minesweeper", "Alone", "Start"]);
    ana.follow(&challenge);
    beto.wait_for("Ana challenges you to Tic-tac-toe.");
    beto.enter("/home");
    beto.wait_for("Ana challenges you");
    beto.follow(&["Go to it", "Accept"]);
    assert!(ana.wait_for("Your turn").lines().next().unwrap().contains("3 days"));
    beto.enter("chat Loser");
    ana.wait_for("Loser");
    ana.enter("flag Beto");
    ana.wait_for("The report has been sent");
    crate::harness::play_out(&mut ana, &mut beto);

    let marta = block_on(Client::guest(&server, "Marta"));
    operate(&server, &["promote", &marta.id]);
    assert_eq!(block_on(marta.get("/moderation/reports"))["items"][0]["quote"], "Loser");
    ana.enter("home");
    ana.follow(&["Records", "Match history", "Challenge again", "Beto", "Mute"]);
    ana.wait_for("You no longer see what Beto writes.");
}

#[test]
fn the_line_mode_challenges_and_answers() {
    let server = Server::start();
    let (ana, ben) = (block_on(Client::guest(&server, "Ana")), block_on(Client::guest(&server, "Ben")));
    let run = |who: &Client, name, script: &str| {
        transcript_at(&Computer::of(who, name, &server.url), &["--server", &server.url], script)
    };
    let said = run(&ana, "Ana", &format!("people off\ngame tictactoe\nchallenge {}\n/home\n", ben.id));
    assert_in_order(&said, &["Show me in this list: No", "Ben"]);
    let id =
        block_on(ben.await_reply("/me/matches", |list| list["items"] != json!([])))["items"][0]["id"].clone();
    let id = id.as_str().unwrap();
    assert_in_order(
        &run(&ben, "Ben", &format!("rechazar {id}\n")),
        &["Challenge", "The offer was declined."],
    );
    assert_eq!(block_on(ana.get(&format!("/matches/{id}")))["abandoned"], "declined");
}

#[test]
fn the_line_mode_asks_a_pupil_their_name_before_they_sit_down() {
    let server = Server::start();
    let teacher = block_on(Client::guest(&server, "Teacher"));
    let quiz = json!({"setup": {"game": "trivia"}, "seats": [{"kind": "open"}, {"kind": "open"}]});
    let path = block_on(teacher.create(quiz));
    let mut pupil =
        Computer::new().launch(&["--plain", &format!("{}/m/{}", server.url, crate::harness::code(&path))]);
    pupil.wait_for("What's your name?");
    assert_eq!(block_on(teacher.get(&path))["seats"][0]["kind"], "open");
    pupil.press("Leo\r");
    block_on(teacher.await_reply(&path, |seen| seen["seats"][0]["name"] == "Leo"));
}

//! Finding a game: the lobby, invitations, quick matches, seats, rematches and one's own matches.

use crate::harness::{CTRL_C, Computer, ESC, Terminal, guest, play_out, two_at_a_table};
use crate::support::Server;

pub(crate) const QUICK_MATCH: [&str; 4] = ["New PVP game", "Quick match", "Connect Four", "People only"];

#[test]
fn the_lobby_is_live_and_leads_to_a_seat_or_to_watching() {
    let server = Server::start();
    let [mut ana, mut beto, mut carla] = ["Ana", "Beto", "Carla"].map(|name| guest(name, &server.url));
    for reader in [&mut beto, &mut carla] {
        reader.follow(&["New PVP game", "Find a public match"]);
        reader.wait_for("No public match is waiting");
    }
    ana.follow(&["New PVP game", "Open a public", "Tic-tac-toe", "Clock", "No clock", "Start"]);
    beto.wait_until("the match", |screen| {
        screen.contains("1 of 2 seats · Ana") && screen.contains("3 online")
    });
    beto.choose("Tic-tac-toe");
    ana.wait_for("Beto takes a seat.");
    assert!(carla.wait_for("Playing · Ana, Beto").contains("Enter watches"));
    carla.choose("Tic-tac-toe");
    carla.wait_for("You are watching");
}

#[test]
fn an_invitation_has_a_whole_qr_code_or_says_that_nobody_can_come() {
    // Only printed: nothing connects to it.
    let server = Server::with_flags(&["--public-url", "http://192.168.100.200:5678"]);
    let mut ana = Computer::new().with("LANG", "es_ES.UTF-8").launch_as("Ana", &["--server", &server.url]);
    ana.follow(&["Nueva partida PVP", "Invitar", "Ocho Loco", "Jugadores", "5", "Empezar"]);
    let link = ana.link();
    assert!(link.starts_with("http://192.168.100.200:5678/m/"));
    ana.enter("bot hard");
    let room = ana.wait_for("[Empezar ya]");
    assert!(tapete_terminal::qr_code(&link).unwrap().iter().all(|row| room.contains(row)), "{room}");

    let mut beto = Terminal::start();
    beto.follow(&["New PVP game", "Invite friends", "At this computer", "Tic-tac-toe", "Start"]);
    let room = beto.wait_for("Only this computer can reach");
    assert!(room.contains("0.0.0.0") && !room.contains('▀'), "{room}");
}

#[test]
fn two_who_ask_for_a_quick_match_are_paired_and_one_alone_takes_the_bot() {
    let server = Server::start();
    let [mut gone, mut ana, mut beto, mut carla] =
        ["Gone", "Ana", "Beto", "Carla"].map(|name| guest(name, &server.url));
    gone.follow(&QUICK_MATCH);
    gone.wait_for("Looking for a rival…");
    gone.press(CTRL_C);
    gone.wait_for_exit();

    ana.follow(&QUICK_MATCH);
    ana.wait_for("Looking for a rival…");
    beto.follow(&QUICK_MATCH);
    beto.wait_for("Waiting for Ana…");
    ana.wait_for("Your turn");

    carla.follow(&QUICK_MATCH);
    carla.pick("Play a bot instead");
    assert!(carla.wait_for("Your turn").contains("Bot (medium)"));
}

#[test]
fn the_creator_removes_someone_and_fills_the_seats_with_bots() {
    let server = Server::start();
    let mut ana = guest("Ana", &server.url);
    ana.follow(&["New PVP game", "Invite friends", "Crazy Eights", "Players", "3", "Start"]);
    let mut beto = Computer::new().launch_as("Beto", &[&ana.link()]);
    beto.wait_for("Beto (you)");
    ana.pick("Remove someone");
    ana.pick("Beto");
    beto.wait_for("The host has removed you");
    beto.enter("chat hello");
    beto.wait_until("the refusal too", |screen| screen.matches("The host has removed you").count() == 2);
    ana.wait_for("Waiting for 2 more players…");
    ana.pick("Add a bot");
    ana.pick("Hard");
    ana.wait_for("Waiting for 1 more player…");
    ana.enter("bot easy");
    let table = ana.wait_for("Your turn");
    assert!(table.contains("Bot 1 (hard)") && table.contains("Bot 2 (easy)"), "{table}");
}

#[test]
fn a_rematch_is_offered_accepted_and_watched_with_the_start_passed_on() {
    let server = Server::start();
    let (mut ana, mut beto, link) = two_at_a_table(&server.url);
    let mut carla = Computer::new().launch_as("Carla", &[&link]);
    carla.wait_for("You are watching");
    play_out(&mut ana, &mut beto);
    ana.enter("rematch");
    ana.wait_for("Waiting for Beto to accept…");
    beto.wait_until("the offer", |screen| {
        screen.contains("Ana offers a rematch.") && screen.contains("[Accept the")
    });
    // Who comes later hears of it too.
    Computer::new().launch_as("Dani", &[&link]).wait_for("Watch the rematch");
    beto.enter("rematch");
    beto.wait_for("Your turn");
    ana.wait_for("Waiting for Beto…");
    assert!(carla.wait_for("The rematch has started.").contains("Watch the rematch"));
    carla.enter("rematch");
    carla.wait_for("Waiting for Beto…");
}

#[test]
fn my_matches_that_await_me_come_first() {
    let server = Server::start();
    let (mut ana, _beto, _) = two_at_a_table(&server.url);
    ana.enter("/home");
    ana.follow(&["New PVP game", "Invite friends", "Wordle", "Start"]);
    ana.pick("Main menu");
    ana.wait_for("1 awaits your move");
    ana.choose("Resume a match");
    ana.wait_for("> Tic-tac-toe  Your turn · Ana, Beto");
    ana.press(ESC);
    ana.wait_for("? Main menu");
}

#[test]
fn who_is_in_the_menus_counts_as_online() {
    let server = Server::start();
    let mut ana = guest("Ana", &server.url);
    ana.wait_for("Ana · 1 online");
    guest("Beto", &server.url).wait_for("Beto · 2 online");
}

//! Scripted games: the six that are shipped, and those that an operator adds.

use serde_json::json;

use crate::harness::{Computer, ESC, RIGHT, Terminal, code, guest, is_over};
use crate::line_mode::{assert_in_order, transcript, transcript_at};
use crate::relay::{Faults, Relay};
use crate::support::client::Client;
use crate::support::{Server, printed, tapete};

const HIGHER: &str = include_str!("../../domain/src/games/script/tests/higher.js");

/// Its moves read like commands, and its options are named like those of the compiled games.
const STICKS: &str = "export default {
  api: 1, key: 'sticks', seats: [2, 3], options: { bank: [7, 'few'], language: [true] },
  words: { en: { name: 'Sticks', tagline: 'Take the last.', rules: 'Take one or two.', bank: 'Heap', few: 'A handful',
                 left: 'Sticks left: {count}' } },
  setup: ({ starter, options }) => ({ shared: options.bank === 'few' ? 5 : options.bank, turn: [starter] }),
  moves: ({ shared }) => ['leave', 'quit'].slice(0, shared),
  play(state, seat, move, { seats }) {
    state.shared -= move === 'leave' ? 1 : 2;
    if (state.shared) state.turn = [(seat + 1) % seats];
    else state.scores = Array.from({ length: seats }, (_, other) => Number(other === seat));
  },
  scene: ({ shared }) => ({ status: ['left', { count: shared }], parts: [] }),
};";

/// Random play does not find its fault, so it can be added.
const SAFE: &str = "export default {
  api: 1, key: 'safe', seats: [1, 1], words: { en: { name: 'Safe' } },
  setup: () => ({ shared: [], turn: [0] }),
  moves: () => Array.from({ length: 2000 }, (_, number) => `dial${number + 1000}`),
  play(state, seat, move) {
    state.shared.push(move);
    if (state.shared.join() === 'dial2999,dial1731') throw new Error('jammed \\u001b[2J');
    if (state.shared.length === 2) state.scores = [0];
  },
  scene: () => ({ parts: [] }),
};";

fn games(server: &Server, arguments: &[&str]) {
    printed(tapete(server.folder.path()).arg("games").args(arguments)).unwrap();
}

fn add(server: &Server, source: &str) {
    std::fs::write(server.folder.path().join("game.js"), source).unwrap();
    games(server, &["add", "game.js"]);
}

/// What the cursor offers, in two steps if it is on a piece.
fn play_at_the_cursor(terminal: &mut Terminal) {
    if terminal.settle().contains("Enter picks") {
        terminal.confirm();
        terminal.wait_for("Esc goes back");
    }
    terminal.confirm();
}

#[test]
fn each_shipped_game_fits_the_screen_and_is_played_with_the_cursor() {
    let mut ana = Terminal::start();
    let shipped = [
        ("Reversi", "Discs: ", "Ana plays "),
        ("Draughts", "Pieces: ", "Ana moves from "),
        ("Nine men", "Men: ", "Ana places a man on "),
        ("Dominoes", "Your tiles", "Ana lays the "),
        ("Brisca", "Your hand", "Ana plays the "),
        ("Parchís", "Goal: ", "Ana throws a "),
    ];
    for (name, word, told) in shipped {
        ana.follow(&["New PVE game", name, "Against bots", "Bots' level", "Easy", "Start"]);
        ana.wait_for(word);
        let table = ana.wait_for("Arrows move");
        assert!(!table.contains("PgUp") && !table.contains("script-"), "{table}");
        let mark = ana.output().len();
        play_at_the_cursor(&mut ana);
        ana.wait_since(mark, told);
        ana.enter("/home");
    }
}

#[test]
fn each_shipped_game_is_played_in_the_line_mode_in_spanish_and_ascii() {
    let shipped = [
        ("reversi", "Invitado juega en "),
        ("Damas inglesas", "Invitado mueve de "),
        ("morris", "Invitado pone una ficha en "),
        ("domino", "Invitado pone el "),
        ("brisca", "Invitado echa: "),
        ("parchis", "Invitado saca un "),
    ];
    let computer = Computer::new().with("LANG", "es_ES.UTF-8");
    computer.write_profile("settings.json", &json!({"name": "Invitado", "level": "easy"}));
    let script = shipped.map(|(game, _)| format!("game {game}\npractice 1\n/hint\n\n/leave\n")).concat();
    let said = transcript_at(&computer, &["--ascii"], &script);
    assert_in_order(&said, &shipped.map(|(_, told)| ["\nPista: ", told]).concat());
    // A glyph with no stand-in would show as a question mark, as a die that is not thrown does.
    assert!(
        said.is_ascii() && !said.contains("script-") && !said.replace("| ? |", "").contains('?'),
        "{said}"
    );
}

#[test]
fn a_piece_is_picked_put_back_and_put_and_the_second_seat_has_the_board_turned() {
    let mut ana = Terminal::start();
    ana.follow(&["New PVP game", "Several people at this device", "Draughts", "Start"]);
    ana.wait_for("Enter picks f1");
    ana.press(RIGHT);
    ana.confirm();
    let picked = ana.wait_for("Enter: f3-e");
    assert!(picked.contains("{●}") && picked.matches('+').count() == 2, "{picked}");
    ana.press(ESC);
    ana.wait_for("Enter picks f3 · Esc menu");
    ana.enter("F5 e6");
    let turned = ana.wait_for("Your turn, Player 2");
    assert_in_order(&turned, &["8     7", "\n h ", "(·)", "(●)", "\n a ", "Ana moves from f5 to e6."]);

    let said = transcript("game draughts\nnewgame 2\nh1\nf3\ne4\nC2-D1\nrules\n");
    let texts =
        ["f1-e2 | ", "not one of your moves", "{●}", "\nf3-e2 | f3-e4\n", "from f3 to e4.", "from c2 to d1."];
    assert_in_order(&said, &texts);
    assert!(said.contains("A man moves one square"), "{said}");
}

#[test]
fn an_added_game_is_finished_across_a_kill_and_outlives_its_removal() {
    let mut server = Server::start();
    let mut ana = guest("Ana", &server.url);
    ana.wait_for("New PVE game");
    add(&server, STICKS);
    ana.choose("New PVE game");
    ana.wait_for("Take the last.");
    ana.follow(&["Sticks", "Against bots", "Heap", "A handful", "language", "Yes", "Start"]);
    ana.wait_for("Sticks left: 5");
    ana.wait_for("[leave]  quit");

    server.kill();
    ana.wait_for("Connection lost");
    ana.enter("Quit");
    server.restart();
    ana.wait_for("Ana plays quit.");
    let end = ana
        .play_to_the_end(|ana, screen| ana.enter(if screen.contains("left: 2") { "quit" } else { "leave" }));
    assert!(end.contains("You win! The game is played out."), "{end}");

    ana.enter("/home");
    ana.wait_for_record("Sticks", "1 / 0 / 0");
    ana.follow(&["New PVE game", "Sticks", "Against bots"]);
    ana.wait_for("A handful");
    games(&server, &["remove", "sticks"]);

    let mut again = ana.computer.launch(&["--server", &server.url]);
    again.follow(&["Records", "Match history", "Sticks  "]);
    let link = again.link();
    again.enter("/replay");
    assert!(again.wait_for("Step 1 of").contains("Sticks left: 5"));
    again.press("s");
    again.wait_for("Saved as");
    server.kill();
    let file = format!("tapete-{}.json", code(&link));
    let report = printed(&mut again.computer.subcommand("verify", &[&file])).unwrap();
    assert!(report.starts_with("Sticks · ") && report.contains("SHA-256 of the game’s file: "), "{report}");

    let path = again.computer.home().join(&file);
    let mut forged: serde_json::Value = std::fs::read_to_string(&path).unwrap().parse().unwrap();
    forged["script"]["words"]["en"]["name"] = "\x1b[2JSticks\u{202e}".into();
    std::fs::write(path, forged.to_string()).unwrap();
    let output = again.computer.subcommand("verify", &[&file]).output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(said.contains("Sticks") && !said.contains(['\x1b', '\u{202e}']), "{said:?}");
}

#[tokio::test]
async fn a_table_is_played_before_its_words_come_and_they_are_those_of_its_own_file() {
    let server = Server::start();
    add(&server, STICKS);
    let host = Client::guest(&server, "Host").await;
    let setup = json!({"game": "script", "options": {"key": "sticks"}});
    let path = host.create(json!({"setup": setup, "seats": [{"kind": "open"}, {"kind": "me"}]})).await;
    add(&server, &STICKS.replace("Sticks", "Twigs"));

    let relay = Relay::to(&server, Faults { loses_reply_to: Some("/scripts/"), ..Faults::default() });
    let mut ana = Computer::new().launch_as("Ana", &[&format!("{}/m/{}", relay.url, code(&path))]);
    ana.wait_for("[leave]");
    ana.confirm();
    ana.wait_for("Ana plays leave.");
    assert!(ana.wait_for("Sticks left: 6").starts_with(" Sticks") && relay.times_sent() == 2);
}

#[test]
fn the_curtain_hides_each_hand_and_random_bots_are_owned_up_to() {
    let server = Server::start();
    add(&server, HIGHER);
    let mut ana = guest("Ana", &server.url);
    ana.follow(&["New PVP game", "Several people at this device", "Higher", "cards", "1", "Start"]);
    for name in ["Ana", "Player 2"] {
        let curtain = ana.wait_for(&format!("Pass the device to {name}"));
        assert!(!curtain.contains(['╭', '╔']) && !curtain.contains("such as"), "{curtain}");
        assert_eq!(curtain.contains("Ana has moved."), name != "Ana", "{curtain}");
        ana.confirm();
        ana.wait_for("Your hand");
        ana.confirm();
    }
    assert!(ana.wait_until("the end", is_over).contains(" takes it with "));

    ana.enter("/replay");
    assert!(ana.wait_for("Ana's board").contains("Hidden: ["));
    let card = |screen: String| screen.lines().find(|row| row.starts_with(" │")).unwrap().to_owned();
    let hers = card(ana.wait_for("╰"));
    ana.press("\t");
    assert_ne!(card(ana.wait_for("Player 2's board")), hers);
    ana.press(ESC);
    ana.wait_for("Play again");

    ana.enter("/home");
    ana.follow(&["New PVE game", "Higher", "Against bots"]);
    ana.wait_for("the bots play at random");
    ana.choose("Start");
    assert!(ana.wait_for("Your hand").contains("the bots play at random"));
}

#[test]
fn a_script_that_fails_says_where_after_moves_chosen_from_two_thousand() {
    let server = Server::start();
    add(&server, SAFE);
    let mut ana = guest("Ana", &server.url);
    ana.follow(&["New PVE game", "Safe", "Alone", "Start"]);
    ana.wait_for("2000 moves");
    ana.press("\x1b[F");
    ana.wait_for("[dial2999]");
    ana.confirm();
    ana.wait_for("Ana plays dial2999.");
    ana.enter("dial173");
    ana.wait_for("10 moves");
    ana.press(RIGHT);
    ana.confirm();
    let end = ana.wait_for_sentence("The game has a fault");
    assert!(end.contains("at line 7: play: ") && end.contains("jammed [2J"), "{end}");

    let said = transcript_at(
        &Computer::new(),
        &["--server", &server.url],
        "game safe\nnewgame 1\ndial2999\ndial1731\n",
    );
    assert_in_order(&said, &["2000 moves", "at line 7: ", "The game has a fault"]);
}

//! Tournaments: being taken through one, hosting one, and walking away from one.
//!
//! No clock here runs out unless the test waits for it, and a break is held still by a pause or by its length.

use serde_json::{Value, json};

use crate::harness::{CTRL_C, Computer, ENTER, ESC, RIGHT, Terminal, code, guest};
use crate::line_mode::{assert_in_order, transcript};
use crate::support::Server;
use crate::support::client::Client;

const HOUR: u32 = 3600;

/// Gives its path.
async fn create(host: &Client, request: Value) -> String {
    format!("/tournaments/{}", host.post("/tournaments", request).await["id"].as_str().unwrap())
}

async fn order(who: &Client, path: &str, verb: &str) -> Value {
    who.post(&format!("{path}/{verb}"), json!({})).await
}

async fn entrant(server: &Server, path: &str, name: &str) -> Client {
    let player = Client::guest(server, name).await;
    order(&player, path, "join").await;
    player
}

/// The path of the player's match in that round.
async fn match_of(player: &Client, path: &str, round: u16) -> String {
    let seen = player.await_reply(path, |it| it["round"] == round && it["match"].is_string()).await;
    format!("/matches/{}", seen["match"].as_str().unwrap())
}

/// Of the others in that round: Ana's rival, and one from the other table, each with their match.
async fn sides<'a>(others: &'a [Client], ana: &Client, path: &str, round: u16) -> [(&'a Client, String); 2] {
    let (hers, mut seated) = (match_of(ana, path, round).await, Vec::new());
    for other in others {
        seated.push((other, match_of(other, path, round).await));
    }
    [true, false].map(|is_rival| seated.iter().find(|it| (it.1 == hers) == is_rival).unwrap().clone())
}

/// Chooses an entry of a tournament's menu.
#[track_caller]
fn pick(terminal: &mut Terminal, label: &str) {
    let cursor = |screen: &str| {
        let row = screen.lines().rev().find(|row| row.contains('[') && row.contains(']'))?;
        Some(row.rsplit_once('[')?.1.split_once(']')?.0.to_owned())
    };
    let is_offered =
        |screen: &str| screen.contains(&format!("[{label}]")) || screen.contains(&format!("  {label}"));
    let mut screen = terminal.wait_until(label, |screen| screen.contains("←→") && is_offered(screen));
    while cursor(&screen).as_deref() != Some(label) {
        terminal.press(RIGHT);
        screen = terminal.wait_until("the cursor move", |now| cursor(now) != cursor(&screen));
    }
    terminal.confirm();
}

/// Chooses the only row of a list that holds the text.
#[track_caller]
fn search(terminal: &mut Terminal, text: &str) {
    terminal.wait_for("Type to search");
    terminal.press(&format!("{text}{ENTER}"));
}

/// The words of the row that has the player's sign.
fn own_row(screen: &str) -> Vec<&str> {
    screen.lines().find_map(|row| row.strip_prefix(" ▸")).unwrap_or_default().split_whitespace().collect()
}

#[tokio::test]
async fn a_player_types_one_code_and_is_taken_through_each_game_to_the_podium() {
    let mut server = Server::start();
    let (host, player) = (Client::guest(&server, "Host").await, Client::guest(&server, "Ana").await);
    let setups = json!([{"game": "tictactoe"}, {"game": "script", "options": {"key": "reversi"}}]);
    let terms = json!({
        "name": "Friday", "format": "swiss", "rounds": 2, "setups": setups, "turn_seconds": HOUR, "break_seconds": 1,
    });
    let path = create(&host, terms).await;
    let computer = Computer::of(&player, "Ana", &server.url);
    let mut ana = computer.launch(&[]);
    ana.follow(&["New PVP game", "Join with a code"]);
    ana.answer(&code(&path).to_uppercase());
    ana.wait_for("You're in.");
    let mut others = Vec::new();
    for name in ["Beto", "Carla", "Dani"] {
        others.push(entrant(&server, &path, name).await);
    }
    ana.wait_for("Ana, Beto, Carla, Dani");

    order(&host, &path, "start").await;
    ana.wait_for("Tic-tac-toe · Tournament: round 1 of 2");
    ana.enter("/pause");
    ana.wait_for("has no pause, rematch or call-off");
    let ([rival, other], mark) = (sides(&others, &player, &path, 1).await, ana.output().len());
    order(rival.0, &rival.1, "leave").await;
    let said = ana.wait_since(mark, "You have played this round.");
    assert!(said.contains("You win!") && !said.contains("Play again"), "{said}");

    pick(&mut ana, "Watch a table");
    search(&mut ana, "playing");
    ana.wait_for("You are watching");
    order(&host, &path, "pause").await;
    ana.wait_for("The host has paused the tournament.");
    order(other.0, &other.1, "leave").await;
    let screen = ana.wait_for("You meet ");
    let next = screen.split("You meet ").nth(1).unwrap().split(' ').next().unwrap();
    assert_eq!(own_row(&screen), ["1", "Ana", "1", "0", "0", "1", next], "{screen}");

    server.kill();
    ana.wait_for("Connection lost.");
    server.restart();
    ana.wait_for("The host has paused the tournament.");

    // A table that was over when she came to it keeps her until she is called.
    pick(&mut ana, "Watch a table");
    search(&mut ana, next);
    ana.wait_for("Decided by forfeit.");
    order(&host, &path, "resume").await;
    assert!(ana.wait_for("Reversi · Tournament: round 2 of 2").contains(next));

    ana.press(CTRL_C);
    ana.wait_for(&format!("To go back: tapete play {}", code(&path)));
    let mut ana = computer.launch(&[]);
    ana.choose("Friday");
    ana.wait_for("Reversi · Tournament: round 2 of 2");
    for (who, table) in sides(&others, &player, &path, 2).await {
        order(who, &table, "leave").await;
    }
    let screen = ana.wait_for("You have won the tournament!");
    assert_in_order(&screen, &["Podium", "1 ██████ Ana", "Ana wins the tournament!"]);
    pick(&mut ana, "Explain the figures");
    search(&mut ana, "ana");
    ana.wait_for("Points (Pts): 2 = 1 + 1");
    pick(&mut ana, "Cross-table");
    let screen = ana.wait_for("R2");
    assert!(
        matches!(own_row(&screen)[..], ["1", "Ana", one, two] if one.ends_with(":1") && two.ends_with(":1"))
    );
}

#[tokio::test]
async fn a_host_fills_in_one_form_and_runs_it_with_fewer_than_were_expected() {
    let server = Server::start();
    let mut ana = guest("Ana", &server.url);
    ana.follow(&["Tournaments", "Host a tournament", "Club championship"]);
    ana.wait_for("With 16 entrants: 5 rounds, about 40 min.");
    ana.follow(&["Games", "Add a game", "Reversi", "Back", "Rounds", "6", "Time for a turn", "5 min"]);
    ana.follow(&["List it publicly", "Name"]);
    ana.answer("Copa { $name }");
    ana.wait_for("With 16 entrants: 6 rounds, about 1 h 45 min.");
    ana.choose("Create the tournament");
    let screen = ana.wait_for("Connect Four, Reversi · 6 rounds · Best of 3 · 5 min");
    let link = screen.split_whitespace().find(|word| word.contains("/t/")).unwrap();
    let path = format!("/tournaments/{}", code(link));
    pick(&mut ana, "Start the tournament");
    ana.wait_for("needs at least two entrants");

    let mut beto = Computer::new().launch_as("Beto", &[link]);
    let mut carla = guest("Carla", &server.url);
    carla.follow(&["Tournaments", "Public tournaments", "Copa { $name }"]);
    pick(&mut carla, "Join the tournament");
    let dani = entrant(&server, &path, "Dani").await;
    pick(&mut ana, "Add a bot");
    search(&mut ana, "hard");
    ana.wait_for("4 entrants");
    pick(&mut ana, "Remove someone");
    search(&mut ana, "carla");
    pick(&mut ana, "Remove Carla");
    ana.wait_for("3 entrants");
    carla.wait_for("[Join the tournament]");
    pick(&mut carla, "Join the tournament");
    carla.wait_for("The host has removed you from the tournament.");

    pick(&mut ana, "Start the tournament");
    pick(&mut ana, "Start with 3 rounds");
    ana.wait_for("Round 1 of 3 · Connect Four");
    pick(&mut ana, "Pause");
    beto.wait_for("The host has paused the tournament.");
    pick(&mut ana, "Resume");
    beto.wait_until("the pause end", |screen| !screen.contains("has paused"));

    // Enter alone, at the question, ends nothing.
    pick(&mut ana, "End the tournament");
    ana.wait_for("[Cancel]");
    ana.confirm();
    ana.wait_for("[End the tournament]");
    assert_eq!(dani.get(&path).await["status"], "playing");
    ana.confirm();
    ana.wait_for("[Cancel]");
    pick(&mut ana, "End the tournament");
    ana.wait_for("The host has ended the tournament.");
    pick(&mut ana, "Save as CSV");
    ana.wait_for("Saved as");
    let sheet =
        std::fs::read_to_string(ana.computer.home().join(format!("tapete-{}.csv", code(link)))).unwrap();
    assert!(sheet.contains("Beto") && !sheet.contains("Carla"), "{sheet}");
    ana.press(ESC);
    ana.wait_for("? Main menu");
}

#[tokio::test]
async fn whoever_walks_away_says_that_they_are_back_and_a_latecomer_is_paired() {
    let server = Server::start();
    let host = Client::guest(&server, "Host").await;
    let terms = json!({
        "name": "Viernes", "format": "swiss", "rounds": 3, "setups": [{"game": "tictactoe"}],
        "turn_seconds": 1, "break_seconds": HOUR,
    });
    let path = create(&host, terms).await;
    for _ in 0..3 {
        host.post(&format!("{path}/bots"), json!({"level": "easy"})).await;
    }
    let (arguments, computer) =
        (["--server", &server.url, code(&path)], Computer::new().with("LANG", "es_ES.UTF-8"));
    let mut ana = computer.launch_as("Ana", &arguments);
    ana.wait_for("4 participantes");
    order(&host, &path, "start").await;
    assert!(own_row(&ana.wait_for("[He vuelto]")).contains(&"(ausente)"));

    // Her code alone does not say that she is back.
    ana.press(CTRL_C);
    ana.wait_for_exit();
    let mut ana = computer.launch(&arguments);
    ana.wait_for("La ronda 2 empieza en ");
    pick(&mut ana, "He vuelto");
    let is_back =
        |seen: &Value| seen["standings"].as_array().unwrap().iter().all(|row| row["withdrawn"] == false);
    host.await_reply(&path, is_back).await;
    ana.wait_until("her next rival", |screen| own_row(screen).contains(&"Bot"));

    let mut beto = Computer::new().launch_as("Beto", &arguments);
    let screen =
        beto.wait_until("his pairing", |screen| screen.contains("You meet") || screen.contains("a bye"));
    assert!(
        screen.contains("Round 2 starts in ") && own_row(&screen).ends_with(&["(came", "late)"]),
        "{screen}"
    );
}

#[test]
fn a_script_hosts_a_knockout_and_is_taken_to_its_match_and_back() {
    let said = transcript(
        "myname Ana\ntournament cup\ntournament knockout tictactoe,chess\ntournament knockout tictactoe The Cup\n\
         pause\nplay\nbot\nbot easy\nstart\nz9\n/leave\nz9\nbracket\nexplain\n",
    );
    let texts = [
        "evening (Games evening)",
        "The games are: ",
        "With 8 entrants: 3 rounds, about 3 min.",
        "The Cup · Knockout · 0 entrants",
        "/t/",
        "cannot be done at this point",
        "You're in.",
        "medium",
        "Tic-tac-toe",
        "You lose.",
        "Podium",
        "Bot (easy) wins the tournament!",
        "Your place: 2 of 2",
        "├ Bot (easy)",
        "Round reached (Rd): 1",
    ];
    assert_in_order(&said, &texts);
}

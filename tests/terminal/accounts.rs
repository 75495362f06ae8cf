//! Accounts, tokens, programs and bans, from the menus.

use serde_json::{Value, json};

use crate::harness::{Computer, ENTER, Terminal};
use crate::support::client::Client;
use crate::support::{Server, tapete};

pub(crate) const PASSWORD: &str = "four green tables";

pub(crate) fn at_account(computer: &Computer, server: &Server, name: &str) -> Terminal {
    let mut terminal = computer.launch_as(name, &["--server", &server.url]);
    terminal.follow(&["Settings", "Account"]);
    terminal
}

/// Answers each question once it is the one on the screen.
#[track_caller]
pub(crate) fn fill(terminal: &mut Terminal, answers: &[(&str, &str)]) {
    for (question, answer) in answers {
        terminal.wait_for(&format!("? {question}"));
        terminal.answer(answer);
    }
}

/// Ana, with the login `ana`, at the account's menu.
pub(crate) fn signed_up(computer: &Computer, server: &Server) -> Terminal {
    let mut ana = at_account(computer, server, "Ana");
    ana.choose("Create an account");
    fill(&mut ana, &[("Login", "Ana"), ("Password", PASSWORD), ("Repeat", PASSWORD)]);
    ana.wait_for("You are logged in as ana.");
    ana
}

pub(crate) fn operate(server: &Server, arguments: &[&str]) {
    assert!(tapete(server.folder.path()).arg("players").args(arguments).output().unwrap().status.success());
}

pub(crate) fn block_on<T>(work: impl Future<Output = T>) -> T {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(work)
}

#[test]
fn an_account_moves_between_computers_and_a_new_password_logs_the_other_out() {
    let (server, home) = (Server::start(), Computer::new());
    let mut first = signed_up(&home, &server);
    first.follow(&["Back", "Back", "Quit"]);
    first.wait_for_exit();

    let mut second = at_account(&Computer::new(), &server, "Someone");
    second.choose("Log in");
    fill(&mut second, &[("Login", "ana"), ("Password", "a wrong guess")]);
    second.wait_for("The login or the password is wrong.");
    second.choose("Log in");
    fill(&mut second, &[("Login", "ana"), ("Password", PASSWORD)]);
    assert!(second.wait_for("Welcome back, Ana.").contains("♣ · Ana"));
    second.choose("Change the password");
    fill(&mut second, &[("Current", PASSWORD), ("New", "a better one"), ("Repeat", "a slip")]);
    second.wait_for("not the same");
    fill(&mut second, &[("New", "a better one"), ("Repeat", "a better one")]);
    second.wait_for("Your password has been changed.");
    assert!(!String::from_utf8_lossy(&second.output()).contains("better"));

    let mut first = home.launch(&["--server", &server.url]);
    first.wait_for("You have been logged out");
    first.choose("Log in");
    fill(&mut first, &[("Login", ""), ("Password", "a better one")]);
    first.follow(&["Settings", "Account", "Log out"]);
    fill(&mut first, &[("What's your name?", "Eva")]);
    first.wait_for("You are playing as a guest.");

    second.choose("Devices and tokens");
    assert_eq!(second.wait_for("New token").matches("Terminal on").count(), 1);
}

#[test]
fn a_token_is_shown_once_and_revoked_and_the_player_deleted() {
    let server = Server::start();
    let mut ana = signed_up(&Computer::new(), &server);
    ana.follow(&["Devices and tokens", "New token"]);
    fill(&mut ana, &[("What is it for?", "My script")]);
    let mut script = Client::spectator(&server);
    script.token = ana.wait_for("not shown again").lines().find(|row| row.len() == 64).map(Into::into);
    assert_eq!(block_on(script.get("/me"))["name"], "Ana");
    ana.follow(&["Back", "My script", "Revoke"]);
    ana.wait_for("My script no longer has access.");
    assert_eq!(block_on(script.try_get("/me")).unwrap_err()["status"], 401);

    ana.follow(&["Back", "Delete my player", "Delete for good"]);
    fill(&mut ana, &[("Current password", PASSWORD)]);
    ana.wait_for("Your player has been deleted.");
    let keys = json!({"login": "ana", "password": PASSWORD});
    assert_eq!(block_on(Client::spectator(&server).try_post("/sessions", keys)).unwrap_err()["status"], 401);
    ana.press(ENTER);
    ana.wait_for("You are playing as a guest.");
}

#[test]
fn a_ban_ends_the_match_and_is_explained_until_it_is_lifted() {
    let server = Server::start();
    let mut ana = signed_up(&Computer::new(), &server);
    ana.follow(&["Back", "Back", "New PVE game", "Tic-tac-toe", "Against bots", "Start"]);
    ana.wait_for("Your turn");
    operate(&server, &["ban", "ana"]);
    ana.wait_until("the ban", |screen| screen.contains("has banned you") && screen.contains("Main menu"));
    ana.follow(&["Settings", "Account"]);
    assert!(!ana.wait_for("Log out").contains("Change the password"));

    operate(&server, &["unban", "ana"]);
    while !ana.wait_for("Log out").contains("You are logged in as ana.") {
        ana.follow(&["Back", "Account"]);
    }
}

#[test]
fn a_program_is_labelled_and_a_deleted_player_loses_the_name() {
    let server = Server::start();
    let mut hal = Client::spectator(&server);
    let made = block_on(hal.post("/players", json!({"name": "Hal", "program": true})));
    hal.token = made["token"].as_str().map(Into::into);
    let duel = json!({"setup": {"game": "tictactoe"}, "seats": [{"kind": "me"}, {"kind": "open"}], "turn_seconds": 0});
    let made: Value = block_on(hal.post("/matches", duel));

    let mut ana = Computer::new().launch_as("Ana", &[made["id"].as_str().unwrap(), "--server", &server.url]);
    ana.wait_for("Waiting for [program] Hal");
    block_on(hal.post("/me/delete", json!({})));
    ana.wait_until("no name", |screen| screen.contains("Former player") && !screen.contains("Hal"));
}

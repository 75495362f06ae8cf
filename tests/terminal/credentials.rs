//! No token is lost to a server with other data, to logging in, to a second process or to a damaged file.

use std::fs;
use std::process::Stdio;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::accounts::{PASSWORD, at_account, block_on, fill, operate, signed_up};
use crate::front::{Front, reply};
use crate::harness::{Computer, ENTER};
use crate::line_mode::transcript_at;
use crate::support::client::Client;
use crate::support::{Server, printed};

const OTHER_DATA: &str = "This address now has other data than when you were Ana here. Ana is kept";
const NOT_KNOWN: &str = "This server no longer knows Ana: it may have other data, or an older backup.";
const BACK: &str = "You are Ana again";
/// Leaves an unfinished match, which later runs list for as long as they are the same player.
const FIRST_RUN: &str = "myname Ana\ngame tictactoe\nhost 2\n";
const HER_MATCH: &str = "Tic-tac-toe";

pub(crate) fn tokens(computer: &Computer) -> Vec<String> {
    let keys: Value = fs::read_to_string(computer.profile_file("tokens.json")).unwrap().parse().unwrap();
    keys["credentials"].as_array().unwrap().iter().map(|it| it["token"].as_str().unwrap().into()).collect()
}

/// Starts the server again on the other folder, and leaves its own in that one's place.
fn swap(server: &mut Server, other: &mut TempDir) {
    server.kill();
    std::mem::swap(&mut server.folder, other);
    server.restart();
}

fn back_up(server: &mut Server) -> TempDir {
    server.kill();
    let copy = TempDir::new().unwrap();
    for file in fs::read_dir(&server.folder).unwrap().map(Result::unwrap).filter(|it| it.path().is_file()) {
        fs::copy(file.path(), copy.path().join(file.file_name())).unwrap();
    }
    server.restart();
    copy
}

fn run(computer: &Computer, url: &str, script: &str) -> String {
    transcript_at(computer, &["--server", url], script)
}

#[test]
fn a_guest_outlasts_a_server_on_the_wrong_folder() {
    let (mut server, mut other, computer) = (Server::start(), TempDir::new().unwrap(), Computer::new());
    let front = Front::http(&server);
    run(&computer, &front.url, FIRST_RUN);
    let hers = tokens(&computer).remove(0);
    for script in ["myname Eva\n", ""] {
        swap(&mut server, &mut other);
        front.rule(|_| None);
        let said = run(&computer, &front.url, script);
        assert!(said.contains(OTHER_DATA) && !said.contains(HER_MATCH), "{said}");
        assert!(!run(&computer, &front.url, "").contains("Ana"));
        assert_eq!(front.count(&hers), 0, "another store is not shown her token");

        swap(&mut server, &mut other);
        let said = run(&computer, &front.url, "");
        assert!(said.contains(BACK) && said.contains(HER_MATCH) && !said.contains("Eva"), "{said}");
        assert_eq!(tokens(&computer).len(), 2);
    }
}

#[test]
fn the_player_is_back_in_the_middle_of_a_run() {
    let (mut server, mut other, computer) = (Server::start(), TempDir::new().unwrap(), Computer::new());
    let mut ana = computer.launch_as("Ana", &["--server", &server.url]);
    ana.follow(&["New PVE game", "Tic-tac-toe", "Against bots", "Clock", "No clock", "Start"]);
    ana.wait_for("Your turn");
    ana.enter("c3");
    ana.wait_for("Bot marks");
    let mut console = computer.launch(&["--plain", "--server", &server.url]);
    console.wait_for(HER_MATCH);

    swap(&mut server, &mut other);
    assert!(ana.wait_for_sentence(OTHER_DATA).contains("Main menu"));
    console.wait_for("This address now has other data");
    swap(&mut server, &mut other);
    ana.wait_for(BACK);
    console.wait_for(BACK);
    ana.follow(&["Resume", "Tic-tac-toe"]);
    ana.wait_for("Ana marks c3.");
    assert_eq!(tokens(&computer).len(), 2, "the two processes share one stand-in");
}

#[test]
fn a_private_server_on_another_folder_loses_nobody() {
    let (computer, mut other) = (Computer::new(), Server::start());
    other.kill();
    transcript_at(&computer, &[], FIRST_RUN);
    let said = transcript_at(&computer.clone().with_data_of(&other), &[], "");
    assert!(said.contains(OTHER_DATA), "{said}");
    let said = transcript_at(&computer, &[], "");
    assert!(said.contains(BACK) && said.contains(HER_MATCH), "{said}");
}

#[test]
fn a_token_that_an_older_backup_lacks_is_tried_again() {
    let (mut server, computer) = (Server::start(), Computer::new());
    let mut other = back_up(&mut server);
    run(&computer, &server.url, FIRST_RUN);
    swap(&mut server, &mut other);
    assert!(run(&computer, &server.url, "").contains(NOT_KNOWN));
    assert!(!run(&computer, &server.url, "").contains(NOT_KNOWN));
    swap(&mut server, &mut other);
    let said = run(&computer, &server.url, "");
    assert!(said.contains(BACK) && said.contains(HER_MATCH), "{said}");
}

#[test]
fn an_account_that_an_older_backup_lacks_outlasts_playing_as_a_guest() {
    let (mut server, computer) = (Server::start(), Computer::new());
    let mut other = back_up(&mut server);
    drop(signed_up(&computer, &server));
    swap(&mut server, &mut other);
    let mut ana = computer.launch(&["--server", &server.url]);
    ana.choose("Play as a guest");
    fill(&mut ana, &[("What's your name?", "Eva")]);
    ana.wait_for("Main menu");
    swap(&mut server, &mut other);
    ana.wait_for(BACK);
    ana.follow(&["Settings", "Account"]);
    ana.wait_for("You are logged in as ana.");
}

#[test]
fn a_server_with_no_store_id_loses_nobody() {
    let (mut server, mut other, computer) = (Server::start(), TempDir::new().unwrap(), Computer::new());
    let (front, facts) = (Front::http(&server), json!({"version": "0.1.0", "public_url": null}));
    front.rule(move |head| head.contains("/api/v1/server ").then(|| reply(200, &facts)));
    run(&computer, &front.url, FIRST_RUN);
    swap(&mut server, &mut other);
    assert!(run(&computer, &front.url, "").contains(NOT_KNOWN));

    // It is upgraded meanwhile.
    front.rule(|_| None);
    swap(&mut server, &mut other);
    let said = run(&computer, &front.url, "");
    assert!(said.contains(BACK) && said.contains(HER_MATCH), "{said}");
}

#[test]
fn another_address_gets_no_token_for_having_the_same_store_id() {
    let (server, computer) = (Server::start(), Computer::new());
    let (own, other) = (Front::http(&server), Front::http(&server));
    run(&computer, &own.url, FIRST_RUN);
    let hers = tokens(&computer).remove(0);
    assert!(!run(&computer, &other.url, "").contains(HER_MATCH));
    assert!(own.count(&hers) > 0);
    assert_eq!(other.count(&hers), 0);
}

#[test]
fn a_banned_guest_is_kept_and_not_replaced() {
    let (server, computer) = (Server::start(), Computer::new());
    run(&computer, &server.url, FIRST_RUN);
    let before = tokens(&computer);
    let me = block_on(Client::spectator(&server).with_token(&before[0]).get("/me"));
    // The server hears of the operator's orders a moment later.
    let tries = || (0..200).map(|_| printed(&mut computer.command(&["--server", &server.url])));
    operate(&server, &["ban", me["id"].as_str().unwrap()]);
    assert!(tries().find_map(Result::err).unwrap().contains("has banned you"));
    operate(&server, &["unban", me["id"].as_str().unwrap()]);
    assert!(tries().any(|outcome| outcome.is_ok()));
    assert_eq!(tokens(&computer), before);
}

#[test]
fn a_guest_who_logs_in_is_back_after_logging_out_and_goes_only_when_deleted() {
    let (server, computer) = (Server::start(), Computer::new());
    drop(signed_up(&Computer::new(), &server));
    let mut eva = at_account(&computer, &server, "Eva");
    eva.wait_for("You are playing as a guest.");
    let before = tokens(&computer);
    eva.choose("Log in");
    fill(&mut eva, &[("Login", "ana"), ("Password", PASSWORD)]);
    eva.wait_for("Welcome back, Ana.");
    assert_eq!(tokens(&computer)[1..], before);
    eva.choose("Log out");
    assert!(eva.wait_for("You are playing as a guest.").contains("♣ · Eva"));
    assert_eq!(tokens(&computer), before);

    eva.follow(&["Delete my player", "Delete for good"]);
    eva.wait_for("Your player has been deleted.");
    assert!(tokens(&computer).is_empty());
    eva.press(ENTER);
    eva.wait_for("You are playing as a guest.");
}

#[test]
fn processes_that_start_together_keep_one_guest_for_each_address() {
    let (server, computer) = (Server::start(), Computer::new());
    let fronts = [(); 3].map(|()| Front::http(&server));
    let start = |front: &Front| {
        computer
            .command(&["--server", &front.url])
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .spawn()
            .unwrap()
    };
    let children: Vec<_> = fronts.iter().chain(&fronts).map(start).collect();
    assert!(children.into_iter().all(|mut child| child.wait().unwrap().success()));
    assert_eq!(fronts.each_ref().map(|front| front.count("POST /api/v1/players ")), [1; 3]);
    assert_eq!(tokens(&computer).len(), 3);
}

#[test]
fn the_file_of_the_first_release_opens_whole() {
    const FILE: &str = r#"{
  "URL": {
    "token": "REMOTE",
    "login": null,
    "device_keys": {}
  },
  "https://games.example": {
    "token": "token-of-an-account",
    "login": "ana",
    "device_keys": {
      "ana": "key-of-ana"
    }
  },
  "https://logged-out.example": {
    "token": null,
    "login": null,
    "device_keys": {
      "eva": "key-of-eva"
    }
  },
  "local": {
    "token": "LOCAL",
    "login": null,
    "device_keys": {}
  }
}"#;
    let servers = [Server::start(), Server::start()];
    let [remote, local] = servers.each_ref().map(|server| {
        let player = block_on(Client::guest(server, "Ana"));
        block_on(
            player
                .create(json!({"setup": {"game": "tictactoe"}, "seats": [{"kind": "me"}, {"kind": "open"}]})),
        );
        player.token.unwrap()
    });
    let computer = Computer::new().with_data_of(&servers[1]);
    let file = FILE.replace("URL", &servers[0].url).replace("REMOTE", &remote).replace("LOCAL", &local);
    fs::write(computer.profile_file("tokens.json"), file).unwrap();

    assert!(run(&computer, &servers[0].url, "").contains(HER_MATCH));
    assert!(transcript_at(&computer, &[], "").contains(HER_MATCH));
    assert_eq!(tokens(&computer), [remote.as_str(), "token-of-an-account", local.as_str()]);
    let keys: Value = fs::read_to_string(computer.profile_file("tokens.json")).unwrap().parse().unwrap();
    let account = &keys["credentials"][1];
    assert_eq!([&account["issuer"]["address"], &account["login"]], ["https://games.example", "ana"]);
    let device_keys = keys["device_keys"].as_array().unwrap().iter();
    assert_eq!(
        device_keys.map(|it| [&it["issuer"]["address"], &it["login"], &it["key"]]).collect::<Vec<_>>(),
        [["https://games.example", "ana", "key-of-ana"], ["https://logged-out.example", "eva", "key-of-eva"]]
    );
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_left_alone() {
    let (server, computer) = (Server::start(), Computer::new());
    let file = computer.profile_file("tokens.json");
    let damaged: [&[u8]; _] = [
        br#"{"local": {"token": "abc"#,
        b"",
        b"\xff\0",
        br#"{"local": {"tokem": "abc"}}"#,
        br#"{"version": 2}"#,
    ];
    let name = |index: usize| format!("tokens.damaged-{}.json", index + 1);
    for (index, bytes) in damaged.iter().enumerate() {
        fs::write(&file, bytes).unwrap();
        let said = run(&computer, &server.url, "");
        assert!(said.contains("is damaged") && said.contains(&name(index)), "{said}");
    }
    for (index, bytes) in damaged.iter().enumerate() {
        assert_eq!(fs::read(computer.profile_file(&name(index))).unwrap(), *bytes);
    }

    fs::write(&file, r#"{"version": 3}"#).unwrap();
    let refused = computer.command(&["--server", &server.url]).output().unwrap();
    assert!(String::from_utf8_lossy(&refused.stderr).contains("written by a newer tapete"));
    assert_eq!(fs::read_to_string(&file).unwrap(), r#"{"version": 3}"#);
}

#[test]
fn a_file_that_is_damaged_during_a_run_costs_no_token() {
    let (server, computer) = (Server::start(), Computer::new());
    let mut ana = computer.launch_as("Ana", &["--server", &server.url]);
    ana.wait_for("Main menu");
    let before = tokens(&computer);
    fs::write(computer.profile_file("tokens.json"), "{").unwrap();
    ana.follow(&["Settings", "Account"]);
    ana.wait_for_sentence("is damaged");
    assert_eq!(tokens(&computer), before);
}

//! Replays, `tapete verify` and the script of `docs/fairness.md`.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};
use tapete_domain::games::GameKey;

use crate::support::client::Client;
use crate::support::{Server, tapete};
use crate::{code, pair, play_out};

/// Something that each game draws, by where a table shows it, and two values that it can take.
const DRAWN: [(&str, &str, [&str; 2]); 6] = [
    ("crazy_eights", "/secrets/stock/0", [r#""AS""#, r#""2S""#]),
    ("pucherin", "/recent/0/what/dice/0", ["1", "2"]),
    ("minesweeper", "/secrets/mines/0", [r#""a1""#, r#""a2""#]),
    ("wordle", "/secrets/answer", [r#""perro""#, r#""gatos""#]),
    ("blackjack", "/dealer/cards/0", [r#""AS""#, r#""2S""#]),
    ("trivia", "/question/text", [r#""Who?""#, r#""What?""#]),
];

const UNDRAWN: [&str; 3] = ["tictactoe", "connect_four", "battleship"];

/// The exit status, and all that it said.
fn verify(folder: &Path, arguments: &[&str]) -> (i32, String) {
    let mut command = tapete(folder);
    command.env("TAPETE_CONFIG_DIR", folder).env("TAPETE_SERVER_PORT", "0");
    let output = command.env("LANGUAGE", "en").arg("verify").args(arguments).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn saved(folder: &Path, replay: &Value) -> PathBuf {
    let path = folder.join("replay.json");
    std::fs::write(&path, replay.to_string()).unwrap();
    path
}

fn verify_saved(folder: &Path, replay: &Value) -> (i32, String) {
    verify(folder, &[saved(folder, replay).to_str().unwrap()])
}

#[track_caller]
fn expect((status, said): (i32, String), wanted: i32, texts: &[&str]) {
    assert!(status == wanted && texts.iter().all(|text| said.contains(text)), "{status}: {said}");
}

pub(crate) fn assert_verifies_but_not_with(folder: &Path, mut replay: Value, forged: &str) {
    expect(verify_saved(folder, &replay), 0, &["\nVERIFIED"]);
    let step = forged.split('/').nth(2).unwrap();
    *replay.pointer_mut(forged).unwrap() = 99.into();
    expect(verify_saved(folder, &replay), 1, &[&format!("steps[{step}]")]);
}

/// The path of a match that bots have played to its end.
async fn played_by_bots(host: &Client, setup: Value, best_of: u8) -> String {
    let game = setup["game"].as_str().unwrap().parse::<GameKey>().unwrap().info();
    let bots = vec![json!({"kind": "bot", "level": "easy"}); 2.clamp(game.min_seats, game.max_seats)];
    let terms =
        json!({"setup": setup, "seats": bots, "best_of": best_of, "practice": true, "bot_delay_ms": 0});
    let path = host.create(terms).await;
    host.await_reply(&path, |seen| seen["status"] == "finished").await;
    path
}

#[tokio::test]
async fn every_game_verifies_from_its_link_and_not_with_one_draw_changed() {
    let server = Server::start();
    let (folder, ana) = (server.folder.path(), Client::guest(&server, "Ana").await);
    for game in GameKey::compiled() {
        let path = played_by_bots(&ana, json!({"game": game}), 1).await;
        let link = format!("{}{}", server.url, path.replace("matches", "m"));
        let drawn = DRAWN.iter().find(|(key, ..)| *key == game.as_str());
        let checked = match drawn {
            Some(_) => "the creator can set the seed",
            None if UNDRAWN.contains(&game.as_str()) => "Nothing in this match",
            None => "steps",
        };
        let (status, said) = verify(folder, &[&link]);
        assert!(!said.contains(&format!("{game}-")), "a message is missing: {said}");
        expect((status, said), 0, &[checked, "The result follows", "\nVERIFIED"]);

        let Some((_, pointer, values)) = drawn else { continue };
        let mut replay = ana.get(&format!("{path}/replay")).await;
        let steps = replay["steps"].as_array_mut().unwrap().iter_mut().enumerate();
        let mut showing: Vec<_> = steps
            .filter_map(|(index, it)| Some((index, it["table"]["view"].pointer_mut(pointer)?)))
            .collect();
        let (index, value) = showing.swap_remove(showing.len() / 2);
        *value = values.map(|it| it.parse::<Value>().unwrap()).into_iter().find(|it| it != value).unwrap();
        expect(verify_saved(folder, &replay), 1, &[&format!("steps[{index}].table.view."), "\nREJECTED"]);
    }
}

#[tokio::test]
async fn a_replay_is_found_by_pages_by_code_or_in_a_file_and_held_to_its_commitment() {
    let mut server = Server::start();
    let (ana, ben, path) = pair(&server, json!({})).await;
    let (folder, id) = (server.folder.path().to_owned(), path.trim_start_matches("/matches/"));
    let address = format!("{}/api/v1{path}/replay?limit=2&after=4", server.url);
    expect(verify(&folder, &[&address]), 1, &["Only a finished match"]);

    let commitment = play_out(&ana, &ben, &path).await["fairness"]["commitment"].take();
    let seen = ["--commitment", commitment.as_str().unwrap(), &address];
    expect(verify(&folder, &seen), 0, &["Ana and Ben", "Each of its 6 steps", "the one that you gave"]);
    expect(verify(&folder, &["--commitment", "00", &address]), 1, &["not the one that you gave"]);

    let page = ana.get(&format!("{path}/replay?limit=2")).await;
    expect(verify_saved(&folder, &page), 1, &["stop before the match does"]);
    expect(verify_saved(&folder, &ana.get(&format!("{path}/replay")).await), 0, &["pass --commitment"]);
    server.kill();
    expect(verify(&folder, &[id]), 0, &["\nVERIFIED"]);
}

#[tokio::test]
async fn a_page_of_a_replay_brings_no_match_into_memory() {
    let mut server = Server::start();
    let (ana, ben, path) = pair(&server, json!({})).await;
    play_out(&ana, &ben, &path).await;
    let page = format!("{path}/replay?limit=2&after=2");
    let before = ana.get(&page).await;
    crate::await_tally(&ana, json!({"won": 1, "lost": 0, "drawn": 0})).await;
    server.restart();
    crate::operations::await_metric(&ana, "tapete_matches_in_memory 0").await;
    assert_eq!(ana.get(&page).await, before);
    assert!(crate::operations::metrics(&ana).await.contains("\ntapete_matches_in_memory 0\n"));
}

#[test]
fn what_is_no_replay_is_refused_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let edited = |pointer: &str, value: &str| {
        let mut replay: Value = include_str!("crazy_eights.json").parse().unwrap();
        *replay.pointer_mut(pointer).unwrap() = value.into();
        verify_saved(folder, &replay)
    };
    expect(verify(folder, &["nowhere.json"]), 1, &["nowhere.json: ", "no file"]);
    expect(verify_saved(folder, &json!([1])), 1, &["not a Tapete replay"]);
    expect(edited("/format", "tapete-replay-2"), 1, &["tapete-replay-2, needs a newer"]);
    expect(edited("/steps/1/table/view/top", "1X"), 1, &["not a Tapete replay (steps[1].table"]);
    expect(edited("/fairness/seed", &"0".repeat(64)), 1, &["The seed is not the one"]);
    expect(edited("/fairness/scheme", "dice"), 3, &["does not know the scheme dice", "PARTLY"]);
    expect(edited("/seats/0/name", "\x1b[2J"), 0, &["·  [2J"]);
}

/// The files are never made again. A word list or a question that has changed since leaves a gap, and no more.
#[test]
fn replays_saved_by_the_first_release_still_verify() {
    let folder = tempfile::tempdir().unwrap();
    let files = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/api/replays")).unwrap();
    let files = files.map(|file| file.unwrap().path()).filter(|path| path.extension().unwrap() == "json");
    let mut count = 0;
    for path in files {
        let (status, said) = verify(folder.path(), &[path.to_str().unwrap()]);
        assert!(status == 0 || (status == 3 && said.contains("list")), "{path:?}: {said}");
        count += 1;
    }
    assert!(count >= 9);
}

#[tokio::test]
async fn the_script_in_the_docs_recomputes_a_real_shuffle() {
    let server = Server::start();
    let ana = Client::guest(&server, "Ana").await;
    let seats = json!([{"kind": "me"}, {"kind": "open"}]);
    let with_entropy = ana.create(json!({"setup": {"game": "crazy_eights"}, "seats": seats})).await;
    let ben = Client::guest(&server, "Ben").await;
    let hand = ben.post(&format!("{with_entropy}/join"), json!({"entropy": "mañana"})).await["table"]["view"]
        ["hand"]
        .take();
    ben.post(&format!("{with_entropy}/leave"), json!({})).await;
    let recompute = |replay: &Value| {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/shuffle.py");
        let run =
            Command::new("python3").args(["-I", script]).arg(saved(server.folder.path(), replay)).output();
        let output = run.expect("this test needs python3");
        (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    };

    let mut replay = ana.get(&format!("{with_entropy}/replay")).await;
    let (status, said) = recompute(&replay);
    assert_eq!(status, 0, "{said}");
    let deck: Vec<&str> = said.rsplit(':').next().unwrap().split_whitespace().collect();
    let dealt_to_ben = deck.iter().skip(1).step_by(2).take(hand.as_array().unwrap().len());
    assert_eq!((deck.len(), dealt_to_ben.copied().collect::<Value>()), (52, hand));
    replay["steps"][0]["table"]["view"]["secrets"]["stock"].as_array_mut().unwrap().swap(20, 21);
    expect(recompute(&replay), 1, &["Round 1 was not dealt"]);

    let of_rounds = played_by_bots(&ana, json!({"game": "crazy_eights"}), 3).await;
    expect(recompute(&ana.get(&format!("{of_rounds}/replay")).await), 0, &["Round 2 was dealt"]);
}

#[tokio::test]
async fn reading_replays_spends_the_rate_of_commands() {
    let mut server = Server::start();
    let (ana, ben, path) = pair(&server, json!({})).await;
    play_out(&ana, &ben, &path).await;
    std::fs::write(server.folder.path().join("server.properties"), "limits.address_commands = 1/1h").unwrap();
    server.restart();
    let (anyone, path) = (Client::spectator(&server), format!("{path}/replay"));
    anyone.get(&path).await;
    assert_eq!(code(anyone.try_get(&path).await), "rate_limited");
}

//! At one device, a secret is on screen only between its owner lifting the curtain and that turn's end.

use std::time::Duration;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};
use serde_json::{Value, json};

use crate::harness::{Computer, Terminal, code};
use crate::line_mode::{assert_in_order, transcript_at};
use crate::support::Server;
use crate::support::client::Client;

const NAMES: [&str; 2] = ["Ana", "Beto"];
const CURTAIN: &str = "Pass the device to ";
const TITLE: &str = " · Round ";
const HALF_A_MOVE: &str = "zqx";

/// How a turn ends.
#[derive(Clone, Copy, Debug)]
enum Ending {
    Move,
    TimeOut,
    Undo,
    Pause,
    NewRound,
}

struct Device {
    terminal: Terminal,
    player: Client,
    path: String,
    /// What only the game's own screen shows.
    signs: &'static [&'static str],
}

impl Device {
    async fn view(&self, seat: &Value) -> Value {
        self.player.get(&format!("{}?seat={seat}", self.path)).await
    }

    /// It may come too late, as the clock is short.
    async fn order(&self, verb: &str) {
        _ = self.player.try_post(&format!("{}/{verb}", self.path), json!({})).await;
    }

    /// Plays for the match until the test fails.
    async fn play_while(&self, is_so: impl Fn(&Value) -> bool) {
        loop {
            let view = self.player.get(&self.path).await;
            if !is_so(&view) {
                return;
            }
            let shot = Some(&view["prompt"]["choices"][0]).filter(|it| it["action"]["type"] == "fire");
            let chosen = match shot {
                Some(shot) => Ok(json!({"prompt": view["prompt"]["id"], "move": shot})),
                None => self.player.try_get(&format!("{}/hint", self.path)).await,
            };
            match chosen {
                Ok(it) => {
                    let body = json!({"prompt": it["prompt"], "move": it["move"]});
                    _ = self.player.try_post(&format!("{}/moves", self.path), body).await;
                }
                Err(_) => self.order("return").await,
            }
        }
    }

    /// The cards, guesses and question that some seat sees now.
    async fn secrets(&self) -> Vec<String> {
        let mut secrets: Vec<String> =
            self.signs.iter().chain(&["Hint:", HALF_A_MOVE]).map(|&it| it.into()).collect();
        for seat in 0..NAMES.len() {
            let view = self.view(&seat.into()).await["table"]["view"].take();
            let list = |field: &str| view[field].as_array().cloned().unwrap_or_default();
            let drawn = |card: &Value| {
                let suits = [('C', "♣"), ('D', "♦"), ('H', "♥"), ('S', "♠")];
                suits
                    .iter()
                    .fold(card.as_str().unwrap().to_owned(), |card, suit| card.replace(suit.0, suit.1))
            };
            secrets.extend(list("hand").iter().map(drawn));
            secrets
                .extend(list("guesses").iter().map(|guess| guess["word"].as_str().unwrap().to_uppercase()));
            secrets.extend(view["question"]["text"].as_str().map(|text| text.chars().take(25).collect()));
        }
        secrets
    }

    /// Waits for the curtain of whoever is next, checks what shows behind it, and gives that seat's view.
    async fn behind_the_curtain(&mut self, mark: usize) -> Value {
        self.terminal.wait_since(mark, CURTAIN);
        self.order("return").await;
        let view = self
            .player
            .await_reply(&self.path, |it| it["device"].is_null() && it["prompt"].is_object())
            .await;
        assert!(view["remaining_ms"].is_null(), "a clock runs behind the curtain: {view}");
        let name = NAMES[view["you"].as_u64().unwrap() as usize];
        self.terminal
            .wait_until(name, |screen| screen.rsplit_once(CURTAIN).is_some_and(|it| it.1.starts_with(name)));

        let mark = self.terminal.output().len();
        self.terminal.enter("/hint");
        self.terminal.wait_since(mark, "Lift the curtain first.");
        let screen = self.terminal.screen();
        // What was played is public, and may have been dealt again since.
        let latest = screen.rsplit(TITLE).next().unwrap();
        let screen: String = latest.lines().filter(|line| !line.contains(" plays ")).collect();
        for secret in self.secrets().await {
            assert!(
                !screen.contains(&secret),
                "{secret:?} shows behind the curtain:\n{}",
                self.terminal.screen()
            );
        }
        view
    }

    /// Gives how much had been written before the game showed.
    fn lift(&mut self) -> usize {
        let mark = self.terminal.output().len();
        for _ in 0..30 {
            self.terminal.enter("/ready");
            for _ in 0..300 {
                let written = self.terminal.output().split_off(mark);
                let find = |sign: &&str| written.windows(sign.len()).position(|it| it == sign.as_bytes());
                if let Some(at) = self.signs.iter().find_map(find) {
                    return mark + at;
                }
                std::thread::sleep(Duration::from_millis(10));
            }
        }
        panic!("the curtain does not rise:\n{}", self.terminal.screen())
    }

    async fn end_turn(&mut self, ending: Ending, turn: &Value) {
        let is_this_turn = |it: &Value| it["device"] == turn["you"] && it["round"] == turn["round"];
        match ending {
            Ending::Move => self.play_while(is_this_turn).await,
            Ending::NewRound => self.play_while(|it| it["round"] == turn["round"]).await,
            Ending::TimeOut => {
                self.terminal.enter("/hint");
                self.terminal.press(HALF_A_MOVE);
                self.player.await_reply(&self.path, |it| !is_this_turn(it)).await;
            }
            Ending::Undo => {
                self.play_while(is_this_turn).await;
                self.order("undo").await;
            }
            Ending::Pause => {
                let mark = self.terminal.output().len();
                self.order("pause").await;
                self.terminal.wait_since(mark, "Paused.");
                self.order("resume").await;
            }
        }
    }
}

/// Less the frames or printouts between two rounds, when everything is public.
fn while_open(written: &str, is_plain: bool) -> String {
    let frames = written.split(if is_plain { TITLE } else { "\x1b[?2026h" });
    frames.filter(|frame| !frame.contains("Next round in")).collect()
}

async fn play_at_random(game: &str, signs: &'static [&'static str], seed: u64) {
    use Ending::*;
    let server = Server::start();
    let player = Client::guest(&server, "Ana").await;
    let config = ProptestConfig { rng_seed: RngSeed::Fixed(seed), ..ProptestConfig::default() };
    let mut runner = TestRunner::new(config);
    for is_plain in [false, true] {
        let options = if game == "trivia" { json!({"questions": 3}) } else { json!({}) };
        let terms = json!({
            "setup": {"game": game, "options": options}, "seats": [{"kind": "me"}, {"kind": "local", "name": "Beto"}],
            "best_of": 7, "turn_seconds": 3, "practice": true, "bot_delay_ms": 0, "seed": format!("{seed} {is_plain}"),
        });
        let path = player.create(terms).await;
        let arguments = [code(&path), "--plain"];
        let terminal = Computer::of(&player, "Ana", &server.url).launch(&arguments[..=usize::from(is_plain)]);
        let mut device = Device { terminal, player: player.clone(), path: path.clone(), signs };

        let endings = Just(vec![Move, Move, TimeOut, Undo, Pause, NewRound]).prop_shuffle();
        let mut mark = 0;
        for ending in endings.new_tree(&mut runner).unwrap().current().into_iter().map(Some).chain([None]) {
            let turn = device.behind_the_curtain(mark).await;
            let written = device.terminal.wait_since(mark, CURTAIN);
            let since_the_fall = while_open(written.split_once(CURTAIN).unwrap().1, is_plain);
            assert!(
                signs.iter().all(|sign| !since_the_fall.contains(sign)),
                "it rose unasked: {since_the_fall}"
            );
            let Some(ending) = ending else { break };
            mark = device.lift();
            device.end_turn(ending, &turn).await;
        }

        // What is written outside the alternate screen stays in the scrollback.
        let output = String::from_utf8_lossy(&device.terminal.output()).into_owned();
        let scrollback: String =
            output.split("\x1b[?1049l").map(|it| it.split("\x1b[?1049h").next().unwrap()).collect();
        let scrollback = while_open(&scrollback, is_plain);
        assert_eq!(scrollback.contains(CURTAIN), is_plain);
        assert!(signs.iter().chain(&["Hint:"]).all(|sign| !scrollback.contains(sign)), "{scrollback}");
    }
}

#[tokio::test]
async fn crazy_eights() {
    play_at_random("crazy_eights", &["Your hand"], 1).await;
}

#[tokio::test]
async fn battleship() {
    play_at_random("battleship", &["Place your fleet", "Your fleet"], 2).await;
}

#[tokio::test]
async fn wordle() {
    play_at_random("wordle", &["in place"], 3).await;
}

#[tokio::test]
async fn minesweeper() {
    play_at_random("minesweeper", &["Mines ", "Mines\x1b"], 4).await;
}

#[tokio::test]
async fn trivia() {
    play_at_random("trivia", &["have answered"], 5).await;
}

#[tokio::test]
async fn who_finds_the_word_is_told_so_over_the_curtain_without_the_word() {
    let server = Server::start();
    let player = Client::guest(&server, "Ana").await;
    let terms =
        |seats| json!({"setup": {"game": "wordle"}, "seats": seats, "practice": true, "seed": "one word"});
    let seats = json!([{"kind": "me"}, {"kind": "local", "name": "Beto"}]);
    let left = player.post(&format!("{}/leave", player.create(terms(seats.clone())).await), json!({})).await;
    let word = left["table"]["view"]["answer"].as_str().unwrap();

    let (path, computer) = (player.create(terms(seats)).await, Computer::of(&player, "Ana", &server.url));
    let said = transcript_at(&computer, &[code(&path)], &format!("{word}\n"));
    assert_in_order(&said, &["Pass the device to Ana", "Pass the device to Beto", "Ana has found the word."]);
    assert!(!said.contains(&word.to_uppercase()), "{said}");
}

use std::collections::HashSet;
use std::time::Duration;

use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::Mark::{Absent, Correct, Present};
use super::rules::State;
use super::word::{letters, marks};
use super::{Action, Options, Word, Wordle};
use crate::game::{BotRng, Viewer};
use crate::games::GameState;
use crate::games::conformance::Specimen;
use crate::matches::testing::Rig;
use crate::records::Bests;
use crate::words::Dictionary;
use crate::{Content, Language, Level, Outcome, Seat, arena};

const SPANISH: &str =
    "arbol\ncasa\ncasas\ncoche\ngato\nluna\nmesa\nnoche\nperro\nplaya\nqueso\nsuelo\nsuena\nsueño\n";
const SPANISH_EASY: &str = "arbol\ncoche\nnoche\nperro\nplaya\nqueso\nsueño\n";
const ENGLISH: &str = "kitchen\nmorning\nnothing\npenguin\npicture\n";

pub(crate) fn with_sample_words(content: Content) -> Content {
    content
        .with_dictionary(
            Language::Es,
            Dictionary::new(SPANISH, [SPANISH_EASY, "casa\ngato\nluna\nmesa\n", ""]),
        )
        .with_dictionary(Language::En, Dictionary::new(ENGLISH, ["", "", ENGLISH]))
}

fn any_word(rng: &mut BotRng) -> Word {
    Word::new(
        SPANISH.lines().chain(ENGLISH.lines()).chain(["zzzzz"]).collect::<Vec<_>>().choose(rng).unwrap(),
    )
}

impl Specimen for Wordle {
    const HAS_SECRETS: bool = true;

    fn sample_options() -> Vec<Options> {
        [
            json!({}),
            json!({"hard_mode": true}),
            json!({"length": 4, "attempts": 3, "difficulty": "medium", "win_by": "time"}),
            json!({"language": "en", "length": 7, "attempts": 10, "difficulty": "hard"}),
        ]
        .map(|options| serde_json::from_value(options).unwrap())
        .into()
    }

    fn disguise(state: &mut State, viewer: Option<Seat>, rng: &mut BotRng) {
        if state.is_over {
            return;
        }
        // Both are kept to the dictionary, as an answer is.
        let length = letters(state.answer.as_str()).len();
        let words = if length == 7 { ENGLISH } else { SPANISH };
        let words: Vec<&str> = words.lines().filter(|word| letters(word).len() == length).collect();
        state.answer = Word::new(words.choose(rng).unwrap());
        let boards = Seat::all(state.boards.len()).zip(&mut state.boards);
        for (_, board) in boards.filter(|(seat, _)| Some(*seat) != viewer) {
            board.found_ms = *[None, Some(1), Some(2)].choose(rng).unwrap();
            for guess in &mut board.guesses {
                (guess.word, guess.at_ms) = (Word::new(words.choose(rng).unwrap()), 0);
                guess.marks.fill(*[Absent, Present, Correct].choose(rng).unwrap());
            }
        }
    }

    fn any_action(_: &State, rng: &mut BotRng) -> Action {
        Action::Guess { word: any_word(rng) }
    }
}

fn state(rig: &mut Rig) -> &mut State {
    let GameState::Wordle(state) = rig.game_mut() else { panic!("another game") };
    state
}

fn table(options: Value, people: u8, answer: &str) -> Rig {
    let mut rig = Rig::seated(json!({"setup": {"game": "wordle", "options": options}}), people, 1);
    state(&mut rig).answer = Word::new(answer);
    rig
}

/// A second after whatever came before.
fn guess(rig: &mut Rig, seat: u8, word: &str) -> Result<(), &'static str> {
    rig.wait(Duration::from_secs(1));
    rig.act(seat, json!({"type": "guess", "word": word}))
}

fn ranks(rig: &Rig) -> Vec<u8> {
    rig.view(0).result.unwrap().seats.iter().map(|seat| seat.rank).collect()
}

#[test]
fn exact_places_are_served_first_and_then_left_to_right() {
    let cases = [
        ("apple", "panda", [Present, Present, Absent, Absent, Absent]),
        ("those", "geese", [Absent, Absent, Absent, Correct, Correct]),
        ("terse", "steer", [Present; 5]),
        ("sueño", "suena", [Correct, Correct, Correct, Absent, Absent]),
    ];
    for (answer, tried, expected) in cases {
        assert_eq!(marks(&letters(answer), &letters(tried))[..], expected, "{answer} {tried}");
    }
}

#[test]
fn case_and_accents_are_ignored_but_ñ_is_a_letter() {
    for typed in ["sueño", " SUEÑO ", "suen\u{303}o", "SÜE\u{301}N\u{303}Ó"] {
        let mut rig = table(json!({}), 1, "sueño");
        guess(&mut rig, 0, typed).unwrap();
        assert_eq!(
            (&rig.table(0)["guesses"][0]["word"], &rig.table(0)["answer"]),
            (&json!("sueño"), &json!("sueño"))
        );
    }
    assert_eq!(guess(&mut table(json!({}), 1, "sueño"), 0, "sueno"), Err("unknown_word"));
}

#[test]
fn a_refused_guess_costs_no_attempt() {
    let mut rig = table(json!({}), 1, "noche");
    let answers = ["casa", "", "penguin", "zzzzz", "12 45"].map(|word| guess(&mut rig, 0, word).unwrap_err());
    assert_eq!(answers, ["wrong_length", "wrong_length", "wrong_length", "unknown_word", "unknown_word"]);
    guess(&mut rig, 0, "casas").unwrap();
    assert_eq!(rig.table(0)["progress"], json!([{"attempts": 1, "done": false}]));
}

#[test]
fn the_last_attempt_can_win_and_then_there_are_no_more() {
    for (last, outcome) in [("noche", Outcome::Won), ("coche", Outcome::Lost)] {
        let mut rig = table(json!({"attempts": 3}), 1, "noche");
        ["perro", "playa", last].into_iter().for_each(|word| guess(&mut rig, 0, word).unwrap());
        assert_eq!(rig.view(0).result.unwrap().seats[0].outcome, outcome);
    }
}

#[test]
fn fewest_attempts_wins_and_time_breaks_ties() {
    let mut rig = table(json!({}), 3, "noche");
    for (seat, word) in [(0, "coche"), (0, "noche"), (2, "noche")] {
        guess(&mut rig, seat, word).unwrap();
    }
    assert_eq!((&rig.table(0)["answer"], &rig.table(1)["guesses"]), (&Value::Null, &json!([])));
    guess(&mut rig, 1, "noche").unwrap();
    assert_eq!(ranks(&rig), [3, 2, 1]);
}

#[test]
fn by_time_the_first_to_find_it_ends_the_round() {
    let mut rig = table(json!({"win_by": "time"}), 3, "noche");
    ["perro", "coche", "noche"].into_iter().for_each(|word| guess(&mut rig, 1, word).unwrap());
    assert_eq!((ranks(&rig), &*rig.view(0).result.unwrap().reason), (vec![2, 1, 2], "found_first"));
}

#[test]
fn the_clock_is_for_the_whole_word_and_a_late_seat_has_failed() {
    let mut rig = table(json!({}), 2, "noche");
    guess(&mut rig, 0, "coche").unwrap();
    assert_eq!(rig.view(0).remaining_ms, Some(179_000));
    rig.run_clock();
    assert_eq!(rig.view(0).result.unwrap().seats[0].outcome, Outcome::Drawn);
    assert_eq!(rig.table(0)["ending"]["boards"][0]["timed_out"], true);
}

#[test]
fn answers_do_not_repeat_within_a_match() {
    let mut rig = Rig::seated(json!({"setup": {"game": "wordle"}, "best_of": 7}), 2, 3);
    let mut answers = HashSet::new();
    for round in 0..7 {
        let answer = state(&mut rig).answer.to_string();
        [round % 2, 1 - round % 2].into_iter().for_each(|seat| guess(&mut rig, seat, &answer).unwrap());
        answers.insert(answer);
        if round < 6 {
            rig.run_clock();
        }
    }
    assert_eq!(answers.len(), 7);
}

#[test]
fn a_lone_player_races_the_record_and_may_set_it() {
    let request = json!({"setup": {"game": "wordle"}, "seats": [{"kind": "me"}], "best_of": 3});
    let mut rig = Rig::create_against(Bests { own: None, server: Some(-9_000) }, request, 1).unwrap();
    assert_eq!(rig.table(0)["record_ms"], 9_000);
    let answer = state(&mut rig).answer.to_string();
    guess(&mut rig, 0, &answer).unwrap();
    rig.run_clock();
    assert_eq!(
        (&rig.table(0)["record_ms"], &rig.table(0)["previous"]["answer"]),
        (&json!(1_000), &json!(answer))
    );
}

#[test]
fn bots_take_human_time_until_the_people_are_done() {
    let bot = json!({"kind": "bot", "level": "hard"});
    let mut rig =
        Rig::create(json!({"setup": {"game": "wordle"}, "seats": [{"kind": "me"}, bot, bot]}), 1).unwrap();
    let delay = |rig: &Rig| rig.live.bot_turn(rig.live.bot_prompts().next().unwrap()).unwrap().delay(0);
    assert!(delay(&rig) >= Duration::from_secs(4));
    let answer = state(&mut rig).answer.to_string();
    guess(&mut rig, 0, &answer).unwrap();
    assert_eq!(delay(&rig), Duration::from_secs(1));
}

#[test]
fn a_replay_carries_the_hash_of_the_answers() {
    use sha2::{Digest, Sha256};
    let replayed = json!(table(json!({}), 1, "noche").game_mut().view(Viewer::Replay));
    assert_eq!(replayed["view"]["secrets"]["answers_hash"], hex::encode(Sha256::digest(SPANISH_EASY)));
}

#[test]
fn options_that_cannot_be_played_are_refused() {
    let cases = [
        (json!({"length": 8}), "length must be"),
        (json!({"attempts": 2}), "attempts must be"),
        (json!({"length": 6}), "has 0 words"),
    ];
    for (options, cause) in cases {
        let request = json!({"setup": {"game": "wordle", "options": options}, "seats": [{"kind": "me"}]});
        assert!(Rig::create(request, 0).err().unwrap().to_string().contains(cause));
    }
}

#[test]
fn the_hard_bot_never_fails_and_outplays_the_easy_one() {
    let setup = json!({"game": "wordle", "options": {"attempts": 3}});
    let report = arena::trial(setup, &[Level::Hard, Level::Easy], 200);
    assert_eq!(report.bots[0].figures[0].mean.value, 1.0, "{report}");
    assert!(report.bots[0].won > report.bots[1].won, "{report}");
}

#[test]
fn hard_mode_keeps_found_letters_in_their_place_and_uses_the_others() {
    let clue = |answer, word| super::Guess {
        word: Word::new(word),
        marks: marks(&letters(answer), &letters(word)).to_vec(),
        at_ms: 0,
    };
    let heeds = |word, earlier: &[_]| super::word::heeds(&letters(word), earlier);
    let clues = [clue("perro", "arbor"), clue("perro", "plaza")];
    assert_eq!(["perro", "porra", "prora"].map(|it| heeds(it, &clues)), [true; 3]);
    // One r of two; the p out of its place; no o.
    assert_eq!(["pobre", "roper", "parra"].map(|it| heeds(it, &clues)), [false; 3]);

    let mut rig = Rig::seated(json!({"setup": {"game": "wordle", "options": {"hard_mode": true}}}), 1, 0);
    let GameState::Wordle(state) = rig.game_mut() else { panic!() };
    state.answer = Word::new("noche");
    let outcomes = ["coche", "perro", "noche"].map(|word| rig.act(0, json!({"type": "guess", "word": word})));
    assert_eq!(outcomes, [Ok(()), Err("ignores_clue"), Ok(())]);
}

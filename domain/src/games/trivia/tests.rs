use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::rules::State;
use super::scoring::points;
use super::{Action, Mode, Options, Selection, Trivia, View, WinBy};
use crate::content::questions::{CATEGORIES, Difficulty, Picture, Question};
use crate::game::{Bot, BotContext, BotRng};
use crate::games::GameState;
use crate::games::conformance::Specimen;
use crate::matches::testing::{Rig, content, player};
use crate::matches::{Command, CommitId, Refusal, Surroundings};
use crate::records::Bests;
use crate::{BankId, Content, Language, Level, Outcome, Seat};

pub(super) const BANK: BankId = BankId::from_random(7);

/// 160 sums, 40 of each difficulty, and a bank of the first 12. The 24 in English have the rarer features.
pub(crate) fn with_sample_questions(content: Content) -> Content {
    let sum = |n: usize| Question {
        id: format!("sum-{n}"),
        category: CATEGORIES[n % 8].into(),
        difficulty: Some(Difficulty::ALL[n / 40]),
        text: format!("{n} + 1?"),
        options: (n..n + 4).map(|value| value.to_string()).collect(),
        right: 1,
        explanation: Some("Count on.".into()),
        ..Question::default()
    };
    let own = |n| Question { category: "Unit 1".into(), difficulty: None, explanation: None, ..sum(n) };
    let varied = |n: usize| match n % 3 {
        0 => Question { also_right: vec![3], seconds: Some(40), ..sum(n) },
        1 => Question { keep_order: true, ..sum(n) },
        _ => Question {
            picture: Some(Picture { id: format!("picture-{n}"), description: "A sum".into() }),
            ..sum(n)
        },
    };
    let content = content.with_questions(Language::En, (0..24).map(varied));
    content.with_questions(Language::Es, (0..160).map(sum)).with_bank(BANK, (0..12).map(own).collect())
}

impl Specimen for Trivia {
    const HAS_SECRETS: bool = true;

    fn sample_options() -> Vec<Options> {
        let short = Options { questions: 4, ..Options::default() };
        vec![
            Options { questions: 7, ..short.clone() },
            Options { mode: Mode::Turns, questions: 2, win_by: WinBy::Points, ..short.clone() },
            Options { mode: Mode::Buzzer, difficulty: Selection::Hard, ..short.clone() },
            Options { language: Language::En, ..short.clone() },
            Options { bank: Some(BANK), in_order: true, ..short.clone() },
            Options { mode: Mode::Buzzer, categories: vec!["art".into()], ..short },
        ]
    }

    fn disguise(state: &mut State, viewer: Option<Seat>, rng: &mut BotRng) {
        state.drawn = state.drawn.iter().rev().cloned().collect();
        if state.is_closed {
            return;
        }
        let current = Arc::make_mut(&mut state.current);
        (current.right, current.also_right) = (rng.random_range(0..4), vec![rng.random_range(0..4)]);
        current.explanation = Some("?".repeat(rng.random_range(0..200)));
        (current.id, current.place, current.order) = (String::new(), 0, Vec::new());
        for answer in state.answers.iter_mut().filter(|answer| Some(answer.seat) != viewer) {
            answer.option = answer.option.map(|_| rng.random_range(0..4));
        }
    }

    fn any_action(_: &State, rng: &mut BotRng) -> Action {
        Action::Answer { option: rng.random_range(0..6) }
    }
}

fn quiz(options: Value, people: u8) -> Rig {
    Rig::seated(json!({"setup": {"game": "trivia", "options": options}}), people, 1)
}

pub(super) fn view(rig: &Rig, seat: u8) -> View {
    serde_json::from_value(rig.table(seat)).unwrap()
}

/// Works the sum out, as a player would.
fn right(rig: &Rig) -> u8 {
    let question = view(rig, 0).question;
    let sum = question.text.split(' ').next().unwrap().parse::<u32>().unwrap() + 1;
    question.options.iter().position(|option| *option == sum.to_string()).unwrap() as u8
}

fn pick(rig: &Rig, is_right: bool) -> Value {
    json!({"type": "answer", "option": (right(rig) + u8::from(!is_right)) % 4})
}

pub(super) fn answer(rig: &mut Rig, seat: u8, is_right: bool) {
    rig.act(seat, pick(rig, is_right)).unwrap();
}

pub(super) fn points_of(rig: &Rig) -> Vec<u32> {
    view(rig, 0).scores.iter().map(|score| score.points).collect()
}

fn read_on(rig: &mut Rig) {
    if !rig.live.status().is_over() {
        rig.run_clock();
    }
}

#[test]
fn points_go_by_difficulty_then_speed_then_streak() {
    assert_eq!(Difficulty::ALL.map(|it| points(Some(it), 5001, 4)), [10, 10, 15, 20]);
    assert_eq!(Difficulty::ALL.map(|it| points(Some(it), 5000, 4)), [15, 15, 20, 25]);
    assert_eq!(Difficulty::ALL.map(|it| points(Some(it), 0, 5)), [30, 30, 40, 50]);
    assert_eq!(points(None, 9000, 6), 20);
}

#[test]
fn a_streak_doubles_from_the_fifth_and_ends_with_a_wrong_or_late_answer() {
    let mut rig = quiz(json!({"difficulty": "easy"}), 1);
    let mut seen = Vec::new();
    for outcome in "yyyyyyny-y".chars() {
        if outcome == '-' {
            rig.run_clock()
        } else {
            answer(&mut rig, 0, outcome == 'y')
        }
        let view = view(&rig, 0);
        seen.push((view.reveal.unwrap().answers[0].points, view.scores[0].streak));
        read_on(&mut rig);
    }
    let expected = [(15, 1), (15, 2), (15, 3), (15, 4), (30, 5), (30, 6), (0, 0), (15, 1), (0, 0), (15, 1)];
    assert_eq!(seen, expected);
    assert_eq!(view(&rig, 0).scores[0].longest_streak, 6);
}

#[test]
fn an_open_question_looks_the_same_whichever_option_is_right() {
    let mut rig = quiz(json!({}), 3);
    answer(&mut rig, 1, true);
    let seen = |rig: &Rig| [None, Some(Seat(0)), Some(Seat(1))].map(|seat| rig.seen_by(seat));
    let before = seen(&rig);
    for option in 0..4 {
        let GameState::Trivia(state) = rig.game_mut() else { panic!("another game") };
        Arc::make_mut(&mut state.current).right = option;
        assert_eq!(seen(&rig), before);
    }
    assert_eq!((view(&rig, 0).pick, view(&rig, 1).pick), (None, Some(right(&rig))));
    assert_eq!((view(&rig, 0).answered, points_of(&rig)), (vec![Seat(1)], vec![0; 3]));
}

#[test]
fn neither_reading_nor_a_pause_in_practice_costs_answering_time() {
    let setup = json!({"game": "trivia", "options": {"difficulty": "easy"}});
    let mut rig = Rig::seated(json!({"setup": setup, "practice": true}), 1, 1);
    answer(&mut rig, 0, false);
    assert_eq!((rig.view(0).prompt, rig.view(0).resumes_in_ms), (None, Some(3270)));
    rig.run_clock();
    assert_eq!(rig.view(0).remaining_ms, Some(15_000));
    rig.wait(Duration::from_secs(2));
    rig.send(&Command::Pause { player: player(0) }).unwrap();
    rig.wait(Duration::from_secs(60));
    rig.send(&Command::Resume { player: player(0) }).unwrap();
    rig.wait(Duration::from_secs(3));
    answer(&mut rig, 0, true);
    let given = view(&rig, 0).reveal.unwrap().answers[0];
    assert_eq!((given.time_ms, given.points), (5000, 15));
}

#[test]
fn two_hundred_answers_to_the_same_prompts_all_count() {
    let mut rig = quiz(json!({"difficulty": "easy"}), 200);
    let sent: Vec<_> = (0..200).map(|seat| rig.command(seat, pick(&rig, true))).collect();
    sent.iter().for_each(|command| assert_eq!(rig.send(command), Ok(true)));
    assert_eq!(points_of(&rig), [15; 200]);
}

#[test]
fn the_buzzer_locks_a_wrong_seat_out_and_closes_on_the_first_right_one() {
    let mut rig = quiz(json!({"mode": "buzzer", "difficulty": "easy"}), 3);
    let too_slow = rig.command(2, pick(&rig, true));
    answer(&mut rig, 0, false);
    assert_eq!((rig.view(0).waiting_for, view(&rig, 0).reveal), (vec![Seat(1), Seat(2)], None));
    answer(&mut rig, 1, true);
    assert_eq!(rig.send(&too_slow), Err(Refusal::StalePrompt));
    assert_eq!(points_of(&rig), [0, 15, 0]);
}

#[test]
fn turns_give_each_seat_as_many_and_no_question_repeats_across_rounds() {
    let options = json!({"mode": "turns", "questions": 2, "bank": BANK});
    let mut rig = Rig::seated(json!({"setup": {"game": "trivia", "options": options}, "best_of": 3}), 2, 1);
    let (mut order, mut asked) = (Vec::new(), HashSet::new());
    while let [seat] = rig.view(0).waiting_for[..] {
        order.push(seat.0);
        asked.insert(view(&rig, 0).question.text);
        answer(&mut rig, seat.0, true);
        read_on(&mut rig);
    }
    assert_eq!((order, asked.len()), (vec![0, 1, 0, 1, 1, 0, 1, 0, 0, 1, 0, 1], 12));
}

#[test]
fn win_by_says_whether_right_answers_or_points_come_first() {
    for (win_by, winner) in [("correct", 0), ("points", 1)] {
        let mut rig = quiz(json!({"questions": 4, "difficulty": "easy", "win_by": win_by}), 2);
        for number in 0..4 {
            answer(&mut rig, 1, number > 0);
            rig.wait(Duration::from_secs(6));
            answer(&mut rig, 0, true);
            read_on(&mut rig);
        }
        assert_eq!(points_of(&rig), [40, 45]);
        assert_eq!(rig.view(0).result.unwrap().winners, [Seat(winner)]);
    }
}

fn alone(best_of: u8, own: Option<i64>) -> Rig {
    let setup = json!({"game": "trivia", "options": {"questions": 1, "difficulty": "easy"}});
    let request = json!({"setup": setup, "seats": [{"kind": "me"}], "best_of": best_of});
    Rig::create_against(Bests { own, server: Some(99) }, request, 1).unwrap()
}

#[test]
fn alone_one_wins_by_setting_matching_or_beating_ones_best() {
    use Outcome::*;
    let cases = [
        (None, true, Won),
        (None, false, Lost),
        (Some(10), true, Won),
        (Some(15), true, Won),
        (Some(16), true, Lost),
    ];
    for (own, is_right, outcome) in cases {
        let mut rig = alone(1, own);
        answer(&mut rig, 0, is_right);
        assert_eq!(rig.view(0).result.unwrap().seats[0].outcome, outcome, "{own:?}");
        assert_eq!((view(&rig, 0).own_best, view(&rig, 0).server_best), (own, Some(99)));
        assert_eq!(rig.reloaded().summary().scores(), Vec::from_iter(is_right.then_some((player(0), 15))));
    }
}

#[test]
fn an_earlier_round_raises_the_best() {
    let mut rig = alone(3, Some(10));
    answer(&mut rig, 0, true);
    rig.run_clock();
    assert_eq!(view(&rig, 0).own_best, Some(15));
}

#[test]
fn a_seat_that_left_scores_nothing_and_holds_nobody_up() {
    let mut rig = quiz(json!({"questions": 1, "difficulty": "easy"}), 3);
    rig.send(&Command::Leave { player: player(1) }).unwrap();
    answer(&mut rig, 0, true);
    answer(&mut rig, 2, false);
    let before = rig.now;
    rig.run_clock();
    let ranks: Vec<_> = rig.view(0).result.unwrap().seats.iter().map(|seat| seat.rank).collect();
    assert_eq!((rig.now, points_of(&rig), ranks), (before, vec![15, 0, 0], vec![1, 3, 2]));
}

#[test]
fn what_cannot_be_played_is_refused_with_the_cause() {
    let refusal = |options: Value| {
        let seats = [json!({"kind": "me"}), json!({"kind": "open"})];
        let request = json!({"setup": {"game": "trivia", "options": options}, "seats": seats});
        Rig::create(request, 1).err().unwrap().to_string()
    };
    assert!(
        refusal(json!({"bank": BANK, "questions": 13})).contains("needs 13 questions, and the bank has 12")
    );
    assert!(refusal(json!({"bank": BANK, "questions": 7, "mode": "turns"})).contains("needs 14"));
    assert!(
        refusal(json!({"categories": ["ART"], "difficulty": "hard", "questions": 11})).contains("has 10")
    );
    assert!(refusal(json!({"categories": ["cooking"]})).contains("\"cooking\" is not one of art, "));
    assert!(refusal(json!({"bank": BankId::from_random(8)})).contains("no such bank"));
    assert!(refusal(json!({"questions": 0})).contains("from 1 to 50"));
    assert_eq!(quiz(json!({}), 1).act(0, json!({"type": "answer", "option": 4})), Err("no_such_option"));
}

#[test]
fn in_order_keeps_the_banks_order_and_still_shuffles_the_options() {
    let mut rig = quiz(json!({"bank": BANK, "in_order": true, "questions": 12, "categories": ["unit 1"]}), 1);
    let mut places = HashSet::new();
    for n in 0..12 {
        assert_eq!(view(&rig, 0).question.text, format!("{n} + 1?"));
        places.insert(right(&rig));
        answer(&mut rig, 0, true);
        read_on(&mut rig);
    }
    assert!(places.len() > 2, "{places:?}");
}

#[test]
fn without_its_bank_a_running_match_goes_on_and_a_waiting_one_cannot_start() {
    let empty = Content::default();
    let bankless = |rig: &Rig, command| {
        let (now, limits, commit_id) =
            (rig.now + Duration::from_secs(9), rig.limits, CommitId::from_random(0));
        rig.live.decide(&command, Surroundings { limits, ..Surroundings::plain(now, commit_id, &empty) })
    };
    let setup = json!({"game": "trivia", "options": {"bank": BANK, "questions": 1, "in_order": true}});
    let mut rig = Rig::seated(json!({"setup": setup, "best_of": 3}), 1, 1);
    answer(&mut rig, 0, true);
    let next_round = bankless(&rig, Command::Tick { watched: true }).unwrap().unwrap();
    rig.live.apply(&next_round).unwrap();
    assert_eq!(view(&rig, 0).question.text, "1 + 1?");

    let waiting = Rig::create(json!({"setup": setup, "seats": [{"kind": "open"}]}), 1).unwrap();
    let refusal = bankless(&waiting, Command::Join { player: player(1), entropy: None }).unwrap_err();
    assert!(refusal.to_string().contains("removed"), "{refusal}");
}

#[test]
fn bots_are_as_accurate_as_their_level() {
    let rig = quiz(json!({}), 1);
    let (view, right) = (view(&rig, 0), Action::Answer { option: right(&rig) });
    let mut context = BotContext { rng: &mut BotRng::seed_from_u64(0), content: content() };
    for (level, expected) in Level::ALL.into_iter().zip([900, 1400, 1900]) {
        let hits = (0..2000).filter(|_| Trivia::act(&view, level, &mut context) == right).count();
        assert!(hits.abs_diff(expected) < 70, "{level:?}: {hits}");
    }
}

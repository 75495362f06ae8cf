use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::rules::{Event, State, deal_from};
use super::{Action, CrazyEights, Options};
use crate::game::{Bot, BotContext, BotRng, Game, Viewer};
use crate::games::GameState;
use crate::games::conformance::Specimen;
use crate::matches::testing::{Rig, content};
use crate::pieces::{Card, Rank, Suit};
use crate::{Level, Outcome, Seat};

impl Specimen for CrazyEights {
    const HAS_SECRETS: bool = true;

    fn sample_options() -> Vec<Options> {
        vec![Options { reshuffle: false }, Options { reshuffle: false }, Options { reshuffle: true }]
    }

    fn disguise(state: &mut State, viewer: Option<Seat>, rng: &mut BotRng) {
        let hands =
            Seat::all(state.hands.len()).zip(&mut state.hands).filter(|(seat, _)| Some(*seat) != viewer);
        let places: Vec<&mut Card> = hands.flat_map(|(_, hand)| hand).chain(&mut state.stock).collect();
        let mut cards: Vec<Card> = places.iter().map(|card| **card).collect();
        cards.shuffle(rng);
        places.into_iter().zip(cards).for_each(|(place, card)| *place = card);
    }

    fn any_action(state: &State, rng: &mut BotRng) -> Action {
        let card = *state.hands.concat().choose(rng).unwrap();
        // A last eight may name a suit or not, and only the shorter form is among the choices.
        let is_last_eight = card.rank == Rank::EIGHT && state.hands.contains(&vec![card]);
        match rng.random_range(0..6) {
            0 => Action::Draw {},
            1 => Action::Pass {},
            2 if !is_last_eight => Action::Play { card, suit: Suit::ALL.choose(rng).copied() },
            _ => Action::Play { card, suit: None },
        }
    }
}

fn cards(text: &str) -> Vec<Card> {
    text.split_whitespace().map(|card| card.parse().unwrap()).collect()
}

fn state(rig: &mut Rig) -> &mut State {
    let GameState::CrazyEights(state) = rig.game_mut() else { panic!("another game") };
    state
}

fn stack(rig: &mut Rig, hands: &[&str], top: &str, stock: &str) {
    let hands = hands.iter().map(|hand| cards(hand)).collect();
    CrazyEights::evolve(state(rig), &Event::Dealt { hands, top: cards(top)[0], stock: cards(stock) });
}

fn table_with(terms: Value, hands: &[&str], top: &str, stock: &str) -> Rig {
    let mut rig = Rig::seated(terms, hands.len() as u8, 1);
    stack(&mut rig, hands, top, stock);
    rig
}

fn table(hands: &[&str], top: &str, stock: &str) -> Rig {
    table_with(json!({"setup": {"game": "crazy_eights"}}), hands, top, stock)
}

fn play(card: &str) -> Value {
    json!({"type": "play", "card": card})
}

fn play_eight(card: &str, suit: &str) -> Value {
    json!({"type": "play", "card": card, "suit": suit})
}

fn just(kind: &str) -> Value {
    json!({"type": kind})
}

#[test]
fn eights_that_would_start_the_pile_go_under_the_stock() {
    let deck = cards("AC 2C 3C 4C 5C 6C 7C 9C 10C JC 8H 8S KD QD");
    let hands = vec![cards("AC 3C 5C 7C 10C"), cards("2C 4C 6C 9C JC")];
    assert_eq!(deal_from(deck, 2), Event::Dealt { hands, top: cards("KD")[0], stock: cards("QD 8H 8S") });
}

#[test]
fn a_card_must_be_held_and_match_the_suit_or_the_rank() {
    let mut rig = table(&["5H KD 2C", "KH 3S"], "5C", "AS");
    assert_eq!(rig.act(0, play("KD")), Err("no_match"));
    assert_eq!(rig.act(0, play("3C")), Err("not_in_hand"));
    assert_eq!(rig.act(0, play_eight("5H", "spades")), Err("suit_not_allowed"));
    assert_eq!(rig.act(0, play("5H")), Ok(()));
    assert_eq!(rig.act(1, play("KH")), Ok(()));
}

#[test]
fn an_eight_names_a_suit_and_never_a_rank() {
    let mut rig = table(&["8C 2D", "5S 9C 8D 3H"], "5D", "AS");
    assert_eq!(rig.act(0, play("8C")), Err("suit_needed"));
    rig.act(0, play_eight("8C", "hearts")).unwrap();
    assert_eq!(rig.act(1, play("5S")), Err("no_match"));
    assert_eq!(rig.act(1, play("9C")), Err("no_match"));
    assert_eq!(rig.clone().act(1, play_eight("8D", "clubs")), Ok(()));
    assert_eq!(rig.act(1, play("3H")), Ok(()));
}

#[test]
fn a_last_eight_wins_at_once() {
    let mut rig = table(&["8C", "KH AD"], "5D", "AS");
    rig.act(0, play("8C")).unwrap();
    let result = rig.view(0).result.unwrap();
    assert_eq!((result.winners, &*result.reason), (vec![Seat(0)], "went_out"));
    assert_eq!(rig.table(0)["ending"]["points"], json!([0, 11]));
}

#[test]
fn a_named_suit_does_not_outlive_its_round() {
    let mut rig =
        table_with(json!({"setup": {"game": "crazy_eights"}, "best_of": 3}), &["8C", "KH"], "5D", "AS");
    rig.act(0, play_eight("8C", "hearts")).unwrap();
    rig.run_clock();
    stack(&mut rig, &["2D", "2H 3C 5S 8D"], "5C", "");
    let playable: Vec<_> =
        rig.view(1).prompt.unwrap().choices.iter().map(|it| json!(it)["action"]["card"].clone()).collect();
    assert_eq!(playable, ["3C", "5S", "8D", "8D", "8D", "8D"]);
    assert_eq!(rig.table(1)["previous"]["points"], json!([0, 10]));
}

#[test]
fn drawing_keeps_the_turn_and_its_deadline() {
    let mut rig = table(&["5H 2C", "KH"], "5C", "AS 2S");
    rig.wait(std::time::Duration::from_secs(20));
    rig.act(0, just("draw")).unwrap();
    assert_eq!((rig.view(0).waiting_for, rig.view(0).remaining_ms), (vec![Seat(0)], Some(40_000)));
    assert_eq!(rig.table(0)["hand"], json!(["5H", "2C", "AS"]));
}

#[test]
fn passing_needs_nothing_to_play_and_nothing_to_draw() {
    assert_eq!(table(&["2H", "KH"], "5C", "AS").act(0, just("pass")), Err("cannot_pass"));
    assert_eq!(table(&["2C", "KH"], "5C", "").act(0, just("pass")), Err("cannot_pass"));
    assert_eq!(table(&["2H", "KH"], "5C", "").act(0, just("draw")), Err("stock_empty"));
    assert_eq!(table(&["2H", "KH"], "5C", "").act(0, just("pass")), Ok(()));
}

#[test]
fn when_everyone_passes_the_lowest_hands_win() {
    let mut rig = table(&["KH AD", "9H 2D", "QS JS"], "5C", "");
    (0..3).for_each(|seat| rig.act(seat, just("pass")).unwrap());
    let result = rig.view(0).result.unwrap();
    assert_eq!((result.winners, &*result.reason), (vec![Seat(0), Seat(1)], "lowest_hand"));
    assert_eq!(result.seats[2].outcome, Outcome::Lost);
}

#[test]
fn with_reshuffle_the_discards_become_the_stock() {
    let terms = json!({"setup": {"game": "crazy_eights", "options": {"reshuffle": true}}});
    let mut rig = table_with(terms, &["2C 3D", "KH"], "5C", "");
    rig.act(0, play("2C")).unwrap();
    assert_eq!(rig.act(1, just("pass")), Err("cannot_pass"));
    rig.act(1, just("draw")).unwrap();
    let table = rig.table(1);
    assert_eq!(
        (&table["hand"], &table["top"], &table["discards"]),
        (&json!(["KH", "5C"]), &json!("2C"), &json!([]))
    );
}

#[test]
fn a_late_seat_draws_as_far_as_it_must_and_plays() {
    let mut rig = table(&["2H 3H", "KH"], "5C", "AS 2S 9C 4C");
    rig.run_clock();
    assert_eq!(
        (&rig.table(0)["hand"], &rig.table(0)["top"]),
        (&json!(["2H", "3H", "AS", "2S"]), &json!("9C"))
    );
    assert_eq!(rig.view(0).waiting_for, [Seat(1)]);
}

fn bot_move(level: Level, hands: &[&str], top: &str, stock: &str) -> Value {
    let view = CrazyEights::view(state(&mut table(hands, top, stock)), Viewer::Seat(Seat(0)));
    json!(CrazyEights::act(
        &view,
        level,
        &mut BotContext { rng: &mut BotRng::seed_from_u64(0), content: content() }
    ))
}

#[test]
fn the_medium_bot_keeps_eights_and_plays_its_longest_suit() {
    assert_eq!(bot_move(Level::Medium, &["8C 5H 2H 3H 4C", "KD"], "5C", "AS"), play("5H"));
    assert_eq!(bot_move(Level::Medium, &["8C 2H 3H 4D", "KD"], "5C", "AS"), play_eight("8C", "hearts"));
}

#[test]
fn the_hard_bot_saves_its_eight_to_go_out_on() {
    assert_eq!(bot_move(Level::Hard, &["8D 4C", "KD QD JD 2S 3S"], "5C", "AS"), play("4C"));
}

#[test]
fn a_long_run_of_draws_can_be_counted() {
    let mut rig = Rig::seated(json!({"setup": {"game": "crazy_eights"}}), 2, 1);
    let earlier = (0..18).map(|_| {
        rig.act(0, just("draw")).unwrap();
        rig.table(1)["earlier_draws"].as_u64()
    });
    assert_eq!(Vec::from_iter(earlier)[15..], [None, Some(1), Some(2)]);
}

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::croupier::Supply;
use super::felt::{Event, Felt};
use super::rules::State;
use super::*;
use crate::chance::Chance;
use crate::game::{Bot, BotContext, BotRng, Context, Game, Leaving, Round, Status, Viewer};
use crate::games::GameState;
use crate::games::conformance::Specimen;
use crate::matches::Command;
use crate::matches::testing::{Rig, content, player};
use crate::{Level, Outcome, Seed};
use Decision::{Double, Hit, Split, Stand, Surrender};

impl Specimen for Blackjack {
    const HAS_SECRETS: bool = true;

    fn sample_options() -> Vec<Options> {
        [
            json!({"hands": 4}),
            json!({"hands": 8, "decks": 1, "payout": "6:5", "dealer_hits_soft_17": true, "max_splits": 1}),
            json!({"hands": 3, "decks": 2, "fresh_shoe": true, "surrender": false, "double_after_split": false}),
            json!({"hands": 0, "chips": 25}),
            json!({"hands": 6, "chips": 30}),
        ]
        .map(options)
        .into()
    }

    fn disguise(state: &mut State, _: Option<Seat>, rng: &mut BotRng) {
        let felt = &mut state.felt;
        if felt.hole_card.is_some() {
            felt.shoe = felt.unseen();
            let card = felt.shoe.pick(&mut Chance::new(&Seed::from_random(rng.random()), [], 1).at("any", 0));
            felt.shoe.remove(card);
            felt.hole_card = Some(card);
        }
    }

    fn any_action(_: &State, rng: &mut BotRng) -> Action {
        match Decision::ALL.get(rng.random_range(0..7)) {
            Some(&decision) => decision.into(),
            None => Action::Bet { amount: *[0, 10, 15, 40, 501, u32::MAX].choose(rng).unwrap() },
        }
    }
}

fn options(json: Value) -> Options {
    serde_json::from_value(json).unwrap()
}

fn practice(seats: usize) -> Round {
    Round { practice: true, ..Round::single(seats) }
}

/// Ranks, all in spades.
fn cards(ranks: &str) -> Vec<Card> {
    ranks.split_whitespace().map(|rank| format!("{rank}S").parse().unwrap()).collect()
}

impl Supply for &mut std::vec::IntoIter<Card> {
    fn next_card(&mut self, _: &Felt) -> Card {
        self.next().expect("more cards were drawn than were stacked")
    }
}

/// One seat, whose cards come in a given order.
struct Stacked {
    state: State,
    cards: std::vec::IntoIter<Card>,
}

/// Bets, and deals the seat and the dealer two cards each. `rest` is what is drawn after them.
fn dealt(rules: Value, amount: u32, own: &str, dealer: &str, rest: &str) -> Stacked {
    let (own, dealer) = (cards(own), cards(dealer));
    let order = [vec![own[0], dealer[0], own[1], dealer[1]], cards(rest)].concat();
    let round = practice(1);
    let mut table =
        Stacked { state: Blackjack::begin(&options(rules), round, None), cards: order.into_iter() };
    table.act(Action::Bet { amount }).unwrap();
    table
}

impl Stacked {
    fn act(&mut self, action: impl Into<Action>) -> Result<(), &'static str> {
        let events = self.state.play(Seat(0), &action.into(), &mut self.cards).map_err(|it| it.reason)?;
        events.iter().for_each(|event| Blackjack::evolve(&mut self.state, event));
        Ok(())
    }

    fn then(mut self, decisions: &[Decision]) -> Self {
        decisions.iter().for_each(|&decision| self.act(decision).unwrap());
        self
    }

    fn view(&self) -> View {
        Blackjack::view(&self.state, Viewer::Seat(Seat(0)))
    }

    fn results(&self) -> Vec<(HandResult, i64)> {
        let hands = self.view().places.remove(0).hands;
        hands.iter().map(|hand| hand.settlement.unwrap()).map(|it| (it.result, it.net_tenths)).collect()
    }

    fn chips(&self) -> i64 {
        self.view().places[0].chips_tenths
    }
}

#[test]
fn aces_count_eleven_only_while_they_can() {
    assert_eq!(Total::of(&cards("5 A A 5")), Total { value: 12, soft: false });
    let table = dealt(json!({}), 10, "A A", "10 7", "A 6").then(&[Hit, Hit, Stand]);
    assert_eq!(table.view().places[0].hands[0].total, Total { value: 19, soft: true });
    assert_eq!(table.results(), [(HandResult::Win, 100)]);
}

#[test]
fn split_aces_get_one_card_each_and_make_no_blackjack() {
    let table = dealt(json!({}), 10, "A A", "10 Q", "K A").then(&[Split]);
    assert_eq!(table.results(), [(HandResult::Win, 100), (HandResult::Lose, -100)]);
    assert_eq!(table.view().places[0].hands[1].cards, cards("A A"));
}

#[test]
fn only_two_cards_of_equal_value_split_and_only_so_often() {
    assert_eq!(dealt(json!({}), 10, "6 6", "10 7", "A").then(&[Hit]).act(Split), Err("not_a_pair"));
    assert_eq!(dealt(json!({}), 10, "6 7", "10 7", "").act(Split), Err("not_a_pair"));
    assert_eq!(dealt(json!({}), 10, "K 10", "10 7", "2 3").act(Split), Ok(()));
    for max_splits in 0..=3 {
        let table = dealt(json!({"max_splits": max_splits}), 10, "8 8", "10 7", "8 2 8 3 8 4");
        assert_eq!(table.then(&vec![Split; max_splits]).act(Split), Err("split_limit"));
    }
}

#[test]
fn a_doubled_push_returns_the_whole_stake() {
    let table = dealt(json!({}), 10, "5 6", "10 6", "K 5").then(&[Double]);
    assert_eq!((table.results(), table.chips()), (vec![(HandResult::Push, 0)], 10_000));
}

#[test]
fn doubling_needs_two_cards_the_chips_and_after_a_split_the_rule() {
    assert_eq!(dealt(json!({}), 10, "2 3", "10 7", "4").then(&[Hit]).act(Double), Err("cannot_double"));
    let mut all_in = dealt(json!({"chips": 100}), 100, "5 5", "10 7", "");
    assert_eq!([all_in.act(Double), all_in.act(Split)], [Err("not_enough_chips"); 2]);
    assert_eq!(Blackjack::choices(&all_in.view()), [Hit, Stand, Surrender].map(Action::from));
    for (allowed, answer) in [(true, Ok(())), (false, Err("cannot_double"))] {
        let table = dealt(json!({"double_after_split": allowed}), 10, "8 8", "10 7", "3 2 9");
        assert_eq!(table.then(&[Split]).act(Double), answer);
    }
}

#[test]
fn the_dealer_hits_soft_17_only_where_that_is_the_rule() {
    for (hits, shown) in [(true, "A 6 4"), (false, "A 6")] {
        let table = dealt(json!({"dealer_hits_soft_17": hits}), 10, "10 9", "A 6", "4").then(&[Stand]);
        assert_eq!(table.view().dealer.cards, cards(shown));
    }
}

#[test]
fn payouts_are_exact() {
    assert_eq!(dealt(json!({}), 15, "A K", "9 7", "").results(), [(HandResult::Blackjack, 225)]);
    assert_eq!(
        dealt(json!({"payout": "6:5"}), 12, "A K", "9 7", "").results(),
        [(HandResult::Blackjack, 144)]
    );
    assert_eq!(dealt(json!({}), 15, "10 6", "10 7", "").then(&[Surrender]).chips(), 10_000 - 150 + 75);
}

#[test]
fn surrender_is_only_a_first_decision() {
    let refused = Err("cannot_surrender");
    assert_eq!(dealt(json!({}), 10, "10 2", "10 7", "2").then(&[Hit]).act(Surrender), refused);
    assert_eq!(dealt(json!({}), 10, "8 8", "10 7", "7 7").then(&[Split]).act(Surrender), refused);
    assert_eq!(dealt(json!({"surrender": false}), 10, "10 6", "10 7", "").act(Surrender), refused);
}

#[test]
fn the_dealers_blackjack_ends_the_hand_before_any_decision() {
    assert_eq!(dealt(json!({}), 10, "5 6", "K A", "").results(), [(HandResult::Lose, -100)]);
    assert_eq!(dealt(json!({}), 10, "A J", "A 10", "").results(), [(HandResult::Push, 0)]);
}

#[test]
fn a_bust_loses_and_the_dealer_does_not_draw() {
    let table = dealt(json!({}), 10, "10 6", "10 6", "K").then(&[Hit]);
    assert_eq!((table.results(), table.view().dealer.total.value), (vec![(HandResult::Lose, -100)], 16));
}

#[test]
fn bets_keep_to_the_limits_and_to_their_moment() {
    let mut table = dealt(json!({"chips": 100}), 10, "10 9", "10 9", "");
    assert_eq!(table.act(Action::Bet { amount: 10 }), Err("bets_closed"));
    table.act(Stand).unwrap();
    assert_eq!(table.act(Hit), Err("bet_first"));
    let answers = [9, 101, 501].map(|amount| table.act(Action::Bet { amount }));
    assert_eq!(answers, [Err("bet_too_low"), Err("not_enough_chips"), Err("bet_too_high")]);
}

#[test]
fn the_chance_of_busting_and_the_count_go_by_the_cards_seen() {
    let view = dealt(json!({"decks": 1}), 10, "10 6", "5 K", "").view();
    // Of the 49 unseen cards, three sixes, twelve from seven to nine and fifteen tens bust a 16.
    assert_eq!((view.turn.unwrap().bust_percent, view.running_count, view.shoe_size), (61, Some(1), 48));
    assert_eq!(dealt(json!({}), 10, "A 6", "5 K", "").view().turn.unwrap().bust_percent, 0);
}

#[test]
fn the_shoe_is_shuffled_at_three_quarters_or_after_every_hand() {
    let size_after = |rules: Value, gone: usize| {
        let mut table = dealt(rules, 10, "10 9", "K 8", "");
        Card::deck().take(gone).for_each(|card| table.state.felt.shoe.remove(card));
        table.then(&[Stand]).view().shoe_size
    };
    assert_eq!([34, 35].map(|gone| size_after(json!({"decks": 1}), gone)), [14, 52]);
    assert_eq!(size_after(json!({"decks": 1, "fresh_shoe": true}), 0), 52);
}

#[test]
fn a_shoe_that_empties_within_a_hand_takes_the_discards_back() {
    let mut table = dealt(json!({"decks": 1}), 10, "2 3", "K 8", "4");
    Card::deck().for_each(|card| table.state.felt.shoe.remove(card));
    assert_eq!(table.then(&[Hit]).view().shoe_size, 52 - 5);
}

#[test]
fn alone_only_a_profit_wins() {
    for (own, outcome) in [("10 10", Outcome::Won), ("10 9", Outcome::Lost), ("10 8", Outcome::Lost)] {
        let table = dealt(json!({"hands": 1}), 10, own, "10 9", "").then(&[Stand]);
        assert!(
            matches!(Blackjack::status(&table.state), Status::Over(it) if it.seats[0].outcome == outcome)
        );
    }
    let broke = dealt(json!({"hands": 0, "chips": 19}), 10, "10 8", "10 9", "").then(&[Stand]).view();
    assert_eq!((broke.ending, broke.places[0].status), (Some(Ending::OutOfChips), PlaceStatus::Broke));
}

#[test]
fn the_hard_bot_adapts_to_the_rules() {
    let cases = [
        (json!({}), "5 6", "A", Hit),
        (json!({"dealer_hits_soft_17": true}), "5 6", "A", Double),
        (json!({}), "5 3", "6", Hit),
        (json!({"decks": 1}), "5 3", "6", Double),
        (json!({}), "4 4", "5", Split),
        (json!({"double_after_split": false}), "4 4", "5", Hit),
        (json!({}), "10 6", "K", Surrender),
        (json!({"surrender": false}), "10 6", "K", Hit),
        (json!({}), "8 8", "K", Split),
        (json!({"max_splits": 0}), "8 8", "K", Surrender),
        (json!({}), "A 7", "4", Double),
        (json!({"chips": 10}), "A 7", "4", Stand),
    ];
    for (rules, own, up, decision) in cases {
        let view = dealt(rules.clone(), 10, own, &format!("{up} 7"), "").view();
        let mut context = BotContext { rng: &mut BotRng::seed_from_u64(0), content: content() };
        assert_eq!(Blackjack::act(&view, Level::Hard, &mut context), decision.into(), "{rules} {own} v {up}");
    }
}

#[test]
fn each_level_gives_the_house_less_than_the_one_below() {
    let setup = json!({"game": "blackjack", "options": {"hands": 500, "chips": 100_000}});
    let report = crate::arena::trial(setup, &Level::ALL, 200);
    let [easy, medium, hard] = [0, 1, 2].map(|bot| report.bots[bot].figures[0].mean);
    assert!(easy.low > medium.high && medium.value > hard.value && hard.low < 0.3, "{report}");
}

#[test]
fn options_out_of_range_are_refused_by_name() {
    let refusal = |rules: Value, best_of: u8| {
        let setup = json!({"game": "blackjack", "options": rules});
        let request = json!({"setup": setup, "seats": [{"kind": "me"}], "best_of": best_of});
        Rig::create(request, 0).err().unwrap().to_string()
    };
    for (name, value) in
        [("decks", 3), ("max_splits", 4), ("hands", 501), ("chips", 9), ("min_bet", 0), ("max_bet", 9)]
    {
        assert!(refusal(json!({name: value}), 1).starts_with(name));
    }
    assert!(refusal(json!({}), 3).starts_with("best_of"));
}

/// A match in which every seat has bet 20 and has a decision to make.
fn match_in_play(rules: Value, people: u8) -> Rig {
    let deal = |seed| {
        let mut rig = Rig::seated(json!({"setup": {"game": "blackjack", "options": rules}}), people, seed);
        (0..people).rev().for_each(|seat| rig.act(seat, json!({"type": "bet", "amount": 20})).unwrap());
        let is_open = felt(&mut rig).holdings().all(|holding| holding.status == HandStatus::Open);
        is_open.then_some(rig)
    };
    (0..).find_map(deal).unwrap()
}

fn felt(rig: &mut Rig) -> &Felt {
    let GameState::Blackjack(state) = rig.game_mut() else { panic!("another game") };
    &state.felt
}

#[test]
fn a_late_seat_stands_or_bets_the_minimum() {
    let mut rig = match_in_play(json!({}), 2);
    assert_eq!((rig.view(0).waiting_for, &rig.table(0)["running_count"]), (vec![Seat(0)], &Value::Null));
    rig.run_clock();
    assert_eq!(felt(&mut rig).holding(Seat(0), 0).status, HandStatus::Stood);
    rig.act(1, json!({"type": "stand"})).unwrap();
    rig.act(1, json!({"type": "bet", "amount": 50})).unwrap();
    rig.run_clock();
    assert_eq!(felt(&mut rig).holdings().map(|it| it.stake_tenths).collect::<Vec<_>>(), [100, 500]);
}

#[test]
fn cashing_out_forfeits_only_the_live_bet() {
    let mut rig = match_in_play(json!({"hands": 0}), 2);
    rig.act(0, json!({"type": "surrender"})).unwrap();
    rig.send(&Command::Leave { player: player(1) }).unwrap();
    rig.run_clock();
    assert_eq!(rig.view(0).waiting_for, [Seat(0)]);
    rig.send(&Command::Leave { player: player(0) }).unwrap();
    assert_eq!(felt(&mut rig).spots.iter().map(|spot| spot.chips_tenths).collect::<Vec<_>>(), [9900, 9800]);
    let result = rig.view(0).result.unwrap();
    assert_eq!((result.winners, &*result.reason), (vec![Seat(0)], "most_chips"));
}

#[test]
fn a_hand_that_is_decided_is_no_live_bet() {
    let mut rig = match_in_play(json!({"hands": 0}), 2);
    rig.act(0, json!({"type": "surrender"})).unwrap();
    rig.send(&Command::Leave { player: player(0) }).unwrap();
    assert_eq!(felt(&mut rig).spots[0].chips_tenths, 9900);
}

fn random_events(state: &State, cx: &mut Context, rng: &mut BotRng) -> Option<Vec<Event>> {
    let seat = match Blackjack::status(state) {
        Status::Over(_) | Status::Failed(_) => return None,
        Status::Resting(_) => return Some(Blackjack::proceed(state, cx)),
        Status::Awaiting(turns) => turns.choose(rng).unwrap().seat,
    };
    Some(match (rng.random_range(0..100), Blackjack::leave(state, seat, rng.random())) {
        (0, Leaving::CashesOut(events)) => events,
        (1..5, _) => Blackjack::expire(state, seat, cx).unwrap(),
        _ => Blackjack::decide(state, seat, &Blackjack::any_action(state, rng), cx).unwrap_or_default(),
    })
}

#[test]
fn chips_are_conserved_in_random_games() {
    for seed in 0..1000 {
        let rules = Blackjack::sample_options()[seed / 5 % 5];
        let round = practice(1 + seed % 5);
        let (chance, mut rng) =
            (Chance::new(&Seed::from_phrase(&seed.to_string()), [], 1), BotRng::seed_from_u64(seed as u64));
        let mut cx = Context { chance: &chance, elapsed_ms: 0, sets_no_best: false, content: content() };
        let (mut state, mut won) = (Blackjack::begin(&rules, round, None), vec![0; round.seats]);
        while let Some(events) = random_events(&state, &mut cx, &mut rng) {
            for event in &events {
                Blackjack::evolve(&mut state, event);
                if let Event::Settled { seat, settlement, .. } = event {
                    won[seat.index()] += settlement.net_tenths;
                }
            }
            for (place, won) in Blackjack::view(&state, Viewer::Spectator).places.iter().zip(&won) {
                let live = place.hands.iter().filter(|hand| hand.settlement.is_none());
                let staked: i64 = live.map(|hand| hand.stake_tenths).chain(place.bet_tenths).sum();
                assert_eq!(place.chips_tenths + staked - won, i64::from(rules.chips) * 10, "seed {seed}");
                assert!(place.chips_tenths >= 0 && place.history.len() <= 10, "seed {seed}");
                assert!(state.felt.ending.is_none() || staked == 0, "seed {seed}");
            }
        }
    }
}

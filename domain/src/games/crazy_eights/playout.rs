//! A fast copy of the game, with sets of cards as bits, in which the hard bot plays imagined deals out.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::rules::{is_eight, points};
use super::{Action, View};
use crate::game::BotRng;
use crate::pieces::{Card, Suit, set_bits};

/// One bit for each card of a new deck.
type Cards = u64;

const ONE_SUIT: Cards = (1 << Card::IN_SUIT) - 1;
const ACES: Cards = 1 | 1 << 13 | 1 << 26 | 1 << 39;
const EIGHTS: Cards = ACES << 7;
const DECK: Cards = (1 << Card::IN_DECK) - 1;
const MAX_SEATS: usize = 5;
/// With reshuffling a playout could go on for ever. By then the hands are simply counted.
const MAX_STEPS: usize = 400;

fn set_of<'a>(cards: impl IntoIterator<Item = &'a Card>) -> Cards {
    cards.into_iter().fold(0, |set, card| set | 1 << card.index())
}

fn each(cards: Cards) -> impl Iterator<Item = Card> {
    set_bits(cards).map(Card::at)
}

fn of_suit(suit: Suit) -> Cards {
    ONE_SUIT << (suit as usize * Card::IN_SUIT)
}

fn fitting(top: Card, suit: Suit) -> Cards {
    EIGHTS | of_suit(suit) | ACES << (top.index() % Card::IN_SUIT)
}

/// Keeps eights and plays the longest suit, highest card first. `None` with nothing to play.
fn by_rule_of_thumb(hand: Cards, top: Card, suit: Suit) -> Option<Action> {
    let length = |suit: Suit| (hand & !EIGHTS & of_suit(suit)).count_ones();
    let plain = hand & fitting(top, suit) & !EIGHTS;
    let card = each(plain)
        .max_by_key(|card| (length(card.suit), card.rank))
        .or_else(|| each(hand & EIGHTS).next())?;
    let names_suit = is_eight(card) && hand.count_ones() > 1;
    Some(Action::Play {
        card,
        suit: Suit::ALL.into_iter().filter(|_| names_suit).max_by_key(|&suit| length(suit)),
    })
}

pub(super) fn rule_of_thumb(view: &View) -> Option<Action> {
    by_rule_of_thumb(set_of(view.hand.iter().flatten()), view.top, view.suit)
}

#[derive(Clone)]
pub(super) struct Playout {
    hands: [Cards; MAX_SEATS],
    seats: usize,
    stock: Vec<Card>,
    discards: Cards,
    reshuffle: bool,
    top: Card,
    suit: Suit,
    turn: usize,
    passes: usize,
}

impl Playout {
    /// Deals the cards that the awaited seat has not seen, in one of the ways that fit its view.
    pub(super) fn imagine(view: &View, rng: &mut BotRng) -> Self {
        let (me, seats) = (view.turn.map_or(0, |seat| seat.index()), view.hand_sizes.len());
        let (own, discards) = (set_of(view.hand.iter().flatten()), set_of(&view.discards));
        let mut stock: Vec<Card> = each(DECK & !(own | discards | set_of([&view.top]))).collect();
        stock.shuffle(rng);

        let mut hands = [0; MAX_SEATS];
        hands[me] = own;
        for steps_back in 1..seats {
            // Those who have just passed hold nothing that fits, so they are served first, from the rest.
            if steps_back <= view.passes {
                stock.sort_by_key(|card| set_of([card]) & fitting(view.top, view.suit) == 0);
            } else if steps_back == view.passes + 1 && view.passes > 0 {
                stock.shuffle(rng);
            }
            let seat = (me + seats - steps_back) % seats;
            hands[seat] = set_of(&stock.split_off(stock.len().saturating_sub(view.hand_sizes[seat])));
        }
        let View { reshuffle, top, suit, passes, .. } = *view;
        Self { hands, seats, stock, discards, reshuffle, top, suit, turn: me, passes }
    }

    /// Whether the seat to move wins by `first`, with everyone playing by rule of thumb after it.
    pub(super) fn wins_after(mut self, first: &Action, rng: &mut BotRng) -> bool {
        let me = self.turn;
        self.apply(first, rng);
        for _ in 0..MAX_STEPS {
            if self.passes == self.seats || self.hands[..self.seats].contains(&0) {
                break;
            }
            let action =
                by_rule_of_thumb(self.hands[self.turn], self.top, self.suit).unwrap_or(Action::Draw {});
            self.apply(&action, rng);
        }
        let count = |hand: &Cards| each(*hand).map(points).sum::<u16>();
        self.hands[..self.seats].iter().map(count).min() == Some(count(&self.hands[me]))
    }

    /// Drawing from nothing is a pass.
    fn apply(&mut self, action: &Action, rng: &mut BotRng) {
        if let Action::Play { card, suit } = *action {
            self.hands[self.turn] &= !set_of([&card]);
            self.discards |= set_of([&self.top]);
            (self.top, self.suit, self.passes) = (card, suit.unwrap_or(card.suit), 0);
        } else if let Some(card) = self.draw(rng) {
            self.hands[self.turn] |= set_of([&card]);
            return;
        } else {
            self.passes += 1;
        }
        self.turn = (self.turn + 1) % self.seats;
    }

    fn draw(&mut self, rng: &mut BotRng) -> Option<Card> {
        if self.stock.is_empty() && self.reshuffle {
            for card in each(std::mem::take(&mut self.discards)) {
                self.stock.insert(rng.random_range(0..=self.stock.len()), card);
            }
        }
        self.stock.pop()
    }
}

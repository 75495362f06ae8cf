//! Crazy Eights: a menu of the playable cards, and a second step for an eight's suit.

use crossterm::event::KeyCode;
use crossterm::style::Stylize;
use tapete_domain::Seat;
use tapete_domain::games::crazy_eights::{Action, Happening, View};
use tapete_domain::pieces::{Card, Numbered, Rank, Suit};

use super::{Choice, Reply, Scene, Screen};
use crate::paint::{Line, beside, spans};
use crate::pieces::cards::{self, Face};
use crate::words::{Words, api_name, is_alike, say};

const DISCARDS_SHOWN: usize = 9;

#[derive(Default)]
pub(super) struct CrazyEights {
    /// An eight that waits for its suit.
    eight: Option<Card>,
}

impl Screen for CrazyEights {
    type View = View;
    type Action = Action;

    const HAS_SECRETS: bool = true;

    fn draw(&self, scene: &Scene<Self>) -> Vec<Line> {
        let mut lines = holdings(scene);
        lines.push(Line::default());
        lines.extend(middle(scene));
        if let Some(hand) = scene.view.hand.as_ref().filter(|_| scene.view.ending.is_none()) {
            let playable = playable(scene);
            let picked =
                self.eight.or_else(|| playable.get(scene.selected.filter(|_| scene.has_keys)?).copied());
            let face = |card| match card {
                _ if picked == Some(card) => Face::Picked(card),
                _ if scene.is_my_turn() && !playable.contains(&card) => Face::Dimmed(card),
                _ => Face::Up(card),
            };
            let mut hand = hand.clone();
            hand.sort();
            let asks_suit = self.eight.map(|_| say!(scene, "crazy_eights-choose-suit")).unwrap_or_default();
            lines.push(spans![say!(scene, "crazy_eights-hand").dim(), "   ", asks_suit.yellow().bold()]);
            lines.extend(cards::row(&hand.into_iter().map(face).collect::<Vec<_>>(), scene.width));
        }
        lines
    }

    fn narrate(scene: &Scene<Self>) -> Vec<String> {
        let told = |run: &[Numbered<Happening>]| match run[0].what {
            Happening::Played { seat, card, suit } => {
                let (name, card) = (scene.name(seat), cards::short(card).to_string());
                match suit.map(|suit| suit_name(&scene.words, suit)) {
                    Some(suit) => {
                        say!(scene, "crazy_eights-played-eight", name = name, card = card, suit = suit)
                    }
                    None => say!(scene, "crazy_eights-played", name = name, card = card),
                }
            }
            Happening::Drew { seat } => {
                let is_first = scene.view.recent.first().is_some_and(|first| first.number == run[0].number);
                let earlier = scene.view.earlier_draws.filter(|_| is_first).unwrap_or(0);
                say!(scene, "crazy_eights-drew", name = scene.name(seat), count = earlier + run.len())
            }
            Happening::Passed { seat } => scene.tell("crazy_eights-passed", seat),
            Happening::Reshuffled {} => say!(scene, "crazy_eights-reshuffled"),
        };
        scene.view.recent.chunk_by(|one, next| one.what == next.what).map(told).collect()
    }

    fn describe(action: &Action, words: &Words) -> Line {
        match *action {
            Action::Play { card, suit: None } => cards::short(card),
            Action::Play { card, suit: Some(suit) } => {
                spans![cards::short(card), " → ", suit_label(words, suit)]
            }
            Action::Draw {} => say!(words, "crazy_eights-draw").into(),
            Action::Pass {} => say!(words, "crazy_eights-pass").into(),
        }
    }

    fn parse(&mut self, typed: &str, scene: &Scene<Self>) -> Reply<Action> {
        let words = &scene.words;
        if words.means(typed, "draw", "crazy_eights-draw") {
            return Reply::Send(Action::Draw {});
        }
        if words.means(typed, "pass", "crazy_eights-pass") {
            return Reply::Send(Action::Pass {});
        }
        if let Ok(card) = typed.parse() {
            self.eight = Some(card).filter(|&card| needs_suit(scene, card));
            return if self.eight.is_some() {
                Reply::Handled
            } else {
                Reply::Send(Action::Play { card, suit: None })
            };
        }
        let (card, suit) =
            typed.rsplit_once(' ').map_or((self.eight, typed), |(card, suit)| (card.parse().ok(), suit));
        match card.zip(read_suit(words, suit)) {
            Some((card, suit)) => Reply::Send(Action::Play { card, suit: Some(suit) }),
            None => Reply::Ignored,
        }
    }

    fn menu(&self, scene: &Scene<Self>) -> Vec<Choice<Action>> {
        if let Some(card) = self.eight {
            let naming =
                |suit| Choice::send(suit_label(&scene.words, suit), Action::Play { card, suit: Some(suit) });
            return Suit::ALL.map(naming).into();
        }
        let plays =
            playable(scene).into_iter().map(|card| Choice::typing(cards::short(card), card.to_string()));
        let others = scene.choices.iter().filter(|action| !matches!(action, Action::Play { .. }));
        plays.chain(others.map(|action| Self::offer(action, scene))).collect()
    }

    /// A card that spares the eights; for an eight, the suit that the rest of the hand has most of.
    fn first_choice(&self, scene: &Scene<Self>) -> usize {
        let Some(eight) = self.eight else {
            return playable(scene).iter().position(|card| card.rank != Rank::EIGHT).unwrap_or(0);
        };
        let held = |suit| {
            scene.view.hand.iter().flatten().filter(|&&card| card != eight && card.suit == suit).count()
        };
        (0..Suit::ALL.len()).max_by_key(|&index| held(Suit::ALL[index])).unwrap_or(0)
    }

    fn press(&mut self, key: KeyCode, _: &Scene<Self>) -> Reply<Action> {
        if key == KeyCode::Esc && self.eight.take().is_some() { Reply::Handled } else { Reply::Ignored }
    }

    fn update(&mut self, scene: &Scene<Self>) {
        self.eight = self.eight.filter(|&card| needs_suit(scene, card));
    }
}

/// In the order of the hand.
fn playable(scene: &Scene<CrazyEights>) -> Vec<Card> {
    let card = |action: &Action| if let Action::Play { card, .. } = *action { Some(card) } else { None };
    let mut cards: Vec<Card> = scene.choices.iter().filter_map(card).collect();
    cards.sort();
    cards.dedup();
    cards
}

fn needs_suit(scene: &Scene<CrazyEights>, card: Card) -> bool {
    playable(scene).contains(&card) && !scene.choices.contains(&Action::Play { card, suit: None })
}

fn suit_name(words: &Words, suit: Suit) -> String {
    say!(words, format!("suit-{}", api_name(suit)))
}

fn suit_label(words: &Words, suit: Suit) -> Line {
    spans![cards::symbol(suit), " ", suit_name(words, suit)]
}

fn read_suit(words: &Words, typed: &str) -> Option<Suit> {
    Suit::ALL.into_iter().find(|&suit| {
        let names = [api_name(suit), suit_name(words, suit), suit.letter().into(), suit.symbol().into()];
        names.iter().any(|name: &String| is_alike(name, typed))
    })
}

/// The rivals' cards face down; once the round is over, everyone's face up.
fn holdings(scene: &Scene<CrazyEights>) -> Vec<Line> {
    let view = scene.view;
    let shown = |&seat: &Seat| view.ending.is_some() || scene.current.you != Some(seat);
    let seats: Vec<Seat> = scene.seats().filter(shown).collect();
    let held = |&seat: &Seat| match &view.ending {
        Some(ending) => {
            let points = ending.points.get(seat.index()).copied().unwrap_or(0);
            let hand = ending.hands.get(seat.index()).into_iter().flatten().map(|&card| cards::short(card));
            spans![Line::from(say!(scene, "points-count", count = points)).fit(12), Line::join(hand, " ")]
        }
        None => {
            let count = view.hand_sizes.get(seat.index()).copied().unwrap_or(0);
            let hand = match view.secrets.as_ref().and_then(|secrets| secrets.hands.get(seat.index())) {
                Some(hand) => Line::join(hand.iter().map(|&card| cards::short(card)), " "),
                None => "▒ ".repeat(count).blue().into(),
            };
            spans![Line::from(say!(scene, "cards-count", count = count)).fit(11), hand]
        }
    };
    beside(
        [seats.iter().map(|&seat| scene.badge_in(seat, 20)).collect(), seats.iter().map(held).collect()],
        2,
    )
}

/// The stock, the top card, the suit in force and the latest discards.
fn middle(scene: &Scene<CrazyEights>) -> Vec<Line> {
    let view = scene.view;
    let pile =
        |title: String, faces: &[Face]| [vec![title.dim().into()], cards::row(faces, scene.width)].concat();
    let stock = format!("{} ({})", say!(scene, "crazy_eights-stock"), view.stock_size);
    let discards = view.discards.iter().rev().take(DISCARDS_SHOWN).map(|&card| cards::short(card));
    let suit = suit_label(&scene.words, view.suit).to_string();
    let mut notes = vec![
        Line::default(),
        Line::default(),
        say!(scene, "crazy_eights-suit-in-force", suit = suit).bold().into(),
    ];
    if !view.discards.is_empty() {
        let more = if view.discards.len() > DISCARDS_SHOWN { " …" } else { "" };
        notes.push(spans![say!(scene, "crazy_eights-discards").dim(), " ", Line::join(discards, " "), more]);
    }
    let stock =
        pile(Line::from(stock).fit(10).to_string(), if view.stock_size > 0 { &[Face::Down] } else { &[] });
    beside([stock, pile(say!(scene, "crazy_eights-pile"), &[Face::Up(view.top)]), notes], 3)
}

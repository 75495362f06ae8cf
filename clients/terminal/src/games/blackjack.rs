//! Blackjack: the dealer's cards over those being played, then a row for each seat.

use crossterm::style::Stylize;
use tapete_domain::Seat;
use tapete_domain::games::blackjack::{
    Action, Decision, Hand, HandStatus, Happening, Payout, Place, PlaceStatus, Settlement, TENTHS_IN_A_CHIP,
    Total, View,
};
use tapete_domain::pieces::Numbered;

use super::{Choice, Form, Reply, Scene, Screen};
use crate::paint::{Line, beside, spans};
use crate::pieces::cards::{self, Face};
use crate::words::{Words, api_name, say};

const LABEL_WIDTH: usize = 12;
/// The bets on offer, in minimum bets.
const BET_STEPS: [u32; 4] = [1, 2, 5, 10];

#[derive(Default)]
pub(super) struct Blackjack;

impl Screen for Blackjack {
    type View = View;
    type Action = Action;

    const FORM: Form = Form { has_rounds: false, ..Form::STANDARD };

    fn draw(&self, scene: &Scene<Self>) -> Vec<Line> {
        let view = scene.view;
        let mut lines = vec![heading(scene)];
        lines.extend(dealer(scene));
        let shown = view.turn.map(|turn| turn.seat).or(view.seat).unwrap_or(Seat(0));
        lines.extend(hands(scene, shown));
        lines.extend(seats(scene));
        lines.extend(history(scene, view.seat.unwrap_or(shown)));
        lines
    }

    fn narrate(scene: &Scene<Self>) -> Vec<String> {
        let amount = |tenths: i64| chips(&scene.words, tenths.abs());
        let or_bust = |id: &str, value: u8| if value > 21 { format!("{id}-bust") } else { id.to_owned() };
        let told = |happening: &Numbered<Happening>| match happening.what {
            Happening::Bet { seat, stake_tenths } => {
                say!(scene, "blackjack-placed", name = scene.name(seat), amount = amount(stake_tenths))
            }
            Happening::Dealt { number, up } => {
                say!(scene, "blackjack-dealt", number = number, card = cards::short(up).to_string())
            }
            Happening::Chose { seat, decision } => {
                scene.tell(&format!("blackjack-chose-{}", api_name(decision)), seat)
            }
            Happening::Drew { seat, card, value } => {
                let (name, card) = (scene.name(seat), cards::short(card).to_string());
                say!(scene, or_bust("blackjack-drew", value), name = name, card = card, value = value)
            }
            Happening::DealerShowed { card, value } => {
                let card = cards::short(card).to_string();
                say!(scene, or_bust("blackjack-dealer-showed", value), card = card, value = value)
            }
            Happening::Settled { seat, settlement } => {
                let id = format!("blackjack-settled-{}", api_name(settlement.result));
                say!(scene, id, name = scene.name(seat), amount = amount(settlement.net_tenths))
            }
            Happening::Shuffled {} => say!(scene, "blackjack-shuffled"),
            Happening::Retired { seat, status } => {
                scene.tell(&format!("blackjack-retired-{}", api_name(status)), seat)
            }
        };
        scene.view.recent.iter().map(told).collect()
    }

    fn describe(action: &Action, words: &Words) -> Line {
        match (action, Decision::ALL.into_iter().find(|&decision| Action::from(decision) == *action)) {
            (Action::Bet { amount }, _) => say!(words, "blackjack-bet-amount", amount = *amount).into(),
            (_, decision) => say!(words, format!("blackjack-{}", api_name(decision))).into(),
        }
    }

    fn parse(&mut self, typed: &str, scene: &Scene<Self>) -> Reply<Action> {
        let means = |typed: &str, word: &str| scene.words.means(typed, word, &format!("blackjack-{word}"));
        if let Some(decision) = Decision::ALL.into_iter().find(|&decision| means(typed, &api_name(decision)))
        {
            return Reply::Send(decision.into());
        }
        let amount = typed.split_once(' ').filter(|(verb, _)| means(verb, "bet")).map_or(typed, |it| it.1);
        Reply::parsed(amount, |amount| Action::Bet { amount })
    }

    fn typing(scene: &Scene<Self>) -> &'static str {
        if scene.view.betting { "typing-bet" } else { "typing-decision" }
    }

    fn menu(&self, scene: &Scene<Self>) -> Vec<Choice<Action>> {
        let bets = bets(scene.view).into_iter().map(|amount| Action::Bet { amount });
        bets.chain(scene.choices.iter().cloned()).map(|action| Self::offer(&action, scene)).collect()
    }

    /// Enter repeats the last bet.
    fn first_choice(&self, scene: &Scene<Self>) -> usize {
        bets(scene.view).iter().position(|&amount| Some(amount) == last_bet(scene.view)).unwrap_or(0)
    }
}

fn chips(words: &Words, tenths: i64) -> String {
    match (tenths / TENTHS_IN_A_CHIP, tenths % TENTHS_IN_A_CHIP) {
        (whole, 0) => whole.to_string(),
        (whole, tenths) => words.decimal(&format!("{whole}.{tenths}")),
    }
}

fn whole_chips(tenths: i64) -> u32 {
    (tenths / TENTHS_IN_A_CHIP).try_into().unwrap_or(u32::MAX)
}

fn own_place(view: &View) -> Option<&Place> {
    view.places.get(view.seat?.index())
}

fn last_bet(view: &View) -> Option<u32> {
    let hand = own_place(view)?.hands.first()?;
    Some(whole_chips(if hand.doubled { hand.stake_tenths / 2 } else { hand.stake_tenths }))
}

/// A few bets that the viewer can make now, in rising order.
fn bets(view: &View) -> Vec<u32> {
    let Some(place) = own_place(view).filter(|_| view.betting) else { return Vec::new() };
    let most = view.rules.max_bet.min(whole_chips(place.chips_tenths));
    let steps = BET_STEPS.into_iter().map(|step| step * view.rules.min_bet);
    let mut bets: Vec<u32> = steps.chain(last_bet(view)).chain([most]).filter(|&bet| bet <= most).collect();
    bets.sort_unstable();
    bets.dedup();
    bets
}

fn heading(scene: &Scene<Blackjack>) -> Line {
    let (view, rules) = (scene.view, scene.view.rules);
    let number = view.hands_dealt + u32::from(view.betting);
    let id = if rules.hands == 0 { "blackjack-hand-number" } else { "blackjack-hand-of" };
    let notes = [
        Some(say!(scene, "blackjack-limits", min = rules.min_bet, max = rules.max_bet)),
        Some(say!(scene, "blackjack-shoe", count = view.shoe_size)),
        view.running_count.map(|count| say!(scene, "blackjack-count", count = format!("{count:+}"))),
    ];
    let notes = notes.into_iter().flatten().map(|note| Line::from(note.dim()));
    Line::dotted(
        [say!(scene, id, number = number, total = rules.hands).bold().into()].into_iter().chain(notes),
    )
}

fn total(words: &Words, total: Total) -> String {
    match total {
        Total { value: ..21, soft: true } => say!(words, "blackjack-soft", value = total.value),
        _ => total.value.to_string(),
    }
}

fn dealer(scene: &Scene<Blackjack>) -> Vec<Line> {
    let (dealer, rules) = (&scene.view.dealer, scene.view.rules);
    let mut label =
        vec![Line::default(), Line::from(say!(scene, "blackjack-dealer").bold()).fit(LABEL_WIDTH)];
    if dealer.cards.is_empty() {
        let payout = if rules.payout == Payout::ThreeToTwo { "3:2" } else { "6:5" };
        let soft_17 = if rules.dealer_hits_soft_17 { "blackjack-hits-17" } else { "blackjack-stands-17" };
        let terms = [
            String::new(),
            say!(scene, "blackjack-pays", payout = payout),
            say!(scene, soft_17),
            String::new(),
        ];
        return beside([label, terms.map(Line::from).into()], 1);
    }
    label.push(total(&scene.words, dealer.total).into());
    let hole = scene.view.secrets.as_ref().and_then(|it| it.hole_card).map_or(Face::Down, Face::Dimmed);
    let faces = dealer.cards.iter().map(|&card| Face::Up(card)).chain(dealer.has_hole_card.then_some(hole));
    beside([label, cards::row(&faces.collect::<Vec<_>>(), scene.width - LABEL_WIDTH - 1)], 1)
}

fn net(words: &Words, settlement: Settlement) -> Line {
    let amount = chips(words, settlement.net_tenths.abs());
    match settlement.net_tenths {
        1.. => format!("+{amount}").green().bold().into(),
        0 => "=".into(),
        _ => format!("−{amount}").red().into(),
    }
}

/// Its value, and what has come of it.
fn standing(words: &Words, hand: &Hand) -> Line {
    let word = match (hand.status, hand.settlement) {
        (HandStatus::Open | HandStatus::Stood, None) => None,
        (HandStatus::Open | HandStatus::Stood, Some(it)) => {
            Some(format!("blackjack-result-{}", api_name(it.result)))
        }
        (status, _) => Some(format!("blackjack-status-{}", api_name(status))),
    };
    let parts = [
        Some(total(words, hand.total).bold().into()),
        word.map(|id| say!(words, id).into()),
        hand.settlement.map(|settlement| net(words, settlement)),
    ];
    Line::join(parts.into_iter().flatten(), " ")
}

/// One seat's hands, drawn.
fn hands(scene: &Scene<Blackjack>, seat: Seat) -> Vec<Line> {
    let Some(place) = scene.view.places.get(seat.index()).filter(|place| !place.hands.is_empty()) else {
        return Vec::new();
    };
    let room = ((scene.width - LABEL_WIDTH) / place.hands.len()).saturating_sub(1);
    let drawn = |(index, hand): (usize, &Hand)| {
        let is_played = scene.view.turn.is_some_and(|turn| turn.hand == index);
        let face = if scene.view.turn.is_none() || is_played { Face::Up } else { Face::Dimmed };
        let mut lines = cards::row(&hand.cards.iter().copied().map(face).collect::<Vec<_>>(), room);
        lines.push(spans![if is_played { "▸ " } else { "" }, standing(&scene.words, hand)].clip(room));
        lines
    };
    let label = vec![Line::default(), scene.badge_in(seat, LABEL_WIDTH).fit(LABEL_WIDTH)];
    let mut lines = beside([label].into_iter().chain(place.hands.iter().enumerate().map(drawn)), 1);
    let risk = scene.view.turn.map(|turn| say!(scene, "blackjack-bust-chance", percent = turn.bust_percent));
    lines.extend(risk.map(|risk| spans![" ".repeat(LABEL_WIDTH + 1), risk.dim()]));
    lines
}

fn seats(scene: &Scene<Blackjack>) -> Vec<Line> {
    let (words, places) = (&scene.words, &scene.view.places);
    let held =
        |place: &Place| say!(words, "blackjack-chips", amount = chips(words, place.chips_tenths)).into();
    let staked = |place: &Place| {
        let live = place.hands.iter().filter(|hand| hand.settlement.is_none()).map(|hand| hand.stake_tenths);
        match live.chain(place.bet_tenths).sum() {
            _ if place.status != PlaceStatus::Playing => {
                say!(words, format!("blackjack-place-{}", api_name(place.status))).dim().into()
            }
            0 => Line::default(),
            tenths => say!(words, "blackjack-stake", amount = chips(words, tenths)).yellow().into(),
        }
    };
    let played = |place: &Place| match &place.hands[..] {
        [hand] => {
            spans![
                Line::join(hand.cards.iter().map(|&card| cards::short(card)), " "),
                "  ",
                standing(words, hand)
            ]
        }
        hands => {
            let brief = |hand: &Hand| {
                Line::join(
                    [hand.total.value.to_string().into()]
                        .into_iter()
                        .chain(hand.settlement.map(|it| net(words, it))),
                    " ",
                )
            };
            Line::join(hands.iter().map(brief), " │ ")
        }
    };
    let names =
        scene.seats().map(|seat| scene.badge_in(seat, LABEL_WIDTH - 1).fit(LABEL_WIDTH - 1)).collect();
    let columns = [
        names,
        places.iter().map(held).collect(),
        places.iter().map(staked).collect(),
        places.iter().map(played).collect(),
    ];
    beside(columns, 2).into_iter().map(|line| line.clip(scene.width)).collect()
}

fn history(scene: &Scene<Blackjack>, seat: Seat) -> Option<Line> {
    let past = &scene.view.places.get(seat.index())?.history;
    let nets = Line::join(past.iter().map(|hand| net(&scene.words, hand.settlement)), " ");
    (!past.is_empty()).then(|| spans![say!(scene, "blackjack-history").dim(), "  ", nets])
}

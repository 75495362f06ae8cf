//! A script's texts, in the player's language.

use std::sync::Arc;

use serde::Deserialize;
use tapete_domain::Seat;
use tapete_domain::games::script::{self, Text};
use tapete_domain::pieces::{Card, Numbered};

use crate::games::Context;
use crate::paint::Line;
use crate::scripts::Script;
use crate::words::{api_name, say};

const SPANISH_SUITS: [&str; 4] = ["coins", "cups", "swords", "batons"];

/// What an item's `card` stands for.
pub(super) enum CardFace<'a> {
    Back,
    French(Card),
    /// Its number and its suit.
    Spanish(u8, &'a str),
    Plain(&'a str),
}

impl<'a> CardFace<'a> {
    pub(super) fn of(code: &'a str) -> Self {
        let french = code.parse::<Card>().ok().filter(|card| card.to_string() == code);
        let spanish = code.split_once('-').and_then(|(number, suit)| Some((number.parse().ok()?, suit)));
        match (french, spanish) {
            _ if code == "?" => Self::Back,
            (Some(card), _) => Self::French(card),
            (_, Some((number @ 1..=12, suit))) if SPANISH_SUITS.contains(&suit) => {
                Self::Spanish(number, suit)
            }
            _ => Self::Plain(code),
        }
    }
}

pub(super) struct Wording<'a> {
    context: &'a Context,
    /// Empty until it has come, so that each text shows as its key.
    pub(super) script: Arc<Script>,
}

impl<'a> Wording<'a> {
    pub(super) fn new(context: &'a Context) -> Self {
        Self { context, script: context.script().unwrap_or_default() }
    }

    pub(super) fn word(&self, key: &str) -> Option<&str> {
        self.script.words.get(self.context.words.content_language(), key)
    }

    pub(super) fn text(&self, text: &Text) -> String {
        let context = self.context;
        let seat = |seat: Seat| (seat.index() < context.current.seats.len()).then(|| context.name(seat));
        self.script.words.say(context.words.content_language(), text, &seat, &|code| self.card(code))
    }

    /// None for one that is missing or blank.
    pub(super) fn label(&self, text: Option<&Text>) -> Option<String> {
        text.map(|text| self.text(text)).filter(|text| !text.trim().is_empty())
    }

    pub(super) fn spanish_suit(&self, suit: &str) -> String {
        say!(self.context, format!("script-suit-{suit}"))
    }

    /// "king of cups".
    pub(super) fn card(&self, code: &str) -> Option<String> {
        let (rank, suit) = match CardFace::of(code) {
            CardFace::French(card) => {
                (format!("rank-{}", card.rank.label()), format!("suit-{}", api_name(card.suit)))
            }
            CardFace::Spanish(number, suit) => {
                (format!("script-rank-{number}"), format!("script-suit-{suit}"))
            }
            CardFace::Back | CardFace::Plain(_) => return None,
        };
        let context = self.context;
        Some(say!(context, "card-name", rank = say!(context, rank), suit = say!(context, suit)))
    }

    /// What one seat does in a row shares a line, as a large board leaves few of them.
    pub(super) fn story(&self, recent: &[Numbered<script::Line>]) -> Vec<String> {
        let mut story = Vec::<(Option<Seat>, String)>::new();
        for line in recent.iter().map(|numbered| &numbered.what) {
            let (seat, sentence) = (subject(line), self.sentence(line));
            let fits = |told: &str| Line::from(format!("{told} {sentence}")).width() <= self.context.width;
            match story.last_mut() {
                Some((last, told)) if seat.is_some() && *last == seat && fits(told) => {
                    *told = format!("{told} {sentence}");
                }
                _ => story.push((seat, sentence)),
            }
        }
        story.into_iter().map(|(_, told)| told).collect()
    }

    fn sentence(&self, line: &script::Line) -> String {
        match (&line.text, line.seat, &line.chosen) {
            (Some(text), ..) => {
                let text = self.text(text);
                if text.ends_with(char::is_alphanumeric) { text + "." } else { text }
            }
            (None, Some(seat), Some(chosen)) => {
                let chosen = self.word(chosen).unwrap_or(chosen);
                say!(self.context, "script-played", name = self.context.name(seat), move = chosen)
            }
            (None, Some(seat), None) => self.context.tell("script-moved", seat),
            (None, None, _) => String::new(),
        }
    }
}

fn subject(line: &script::Line) -> Option<Seat> {
    match &line.text {
        Some(Text::Filled(_, arguments)) => Seat::deserialize(arguments.get("seat")?).ok(),
        _ => line.seat,
    }
}

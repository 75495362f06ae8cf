//! One drawing of a scene: how each item stands, and how it looks in a single line.

use std::collections::BTreeMap;

use crossterm::style::{Color, ContentStyle, Stylize};
use tapete_domain::Seat;
use tapete_domain::games::script::{Die, Domino, Item};

use super::Script;
use super::cursor::Spot;
use super::items::{Items, Press, row_letter};
use super::wording::{CardFace, Wording};
use crate::games::Scene;
use crate::paint::{Line, spans};
use crate::pieces::cards;

/// By seat. They differ in ASCII too.
const DISCS: [&str; 8] = ["●", "■", "▲", "◆", "▼", "♣", "♥", "♠"];
const MAX_TOKEN_WIDTH: usize = 24;

/// How much room things take.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Size {
    Large,
    Medium,
    Small,
}

/// Why an item stands out, the weakest reason first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    None,
    Last,
    /// It can be pressed.
    Open,
    Picked,
    /// By the cursor.
    Aimed,
}

/// What lies under an item.
#[derive(Clone, Copy, Default)]
pub(super) struct Ground {
    pub(super) tint: Option<Seat>,
    pub(super) is_shaded: bool,
}

impl Ground {
    pub(super) fn of(item: &Item) -> Self {
        Self { tint: item.tint, is_shaded: item.shaded }
    }

    pub(super) fn is_bare(self) -> bool {
        self.tint.is_none() && !self.is_shaded
    }
}

pub(super) struct Painter<'a> {
    pub(super) scene: &'a Scene<'a, Script>,
    pub(super) wording: Wording<'a>,
    pub(super) items: Items<'a>,
    pub(super) picked: Option<usize>,
    pub(super) filter: String,
    pub(super) cursor: Option<Spot>,
    presses: BTreeMap<usize, Press<'a>>,
}

impl<'a> Painter<'a> {
    pub(super) fn new(
        scene: &'a Scene<'a, Script>,
        cursor: Option<Spot>,
        picked: Option<usize>,
        filter: String,
    ) -> Self {
        let (items, is_my_turn) = (Items::of(&scene.view.scene), scene.is_my_turn());
        let presses = if is_my_turn { items.presses(picked) } else { BTreeMap::new() };
        let typed = scene.typed.trim();
        let is_typed = |press: &Press| press.chosen().is_some_and(|it| it.eq_ignore_ascii_case(typed));
        let previewed =
            presses.iter().find(|(_, press)| is_typed(press)).map(|(&index, _)| Spot::Item(index));
        let cursor = previewed.or(cursor).filter(|_| is_my_turn && scene.has_keys);
        Self { scene, wording: Wording::new(scene), items, picked, filter, cursor, presses }
    }

    pub(super) fn item(&self, index: usize) -> &'a Item {
        self.items.all[index].item
    }

    pub(super) fn open_items(&self) -> impl Iterator<Item = usize> {
        self.presses.keys().copied()
    }

    pub(super) fn press(&self, spot: Spot) -> Option<Press<'a>> {
        match spot {
            Spot::Item(index) => self.presses.get(&index).copied(),
            Spot::Button(index) => self.scene.view.moves.get(index).map(|chosen| Press::Play(chosen)),
        }
    }

    pub(super) fn mark(&self, index: usize) -> Mark {
        let press = self.presses.get(&index);
        // A piece on a board may be offered again in a row.
        let is_aimed = |aimed: usize| {
            let is_twin = press.is_some_and(|it| *it != Press::Pick) && self.presses.get(&aimed) == press;
            aimed == index || is_twin && self.items.all[aimed].part != self.items.all[index].part
        };
        match self.cursor {
            Some(Spot::Item(aimed)) if press.is_some() && is_aimed(aimed) => Mark::Aimed,
            _ if self.picked == Some(index) => Mark::Picked,
            _ if press.is_some() => Mark::Open,
            _ if self.item(index).marked => Mark::Last,
            _ => Mark::None,
        }
    }

    pub(super) fn label(&self, index: usize) -> Option<String> {
        self.wording.label(self.item(index).label.as_ref())
    }

    pub(super) fn disc(&self, seat: Seat) -> Line {
        DISCS[seat.index() % DISCS.len()].with(self.scene.colour(seat)).bold().into()
    }

    /// Tells whose a ground is where there is no colour.
    pub(super) fn tint_letter(&self, seat: Seat) -> Line {
        row_letter(seat.index()).with(self.scene.colour(seat)).into()
    }

    pub(super) fn ground_ink(&self, ground: Ground) -> ContentStyle {
        ground
            .tint
            .map_or(ContentStyle::new(), |seat| ContentStyle::new().with(self.scene.colour(seat)))
            .dim()
    }

    /// Empty for an empty place.
    pub(super) fn token(&self, item: &Item) -> Line {
        let token = match item {
            Item { disc: Some(seat), crown: true, .. } => {
                spans!["♛".with(self.scene.colour(*seat)).bold(), self.disc(*seat)]
            }
            Item { disc: Some(seat), .. } => self.disc(*seat),
            Item { card: Some(code), .. } => match CardFace::of(code) {
                CardFace::Back => "▒▒".blue().into(),
                CardFace::French(card) => cards::short(card),
                CardFace::Spanish(number, suit) => format!("{number} {}", self.wording.spanish_suit(suit))
                    .with(suit_colour(suit))
                    .bold()
                    .into(),
                CardFace::Plain(text) => text.bold().into(),
            },
            Item { die: Some(Die::Shown(face)), .. } => spans!["·".dim(), face.to_string().bold(), "·".dim()],
            Item { die: Some(Die::Unknown(_)), .. } => "·?·".dim().into(),
            Item { domino: Some(Domino::Shown([one, other])), .. } => {
                spans![one.to_string().bold(), "│".dim(), other.to_string().bold()]
            }
            Item { domino: Some(Domino::Unknown(_)), .. } => "▒│▒".blue().into(),
            Item { count: Some(count), .. } => spans!["▒".blue(), count.to_string().bold()],
            Item { text: Some(text), .. } => self.wording.text(text).into(),
            _ => Line::default(),
        };
        token.abridge(MAX_TOKEN_WIDTH)
    }

    /// In at most `width` columns, with as many of its mark's brackets as fit. `blank` stands for an empty place.
    pub(super) fn marked(&self, token: Line, mark: Mark, blank: &str, width: usize) -> Line {
        let is_empty = token.width() == 0;
        let token = match mark {
            _ if !is_empty => token.clip(width),
            Mark::Open | Mark::Aimed => "+".green().bold().into(),
            Mark::Last | Mark::Picked => "·".dim().into(),
            Mark::None => blank.dim().into(),
        };
        let (ink, [open, close]) = match mark {
            Mark::None => return token,
            Mark::Open if is_empty => return token,
            Mark::Last => (ContentStyle::new(), ["(", ")"]),
            Mark::Open => (ContentStyle::new().green().bold(), ["‹", "›"]),
            Mark::Picked => (ContentStyle::new().yellow().bold(), ["{", "}"]),
            Mark::Aimed => (ContentStyle::new(), ["[", "]"]),
        };
        let line = match width.saturating_sub(token.width()) {
            0 => token.restyle(Stylize::underlined),
            1 => spans![ink.apply(open), token],
            _ => spans![ink.apply(open), token, ink.apply(close)],
        };
        if mark == Mark::Aimed { line.restyle(Stylize::reverse) } else { line }
    }

    /// In the middle of `width` columns of its ground.
    pub(super) fn grounded(&self, content: Line, ground: Ground, width: usize) -> Line {
        if ground.is_bare() {
            return content.centre(width);
        }
        let letter = ground.tint.map(|seat| self.tint_letter(seat));
        let (content, letter) =
            if content.width() == 0 { (letter.unwrap_or_default(), None) } else { (content, letter) };
        let spare = width.saturating_sub(content.width());
        let letter = letter.filter(|_| spare > 0).unwrap_or_default();
        let fill = |count: usize| self.ground_ink(ground).apply("░".repeat(count));
        spans![fill(spare / 2), content, fill(spare - spare / 2 - letter.width()), letter]
    }
}

pub(super) fn suit_colour(suit: &str) -> Color {
    match suit {
        "coins" => Color::Yellow,
        "cups" => Color::Red,
        "swords" => Color::Blue,
        _ => Color::Green,
    }
}

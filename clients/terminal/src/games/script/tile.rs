//! One item of a row: a card, a die or a domino in its box, or else a token, each with its label.

use crossterm::style::{ContentStyle, Stylize};
use tapete_domain::games::script::{Die, Domino, Item};

use super::block::Block;
use super::painter::{Ground, Mark, Painter, Size, suit_colour};
use super::wording::CardFace;
use crate::paint::{Line, spans};
use crate::pieces::cards;

const MAX_LABEL_WIDTH: usize = 20;
/// Holds the name of any Spanish suit.
const SPANISH_WIDTH: usize = 7;
const PIPS: [[&str; 3]; 6] = [
    ["     ", "  ●  ", "     "],
    ["●    ", "     ", "    ●"],
    ["●    ", "  ●  ", "    ●"],
    ["●   ●", "     ", "●   ●"],
    ["●   ●", "  ●  ", "●   ●"],
    ["●   ●", "●   ●", "●   ●"],
];

/// How an item lies in its row.
#[derive(Clone, Copy)]
pub(super) struct Lie {
    pub(super) size: Size,
    pub(super) is_chained: bool,
    /// Its line of a chain runs from right to left.
    pub(super) is_reversed: bool,
    /// Others of its row can be played, and it cannot.
    pub(super) is_idle: bool,
}

impl Painter<'_> {
    pub(super) fn tile(&self, index: usize, lie: Lie, room: usize) -> Block {
        let mut item = self.item(index).clone();
        if let Some(Domino::Shown(ends)) = item.domino.as_mut().filter(|_| lie.is_reversed) {
            ends.reverse();
        }
        let (mark, ground) = (self.mark(index), Ground::of(&item));
        let label = self.label(index).filter(|_| !lie.is_chained).map(|label| Line::from(label.dim()));
        let lines = match self.inside(&item, lie) {
            Some(inside) => {
                let mut lines = self.boxed(inside, mark, ground, lie.is_chained && item.turned);
                lines.extend(label.map(|label| label.abridge(MAX_LABEL_WIDTH)));
                let width = lines.iter().map(Line::width).max().unwrap_or(0);
                lines.into_iter().map(|line| line.centre(width)).collect()
            }
            None => {
                let token = self.token(&item);
                let width = token.width().max(1) + 2;
                let face = match mark {
                    Mark::None if item.card.is_some() && ground.is_bare() => {
                        spans!["│".dim(), token, "│".dim()]
                    }
                    _ => self.grounded(self.marked(token, mark, "·", width), ground, width),
                };
                vec![face.then(label.map(|label| spans![" ", label, "  "]).unwrap_or_default()).abridge(room)]
            }
        };
        let dim = |line: Line| if lie.is_idle { line.restyle(cards::dimmed) } else { line };
        let block = Block::from(Vec::from_iter(lines.into_iter().map(dim)));
        Block { spots: vec![(index, block.width() / 2, 0)], ..block }
    }

    /// What goes in its box, if it has one.
    fn inside(&self, item: &Item, lie: Lie) -> Option<Vec<Line>> {
        let is_tall = lie.size == Size::Large && !lie.is_chained;
        let is_upright = is_tall && !item.turned;
        let number = |number: &u8| Line::from(number.to_string().bold());
        let card = |upper: Line, lower: Line| {
            let width = upper.width().max(lower.width()).max(3);
            vec![upper.fit(width), lower.centre(width)]
        };
        let lines = match item {
            _ if lie.size == Size::Small => return None,
            Item { card: Some(code), .. } if is_upright => match CardFace::of(code) {
                CardFace::Back => card("▒▒▒".blue().into(), "▒▒▒".blue().into()),
                CardFace::French(it) => card(cards::rank(it), cards::symbol(it.suit)),
                CardFace::Spanish(rank, suit) => {
                    let name = Line::from(self.wording.spanish_suit(suit)).centre(SPANISH_WIDTH);
                    let inked = |line: Line| line.restyle(|style| style.with(suit_colour(suit)));
                    card(inked(number(&rank)), inked(name))
                }
                CardFace::Plain(_) => card(self.token(item), Line::default()),
            },
            Item { card: Some(_), .. } => vec![self.token(item).centre(self.token(item).width().max(3))],
            Item { die: Some(die), .. } => {
                let face = if let Die::Shown(face) = die { Some(face) } else { None };
                match face.and_then(|&face| PIPS.get(usize::from(face).checked_sub(1)?)) {
                    // Pips are no use to a screen reader.
                    _ if !is_tall || !self.scene.has_keys => vec![face.map_or("?".into(), number).centre(3)],
                    Some(pips) => pips.map(|row| Line::from(row).centre(7)).into(),
                    None => ["", "?", ""].map(|row| Line::from(row).centre(7)).into(),
                }
            }
            Item { domino: Some(domino), turned: true, .. } if is_tall || lie.is_chained => {
                let ends = match domino {
                    Domino::Shown(ends) => ends.each_ref().map(number),
                    Domino::Unknown(_) => ["▒", "▒"].map(|back| back.blue().into()),
                };
                let width = if is_tall { 3 } else { ends[0].width().max(ends[1].width()) };
                let [upper, lower] = ends.map(|end| end.centre(width));
                vec![upper, "─".repeat(width).dim().into(), lower]
            }
            Item { domino: Some(_), .. } => vec![self.token(item)],
            Item { disc: None, count: None, text: None, .. } if is_upright => {
                card(Line::default(), Line::default())
            }
            _ => return None,
        };
        Some(lines)
    }

    /// The mark shows in the edges. A box that is `is_squat` has its first and last lines in them instead.
    fn boxed(&self, inside: Vec<Line>, mark: Mark, ground: Ground, is_squat: bool) -> Vec<Line> {
        let plain = ContentStyle::new();
        let ink = match mark {
            Mark::Aimed | Mark::Picked => plain.yellow().bold(),
            Mark::Open => plain.green(),
            Mark::Last => plain.cyan().bold(),
            Mark::None => ground.tint.map_or(plain, |seat| plain.with(self.scene.colour(seat))),
        };
        let [top_left, top_right, bottom_left, bottom_right, across, side] = match mark {
            Mark::Aimed | Mark::Picked => ["╔", "╗", "╚", "╝", "═", "║"],
            _ => ["╭", "╮", "╰", "╯", "─", "│"],
        };
        let sign = match mark {
            Mark::None => None,
            Mark::Last => Some("*"),
            Mark::Open | Mark::Aimed => Some("▾"),
            Mark::Picked => Some("▴"),
        };
        let sign = sign.map(|sign| Line::from(ink.apply(sign)));
        let width = inside.first().map_or(0, Line::width);
        let between =
            |left: &str, middle: Line, right: &str| spans![ink.apply(left), middle, ink.apply(right)];
        if let ([upper, middle, lower], true) = (&inside[..], is_squat) {
            return vec![
                between(top_left, upper.clone(), top_right),
                between(side, sign.map_or(middle.clone(), |sign| sign.fit(width)), side),
                between(bottom_left, lower.clone(), bottom_right),
            ];
        }
        let edge = |sign: Option<Line>| {
            let run = |count: usize| ink.apply(across.repeat(count));
            spans![run(width / 2), sign.unwrap_or(run(1).into()), run(width.saturating_sub(1) / 2)]
        };
        let under = ground.tint.map(|seat| self.tint_letter(seat)).or(ground.is_shaded.then(|| "░".into()));
        let mut lines = vec![between(top_left, edge(sign), top_right)];
        lines.extend(inside.into_iter().map(|line| between(side, line, side)));
        lines.push(between(bottom_left, edge(under), bottom_right));
        lines
    }
}

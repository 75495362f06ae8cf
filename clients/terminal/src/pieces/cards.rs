//! Playing cards, drawn or in a word.

use crossterm::style::{ContentStyle, Stylize};
use tapete_domain::pieces::{Card, Suit};

use crate::paint::{Line, beside, spans};

const WIDTH: usize = 5;
/// What shows of a card that the next one overlaps.
const EDGE: usize = 3;

/// How a card lies on the table.
#[derive(Clone, Copy)]
pub(crate) enum Face {
    Up(Card),
    /// Cannot be played now.
    Dimmed(Card),
    /// The one that Enter would play.
    Picked(Card),
    Down,
}

fn ink(suit: Suit) -> ContentStyle {
    let style = ContentStyle::new().bold();
    if matches!(suit, Suit::Diamonds | Suit::Hearts) { style.red() } else { style }
}

pub(crate) fn symbol(suit: Suit) -> Line {
    ink(suit).apply(suit.symbol()).into()
}

pub(crate) fn rank(card: Card) -> Line {
    ink(card.suit).apply(card.rank.label()).into()
}

/// `10♥`, in its colour.
pub(crate) fn short(card: Card) -> Line {
    spans![rank(card), symbol(card.suit)]
}

/// Four rows of cards side by side, overlapping if they must. Too many for that are listed instead.
pub(crate) fn row(faces: &[Face], width: usize) -> Vec<Line> {
    let last = faces.len().saturating_sub(1);
    if last * (WIDTH + 1) + WIDTH <= width {
        beside(faces.iter().map(|&face| draw(face)), 1)
    } else if last * EDGE + WIDTH <= width {
        let shown = |index: usize| if index == last { WIDTH } else { EDGE };
        let overlapped =
            |(index, &face)| draw(face).into_iter().map(|line| line.clip(shown(index))).collect();
        beside(faces.iter().enumerate().map(overlapped), 0)
    } else {
        let lines = faces.chunks((width / (EDGE + 1)).max(1));
        lines.map(|faces| Line::join(faces.iter().map(|&face| listed(face).fit(EDGE)), " ")).collect()
    }
}

fn listed(face: Face) -> Line {
    match face {
        Face::Up(card) => short(card),
        Face::Dimmed(card) => short(card).restyle(dimmed),
        Face::Picked(card) => short(card).restyle(Stylize::reverse),
        Face::Down => "▒▒".blue().into(),
    }
}

pub(crate) fn dimmed(style: ContentStyle) -> ContentStyle {
    ContentStyle { foreground_color: style.foreground_color, ..ContentStyle::new() }.dim()
}

fn draw(face: Face) -> Vec<Line> {
    let (edge, [top, side, bottom]) = match face {
        Face::Picked(_) => (ContentStyle::new().yellow().bold(), ["╔═══╗", "║", "╚═══╝"]),
        _ => (ContentStyle::new(), ["╭───╮", "│", "╰───╯"]),
    };
    let inside = match face {
        Face::Up(card) | Face::Dimmed(card) | Face::Picked(card) => {
            [rank(card).fit(3), symbol(card.suit).centre(3)]
        }
        Face::Down => ["▒▒▒".blue().into(), "▒▒▒".blue().into()],
    };
    let [upper, lower] = inside.map(|line| spans![edge.apply(side), line, edge.apply(side)]);
    let lines = [edge.apply(top).into(), upper, lower, edge.apply(bottom).into()];
    lines.map(|line| if matches!(face, Face::Dimmed(_)) { line.restyle(dimmed) } else { line }).into()
}

#[test]
fn any_hand_fits_and_shows_every_card() {
    for count in 1..=51 {
        let lines = row(&vec![Face::Up("10H".parse().unwrap()); count], 78);
        assert!(lines.len() <= 4 && lines.iter().all(|line| line.width() <= 78), "{count} cards");
        assert_eq!(lines.iter().map(|line| line.to_string().matches("10").count()).sum::<usize>(), count);
    }
}

//! Pucherín: the ring of cells around the pot, two dice and each seat's chips.

use crossterm::style::Stylize;
use tapete_domain::games::pucherin::{Action, Effect, Throw, View};
use tapete_domain::pieces::Numbered;

use super::{Choice, Reply, Scene, Screen};
use crate::paint::{Line, beside, spans};
use crate::words::{Words, say};

const POT: u8 = 7;
const CELL_WIDTH: usize = 11;
const BOARD_WIDTH: usize = 45;
const NAME_WIDTH: usize = 11;
/// The cells at each height of the ring, and the gap between them.
const RING: [(&[u8], usize); 5] =
    [(&[2], 0), (&[11, 3], 13), (&[10, POT, 4], 6), (&[9, 5], 19), (&[8, 6], 3)];
/// For each face, its three rows of pips.
const FACES: [[&str; 3]; 6] = [
    ["     ", "  ●  ", "     "],
    ["●    ", "     ", "    ●"],
    ["●    ", "  ●  ", "    ●"],
    ["●   ●", "     ", "●   ●"],
    ["●   ●", "  ●  ", "●   ●"],
    ["●   ●", "●   ●", "●   ●"],
];

#[derive(Default)]
pub(super) struct Pucherin;

impl Screen for Pucherin {
    type View = View;
    type Action = Action;

    fn draw(&self, scene: &Scene<Self>) -> Vec<Line> {
        beside([board(scene), [dice(scene), vec![Line::default()], holdings(scene)].concat()], 3)
    }

    fn narrate(scene: &Scene<Self>) -> Vec<String> {
        let told = |&Numbered { what: Throw { seat, dice, effect, cell, won }, .. }: &Numbered<Throw>| {
            let id = match effect {
                Effect::Placed => "pucherin-placed",
                Effect::Filled => "pucherin-filled",
                Effect::Took if won == 0 => "pucherin-missed",
                Effect::Took => "pucherin-took",
                Effect::Swept => "pucherin-swept",
            };
            let (sum, chips) = (dice[0] + dice[1], say!(scene, "pucherin-chips", count = won));
            say!(scene, id, name = scene.name(seat), sum = sum, cell = cell.unwrap_or(0), chips = chips)
        };
        let first_die = scene.view.first_die.zip(scene.current.waiting_for.first());
        let first_die = first_die
            .map(|(value, &seat)| say!(scene, "pucherin-first-die", name = scene.name(seat), value = value));
        scene.view.recent.iter().map(told).chain(first_die).collect()
    }

    fn describe(&Action::Roll { dice }: &Action, words: &Words) -> Line {
        say!(words, if dice == 1 { "pucherin-roll-one" } else { "pucherin-roll-both" }).into()
    }

    fn parse(&mut self, typed: &str, scene: &Scene<Self>) -> Reply<Action> {
        let dice = match typed.to_lowercase().as_str() {
            "throwdice" | "dado" => Ok(1),
            "throwdices" | "dados" => Ok(2),
            _ if scene.words.means(typed, "roll", "pucherin-roll") => Ok(2),
            _ => typed.parse(),
        };
        dice.map_or(Reply::Ignored, |dice| Reply::Send(Action::Roll { dice }))
    }

    fn menu(&self, scene: &Scene<Self>) -> Vec<Choice<Action>> {
        if scene.view.first_die.is_some() {
            return vec![Choice::send(say!(scene, "pucherin-roll-second"), Action::Roll { dice: 1 })];
        }
        scene.choices.iter().map(|roll| Self::offer(roll, scene)).collect()
    }
}

/// The throw that the dice still show.
fn latest(view: &View) -> Option<Throw> {
    view.recent.last().map(|last| last.what).filter(|_| view.first_die.is_none())
}

fn board(scene: &Scene<Pucherin>) -> Vec<Line> {
    let mut lines = Vec::new();
    for (numbers, gap) in RING {
        let cells: Vec<[Line; 2]> = numbers.iter().map(|&number| cell(scene, number)).collect();
        let row = |part: usize| {
            Line::join(cells.iter().map(|it| it[part].clone().centre(CELL_WIDTH)), &" ".repeat(gap))
        };
        lines.extend([0, 1].map(|part| row(part).centre(BOARD_WIDTH)));
        lines.extend((scene.height >= 3 * RING.len() - 1).then(Line::default));
    }
    lines.truncate(3 * RING.len() - 1);
    lines
}

/// Its number, marked if it was just thrown, over its chips and empty spaces.
fn cell(scene: &Scene<Pucherin>, number: u8) -> [Line; 2] {
    let space = scene.view.board.iter().find(|space| space.number == number);
    let (chips, capacity) =
        space.map_or((0, 0), |space| (usize::from(space.chips), usize::from(space.capacity)));
    let name =
        if number == POT { format!("{POT} {}", say!(scene, "pucherin-pot")) } else { number.to_string() };
    let title = match latest(scene.view).filter(|throw| throw.cell == Some(number)) {
        Some(throw) => format!("[{name}]").with(scene.colour(throw.seat)).reverse(),
        None => name.bold(),
    };
    [title.into(), spans!["●".repeat(chips).yellow(), "○".repeat(capacity.saturating_sub(chips)).dim()]]
}

fn dice(scene: &Scene<Pucherin>) -> Vec<Line> {
    let throw = latest(scene.view);
    let values = throw.map_or([scene.view.first_die, None], |throw| throw.dice.map(Some));
    let die = |value: Option<u8>| {
        let face = value.and_then(|value| FACES.get(usize::from(value).checked_sub(1)?));
        let rows = face.unwrap_or(&["     ", "  ?  ", "     "]).map(|row| format!("│ {row} │").into());
        [vec!["╭───────╮".into()], rows.to_vec(), vec!["╰───────╯".into()]].concat()
    };
    let sum =
        |throw: Throw| format!("= {}", throw.dice[0] + throw.dice[1]).with(scene.colour(throw.seat)).bold();
    let total = vec![Line::default(), Line::default(), throw.map(sum).map(Line::from).unwrap_or_default()];
    beside([die(values[0]), die(values[1]), total], 1)
}

fn holdings(scene: &Scene<Pucherin>) -> Vec<Line> {
    let view = scene.view;
    let column = |title: &str, counts: &[u8]| {
        let title = Line::from(say!(scene, title).dim());
        let width = title.width();
        [title].into_iter().chain(counts.iter().map(|count| format!("{count:>width$}").into())).collect()
    };
    let names =
        [Line::default()].into_iter().chain(scene.seats().map(|seat| scene.badge_in(seat, NAME_WIDTH)));
    let mut lines = beside(
        [names.collect(), column("pucherin-hand", &view.hands), column("pucherin-points", &view.points)],
        2,
    );
    if view.set_aside > 0 {
        lines.push(say!(scene, "pucherin-set-aside", count = view.set_aside).dim().into());
    }
    lines
}

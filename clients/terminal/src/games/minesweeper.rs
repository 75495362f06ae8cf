//! Minesweeper: a cursor with Enter to dig and Space to flag, or a typed cell.

use crossterm::event::KeyCode;
use crossterm::style::{Color, Stylize};
use tapete_domain::Seat;
use tapete_domain::games::minesweeper::{Action, Happening, MinesweeperRow, Square, Standing, View};
use tapete_domain::pieces::{Cell, Numbered};

use super::{Form, Menu, Options, Reply, Scene, Screen};
use crate::paint::{Line, beside, spans};
use crate::pieces::{Cursor, Grid, bar, minutes};
use crate::words::{Words, say};

/// The least room that a race's progress takes, with its gap.
const RACE_WIDTH: usize = 14;
/// Forty narrow cells and their margins.
const WIDEST: usize = 84;
const NUMBER_COLOURS: [Color; 5] = [Color::Cyan, Color::Green, Color::Red, Color::Magenta, Color::Yellow];

#[derive(Default)]
pub(super) struct Minesweeper {
    cursor: Cursor,
    /// The last dig that the cursor has followed.
    followed: Option<Cell>,
}

impl Screen for Minesweeper {
    type View = View;
    type Action = Action;

    const MENU: Menu = Menu::Cursor;
    const HAS_SECRETS: bool = true;
    const SHOWS_SOLUTION: bool = true;
    const LATE: &'static str = "terminal-late";
    const FORM: Form = Form { asks, ..Form::STANDARD };

    fn draw(&self, scene: &Scene<Self>) -> Vec<Line> {
        let is_race = scene.view.progress.len() > 1;
        // With no keys to scroll by, the board is printed whole.
        let width = if scene.has_keys { scene.width } else { scene.width.max(WIDEST + RACE_WIDTH) };
        let board = self.board(scene, width.saturating_sub(if is_race { RACE_WIDTH } else { 0 }));
        let room = width.saturating_sub(board.iter().map(Line::width).max().unwrap_or(0) + 2);
        let race = if is_race { race(scene, room.min(24)) } else { Vec::new() };
        [vec![heading(scene, self.cursor.0.filter(|_| scene.has_keys))], beside([board, race], 2)].concat()
    }

    /// In a race the bars tell of the digs, and only the ends are news.
    fn narrate(scene: &Scene<Self>) -> Vec<String> {
        let told = |happening: &Numbered<Happening>| match happening.what {
            Happening::Dug { .. } if scene.view.progress.len() > 1 => None,
            Happening::Dug { seat, cells } => {
                Some(say!(scene, "minesweeper-dug", name = scene.name(seat), count = cells))
            }
            Happening::Cleared { seat } => Some(scene.tell("minesweeper-cleared", seat)),
            Happening::Exploded { seat } => Some(scene.tell("minesweeper-exploded", seat)),
            Happening::Late { seat } => Some(scene.tell("minesweeper-late", seat)),
        };
        scene.view.recent.iter().filter_map(told).collect()
    }

    fn describe(action: &Action, words: &Words) -> Line {
        let (verb, cell) = match action {
            Action::Dig { cell } => ("minesweeper-dig", cell),
            Action::Flag { cell } => ("minesweeper-flag", cell),
            Action::Chord { cell } => ("minesweeper-chord", cell),
        };
        format!("{} {cell}", say!(words, verb)).into()
    }

    fn parse(&mut self, typed: &str, scene: &Scene<Self>) -> Reply<Action> {
        read(typed, scene).map_or(Reply::Ignored, |(_, action)| Reply::Send(action))
    }

    fn press(&mut self, key: KeyCode, scene: &Scene<Self>) -> Reply<Action> {
        let view = scene.view;
        match (key, self.cursor.0.filter(|_| scene.is_my_turn())) {
            (KeyCode::Enter, Some(cell)) => Reply::Send(open(view, cell)),
            (KeyCode::Char(' '), Some(cell)) => Reply::Send(Action::Flag { cell }),
            _ if view.ending.is_some() || view.board.is_none() => Reply::Ignored,
            // Whoever watches, or is out, may still scroll a large board.
            _ => Reply::handled_if(self.cursor.steer(key, view.rows.into(), view.columns.into())),
        }
    }

    /// One seat's copy, with the mines showing through.
    fn side(view: &View, seat: Seat) -> Option<View> {
        let Some(secrets) = &view.secrets else { return Some(view.clone()) };
        let square = |cell| if secrets.mines.contains(&cell) { Square::Mine } else { Square::Hidden };
        let row =
            |row| MinesweeperRow((0..view.columns.into()).map(|at| square(Cell::new(row, at))).collect());
        let field = view.field.clone().unwrap_or_else(|| (0..view.rows.into()).map(row).collect());
        Some(View { board: secrets.boards.get(seat.index()).cloned(), field: Some(field), ..view.clone() })
    }

    fn update(&mut self, scene: &Scene<Self>) {
        let view = scene.view;
        let middle = Cell::new(usize::from(view.rows / 2), usize::from(view.columns / 2));
        let newly_dug = view.last.filter(|_| view.last != self.followed);
        (self.cursor.0, self.followed) = (newly_dug.or(self.cursor.0).or(Some(middle)), view.last);
    }
}

impl Minesweeper {
    fn board(&self, scene: &Scene<Self>, width: usize) -> Vec<Line> {
        let view = scene.view;
        if view.board.is_none() && view.field.is_none() {
            return vec![Line::default(), say!(scene, "minesweeper-covered").dim().into()];
        }
        let (rows, columns) = (usize::from(view.rows), usize::from(view.columns));
        let typed = read(&scene.typed, scene)
            .map(|(cell, _)| cell)
            .filter(|&cell| shown(&view.board, cell).is_some());
        let (cell_width, height) =
            (if columns * 3 + 4 <= width.min(scene.width) { 3 } else { 2 }, scene.height.saturating_sub(1));
        // A board that scrolls needs its cursor to keep its place.
        let scrolls = rows >= height || columns * cell_width + 4 > width;
        let cursor = typed.or(self.cursor.0).filter(|_| scene.has_keys && (scene.is_my_turn() || scrolls));
        let grid = Grid { rows, columns, cell_width, ruled: view.classic, cursor };
        grid.draw((width, height), |cell| content(view, cell))
    }
}

fn asks(option: &str, options: &Options) -> bool {
    let is = |board: &str| options.get("board").is_some_and(|chosen| chosen == board);
    match option {
        "rows" | "columns" | "mines" => is("custom"),
        "no_guess" => !is("classic"),
        _ => true,
    }
}

fn shown(rows: &Option<Vec<MinesweeperRow>>, cell: Cell) -> Option<Square> {
    rows.as_ref()?.get(cell.row())?.0.get(cell.column()).copied()
}

/// Choosing a number digs around it.
fn open(view: &View, cell: Cell) -> Action {
    match shown(&view.board, cell) {
        Some(Square::Number(1..)) => Action::Chord { cell },
        _ => Action::Dig { cell },
    }
}

/// A cell, alone or after a verb.
fn read(typed: &str, scene: &Scene<Minesweeper>) -> Option<(Cell, Action)> {
    let typed = typed.trim().to_lowercase();
    let after = |verbs: &[&str]| verbs.iter().find_map(|verb| typed.strip_prefix(verb)?.parse::<Cell>().ok());
    let [dig, flag, chord] =
        ["dig", "flag", "chord"].map(|verb| say!(scene, format!("minesweeper-{verb}")).to_lowercase());
    let opening = after(&["", "dig", &dig]).map(|cell| (cell, open(scene.view, cell)));
    opening
        .or_else(|| after(&["f", "flag", &flag]).map(|cell| (cell, Action::Flag { cell })))
        .or_else(|| after(&["chord", &chord]).map(|cell| (cell, Action::Chord { cell })))
}

/// Once the field is shown, what was not dug is dimmed.
fn content(view: &View, cell: Cell) -> Line {
    match (shown(&view.board, cell).unwrap_or(Square::Hidden), shown(&view.field, cell)) {
        (Square::Mine, _) => "X".red().bold().reverse().into(),
        (Square::Hidden, Some(Square::Mine)) => "X".red().bold().into(),
        (Square::Hidden, Some(Square::Number(0))) => "·".dim().into(),
        (Square::Hidden, Some(Square::Number(number))) => number.to_string().dim().into(),
        (Square::Hidden, _) if view.classic => "0".into(),
        (Square::Hidden, _) => "■".dark_grey().into(),
        (Square::Flag, None | Some(Square::Mine)) => "⚑".yellow().bold().into(),
        (Square::Flag, _) => "!".yellow().into(),
        (Square::Dug, _) => "*".green().bold().into(),
        (Square::Number(0), _) => "·".dim().into(),
        (Square::Number(number), _) => number
            .to_string()
            .with(NUMBER_COLOURS[usize::from(number - 1) % NUMBER_COLOURS.len()])
            .bold()
            .into(),
    }
}

/// The mines not yet flagged, the stopwatch, and the closing message or the cursor's cell.
fn heading(scene: &Scene<Minesweeper>, cursor: Option<Cell>) -> Line {
    let view = scene.view;
    let own = view.board.as_ref().and(view.progress.get(scene.current.you.map_or(0, Seat::index)));
    let squares = view.board.iter().flatten().flat_map(|row| &row.0);
    let flags = squares.filter(|&&square| square == Square::Flag && view.field.is_none()).count() as i32;
    let mines = view.mines.map_or("?".into(), |mines| (i32::from(mines) - flags).to_string());
    let is_ticking = view.ending.is_none() && own.is_none_or(|own| own.status == Standing::Digging);
    let ms = match view.started_ms.zip(scene.current.elapsed_ms).filter(|_| is_ticking) {
        Some((started, elapsed)) => (elapsed + scene.ms_since_received()).saturating_sub(started),
        None => own.or(view.progress.iter().max_by_key(|it| it.time_ms)).map_or(0, |it| it.time_ms),
    };
    let note: Line = match own.map(|own| own.status) {
        Some(Standing::Exploded) => say!(scene, "minesweeper-boom").red().bold().into(),
        Some(Standing::Cleared) => say!(scene, "minesweeper-congratulations").green().bold().into(),
        _ => cursor
            .filter(|_| scene.is_my_turn())
            .map(|cell| cell.to_string().dim().into())
            .unwrap_or_default(),
    };
    let figure = |label: &str, value: String| spans![say!(scene, label).dim(), " ", value.bold()];
    let time = minutes(ms);
    Line::join([figure("minesweeper-mines", mines), figure("minesweeper-time", time), note], "   ")
}

/// Each seat's name, and under it a bar or how it went out.
fn race(scene: &Scene<Minesweeper>, width: usize) -> Vec<Line> {
    let view = scene.view;
    let safe =
        view.mines.map(|mines| usize::from(view.rows) * usize::from(view.columns) - usize::from(mines));
    let mut lines = vec![Line::default()];
    for (seat, progress) in scene.seats().zip(&view.progress) {
        let dug = usize::from(progress.dug);
        let gauge = match safe {
            Some(safe) => {
                let share = format!("{:>4}%", 100 * dug / safe.max(1));
                spans![bar(dug, safe, width.saturating_sub(5), scene.colour(seat)), share]
            }
            None => say!(scene, "minesweeper-cells", count = dug).into(),
        };
        let standing = match progress.status {
            Standing::Digging => Line::default(),
            Standing::Cleared => say!(scene, "minesweeper-standing-cleared").green().into(),
            Standing::Exploded => say!(scene, "minesweeper-standing-exploded").red().into(),
            Standing::Late => say!(scene, "minesweeper-standing-late").red().into(),
        };
        lines.extend([scene.badge_in(seat, width), gauge, standing]);
    }
    lines
}

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::field::Field;
use super::options::Plan;
use super::sheet::Sheet;
use super::{Action, Ending, Happening, MinesweeperRow, Options, Progress, Secrets, Square, Standing, View};
use crate::game::{Context, Game, Leaving, Party, Round, Status, Turn, Viewer};
use crate::pieces::{Cell, Recent};
use crate::{Content, Invalid, Seat, Verdict, Violation};

pub(crate) struct Minesweeper;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    pub(super) board: super::Board,
    pub(super) plan: Plan,
    shared_device: bool,
    starts_open: bool,
    /// Alone, the mines wait for the first dig.
    pub(super) field: Option<Arc<Field>>,
    pub(super) sheets: Vec<Sheet>,
    /// When the stopwatch started, in the round's time.
    started_ms: Option<u64>,
    recent: Recent<Happening>,
    is_over: bool,
    previous: Option<Ending>,
}

/// `at` is the cell that the seat chose; `cells` come with their numbers, where the board has any.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    Laid(Field),
    /// A race starts with these cells dug on every copy.
    Opened {
        at: Cell,
        cells: Vec<(Cell, Option<u8>)>,
    },
    Dug {
        seat: Seat,
        at: Cell,
        cells: Vec<(Cell, Option<u8>)>,
        elapsed_ms: u64,
    },
    Flagged {
        seat: Seat,
        cell: Cell,
        flag: bool,
    },
    Cleared {
        seat: Seat,
    },
    Exploded {
        seat: Seat,
        mine: Cell,
        elapsed_ms: u64,
    },
    Late {
        seat: Seat,
    },
    Ended,
}

impl State {
    fn is_race(&self) -> bool {
        self.sheets.len() > 1
    }

    fn dig(&self, seat: Seat, at: Cell, targets: Vec<Cell>, cx: &Context) -> Vec<Event> {
        let (sheet, elapsed_ms) = (&self.sheets[seat.index()], cx.elapsed_ms);
        let mut events = Vec::new();
        let mines = self.field.as_deref().map(Field::mine_set).unwrap_or_else(|| {
            let field = Field::lay(self.plan, Some(at), false, cx.chance);
            let mines = field.mine_set();
            events.push(Event::Laid(field));
            mines
        });

        // A chord that strikes a mine digs nothing else, so a seat gains nothing by going out.
        if let Some(&mine) = targets.iter().find(|&&cell| mines.contains(cell)) {
            return self.knock_out(Event::Exploded { seat, mine, elapsed_ms });
        }
        let cells = if self.plan.is_classic() { vec![(at, None)] } else { sheet.flood(targets, &mines) };
        let is_clear = usize::from(sheet.progress.dug) + cells.len() + mines.len() == self.plan.grid.area();
        events.push(Event::Dug { seat, at, cells, elapsed_ms });
        if is_clear && self.shared_device {
            events.extend(self.knock_out(Event::Cleared { seat }));
        } else if is_clear {
            events.extend([Event::Cleared { seat }, Event::Ended]);
        }
        events
    }

    fn open_race(&self, cx: &Context) -> Vec<Event> {
        let grid = self.plan.grid;
        let at = Cell::at(cx.chance.at("opening", 0).below(grid.area()), grid.columns);
        let field = Field::lay(self.plan, Some(at), true, cx.chance);
        let cells = Sheet::new(grid).flood(vec![at], &field.mine_set());
        let is_clear = cells.len() + field.mines.len() == grid.area();
        let mut events = vec![Event::Laid(field), Event::Opened { at, cells }];
        if is_clear {
            events.extend(Seat::all(self.sheets.len()).map(|seat| Event::Cleared { seat }));
            events.push(Event::Ended);
        }
        events
    }

    fn knock_out(&self, how: Event) -> Vec<Event> {
        let is_last = self.sheets.iter().filter(|sheet| sheet.is_digging()).count() == 1;
        [how].into_iter().chain(is_last.then_some(Event::Ended)).collect()
    }

    fn record_turn(&mut self, seat: Seat, at: Cell, elapsed_ms: u64) -> &mut Sheet {
        let started_ms = *self.started_ms.get_or_insert(elapsed_ms);
        let sheet = &mut self.sheets[seat.index()];
        sheet.progress.time_ms = elapsed_ms.saturating_sub(started_ms);
        sheet.last = Some(at);
        sheet.turns += 1;
        sheet
    }

    fn record_end(&mut self, seat: Seat, status: Standing, happening: Happening) {
        self.sheets[seat.index()].progress.status = status;
        self.recent.push(happening);
    }

    fn progress(&self) -> Vec<Progress> {
        self.sheets.iter().map(|sheet| sheet.progress).collect()
    }

    fn ending(&self) -> Option<Ending> {
        self.is_over.then(|| Ending { progress: self.progress() })
    }

    fn verdict(&self) -> Verdict {
        match self.progress()[..] {
            [Progress { status: Standing::Cleared, .. }] => Verdict::alone(true, "cleared"),
            [Progress { status: Standing::Late, .. }] => Verdict::alone(false, "late"),
            [_] => Verdict::alone(false, "exploded"),
            ref all => {
                let is_clear = all.iter().any(|seat| seat.status == Standing::Cleared);
                // Several clear it only at a shared device, each by their own clock.
                let speed =
                    |seat: &Progress| (seat.status == Standing::Cleared).then_some(Reverse(seat.time_ms));
                let merits: Vec<_> = all.iter().map(|seat| (seat.dug, speed(seat))).collect();
                Verdict::by_merit(&merits, if is_clear { "cleared" } else { "most_dug" })
            }
        }
    }

    fn uncovered(&self, field: &Field) -> Vec<MinesweeperRow> {
        let (mut sheet, mines) = (Sheet::new(self.plan.grid), field.mine_set());
        for cell in self.plan.grid.cells() {
            let number = (!self.plan.is_classic()).then(|| mines.around(cell).len() as u8);
            sheet.show(cell, if mines.contains(cell) { Square::Mine } else { dug_square(number) });
        }
        sheet.rows()
    }
}

fn dug_square(number: Option<u8>) -> Square {
    number.map_or(Square::Dug, Square::Number)
}

fn uncover(sheet: &mut Sheet, cells: &[(Cell, Option<u8>)]) {
    cells.iter().for_each(|&(cell, number)| sheet.show(cell, dug_square(number)));
    sheet.progress.dug += cells.len() as u16;
}

impl Game for Minesweeper {
    const SEATS: RangeInclusive<usize> = 1..=5;
    const MINUTES: u16 = 3;

    type Options = Options;
    type State = State;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Stats = super::stats::Stats;

    fn turn_seconds(_: &Options, seats: usize) -> u32 {
        if seats == 1 { 0 } else { 60 }
    }

    fn check(options: &Options, _: Party, _: &Content) -> Result<(), Invalid> {
        options.check()
    }

    fn poses_puzzle(options: &Options) -> bool {
        options.opened
    }

    fn is_laborious(options: &Options) -> bool {
        options.plan().no_guess
    }

    fn begin(options: &Options, round: Round, previous: Option<&State>) -> State {
        let plan = options.plan();
        State {
            board: options.board,
            plan,
            shared_device: round.shared_device,
            starts_open: options.opened || round.seats > 1,
            field: None,
            sheets: vec![Sheet::new(plan.grid); round.seats],
            started_ms: (options.opened || round.seats > 1).then_some(0),
            recent: Recent::new(),
            is_over: false,
            previous: previous.and_then(State::ending),
        }
    }

    fn deal(state: &State, cx: &mut Context) -> Vec<Event> {
        if state.plan.is_classic() {
            vec![Event::Laid(Field::lay(state.plan, None, state.is_race(), cx.chance))]
        } else if state.starts_open {
            state.open_race(cx)
        } else {
            Vec::new()
        }
    }

    fn decide(state: &State, seat: Seat, action: &Action, cx: &mut Context) -> Result<Vec<Event>, Violation> {
        let sheet = &state.sheets[seat.index()];
        Ok(match *action {
            Action::Dig { cell } => state.dig(seat, cell, sheet.dig_targets(cell)?, cx),
            Action::Chord { cell } => state.dig(seat, cell, sheet.chord_targets(cell)?, cx),
            Action::Flag { cell } => vec![Event::Flagged { seat, cell, flag: !sheet.has_flag(cell)? }],
        })
    }

    fn expire(state: &State, seat: Seat, _: &mut Context) -> Option<Vec<Event>> {
        Some(state.knock_out(Event::Late { seat }))
    }

    /// A stand-in that cleared the field would end the race for those who stayed.
    fn leave(_: &State, _: Seat, _: bool) -> Leaving<Event> {
        Leaving::SitsOut
    }

    fn is_done(state: &State, seat: Seat) -> bool {
        !state.sheets[seat.index()].is_digging()
    }

    fn describe_secret(event: &Event) -> Option<String> {
        let Event::Laid(field) = event else { return None };
        let cells: Vec<String> = field.mines.iter().map(Cell::to_string).collect();
        Some(format!("mines at {}", cells.join(" ")))
    }

    fn drawn(event: &Event) -> Option<(&'static str, usize)> {
        if let Event::Laid(field) = event { Some(("mines", field.mines.len())) } else { None }
    }

    fn evolve(state: &mut State, event: &Event) {
        match *event {
            Event::Laid(ref field) => state.field = Some(Arc::new(field.clone())),
            Event::Opened { at, ref cells } => {
                for sheet in &mut state.sheets {
                    uncover(sheet, cells);
                    sheet.last = Some(at);
                }
            }
            Event::Dug { seat, at, ref cells, elapsed_ms } => {
                uncover(state.record_turn(seat, at, elapsed_ms), cells);
                state.recent.push(Happening::Dug { seat, cells: cells.len() as u16 });
            }
            Event::Flagged { seat, cell, flag } => {
                state.sheets[seat.index()].show(cell, if flag { Square::Flag } else { Square::Hidden });
            }
            Event::Cleared { seat } => state.record_end(seat, Standing::Cleared, Happening::Cleared { seat }),
            Event::Exploded { seat, mine, elapsed_ms } => {
                state.record_turn(seat, mine, elapsed_ms).show(mine, Square::Mine);
                state.record_end(seat, Standing::Exploded, Happening::Exploded { seat });
            }
            Event::Late { seat } => state.record_end(seat, Standing::Late, Happening::Late { seat }),
            Event::Ended => state.is_over = true,
        }
    }

    fn status(state: &State) -> Status {
        if state.is_over {
            return Status::Over(state.verdict());
        }
        let digging = Seat::all(state.sheets.len()).zip(&state.sheets).filter(|(_, it)| it.is_digging());
        Status::Awaiting(digging.map(|(seat, sheet)| Turn::new(seat, sheet.turns)).collect())
    }

    fn view(state: &State, viewer: Viewer) -> View {
        let seat = viewer.seat().or((!state.is_race()).then_some(Seat(0)));
        let sheet = seat.map(|seat| &state.sheets[seat.index()]);
        let field = state.field.as_deref();
        let shown = field.filter(|_| state.is_over);
        View {
            rows: state.plan.grid.rows as u8,
            columns: state.plan.grid.columns as u8,
            mines: state.plan.mines.or(shown.map(|field| field.mines.len())).map(|mines| mines as u16),
            classic: state.plan.is_classic(),
            no_guess: field.map_or(state.plan.no_guess, |field| field.no_guess),
            board: sheet.map(Sheet::rows),
            last: sheet.and_then(|sheet| sheet.last),
            started_ms: state.started_ms,
            progress: state.progress(),
            field: shown.map(|field| state.uncovered(field)),
            recent: state.recent.to_vec(),
            ending: state.ending(),
            previous: state.previous.clone(),
            secrets: field.filter(|_| viewer == Viewer::Replay).map(|field| Secrets {
                mines: field.mines.clone(),
                spared: field.spared.clone(),
                opening: field.opening,
                attempt: field.attempt,
                boards: state.sheets.iter().map(Sheet::rows).collect(),
            }),
        }
    }

    fn last_view(state: &State, viewer: Viewer) -> View {
        View {
            field: state.field.as_deref().map(|field| state.uncovered(field)),
            ..Self::view(state, viewer)
        }
    }

    fn choices(_: &View) -> Vec<Action> {
        Vec::new()
    }
}

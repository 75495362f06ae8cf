use std::collections::{HashMap, HashSet};

use rand::RngExt;
use serde_json::json;

use super::board::{Board, each};
use super::bot::{Position, best_marks};
use super::rules::State;
use super::{Action, Options, TicTacToe};
use crate::chance::Chance;
use crate::game::{BotRng, Context, Game, Round, Status, Viewer};
use crate::games::conformance::Specimen;
use crate::matches::testing::{Rig, content};
use crate::pieces::Cell;
use crate::{Seat, Seed};

impl Specimen for TicTacToe {
    const HAS_SECRETS: bool = false;
    const HAS_CHANCE: bool = false;

    fn sample_options() -> Vec<Options> {
        (3..=5).map(|size| Options { size }).collect()
    }

    fn disguise(_: &mut State, _: Option<Seat>, _: &mut BotRng) {}

    fn any_action(_: &State, rng: &mut BotRng) -> Action {
        Action::Mark { cell: Cell::new(rng.random_range(0..6), rng.random_range(0..6)) }
    }
}

fn after(size: u8, cells: &str) -> Rig {
    let mut rig = Rig::seated(json!({"setup": {"game": "tictactoe", "options": {"size": size}}}), 2, 0);
    for (n, cell) in cells.split_whitespace().enumerate() {
        rig.act(n as u8 % 2, json!({"type": "mark", "cell": cell})).unwrap();
    }
    rig
}

#[test]
fn a_ninth_mark_that_completes_a_line_wins() {
    let rig = after(3, "a1 a2 a3 b1 b2 b3 c2 c1 c3");
    assert_eq!(rig.view(0).result.unwrap().winners, [Seat(0)]);
    assert_eq!(rig.table(0)["ending"]["line"], json!(["a1", "b2", "c3"]));
}

#[test]
fn a_line_must_cross_the_whole_board() {
    assert_eq!(after(4, "a1 b1 a2 b2 a3 b3").view(0).result, None);
    assert_eq!(after(4, "a1 a4 a2 b3 a3 c2 b1 d1").view(0).result.unwrap().winners, [Seat(1)]);
}

#[test]
fn taken_and_missing_cells_are_refused() {
    let mut rig = after(3, "b2");
    assert_eq!(rig.act(1, json!({"type": "mark", "cell": "b2"})), Err("cell_taken"));
    assert_eq!(rig.act(1, json!({"type": "mark", "cell": "a4"})), Err("off_board"));
}

/// Games won by the first player, won by the second and drawn, from each position.
fn count_games(
    state: &State,
    cx: &mut Context,
    known: &mut HashMap<Vec<Vec<Option<Seat>>>, [u32; 3]>,
) -> [u32; 3] {
    let view = TicTacToe::view(state, Viewer::Spectator);
    if let Some(&counts) = known.get(&view.board) {
        return counts;
    }
    let mut counts = [0; 3];
    if let Status::Over(verdict) = TicTacToe::status(state) {
        counts[verdict.winners.first().map_or(2, |seat| seat.index())] = 1;
    } else {
        for action in TicTacToe::choices(&view) {
            let mut next = state.clone();
            let events = TicTacToe::decide(state, view.turn.unwrap(), &action, cx).unwrap();
            events.iter().for_each(|event| TicTacToe::evolve(&mut next, event));
            counts.iter_mut().zip(count_games(&next, cx, known)).for_each(|(sum, more)| *sum += more);
        }
    }
    known.insert(view.board, counts);
    counts
}

#[test]
fn the_rules_give_the_known_totals() {
    let start = TicTacToe::begin(&Options::default(), Round::single(2), None);
    let chance = Chance::new(&Seed::from_phrase(""), [], 1);
    let mut positions = HashMap::new();
    let games = count_games(
        &start,
        &mut Context { chance: &chance, elapsed_ms: 0, sets_no_best: false, content: content() },
        &mut positions,
    );
    assert_eq!(games, [131_184, 77_904, 46_080]);
    assert_eq!(positions.len(), 5_478);
}

/// The least of a position's turns and reflections, which all play alike.
fn canonical(position: Position, size: usize) -> (u32, u32) {
    let image = |marks: u32, way: usize| {
        each(marks).fold(0, |image, mark| {
            let index = mark.trailing_zeros() as usize;
            let flip = |place: usize, bit: usize| if way & bit == 0 { place } else { size - 1 - place };
            let (row, column) = (flip(index / size, 1), flip(index % size, 2));
            image | 1 << if way & 4 == 0 { row * size + column } else { column * size + row }
        })
    };
    (0..8).map(|way| (image(position.mover, way), image(position.waiter, way))).min().unwrap()
}

/// Tries every mark that the bot might choose against every reply.
fn assert_bot_never_loses(size: u8, bot_starts: bool) {
    let board = Board::new(size);
    let mut seen = HashSet::new();
    let mut pending = vec![(Position { mover: 0, waiter: 0 }, bot_starts)];
    while let Some((position, bots_turn)) = pending.pop() {
        if board.completed_line(position.waiter).is_some() {
            assert!(!bots_turn, "lost with {:b} against {:b}", position.mover, position.waiter);
            continue;
        }
        let rival = if bots_turn { position.waiter } else { position.mover };
        let own = (position.mover | position.waiter) & !rival;
        if board.lines.iter().all(|line| line & own != 0) || !seen.insert(canonical(position, size.into())) {
            continue;
        }
        let empty: Vec<_> = each(position.empty(&board)).collect();
        let marks = if bots_turn { best_marks(&board, position, &empty) } else { empty };
        pending.extend(marks.into_iter().map(|mark| (position.mark(mark), !bots_turn)));
    }
    assert!(seen.len() > 100);
}

#[test]
fn the_hard_bot_never_loses_on_the_small_boards() {
    for size in [3, 4] {
        assert_bot_never_loses(size, true);
        assert_bot_never_loses(size, false);
    }
}

use std::time::Duration;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::field::{Field, MAX_ATTEMPTS};
use super::grid::{CellSet, Grid};
use super::logic::{Insight, Knowledge, needs_no_guess};
use super::options::{Plan, most_mines_without_guessing};
use super::rules::{Event, State};
use super::{Action, Minesweeper, Options, Square, View, bot, odds};
use crate::arena::trial;
use crate::chance::Chance;
use crate::game::{Bot, BotContext, BotRng, Game, Viewer};
use crate::games::GameState;
use crate::games::conformance::Specimen;
use crate::matches::Command;
use crate::matches::testing::{Rig, content, player};
use crate::pieces::Cell;
use crate::{Level, Outcome, Seat, Seed};

impl Specimen for Minesweeper {
    const HAS_SECRETS: bool = true;

    fn sample_options() -> Vec<Options> {
        let samples = [json!({}), json!({"board": "classic"}), json!({"no_guess": false}), custom(2, 7, 3)];
        samples.map(|options| serde_json::from_value(options).unwrap()).into()
    }

    fn disguise(state: &mut State, viewer: Option<Seat>, rng: &mut BotRng) {
        let cells: Vec<Cell> = state.plan.grid.cells().collect();
        // Between rounds the field is public.
        if let Some(field) = state.field.as_deref().filter(|_| view_of(state).ending.is_none()) {
            let count = state.plan.mines.unwrap_or(rng.random_range(1..=8));
            let mut draw = |count| cells.sample(rng, count).copied().collect::<Vec<_>>();
            let (mines, spared, opening) = (draw(count), draw(2), draw(1).pop());
            let redrawn = Field { mines, spared, opening, attempt: rng.random(), no_guess: field.no_guess };
            state.field = Some(redrawn.into());
        }
        let is_race = state.sheets.len() > 1;
        for (seat, sheet) in Seat::all(state.sheets.len()).zip(&mut state.sheets) {
            if is_race && Some(seat) != viewer {
                sheet.squares.shuffle(rng);
                sheet.show(cells[0], Square::Flag);
                sheet.last = cells.choose(rng).copied();
            }
        }
    }

    fn any_action(state: &State, rng: &mut BotRng) -> Action {
        let Grid { rows, columns } = state.plan.grid;
        let cell = Cell::new(rng.random_range(0..=rows), rng.random_range(0..=columns));
        [Action::Dig { cell }, Action::Flag { cell }, Action::Chord { cell }].choose(rng).unwrap().clone()
    }
}

fn custom(rows: usize, columns: usize, mines: usize) -> Value {
    json!({"board": "custom", "rows": rows, "columns": columns, "mines": mines, "no_guess": false})
}

fn table(options: Value, people: u8, seed: u64) -> Rig {
    Rig::seated(json!({"setup": {"game": "minesweeper", "options": options}}), people, seed)
}

fn state(rig: &mut Rig) -> &mut State {
    let GameState::Minesweeper(state) = rig.game_mut() else { panic!("another game") };
    state
}

fn view_of(state: &State) -> View {
    Minesweeper::view(state, Viewer::Seat(Seat(0)))
}

fn mines(rig: &mut Rig) -> Vec<Cell> {
    state(rig).field.as_ref().unwrap().mines.clone()
}

fn cells(text: &str) -> Vec<Cell> {
    text.split_whitespace().map(|cell| cell.parse().unwrap()).collect()
}

/// A lone player before a board with these mines, and nothing dug.
fn stacked(rows: usize, columns: usize, mines: &str) -> Rig {
    let mines = cells(mines);
    let mut rig = table(custom(rows, columns, mines.len()), 1, 1);
    let field = Field { mines, spared: Vec::new(), opening: None, attempt: 0, no_guess: false };
    Minesweeper::evolve(state(&mut rig), &Event::Laid(field));
    rig
}

/// Makes moves such as `dig a1, flag b2`.
fn play(rig: &mut Rig, seat: u8, moves: &str) -> Result<(), &'static str> {
    moves.split(", ").try_for_each(|typed| {
        let (kind, cell) = typed.split_once(' ').unwrap();
        rig.act(seat, json!({"type": kind, "cell": cell}))
    })
}

fn advice(view: &View, level: Level, seed: u64) -> Action {
    Minesweeper::act(
        view,
        level,
        &mut BotContext { rng: &mut BotRng::seed_from_u64(seed), content: content() },
    )
}

fn play_out(rig: &mut Rig, seat: u8, level: Level) -> Outcome {
    while rig.view(seat).prompt.is_some() {
        let view = Minesweeper::view(state(rig), Viewer::Seat(Seat(seat)));
        rig.act(seat, json!(advice(&view, level, rig.log.len() as u64))).unwrap();
    }
    rig.view(seat).result.unwrap().seats[usize::from(seat)].outcome
}

fn ending(rig: &Rig) -> (Vec<Seat>, String) {
    let result = rig.view(0).result.unwrap();
    (result.winners, result.reason.into())
}

#[test]
fn the_first_dig_is_safe_and_spares_no_row_or_column() {
    for no_guess in [true, false] {
        let mut ever = Vec::new();
        for seed in 0..100 {
            let mut rig = table(json!({"no_guess": no_guess}), 1, seed);
            play(&mut rig, 0, "dig e5").unwrap();
            assert_eq!(mines(&mut rig).len(), 10);
            ever.extend(mines(&mut rig));
        }
        let was_mined = cells("e5 e1 a5 e4").into_iter().map(|cell| ever.contains(&cell));
        assert_eq!(was_mined.collect::<Vec<_>>(), [false, true, true, !no_guess]);
    }
}

#[test]
fn a_flag_beside_a_flood_stays_shut_and_digging_it_later_wins() {
    let mut rig = stacked(3, 4, "c4");
    play(&mut rig, 0, "flag a2, dig c1").unwrap();
    assert_eq!(rig.table(0)["board"], json!(["0F00", "0011", "001#"]));
    assert_eq!(play(&mut rig, 0, "dig a2"), Err("flagged"));
    assert_eq!(play(&mut rig, 0, "flag a1"), Err("already_dug"));
    assert_eq!(play(&mut rig, 0, "dig d1"), Err("off_board"));
    assert_eq!(rig.table(0)["field"], Value::Null);
    play(&mut rig, 0, "flag a2, dig a2").unwrap();
    assert_eq!(ending(&rig), (vec![Seat(0)], "cleared".into()));
    assert_eq!(rig.table(0)["field"], json!(["0000", "0011", "001X"]));
}

#[test]
fn a_chord_digs_around_a_number_that_has_its_flags() {
    let mut rig = stacked(3, 4, "a1 a4");
    play(&mut rig, 0, "dig b1").unwrap();
    assert_eq!(play(&mut rig, 0, "chord b2"), Err("not_a_number"));
    assert_eq!(play(&mut rig, 0, "chord b1"), Err("flags_differ"));

    let mut mistaken = rig.clone();
    play(&mut mistaken, 0, "flag a2, chord b1").unwrap();
    assert_eq!(mistaken.table(0)["board"], json!(["XF##", "1###", "####"]));
    assert_eq!(ending(&mistaken), (vec![], "exploded".into()));

    play(&mut rig, 0, "flag a1, chord b1").unwrap();
    assert_eq!(rig.table(0)["board"], json!(["F1##", "1111", "0000"]));
    assert_eq!(play(&mut rig, 0, "chord b1"), Err("nothing_to_dig"));
}

#[test]
fn alone_there_is_no_clock_and_the_stopwatch_starts_at_the_first_dig() {
    let mut rig = stacked(1, 3, "a2");
    for typed in ["flag a2", "dig a1", "dig a3"] {
        assert_eq!(rig.view(0).remaining_ms, None);
        rig.wait(Duration::from_secs(7));
        play(&mut rig, 0, typed).unwrap();
    }
    assert_eq!(rig.table(0)["ending"]["progress"], json!([{"status": "cleared", "dug": 2, "time_ms": 7000}]));
}

#[test]
fn the_classic_board_is_blind() {
    let (mut counts, mut first_digs_lost) = (Vec::new(), 0);
    for seed in 0..80 {
        let mut rig = table(json!({"board": "classic"}), 1, seed);
        assert_eq!((&rig.table(0)["mines"], &rig.table(0)["no_guess"]), (&Value::Null, &json!(false)));
        counts.push(mines(&mut rig).len());
        let is_mine = mines(&mut rig).contains(&Cell::new(0, 0));
        first_digs_lost += usize::from(is_mine);
        play(&mut rig, 0, "dig a1").unwrap();
        assert_eq!(rig.table(0)["board"], json!([if is_mine { "X##" } else { "*##" }, "###", "###"]));
    }
    counts.sort_unstable();
    counts.dedup();
    assert_eq!(counts, [1, 2, 3, 4, 5, 6, 7, 8]);
    assert!((25..55).contains(&first_digs_lost), "{first_digs_lost}");
}

#[test]
fn a_board_that_cannot_be_played_is_refused_with_the_cause() {
    let no_guess =
        |rows, columns, mines| json!({"board": "custom", "rows": rows, "columns": columns, "mines": mines});
    for (options, cause) in [
        (json!({"rows": 12}), "to set rows, board must be custom"),
        (json!({"board": "classic", "mines": 3}), "to set mines, board must be custom"),
        (custom(27, 9, 9), "rows must be from 1 to 26"),
        (custom(9, 41, 9), "columns must be from 1 to 40"),
        (custom(9, 0, 9), "columns must be from 1 to 40"),
        (custom(1, 1, 1), "two cells"),
        (custom(3, 3, 9), "mines must be from 1 to 8"),
        (custom(3, 3, 0), "mines must be from 1 to 8"),
        (no_guess(9, 9, 21), "at most 20 on 9×9"),
        (no_guess(3, 9, 1), "at least 4 rows"),
    ] {
        let request =
            json!({"setup": {"game": "minesweeper", "options": options}, "seats": [{"kind": "me"}]});
        let refusal = Rig::create(request, 1).err().unwrap().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn the_fullest_board_is_cleared_by_its_first_dig() {
    let mut alone = table(custom(26, 40, 1039), 1, 1);
    play(&mut alone, 0, "dig z40").unwrap();
    assert_eq!(ending(&alone), (vec![Seat(0)], "cleared".into()));
    assert_eq!(ending(&table(custom(3, 3, 8), 2, 1)), (vec![], "cleared".into()));
}

fn lay(grid: Grid, mines: usize, opening: Cell) -> Field {
    let plan = Plan { grid, mines: Some(mines), no_guess: true };
    Field::lay(plan, Some(opening), false, &Chance::new(&Seed::from_phrase("dense"), [], 1))
}

#[test]
fn the_densest_no_guess_boards_are_far_from_the_bound_on_attempts() {
    for (rows, columns) in [(4, 4), (4, 40), (5, 40), (6, 6), (6, 40), (26, 6), (16, 30), (26, 40)] {
        let grid = Grid { rows, columns };
        for opening in cells("a1 b2 c3") {
            let field = lay(grid, most_mines_without_guessing(grid), opening);
            assert!(field.no_guess && field.attempt < MAX_ATTEMPTS / 4, "{grid:?}: {}", field.attempt);
        }
    }
}

#[test]
fn a_field_that_runs_out_of_attempts_does_not_claim_to_need_no_guess() {
    let field = lay(Grid { rows: 2, columns: 2 }, 1, Cell::new(0, 0));
    assert_eq!((field.no_guess, field.attempt + 1), (false, MAX_ATTEMPTS));
}

#[test]
fn a_replay_shows_the_accepted_attempt_and_the_log_can_describe_it() {
    let mut rig = table(json!({"board": "expert"}), 1, 3);
    play(&mut rig, 0, "dig a1").unwrap();
    let secrets = Minesweeper::view(state(&mut rig), Viewer::Replay).secrets.unwrap();
    assert!(secrets.attempt > 0);
    assert_eq!(secrets.spared, cells("a1 a2 b1 b2"));

    let mut drawn: Vec<Cell> = state(&mut rig).plan.grid.cells().collect();
    drawn.retain(|cell| !secrets.spared.contains(cell));
    Chance::new(rig.seed_mut(), [], 1).at("mines", secrets.attempt).shuffle(&mut drawn);
    drawn[..99].sort_unstable();
    assert_eq!(secrets.mines, drawn[..99]);

    let described: Vec<String> = rig.log.iter().flat_map(|commit| commit.describe_secrets()).collect();
    assert_eq!(described.len(), 1);
    assert_eq!(cells(described[0].strip_prefix("mines at ").unwrap()), secrets.mines);
}

#[test]
fn a_coin_toss_is_a_guess_and_a_pair_of_numbers_is_not() {
    let is_fair = |rows, columns, mines| {
        needs_no_guess(Grid { rows, columns }, &cells(mines).into_iter().collect(), Cell::new(0, 0))
    };
    assert!(!is_fair(2, 4, "a4"));
    assert!(is_fair(3, 4, "a4 c4"));
}

#[test]
fn a_race_shows_rivals_and_spectators_only_progress() {
    let mut rig = table(json!({}), 3, 1);
    let opened = rig.table(0);
    assert_eq!((&opened["board"], rig.view(0).waiting_for.len()), (&rig.table(1)["board"], 3));
    assert!(opened["progress"][2]["dug"].as_u64().unwrap() >= 4);

    let mine = mines(&mut rig)[0];
    play(&mut rig, 1, &format!("dig {mine}")).unwrap();
    assert_eq!(rig.view(0).waiting_for, [Seat(0), Seat(2)]);
    assert_eq!(rig.table(0)["board"], opened["board"]);
    assert_eq!(rig.table(0)["recent"], json!([{"number": 1, "what": {"type": "exploded", "seat": 1}}]));
    assert_eq!(rig.table(1)["board"].to_string().matches('X').count(), 1);
    assert_eq!(rig.table(1)["field"], Value::Null);
    let watched = Minesweeper::view(state(&mut rig), Viewer::Spectator);
    assert_eq!((watched.board, watched.last, watched.field), (None, None, None));

    assert_eq!(play_out(&mut rig, 2, Level::Hard), Outcome::Won);
    assert_eq!(ending(&rig), (vec![Seat(2)], "cleared".into()));
    assert_eq!(rig.table(1)["field"].to_string().matches('X').count(), 10);
}

#[test]
fn flags_reset_no_clock_and_with_everyone_out_most_cells_win() {
    let mut rig = table(json!({"board": "intermediate"}), 2, 1);
    let (mine, safe) = (mines(&mut rig)[0], advice(&view_of(state(&mut rig)), Level::Hard, 0));
    rig.wait(Duration::from_secs(20));
    play(&mut rig, 1, &format!("flag {mine}")).unwrap();
    rig.act(0, json!(safe)).unwrap();
    assert_eq!((rig.view(0).remaining_ms, rig.view(1).remaining_ms), (Some(60_000), Some(40_000)));

    rig.run_clock();
    assert_eq!(
        (&rig.table(0)["progress"][1]["status"], rig.view(0).waiting_for),
        (&json!("late"), vec![Seat(0)])
    );
    play(&mut rig, 0, &format!("dig {mine}")).unwrap();
    assert_eq!(ending(&rig), (vec![Seat(0)], "most_dug".into()));
}

#[test]
fn who_leaves_a_race_is_out_of_it() {
    let mut rig = table(json!({}), 3, 1);
    rig.send(&Command::Leave { player: player(2) }).unwrap();
    rig.run_clock();
    assert_eq!(rig.view(0).waiting_for, [Seat(0), Seat(1)]);
}

#[test]
fn the_hard_bot_clears_no_guess_boards_knowing_each_dig_to_be_safe() {
    for seed in 0..12 {
        let mut rig = table(json!({"board": "expert"}), 1, seed);
        play(&mut rig, 0, &format!("dig {}", Cell::at(seed as usize * 41, 30))).unwrap();
        while rig.view(0).prompt.is_some() {
            let view = view_of(state(&mut rig));
            assert!(bot::read(&view).find_safe(Insight::TwoNumbers));
            rig.act(0, json!(advice(&view, Level::Hard, 0))).unwrap();
        }
        assert_eq!(ending(&rig).1, "cleared");
    }
}

#[test]
fn each_level_clears_more_boards_than_the_one_below() {
    let setup = json!({"game": "minesweeper", "options": custom(8, 8, 13)});
    let cleared = Level::ALL.map(|level| trial(setup.clone(), &[level], 600).bots[0].won);
    assert!(cleared[0] < cleared[1] && cleared[1] < cleared[2], "{cleared:?}");
}

#[test]
fn a_hint_opens_in_a_corner_and_takes_a_wrong_flag_off() {
    let mut rig = table(json!({"no_guess": false}), 1, 1);
    assert_eq!(advice(&view_of(state(&mut rig)), Level::Hard, 0), Action::Dig { cell: Cell::new(0, 0) });
    let mut rig = stacked(3, 4, "c4");
    play(&mut rig, 0, "flag a1, dig c1").unwrap();
    assert_eq!(advice(&view_of(state(&mut rig)), Level::Hard, 0), Action::Flag { cell: Cell::new(0, 0) });
}

#[test]
fn the_exact_odds_are_those_of_trying_every_field() {
    let grid = Grid { rows: 3, columns: 6 };
    let all: Vec<Cell> = grid.cells().collect();
    let fields: Vec<CellSet> = (0u32..1 << all.len())
        .filter(|bits| bits.count_ones() == 5)
        .map(|bits| (0..all.len()).filter(|bit| bits >> bit & 1 == 1).map(|bit| all[bit]).collect())
        .collect();
    let mut rng = BotRng::seed_from_u64(1);
    for _ in 0..60 {
        let real = fields.choose(&mut rng).unwrap();
        let dug: Vec<Cell> = all.sample(&mut rng, 5).copied().filter(|&cell| !real.contains(cell)).collect();
        let mut known = Knowledge::new(grid, 5);
        dug.iter().for_each(|&cell| known.learn(cell, real.around(cell).len() as u8));
        let shows = |field: &CellSet, cell| (field.contains(cell), field.around(cell).len());
        let fits = |field: &&CellSet| dug.iter().all(|&cell| shows(field, cell) == shows(real, cell));
        let fitting: Vec<&CellSet> = fields.iter().filter(fits).collect();
        let share =
            |cell| fitting.iter().filter(|it| it.contains(cell)).count() as f64 / fitting.len() as f64;

        for (cell, risk) in odds::exact(&known).unwrap() {
            assert!((risk - share(cell)).abs() < 1e-9, "{cell}: {risk}, not {}", share(cell));
        }
        known.find_safe(Insight::TwoNumbers);
        assert!(known.safe.to_vec().into_iter().all(|cell| share(cell) == 0.0));
        assert!(known.mines.to_vec().into_iter().all(|cell| share(cell) == 1.0));
    }
}

//! Checks that the hard Connect Four bot keeps the value of solved positions, such as Pascal Pons's, and that a
//! review finds that value.
//!
//!     cargo run --release -p tapete-domain --example connect_four_values -- FOLDER [POSITIONS_A_FILE]
//!
//! Each line of each `Test*` file in the folder is the columns played and the mover's score: above 0 a win,
//! 0 a draw, below 0 a loss. The file gives the value before the bot's move, and a fresh proof the one after.

#[allow(dead_code, reason = "the rules and the other levels use the rest")]
#[path = "../src/games/connect_four/engine/mod.rs"]
mod engine;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use engine::Value;
use engine::position::{COLUMNS, Position, column, each};
use engine::prover::Prover;
use engine::value::appraise;

const USAGE: &str = "usage: connect_four_values FOLDER [POSITIONS_A_FILE]";

fn read(line: &str) -> Option<(Position, i8)> {
    let (columns, score) = line.split_once(' ')?;
    let position = columns.bytes().try_fold(Position::default(), |position, digit| {
        let index = usize::from(digit.checked_sub(b'1')?);
        let landing = position.landings() & if index < COLUMNS { column(index) } else { 0 };
        (landing != 0).then(|| position.after(landing))
    })?;
    Some((position, score.trim().parse().ok()?))
}

/// Whether the bot's move keeps the value, and how long it took.
fn answer(position: Position, score: i8) -> (bool, Duration) {
    if position.winning_landings() != 0 {
        return (score > 0, Duration::ZERO);
    }
    let started = Instant::now();
    let safe = each(position.safe_landings()).collect();
    let landing = engine::best_landing(position, safe, &mut Prover::new(position));
    let time = started.elapsed();
    let secures = |landing| Prover::new(position).secures(position, landing, score > 0, u64::MAX);
    // Where the file says that all is lost, the proof must not find a draw either.
    (landing.and_then(secures).unwrap_or(false) == (score >= 0), time)
}

/// Whether a review of a disc gives the position the file's value, and advises a disc that keeps it.
fn is_reviewed_rightly(position: Position, score: i8, choice: usize) -> bool {
    let value = [Value::Loss, Value::Draw, Value::Win][(score.signum() + 1) as usize];
    let (landings, prover) =
        (Vec::from_iter(each(position.landings())), &mut Prover::new(Position::default()));
    let Some(played) = appraise(position, landings[choice % landings.len()], prover) else { return false };
    played.before == value && appraise(position, played.best, prover).is_some_and(|best| best.after == value)
}

/// Says whether every value was kept, and found.
fn check(file: &Path, sample: usize) -> Result<bool, Box<dyn Error>> {
    let text = std::fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()))?;
    let stride = text.lines().count().div_ceil(sample).max(1);
    let (mut tried, mut kept, mut total, mut slowest) = (0, 0, Duration::ZERO, (Duration::ZERO, ""));
    let mut reviewed = 0;
    for line in text.lines().step_by(stride) {
        let (position, score) =
            read(line).ok_or_else(|| format!("{}: cannot read {line:?}", file.display()))?;
        let (keeps, time) = answer(position, score);
        if !keeps {
            println!("the value is lost in {line}");
        }
        if is_reviewed_rightly(position, score, tried as usize) {
            reviewed += 1;
        } else {
            println!("the review is wrong or unsettled in {line}");
        }
        (tried, kept, total) = (tried + 1, kept + u32::from(keeps), total + time);
        slowest = slowest.max((time, line));
    }
    let (name, mean) = (file.file_name().unwrap_or_default().display(), total / tried.max(1));
    println!("{name}: kept {kept} of {tried}, mean {mean:.1?}, slowest {:.1?} ({})", slowest.0, slowest.1);
    println!("{name}: reviewed {reviewed} of {tried} rightly");
    Ok(tried > 0 && kept == tried && reviewed == tried)
}

fn run() -> Result<bool, Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let folder = arguments.next().ok_or(USAGE)?;
    let sample = arguments.next().map_or(Some(usize::MAX), |count| count.parse().ok().filter(|&n| n > 0));
    let entries = std::fs::read_dir(&folder).map_err(|error| format!("{folder}: {error}"))?;
    let tests = entries.flatten().filter(|entry| entry.file_name().to_string_lossy().starts_with("Test"));
    let mut files: Vec<_> = tests.map(|entry| entry.path()).collect();
    files.sort();
    if files.is_empty() {
        return Err(format!("{folder} holds no Test* file").into());
    }
    files.iter().try_fold(true, |all_kept, file| Ok(check(file, sample.ok_or(USAGE)?)? && all_kept))
}

fn main() -> ExitCode {
    let all_kept = run().unwrap_or_else(|error| {
        eprintln!("{error}");
        false
    });
    if all_kept { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

//! `tapete arena`, run as an operator would.

use std::process::Command;

use crate::support::printed;

/// What it prints, as `Ok` if it succeeds.
fn arena(arguments: &str) -> Result<String, String> {
    printed(Command::new(env!("CARGO_BIN_EXE_tapete")).arg("arena").args(arguments.split(' ')))
}

#[test]
fn it_reports_each_bot_with_intervals_and_times() {
    let report = arena("tictactoe hard hard --rounds 10 --option size=4").unwrap();
    assert_eq!(report.matches("100.0% (72.2 to 100.0), 10 rounds").count(), 2, "{report}");
    assert!(report.contains("16.00 (16.00 to 16.00)") && report.contains("slowest"), "{report}");
}

#[test]
fn the_seed_decides_the_results() {
    let results = |seed: &str| {
        let report = arena(&format!("battleship easy medium --rounds 20 --seed {seed}")).unwrap();
        report.lines().filter(|line| !line.contains("slowest")).collect::<String>()
    };
    assert_eq!(results("a"), results("a"));
    assert_ne!(results("a"), results("b"));
}

#[test]
fn a_mistake_is_named() {
    for (arguments, cause) in [
        ("chess hard", "game must be one of"),
        ("tictactoe hard perfect", "a level is easy, medium or hard"),
        ("tictactoe hard", "the number of bots must be"),
        ("tictactoe hard easy --option size", "NAME=VALUE"),
        ("tictactoe hard easy --option size=9", "size must be from 3 to 5"),
        ("tictactoe hard easy --option colour=red", "unknown field `colour`"),
        ("tictactoe hard easy --rounds 0", "rounds must be at least 1"),
    ] {
        let complaint = arena(arguments).unwrap_err();
        assert!(complaint.contains(cause), "{arguments}: {complaint}");
    }
}

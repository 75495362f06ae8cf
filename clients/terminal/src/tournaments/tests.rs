//! The pages of small tournaments, letter by letter, and of the largest.

use std::rc::Rc;

use serde_json::{Value, json};
use tapete_domain::tournaments::Number;
use tapete_messages::Language;

use super::board::{Board, Sheet};
use crate::paint::Line;
use crate::words::Words;

fn board(format: &str, round: u16, standings: Vec<Value>, tables: Vec<Value>, language: Language) -> Board {
    let view = json!({
        "id": "4qf8d2k9x7", "version": 9, "name": "Friday", "format": format, "status": "playing",
        "host_id": "p4f8d2k9x7m3q", "setups": [{"game": "tictactoe"}], "best_of": 1, "legs": 1, "break_seconds": 20,
        "forfeit_on_timeout": false, "visibility": "private", "programs": true, "created_at": 0, "round": round,
        "rounds": 50, "paused": false, "in_break": false, "you": 1, "standings": standings, "tables": tables,
        "next_tables": [], "fairness": {"commitment": ""},
    });
    Board::new(Rc::new(Words::new(language)), serde_json::from_value(view).unwrap())
}

fn row(entrant: usize, name: &str, opponents: Value, results: &[f64]) -> Value {
    json!({
        "entrant": entrant, "name": name, "rating": 1500, "rank": entrant + 1, "points": results.iter().sum::<f64>(),
        "tiebreaks": {"buchholz": 2.5, "sonneborn_berger": 1.75, "wins": 1}, "withdrawn": false,
        "opponents": opponents, "results": results,
    })
}

fn table(round: u16, table: usize, entrants: &[usize], winner: Option<usize>) -> Value {
    let points: Vec<u8> = entrants.iter().map(|&it| u8::from(Some(it) == winner)).collect();
    json!({"round": round, "table": table, "entrants": entrants, "points": points, "over": winner.is_some(), "winner": winner})
}

fn texts(lines: &[Line]) -> Vec<String> {
    lines.iter().map(|line| line.to_string().trim_end().to_owned()).collect()
}

fn three() -> Vec<Value> {
    vec![
        row(0, "Ana", json!([1, null]), &[0.5, 1.0]),
        row(1, "Beto", json!([0, 2]), &[0.5, 0.5]),
        row(2, "Carla", json!([null, 1]), &[0.0, 0.5]),
    ]
}

#[test]
fn a_bracket_joins_each_pair_to_its_winner() {
    let tables = vec![table(1, 0, &[0], Some(0)), table(1, 1, &[2, 1], Some(1)), table(2, 0, &[1, 0], None)];
    let sheet = board("knockout", 2, three(), tables, Language::English).bracket(51);
    let tree = [
        "Ana            ┐",
        "               ├ Ana            ┐",
        "Bye            ┘                │",
        "                                ├ ·",
        "Carla      0   ┐                │",
        "               ├ Beto           ┘",
        "Beto       1   ┘",
    ];
    assert_eq!(texts(&sheet.head), ["Semifinals       Final"]);
    assert_eq!((texts(&sheet.rows), sheet.own), (tree.map(String::from).to_vec(), Some(5)));
}

#[test]
fn the_cross_table_has_a_column_for_each_round_or_each_opponent() {
    let rows = |format| texts(&board(format, 2, three(), Vec::new(), Language::Spanish).cross_table(78).rows);
    assert_eq!(
        rows("swiss"),
        ["   1 Ana    2:0,5    –:1", "▸  2 Beto   1:0,5  3:0,5", "   3 Carla    –:0  2:0,5"]
    );
    assert_eq!(
        rows("round_robin"),
        ["   1 Ana      ×  0,5    ·", "▸  2 Beto   0,5    ×  0,5", "   3 Carla    ·  0,5    ×"]
    );
}

#[test]
fn a_round_with_no_opponent_is_explained_with_the_entrants_own_points() {
    let said = texts(&board("swiss", 2, three(), Vec::new(), Language::English).explanation(Number(0), 78));
    for working in ["1.5 = 0.5 + 1", "2.5 = 1 + 1.5", "1.75 = 1×0.5 + 1.5×1"] {
        assert!(said.iter().any(|line| line.ends_with(working)), "{working}: {said:#?}");
    }
}

#[test]
fn the_largest_tournaments_fit_narrow_screens_and_keep_long_names_apart() {
    let name = |entrant| format!("日本語 with a very long name {entrant}");
    let entrants =
        |count| (0..count).map(|it| row(it, &name(it), json!(vec![499; 50]), &[0.5; 50])).collect();
    let pairs =
        |count: usize| (0..count / 2).map(|it| table(1, it, &[2 * it, 2 * it + 1], Some(2 * it))).collect();
    for language in Language::ALL {
        let swiss = board("swiss", 1, entrants(500), pairs(500), language);
        let knockout = board("knockout", 1, entrants(256), pairs(256), language);
        for width in [38, 58, 78] {
            let sheets = [
                (swiss.standings(width), 500),
                (swiss.cross_table(width), 500),
                (knockout.bracket(width), 256),
            ];
            for (Sheet { head, rows, own }, count) in sheets {
                let widest = head.iter().chain(&rows).max_by_key(|line| line.width()).unwrap();
                assert!(widest.width() <= width, "{width}: {widest}");
                assert!(rows[own.unwrap()].to_string().contains("#2"));
                assert!(texts(&rows).iter().any(|row| row.contains(&format!("#{count}"))));
            }
        }
    }
}

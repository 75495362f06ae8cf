use serde_json::json;

use crate::harness::{CTRL_C, Computer, DOWN, ENTER, Terminal};
use crate::line_mode::transcript_at;

fn at_the_shipyard() -> Terminal {
    let mut ana = Terminal::start();
    ana.follow(&["New PVE game", "Battleship", "Against bots", "Practice", "Skip waits", "Start"]);
    ana.wait_for("Ship 1 of 10: carrier (5)");
    ana
}

#[test]
fn a_fleet_is_placed_ship_by_ship_with_a_preview() {
    let mut ana = at_the_shipyard();
    ana.wait_for("a [█] █  █  █  █  · ");
    ana.press(&[DOWN, " "].concat());
    ana.wait_until("the carrier on end", |screen| screen.contains("b [█] · ") && screen.contains("f  █  · "));
    ana.confirm();
    ana.wait_for("Ship 2 of 10: battleship (4)");

    ana.press("c1 across");
    ana.wait_for("c [!] ░  ░  ░  · ");
    ana.press(ENTER);
    ana.wait_for("Ships may touch, but not overlap.");
    ana.enter("a8 across");
    ana.wait_for("That is not on the board.");
    ana.enter("ready");
    ana.wait_for("There are ships still to place.");

    ana.enter("j1 h");
    ana.wait_for("Ship 3 of 10");
    ana.enter("remove");
    ana.enter("a7 across");
    ana.wait_for("Ship 3 of 10");
    (3..=10).for_each(|_| ana.confirm());
    ana.wait_for("All ten ships are in place.");
    ana.enter("ready");
    assert!(ana.wait_for("Radar").contains("b  5  ·  ·  ·  ·  ·  4  4  4  4 "));
}

#[test]
fn a_random_fleet_fights_to_the_end() {
    let mut ana = at_the_shipyard();
    ana.press("\t");
    ana.wait_for("All ten ships are in place.");
    ana.confirm();
    ana.wait_until("the battle", |screen| screen.matches("10 ships left").count() == 2);
    ana.wait_for_turn();
    ana.enter("B 2");
    ana.wait_for("Bot fires at");
    ana.enter("2b");
    ana.wait_for("You have fired there already.");
    let end = ana.play_to_the_end(|ana, _| ana.confirm());
    assert!(end.contains("The whole fleet is sunk.") && end.contains("0 ships left"), "{end}");
}

#[test]
fn a_fleet_survives_quitting_and_is_sent_before_the_deadline() {
    const CARRIER: &str = "a  5  5  5  5  5 ";
    let computer = Computer::new();
    computer.write_profile("settings.json", &json!({"name": "Ana", "turn_seconds": 5}));
    let mut ana = computer.launch(&[]);
    ana.follow(&["New PVE game", "Battleship", "Against bots", "Start"]);
    ana.wait_for("Ship 1 of 10");
    ana.enter("a1 across");
    ana.wait_for(CARRIER);
    ana.press(CTRL_C);
    ana.wait_for_exit();

    let mut ana = computer.launch(&[]);
    ana.choose("Battleship");
    ana.pick("Resume");
    assert!(ana.wait_for("Ship 2 of 10").contains(CARRIER));
    "bcdefghij".chars().for_each(|row| ana.enter(&format!("{row}1 across")));
    let battle = ana.wait_until("the battle", |screen| screen.matches("10 ships left").count() == 2);
    assert!(battle.contains(CARRIER) && battle.contains("j  2  2  · "), "{battle}");
}

#[test]
fn each_thing_that_the_help_on_placing_names_works() {
    for (language, placed) in [("en_GB.UTF-8", "Guest has placed"), ("es_ES.UTF-8", "Visitante ha colocado")]
    {
        let computer = Computer::new().with("LANG", language);
        let start = "game battleship\npractice 1\n";
        let said = transcript_at(&computer, &[], start);
        let help = said.lines().find_map(|line| line.find("b2 ").map(|at| &line[at..])).unwrap();
        let help = help.replace(" or ", ", ").replace(" o ", ", ");
        let [across, down, remove, random, ready] = help.split(", ").collect::<Vec<_>>()[..] else {
            panic!("{help}")
        };
        let script = [across, remove, down, random, ready].join("\n");
        let said = transcript_at(&computer, &[], &format!("{start}{script}\n"));
        for text in ["b  ·  5  5  5  5  5  · ", "f  ·  5  · ", placed] {
            assert!(said.contains(text), "no {text:?} in:\n{said}");
        }
    }
}

//! What each compiled game owes the terminal.

use tapete_domain::games::GameKey;

use crate::harness::{Computer, Terminal};
use crate::line_mode::transcript_at;

#[test]
fn each_has_its_words_and_starts_on_a_screen_of_its_own() {
    let mut ana = Terminal::start();
    for game in GameKey::compiled() {
        let path = format!("{}/clients/messages/en/{game}.ftl", env!("CARGO_MANIFEST_DIR"));
        let catalogue = std::fs::read_to_string(path).unwrap();
        let message = |name: &str| {
            let found = catalogue.lines().find_map(|line| line.strip_prefix(&format!("{game}-{name} =")));
            found.unwrap_or_else(|| panic!("{game}-{name} is missing")).trim()
        };
        let schema = game.info().options;
        let options = schema.get("properties").and_then(|options| options.as_object()).into_iter().flatten();
        let labels = options.map(|(option, _)| format!("option-{option}"));
        for name in ["tagline", "rules", "typing"].map(String::from).into_iter().chain(labels) {
            message(&name);
        }

        ana.follow(&["New PVE game", message("name"), "Against bots", "Start"]);
        let table = ana.wait_for("Esc menu");
        assert!(!table.contains("cannot draw") && !table.contains(&format!("{game}-")), "{table}");
        ana.enter("/home");
    }
}

#[test]
fn each_is_played_in_the_line_mode_in_spanish_and_ascii() {
    let turn = |game| format!("game {game}\npractice 1\n/hint\n\n/leave\n");
    let script: String = GameKey::compiled().map(turn).collect();
    let said = transcript_at(&Computer::new().with("LANG", "es_ES.UTF-8"), &["--ascii"], &script);
    assert_eq!(said.matches("\nPista: ").count(), GameKey::compiled().count(), "{said}");
    // A message that is missing shows as its id.
    assert!(said.is_ascii() && GameKey::compiled().all(|game| !said.contains(&format!("{game}-"))), "{said}");
}

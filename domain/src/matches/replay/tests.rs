use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::{Flaw, Gap, Replay, Ruling};
use crate::game::BotRng;
use crate::games::GameKey;
use crate::games::conformance::finished_matches;
use crate::matches::testing::{Rig, content};
use crate::words::Dictionary;
use crate::{Content, Language};

fn replays(game: GameKey) -> Vec<Replay> {
    static PLAYED: [OnceLock<Vec<Replay>>; GameKey::ALL.len()] = [const { OnceLock::new() }; _];
    PLAYED[game as usize].get_or_init(|| finished_matches(game).iter().map(Rig::replay).collect()).clone()
}

/// The path of every number, text and boolean, as a JSON pointer.
fn leaves(value: &Value, path: &str) -> Vec<String> {
    let under = |(name, inner): (String, &Value)| leaves(inner, &format!("{path}/{name}"));
    match value {
        Value::Array(items) => (0..).map(|index| format!("{index}")).zip(items).flat_map(under).collect(),
        Value::Object(fields) => fields.keys().cloned().zip(fields.values()).flat_map(under).collect(),
        Value::Null => Vec::new(),
        _ => vec![path.to_owned()],
    }
}

/// The same for a card wherever it lies in a list: `/table/view/secrets/hands/*/*`.
fn kind(pointer: &str) -> String {
    let parts = pointer.split('/').map(|part| if part.parse::<usize>().is_ok() { "*" } else { part });
    parts.collect::<Vec<_>>().join("/")
}

/// The replay with one leaf of one step changed to another value that still reads as a step, if there is any.
fn forged(honest: &Replay, index: usize, pointer: &str, rng: &mut BotRng) -> Option<Replay> {
    let step = json!(honest.steps[index]);
    let candidates = match step.pointer(pointer)? {
        Value::Bool(is_so) => vec![json!(!is_so)],
        Value::Number(number) => vec![json!(number.as_i64()? ^ 1), json!(rng.random_range(0..256))],
        Value::String(text) => {
            let swaps = text.char_indices().take(3).flat_map(|(at, old)| {
                ['H', 'S', 'a', 'b', '1', '2']
                    .map(|new| format!("{}{new}{}", &text[..at], &text[at + old.len_utf8()..]))
            });
            swaps.map(Value::from).collect()
        }
        _ => return None,
    };
    let changed = candidates.into_iter().find_map(|candidate| {
        let mut copy = step.clone();
        *copy.pointer_mut(pointer)? = candidate;
        serde_json::from_value(copy).ok().filter(|read| *read != honest.steps[index])
    })?;
    let mut forged = honest.clone();
    forged.steps[index] = changed;
    Some(forged)
}

#[test]
fn every_honest_replay_passes_whatever_happened_in_it() {
    let mut rulings = BTreeSet::new();
    for &game in GameKey::ALL {
        for honest in replays(game) {
            let read: Replay = serde_json::from_str(&serde_json::to_string(&honest).unwrap()).unwrap();
            let audit = read.audit(content()).unwrap_or_else(|flaw| panic!("{game}: {flaw:?}"));
            assert_eq!((audit.steps, audit.gap), (honest.steps.len(), None), "{game}");
            let all = honest.steps.iter().flat_map(|step| &step.rulings);
            rulings.extend(all.map(|ruling| json!(ruling)["type"].as_str().unwrap().to_owned()));
        }
    }
    assert_eq!(Vec::from_iter(rulings), ["deal", "late", "leave", "proceed", "undo"]);
}

#[test]
fn one_changed_value_is_rejected_wherever_a_table_or_a_move_shows_it() {
    let (mut rng, mut met, mut tried) = (BotRng::seed_from_u64(0), BTreeMap::new(), BTreeSet::new());
    for &game in GameKey::ALL {
        let mut all = replays(game);
        all.sort_by_key(|replay| replay.steps.len());
        for honest in all {
            let last = honest.steps.len() - 1;
            for index in [rng.random_range(0..=last), last, 0] {
                let step = json!(honest.steps[index]);
                for pointer in [leaves(&step["table"], "/table"), leaves(&step["move"], "/move")].concat() {
                    // Each kind of place is forged at the first, tenth and hundredth time that it is met.
                    let place = format!("{game}{}", kind(&pointer));
                    let times = met.entry(place.clone()).and_modify(|times| *times += 1).or_insert(1);
                    let is_due = [1, 10, 100].contains(times);
                    if let Some(forged) = is_due.then(|| forged(&honest, index, &pointer, &mut rng)).flatten()
                    {
                        let audit = forged.audit(content());
                        assert!(!audit.is_ok_and(|it| it.gap.is_none()), "{game}: step {index}, {pointer}");
                        tried.insert(place);
                    }
                }
            }
        }
    }
    let chance = [
        "crazy_eights/table/view/secrets/stock/*",
        "crazy_eights/table/view/secrets/hands/*/*",
        "crazy_eights/table/view/recent/*/what/card",
        "crazy_eights/move/action/card",
        "pucherin/table/view/recent/*/what/dice/*",
        "minesweeper/table/view/secrets/mines/*",
        "minesweeper/table/view/field/*",
        "wordle/table/view/secrets/answer",
        "wordle/table/view/ending/answer",
        "blackjack/table/view/secrets/hole_card",
        "blackjack/table/view/places/*/hands/*/cards/*",
        "trivia/table/view/question/text",
        "trivia/table/view/secrets/order/*",
        "battleship/table/view/secrets/fleets/*/*/bow",
    ];
    let missed: Vec<_> = chance.iter().filter(|&&place| !tried.contains(place)).collect();
    assert!(missed.is_empty(), "never changed: {missed:?}, among {tried:#?}");
}

#[test]
fn a_whole_match_dealt_from_another_seed_or_other_entropy_is_rejected() {
    for &game in GameKey::ALL {
        let all = replays(game);
        // Not every script has chance.
        let is_brisca = |replay: &Replay| json!(replay.setup)["options"]["key"] == "brisca";
        let longest = all.iter().max_by_key(|replay| (is_brisca(replay), replay.steps.len())).unwrap();
        let has_chance = !longest.audit(content()).unwrap().draws.is_empty();
        assert_eq!(has_chance, game.has_chance(), "{game}");

        let mut uncommitted = longest.clone();
        uncommitted.fairness.seed = Some("00".repeat(32));
        assert_eq!(uncommitted.audit(content()), Err(Flaw::Seed));

        let mut salted = longest.clone();
        salted.fairness.entropy.push("more".into());
        assert_eq!(salted.audit(content()).is_err(), has_chance, "{game}");
    }
}

#[test]
fn a_flaw_names_its_place() {
    let mut forged = json!(replays(GameKey::CrazyEights)[1]);
    let stock = forged["steps"][0]["table"]["view"]["secrets"]["stock"].as_array_mut().unwrap();
    let (expected, found) = (stock[2].to_string(), stock[3].to_string());
    stock.swap(2, 3);
    assert_eq!(
        serde_json::from_value::<Replay>(forged).unwrap().audit(content()),
        Err(Flaw::Differs { path: "steps[0].table.view.secrets.stock[2]".into(), found, expected })
    );
}

#[test]
fn missing_steps_and_another_result_are_rejected() {
    let is_plain = |replay: &Replay| replay.audit(content()).unwrap().result_follows;
    let honest = replays(GameKey::TicTacToe).into_iter().find(is_plain).unwrap();
    let forgeries: [fn(&mut Replay); 6] = [
        |replay| drop(replay.steps.remove(0)),
        |replay| drop(replay.steps.remove(2)),
        |replay| drop(replay.steps.pop()),
        |replay| replay.steps.clear(),
        |replay| replay.seats[0].wins += 1,
        |replay| replay.result.seats[0].rank += 1,
    ];
    for (number, forge) in forgeries.into_iter().enumerate() {
        let mut forged = honest.clone();
        forge(&mut forged);
        assert!(forged.audit(content()).is_err(), "forgery {number}");
    }
}

#[test]
fn no_muddle_of_steps_brings_a_panic() {
    let mut rng = BotRng::seed_from_u64(1);
    for &game in GameKey::ALL {
        let all = replays(game);
        let rulings: Vec<Ruling> =
            all.iter().flat_map(|it| &it.steps).flat_map(|it| it.rulings.clone()).collect();
        let mut rejected = 0;
        for mut muddled in all.iter().cycle().take(60).cloned() {
            muddled.steps.truncate(30);
            let other = all.choose(&mut rng).unwrap();
            let index = rng.random_range(0..muddled.steps.len());
            match rng.random_range(0..5) {
                0 => muddled.setup = other.setup.clone(),
                1 => muddled.seats.resize(rng.random_range(0..300), other.seats[0].clone()),
                2 => muddled.steps[index].elapsed_ms = u64::MAX,
                _ => muddled.steps[index].rulings.extend(rulings.sample(&mut rng, 3).cloned()),
            }
            rejected += usize::from(muddled.audit(content()).is_err());
        }
        assert!(rejected > 0, "{game}");
    }
}

#[test]
fn other_lists_of_words_and_questions_leave_a_gap_and_the_rest_is_checked() {
    let other = Dictionary::new("", ["abcd\nabcde\nabcdef\nabcdefg\n".repeat(7).leak(); 3]);
    let later =
        Language::ALL.into_iter().fold(Content::default(), |it, each| it.with_dictionary(each, other));
    let mut rng = BotRng::seed_from_u64(2);
    for (game, drawn) in [(GameKey::Wordle, "answer"), (GameKey::Trivia, "place")] {
        for honest in replays(game) {
            assert_eq!(honest.audit(&later).unwrap().gap, Some(Gap::Content), "{game}");
            if let last @ 1.. = honest.steps.len() - 1 {
                let forged = forged(&honest, last, &format!("/table/view/secrets/{drawn}"), &mut rng);
                assert!(forged.unwrap().audit(&later).is_err(), "{game}");
            }
        }
    }
}

#[test]
fn an_unknown_scheme_or_other_rules_are_never_called_checked() {
    let honest = replays(GameKey::Pucherin).remove(0);
    let later_rules = Replay { rules_version: 2, ..honest.clone() };
    assert_eq!(later_rules.audit(content()).unwrap().gap, Some(Gap::Rules { ours: 1 }));
    let mut later_scheme = honest;
    later_scheme.fairness.scheme = "tapete-chacha20-2".into();
    assert_eq!(later_scheme.audit(content()).unwrap().gap, Some(Gap::Scheme));
}

//! Each mistake in a script is named, with its line.

use super::contract::race;
use super::*;

fn fault_in(text: &str) -> String {
    let checked = load(text).and_then(|program| check(&program, 50).map_err(|flop| flop.fault));
    checked.map_or_else(|fault| fault.to_string(), |_| "none".into())
}

#[test]
fn each_mistake_gets_its_cause_and_its_line() {
    let scene = |part: &str| format!("scene: () => ({{ parts: [{part}] }})");
    let row = |item: &str| scene(&format!("{{ type: 'row', items: [{item}] }}"));
    let cases = [
        ("play( {", "line 8: SyntaxError"),
        ("api: 2", "api must be 1, not 2"),
        ("key: 'wordle'", "the key wordle is taken"),
        ("key: 'My game'", "key: a key is 2 to 32"),
        ("seats: [2, 9]", "seats must be [fewest, most], from 1 to 8"),
        ("options: { size: 3 }", "options.size must list"),
        ("words: { en: {} }", "words needs a name"),
        (
            "words: { en: { name: 'a', won: '\\x1b[31m' } }",
            "words.en.won: a text cannot hold the control character U+001B",
        ),
        ("scene: 3", "scene must be a function"),
        ("play() {\nthrow new Error('boom'); }", "line 8: in play: boom"),
        ("play(state) {\nstate.missing.n = 1; }", "line 8: in play: TypeError"),
        ("play() {\nMath.random(); }", "line 8: in play: there is no Math.random"),
        ("play() { for (;;); }", "line 7: in play: it ran for over 300ms (limits.script_time)"),
        ("play() { for (;;) try { for (;;); } catch {} }", "line 7: in play: it ran for over"),
        ("play() { this.play(); }", "line 7: in play: RangeError: Maximum call stack"),
        ("play() { 'x'.repeat(1e8); }", "line 7: in play: it needs over 67108864 bytes of memory"),
        (
            "play(state) { state.hidden = 'x'.repeat(70000); }",
            "line 7: in play: the state (limits.script_state_size) has 70",
        ),
        (
            "play(state) { for (let i = 0; i < 70; i++) state.shared = [state.shared]; }",
            "line 7: in play: the state is nested",
        ),
        ("play(state) { state.shared.seen = new Set(); }", "the state has a Set at \"seen\""),
        ("play(state) { state.shared.n = NaN; }", "the state has NaN at \"n\""),
        ("play(state) { state.round = 1; }", "line 7: in play: the state: unknown field `round`"),
        ("play: (state) => ({ ...state })", "it must change the state that it is given"),
        ("play(state) { state.turn = []; }", "line 7: in play: turn is empty, and scores is not set"),
        ("play(state) { state.turn = [2]; }", "turn has seat 2"),
        ("play(state) { state.scores = [1]; }", "scores must have a number for each of the 2 seats"),
        ("play(state) { state.own = [1]; }", "own must have a value for each of the 2 seats"),
        (
            "play(state, seat, move, cx) { cx.random.below(0); }",
            "line 7: in play: RangeError: random.below takes",
        ),
        (
            "play(state, seat, move, cx) { cx.say('went'); }",
            "\"went\" is said with no argument for its {seat}",
        ),
        ("play(state, seat, move, cx) { cx.say('wnet', { seat }); }", "words has no \"wnet\""),
        ("play() {}", "line 7: in play: the game does not end"),
        ("setup() {}", "line 7: in setup: the state: expected an object with shared and turn"),
        ("moves: () => []", "line 7: in moves: seat 0 is awaited, and so needs 1 to 2000 moves, not 0"),
        ("moves: () => [1]", "in moves: it must give a list of strings"),
        ("scene: () => ({})", "line 7: in scene: missing field `parts`"),
        (
            &scene("{ type: 'hexes' }"),
            "in scene: parts[0]: type must be grid, row, map or text, not \"hexes\"",
        ),
        (&scene("{ type: 'map', places: [{}] }"), "parts[0].places[0]: a place needs x and y"),
        (&scene("{ type: 'map', places: [], links: [[0, 1]] }"), "parts[0].links: a link joins"),
        (&scene("{ type: 'text', text: 'x'.repeat(70000) }"), "the scene (limits.script_scene_size) has"),
        (&row("{ disc: 2 }"), "parts[0].items[0]: there is no seat 2 among 2"),
        (&row("{ die: 7 }"), "a die is 1 to 6"),
        (&row("{ disc: 0, card: 'KC' }"), "an item has only one of"),
        ("scene: () => ({ status: `${kept++}`, parts: [] })", "line 1: the global `kept` changes"),
        (
            "setup() { kept = 5; return { shared: { n: 0 }, turn: [0] }; }, moves: () => [`${kept}`]",
            "line 1: the global `kept` changes",
        ),
        ("guess: ({ turn }) => ({ shared: {}, turn })", "line 7: in guess: its `shared` does not fit"),
        ("setup: () => ({ shared: {}, turn: [0], scores: [0, 0] })", "line 7: in setup: it sets `scores`"),
        ("backdrop: () => [{ x: 1 }]", "line 7: in backdrop: places[0]: a place needs x and y"),
        ("backdrop: () => [{ x: 1, y: 1, move: '1' }]", "in backdrop: it never changes"),
        ("play(state) { state.shared.n = '\\ud800'; }", "in play: the state: shared"),
        ("option: {}", "`option` means nothing here; is it `options`?"),
        (&row("{ disk: 0 }"), "in scene: `disk` means nothing here; is it `disc`?"),
        (&row("{ mvoe: '1' }"), "is it `move`?"),
        ("bot: () => '3'", "line 7: in bot: \"3\" is not a legal move"),
        ("estimate: () => 2, moves: () => ['0.1', '0.2']", "estimate gave 2"),
    ];
    let missed = cases.iter().map(|(fields, wanted)| (fields, wanted, fault_in(&race(fields))));
    let missed = Vec::from_iter(missed.filter(|(_, wanted, said)| !said.contains(*wanted)));
    assert!(missed.is_empty(), "{missed:#?}");
    assert_eq!(fault_in(&race("")), "none");
}

#[test]
fn what_is_no_game_is_refused() {
    assert!(fault_in("const game = {};").contains("must `export default` an object"));
    assert!(fault_in("import fs from 'fs'; export default {};").contains("no imports"));
    assert!(fault_in("for (;;);").contains("it ran for over"));
    assert!(fault_in("\0").contains("NUL") || fault_in("\0").contains("SyntaxError"));
    assert!(fault_in(&" ".repeat(300_000)).contains("limits.script_size"));
}

#[test]
fn the_moves_that_led_to_a_fault_are_given() {
    let text = race(
        "moves: () => ['1'], scene({ shared }) { if (shared.n === 3) throw 'three'; return { parts: [] }; }",
    );
    let flop = check(&load(&text).unwrap(), 0).unwrap_err();
    assert!(flop.to_string().ends_with("after these 3 moves (seat:move):\n  0:1 1:1 0:1"), "{flop}");
}

#[test]
fn markup_and_a_cache_are_allowed() {
    let text = race("words: { en: { name: '<b>Race</b>' } }, moves: () => (kept ||= ['1', '2'])");
    assert_eq!(
        check(&load(&text).unwrap(), 0).unwrap().notes,
        [
            "words.en.name has markup, which players will see as text",
            "line 1: the global `kept` changes, and is reset after each call"
        ]
    );
}

#[test]
fn ordinary_javascript_and_fields_of_ones_own_are_allowed() {
    for fields in [
        "scene(view) { view.own ??= { hand: [] }; return { parts: [{ type: 'row', items: view.own.hand }] }; }",
        "scene: () => ({ parts: [{ type: 'text', text: null }, { type: 'row', items: [{ disc: 0, owner: 1 }] }] })",
        "guess: ({ shared, turn }) => structuredClone({ shared, turn })",
        "words: { en: { name: 'Race', rules: 'One\\n\\tTwo' } }",
        "setup: ({ starter }) => ({ shared: { n: 0, starter }, turn: [starter] }), play(state, seat, move, cx) {
           if (cx.starter !== state.shared.starter) throw 'another starter';
           state.turn = [1 - seat];
           if (++state.shared.n > 3) state.scores = [0, 1];
         }",
    ] {
        assert_eq!(fault_in(&race(fields)), "none", "{fields}");
    }
}

#[test]
fn a_match_remembers_nothing_outside_its_state() {
    for count in [
        "++kept",
        "seen.push(0)",
        "met.add(met.size).size",
        "(this.n = (this.n ?? 0) + 1)",
        "(globalThis.n = (globalThis.n ?? 0) + 1)",
        "(game.n = (game.n ?? 0) + 1)",
    ] {
        let fields = format!(
            "play(state) {{ state.shared.n = {count}; }}, scene() {{ return {{ status: `${{{count}}}`, parts: [] }}; }}"
        );
        let mut text = format!("const seen = [], met = new Set();\n{}", race(&fields));
        if count.contains("game.") {
            // Too large to be watched as a variable.
            let named = format!("const game = {{ padding: '{}',", "x".repeat(2_000));
            text = text.replace("export default {", &named) + "\nexport default game;";
        }
        let program = load(&text).unwrap();
        let mut bout = Bout::deal(&program, json!({}), 2, 0);
        (0..3).for_each(|_| bout.play(0, "1").unwrap());
        let view = bout.view(0);
        assert_eq!((&view.data.shared["n"], json!(view.scene.status)), (&json!(1), json!("1")), "{count}");
    }
}

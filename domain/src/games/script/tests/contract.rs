//! What `docs/scripts.md` promises an author.

use serde_json::json;

use super::*;
use crate::game::Status;
use crate::{Language, Level, Outcome};

const HIGHER: &str = include_str!("higher.js");

/// A race to 4, by ones and twos, with these fields laid over it.
pub(super) fn race(fields: &str) -> String {
    format!(
        "let kept = 0;
export default {{ api: 1, key: 'race', seats: [2, 2], words: {{ en: {{ name: 'Race', went: '{{seat}} went' }} }},
setup: () => ({{ shared: {{ n: 0 }}, turn: [0] }}),
moves: () => ['1', '2'],
play(state, seat, move) {{ state.shared.n += +move; state.turn = [1 - seat]; if (state.shared.n >= 4) state.scores = [1 - seat, seat]; }},
scene: () => ({{ parts: [] }}),
{fields}
}};"
    )
}

fn bout(fields: &str) -> Bout {
    Bout::deal(&load(&race(fields)).unwrap(), json!({}), 2, 0)
}

fn clocks(bout: &Bout) -> Vec<(u8, u32)> {
    bout.state.turns.iter().map(|turn| (turn.seat.0, turn.number)).collect()
}

#[test]
fn each_viewer_gets_its_own_drawer_and_a_secret_move_is_not_told() {
    let mut bout = Bout::deal(&load(HIGHER).unwrap(), json!({"cards": 1}), 2, 0);
    let [first, second] = [0, 1].map(|seat| bout.view(seat).moves.remove(0));
    assert_eq!(bout.play(0, &second), Err("not_offered"));
    bout.play(0, &first).unwrap();
    let spectator = json!(Script::view(&bout.state, Viewer::Spectator));
    let data = json!({
        "seat": null, "seats": 2, "options": {"cards": 1}, "shared": {"tricks": [0, 0]}, "own": null, "turn": [1], "scores": null,
    });
    assert_eq!(
        (&spectator["data"], &spectator["scene"]),
        (&data, &json!({"seats": ["0", "0"], "parts": []}))
    );
    assert_eq!(spectator["recent"], json!([{"number": 1, "what": {"seat": 0}}]));
    assert_eq!(json!(bout.view(1).scene)["parts"][0]["items"], json!([{"card": second, "move": second}]));
    assert_eq!((bout.view(0).secrets, bout.view(0).moves.len()), (None, 0));
    let secrets = Script::view(&bout.state, Viewer::Replay).secrets.unwrap();
    assert_eq!((secrets.own[0]["laid"].to_string(), secrets.hidden.as_array().unwrap().len()), (first, 38));
}

#[test]
fn an_open_move_is_told_and_the_highest_score_wins() {
    let mut bout = bout("");
    bout.play(0, "2").unwrap();
    assert_eq!(json!(bout.view(1).recent[0].what), json!({"seat": 0, "move": "2"}));
    bout.play(1, "2").unwrap();
    let Status::Over(verdict) = Script::status(&bout.state) else { panic!("it goes on") };
    assert_eq!((verdict.winners, verdict.seats[0].outcome), (vec![Seat(1)], Outcome::Lost));
}

#[test]
fn a_clock_runs_on_while_others_act_and_across_own_moves_but_not_into_a_new_trick() {
    let mut higher = Bout::deal(&load(HIGHER).unwrap(), json!({}), 3, 0);
    let mut lay = |seat| {
        higher.play(seat, &higher.view(seat).moves[0]).unwrap();
        clocks(&higher)
    };
    assert_eq!([lay(1), lay(0), lay(2)], [vec![(0, 0), (2, 0)], vec![(2, 0)], vec![(0, 3), (1, 3), (2, 3)]]);

    let mut again = bout("play(state, seat, move, cx) { state.turn = 0; if (move === '2') cx.newTurn(); }");
    let mut go = |chosen| again.play(0, chosen).map(|()| clocks(&again)).unwrap();
    assert_eq!([go("1"), go("2")], [[(0, 0)], [(0, 2)]]);
}

#[test]
fn the_state_comes_back_to_the_digit_and_in_its_order() {
    let mut bout = bout(
        "setup: () => ({ shared: { z: 0.1 + 0.2, a: 1e-7 / 3 }, hidden: null, turn: [0] }),
         play(state) { state.shared = [Object.keys(state.shared), state.shared.z === 0.1 + 0.2, state.hidden === null]; }",
    );
    assert_eq!(bout.view(0).data.shared["a"], 1e-7 / 3.0);
    bout.play(0, "1").unwrap();
    assert_eq!(*bout.view(0).data.shared, json!([["z", "a"], true, true]));
}

#[test]
fn no_global_carries_a_secret_from_the_rules_or_from_another_viewer() {
    // On a built-in, where a change is not noticed and so lasts.
    let mut bout = bout(
        "setup() { Math.kept = 'stock'; return { shared: {}, own: ['ace', 'king'], turn: [0] }; }, play() {},
         scene({ own }) { const status = `${Math.kept ?? 0}`; Math.kept = own ?? Math.kept; return { status, parts: [] }; }",
    );
    bout.play(0, "1").unwrap();
    let viewers = [Viewer::Spectator, Viewer::Seat(Seat(0)), Viewer::Seat(Seat(1))];
    assert_eq!(
        json!(viewers.map(|it| Script::view(&bout.state, it).scene.status.clone())),
        json!(["0", "ace", "king"])
    );
}

#[test]
fn there_is_no_clock_and_no_chance_but_the_commitments() {
    let names =
        "[typeof Date, typeof Math.random, typeof performance, typeof WeakRef, typeof setTimeout, typeof os]";
    let draws = "[random.below(1000), random.shuffle([0, 1, 2, 3, 4])]";
    let bout = bout(&format!("setup: ({{ random }}) => ({{ shared: [{names}, {draws}], turn: [0] }})"));
    let (mut expected, mut list) = (bout.chance.at("script", 0), [0, 1, 2, 3, 4]);
    let first = expected.below(1000);
    expected.shuffle(&mut list);
    assert_eq!(*bout.view(0).data.shared, json!([vec!["undefined"; 6], [first, list]]));
}

#[test]
fn a_scene_reads_as_javascript_is_written_and_offers_only_legal_moves() {
    let bout = bout(
        "scene: () => ({ seats: [3, null], status: '', parts: [false, { type: 'grid', rows: [[
           { disc: null, move: 1, marked: 0, unknown: 1 }, null, { disc: 0, id: 7, move: '9', moves: { a1: 2, a2: 2, a3: 9 } },
         ]] }, { type: 'row', items: [null, { card: 17, id: 7, crown: 1 }] }] })",
    );
    let rows = json!([[{"move": "1"}, null, {"disc": 0, "id": "7", "moves": {"a1": "2"}}]]);
    let parts =
        json!([{"type": "grid", "rows": rows}, {"type": "row", "items": [{"card": "17", "crown": true}]}]);
    assert_eq!(json!(bout.view(0).scene), json!({"seats": ["3", ""], "parts": parts}));
    assert_eq!(json!(bout.view(1).scene)["parts"][0]["rows"], json!([[{}, null, {"disc": 0, "id": "7"}]]));
}

#[test]
fn a_text_is_a_word_or_itself_and_one_language_stands_in_for_the_other() {
    let words = json!({"en": {"took": "{seat} took {card} of {suit}{rest}", "cups": "cups"}, "es": {"cups": "copas"}});
    let words: Words = serde_json::from_value(words).unwrap();
    let say = |text| {
        words.say(Language::Es, &serde_json::from_value(text).unwrap(), &|_| Some("{card}".into()), &|_| None)
    };
    assert_eq!(say(json!(["took", {"seat": 1, "card": 7, "suit": "cups"}])), "{card} took 7 of copas{rest}");
    assert_eq!(say(json!("<b>{}</b>")), "<b>{}</b>");
}

#[test]
fn settings_are_filled_in_or_refused_by_name() {
    let program = load(HIGHER).unwrap();
    let pin = |asked: Value| program.manifest.pin(program.source.hash, asked.as_object().unwrap());
    assert_eq!(
        json!([pin(json!({})), pin(json!({"cards": 5.0}))].map(|it| it.unwrap().settings)),
        json!([{"cards": 3}, {"cards": 5}])
    );
    assert_eq!(
        pin(json!({"cards": 2})).unwrap_err().to_string(),
        "options.settings.cards must be one of [3,1,5]"
    );
    assert!(pin(json!({"card": 3})).unwrap_err().to_string().contains("has no \"card\""));
}

#[test]
fn a_check_finds_out_whether_bots_can_search() {
    let bots = |text: &str| check(&load(text).unwrap(), 0).unwrap().manifest.bots;
    assert_eq!(
        [HIGHER, &race(""), &race("bot: () => '2'")].map(bots),
        [Bots::Random, Bots::Search, Bots::Own]
    );
}

#[test]
fn the_search_finds_the_one_winning_move_even_if_the_script_scribbles_on_its_view() {
    let sharing =
        "moves({ shared }) { if (shared.seen) throw Error('seen'); shared.seen = true; return ['1', '2']; }";
    for fields in ["", sharing] {
        let bout = bout(fields);
        let program = Program { limits: Limits { effort: 5, ..bout.program.limits }, ..bout.program.clone() };
        for seed in 0..5 {
            let chosen =
                program.choose(&bout.view(0), Level::Hard, &mut rand::SeedableRng::seed_from_u64(seed));
            assert_eq!(chosen.unwrap().chosen, "1");
        }
    }
}

#[test]
fn a_backdrop_lies_under_the_first_map_of_every_scene() {
    let fields = "backdrop: ({ seats }) => [{ x: seats, y: 0, w: 1, h: 1, shaded: 0 }],
        scene: () => ({ parts: [
          { type: 'map', places: [{ x: 1, y: 1, move: '1' }, { x: 2, y: 2, move: 'no' }], links: [[0, 1]] },
          { type: 'map', places: [] },
        ] })";
    let mut bout = Bout::deal(&load(&race(fields)).unwrap(), json!({}), 2, 0);
    bout.play(0, "1").unwrap();
    let places = json!([{"x": 2, "y": 0, "w": 1, "h": 1}, {"move": "1", "x": 1, "y": 1}, {"x": 2, "y": 2}]);
    let parts = json!([{"type": "map", "places": places, "links": [[1, 2]]}, {"type": "map", "places": []}]);
    assert_eq!(json!(bout.view(1).scene)["parts"], parts);
}

#[test]
fn typed_arrays_are_there_for_a_script_that_names_them() {
    let fields = "scene: () => ({ status: new Uint8Array([300])[0], parts: [] })";
    let bout = Bout::deal(&load(&race(fields)).unwrap(), json!({}), 2, 0);
    assert_eq!(json!(bout.view(0).scene.status), "44");
}

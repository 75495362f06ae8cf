//! What holds for any scene.

use std::collections::BTreeSet;
use std::rc::Rc;

use crossterm::event::KeyCode;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use tapete_domain::games::{GameKey, Move};
use tapete_domain::steers_screen;
use tapete_messages::Language;

use crate::games::{AnyScreen, Context, Reply, screen};
use crate::paint::{Line, Look};
use crate::words::Words;

const ROOM: (usize, usize) = (80, 19);

/// The second of eight seats, on its turn.
fn table(parts: Value, moves: &[String], room: Option<(usize, usize)>) -> (Box<dyn AnyScreen>, Context) {
    let seat = json!({"kind": "bot", "name": "Bot", "level": "easy", "wins": 0, "local": false, "left": false, "away": false});
    let view = json!({
        "id": "7k3m9x2qfa", "version": 2, "status": "playing", "round": 1, "best_of": 1, "created_at": 0,
        "setup": {"game": "script", "options": {"key": "any"}}, "turn_seconds": 0, "practice": false,
        "visibility": "private", "creator_id": "p4f8d2k9x7m3q", "seats": vec![seat; 8], "you": 1,
        "waiting_for": [1], "can_undo": false, "rounds": [], "prompt": {"id": 1, "choices": []},
        "fairness": {"scheme": "", "commitment": "", "entropy": []},
        "table": {"game": "script", "view": {
            "key": "any", "scene": {"parts": parts}, "moves": moves, "recent": [], "has_own": false, "starter": 0,
            "data": {"seat": 1, "seats": 8, "options": {}, "shared": null, "own": null, "turn": [1], "scores": null},
        }},
    });
    let mut context =
        Context::new(Rc::new(Words::new(Language::English)), serde_json::from_value(view).unwrap());
    if let Some((columns, height)) = room {
        context.lay_out(columns, height);
    }
    let mut screen = screen(GameKey::Script);
    screen.update(&context);
    (screen, context)
}

fn sent(reply: Reply<Move>) -> Option<String> {
    if let Reply::Send(Move::Script(action)) = reply { Some(action.chosen) } else { None }
}

fn text(lines: Vec<Line>) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}

/// Every move that Tab, Enter and Esc can make.
fn reachable(screen: &mut dyn AnyScreen, context: &Context, stops: usize) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for _ in 0..stops {
        found.extend(sent(screen.press(KeyCode::Enter, context)));
        if screen.is_midway() {
            for _ in 0..2 {
                found.extend(sent(screen.press(KeyCode::Enter, context)));
                screen.press(KeyCode::Tab, context);
            }
            screen.press(KeyCode::Esc, context);
        }
        screen.press(KeyCode::Tab, context);
    }
    found
}

fn item() -> impl Strategy<Value = Value> {
    let words = || select(&["", "x", "日本\n語", "a rather long text, as some scripts have"][..]);
    let kind = prop_oneof![
        (0..8, any::<bool>()).prop_map(|(disc, crown)| json!({"disc": disc, "crown": crown})),
        select(&["10H", "12-cups", "?", "17", ""][..]).prop_map(|card| json!({"card": card})),
        select(vec![json!(0), json!(5), json!(200), json!("?")]).prop_map(|die| json!({"die": die})),
        select(vec![json!([6, 3]), json!([18, 0]), json!("?")]).prop_map(|domino| json!({"domino": domino})),
        any::<u32>().prop_map(|count| json!({"count": count})),
        words().prop_map(|text| json!({"text": text})),
        Just(json!({})),
    ];
    let place = (-9.0..9.0, -3..30, prop::option::weighted(0.2, select(&[0.0, 1.0, 8.0][..])));
    let ground = (prop::option::weighted(0.2, 0..8), any::<[bool; 3]>());
    (kind, place, ground, prop::option::of(words())).prop_map(
        |(mut item, (x, y, side), (tint, [shaded, marked, turned]), label): (Value, (f64, _, _), _, _)| {
            let rest = json!({
                "x": x, "y": y, "w": side, "h": side, "tint": tint, "shaded": shaded, "marked": marked,
                "turned": turned, "label": label,
            });
            item.as_object_mut().unwrap().extend(rest.as_object().unwrap().clone());
            item
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 60, ..ProptestConfig::default() })]

    #[test]
    fn any_scene_fits_stays_text_and_loses_no_move(
        drafts in prop::collection::vec((0..3, any::<[bool; 2]>(), prop::collection::vec(item(), 0..14)), 0..4),
        room in select(&[ROOM, (24, 12), (200, 60)][..]),
    ) {
        let mut moves = vec!["pass".to_owned(), "/slash".to_owned()];
        let mut parts = Vec::new();
        for (part, (kind, [one, other], mut items)) in drafts.into_iter().enumerate() {
            for (index, item) in items.iter_mut().enumerate() {
                item["id"] = format!("p{part}i{index}").into();
                if index % 5 == 1 {
                    moves.push(format!("Play {part}.{index}"));
                    item["move"] = json!(moves.last());
                }
                if index % 10 == 1 {
                    moves.push(format!("Put {part}.{index}"));
                    item["moves"] = json!({format!("p{part}i0"): moves.last()});
                }
            }
            parts.push(match kind {
                0 => json!({"type": "grid", "rows": Vec::from_iter(items.chunks(if one { 3 } else { 13 })), "checkered": other, "flip": 1}),
                1 => json!({"type": "row", "items": items, "small": one, "chain": other, "label": "row"}),
                _ => json!({"type": "map", "places": items, "links": if one { json!([[0, 1], [2, 99]]) } else { json!([]) }}),
            });
        }

        let (mut live, context) = table(json!(parts), &moves, Some(room));
        let lines = live.draw(&context);
        prop_assert!(lines.len() <= context.height && lines.iter().all(|line| line.width() <= context.width), "{}", text(lines));
        prop_assert!(lines.iter().all(|line| !line.to_string().contains(steers_screen)));
        prop_assert_eq!(reachable(&mut *live, &context, moves.len()), BTreeSet::from_iter(moves.clone()));

        let (mut printed, context) = table(json!(parts), &moves, None);
        let printout = text(printed.draw(&context));
        for chosen in &moves {
            let typed = if chosen.starts_with('/') { format!("\"{chosen}\"") } else { chosen.to_uppercase() };
            prop_assert!(printout.contains(chosen), "{printout}");
            prop_assert_eq!(sent(printed.parse(&typed, &context)), Some(chosen.clone()));
        }
    }
}

#[test]
fn two_thousand_moves_are_narrowed_by_how_they_begin() {
    let moves = Vec::from_iter((0..2000).map(|number| format!("bid {number}")));
    let (mut screen, context) = table(json!([]), &moves, Some(ROOM));
    assert!(text(screen.draw(&context)).contains("2000 moves"));
    screen.press(KeyCode::End, &context);
    assert!(text(screen.draw(&context)).contains("[bid 1999]"));
    assert!(matches!(screen.parse("BID 1", &context), Reply::Send(_)));

    let moves = Vec::from_iter((0..2000).map(|number| format!("{number:04}!")));
    let (mut screen, context) = table(json!([]), &moves, Some(ROOM));
    assert!(matches!(screen.parse("173", &context), Reply::Handled));
    screen.press(KeyCode::Right, &context);
    assert_eq!(sent(screen.press(KeyCode::Enter, &context)).unwrap(), "1731!");
    screen.press(KeyCode::Esc, &context);
    assert!(text(screen.draw(&context)).contains("2000 moves"));
}

#[test]
fn the_largest_grid_scrolls_to_its_cursor() {
    let mut rows = vec![vec![json!({}); 26]; 26];
    (rows[0][0], rows[25][25]) = (json!({"move": "a1"}), json!({"move": "z26"}));
    let (mut screen, context) =
        table(json!([{"type": "grid", "rows": rows}]), &["a1".into(), "z26".into()], Some(ROOM));
    assert!(text(screen.draw(&context)).contains("\na [+"));
    screen.press(KeyCode::Down, &context);
    let seen = text(screen.draw(&context));
    assert!(
        seen.lines().any(|row| row.starts_with('z') && row.ends_with("[+")) && seen.contains('▲'),
        "{seen}"
    );
}

#[test]
fn eight_seats_and_their_kings_differ_with_no_colour_in_ascii() {
    let discs = (0..16).map(|number| json!({"disc": number / 2, "crown": number % 2 == 1}));
    let (screen, context) = table(json!([{"type": "row", "items": Vec::from_iter(discs)}]), &[], Some(ROOM));
    let row =
        Look { colour: false, ascii: true, colour_blind: false }.text(screen.draw(&context).pop().unwrap());
    assert!(BTreeSet::from_iter(row.split_whitespace()).len() == 16 && !row.contains('?'), "{row}");
}

#[test]
fn a_line_is_the_move_that_it_spells_best() {
    let moves = ["a", "A", "Ab", "aB", "-1", "f1xd3", "leave"].map(String::from);
    let mut rows = vec![vec![json!({}); 3]; 6];
    rows[5][0] = json!({"disc": 1, "moves": {"d3": "f1xd3"}});
    let (mut screen, context) = table(json!([{"type": "grid", "rows": rows}]), &moves, None);
    for (typed, meant) in [("A", "A"), ("a", "a"), ("F1-D3", "f1xd3"), ("f1 d3", "f1xd3"), ("Leave", "leave")]
    {
        assert_eq!(sent(screen.parse(typed, &context)).as_deref(), Some(meant));
    }
    assert!(screen.may_be_move("leave", &context) && !screen.may_be_move("hint", &context));
    assert!(matches!(screen.parse("1", &context), Reply::Ignored));
    assert!(["AB", "b2"].iter().all(|typed| matches!(screen.parse(typed, &context), Reply::Refuse(_))));
    assert!(matches!(screen.parse("f1", &context), Reply::Handled));
    assert_eq!(sent(screen.parse("d3", &context)).unwrap(), "f1xd3");
}

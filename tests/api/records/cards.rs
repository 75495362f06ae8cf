//! The games of cards and dice.

use serde_json::{Value, json};

use super::script::{ANA, BOTH, Played, Script, first_choice, list, number, percent};

pub(super) async fn crazy_eights(script: &mut Script) {
    for _ in 0..3 {
        let game = script.duel(json!({}), true, |_, seen| first_choice(seen)).await;
        for seat in BOTH {
            let is_eight =
                |action: &&Value| action["card"].as_str().is_some_and(|card| card.starts_with('8'));
            script.add(seat, "eights_played", game.actions(seat).filter(is_eight).count() as f64);
        }
        if let Some(winner) = game.winner() {
            let turns = game.actions(winner).filter(|action| action["type"] != "draw").count();
            script.note(winner, "fewest_turns", turns as f64, f64::min);
        }
    }
}

pub(super) async fn pucherin(script: &mut Script) {
    let count_pots = |script: &mut Script, game: &Played| {
        let mut pot = 0.0;
        for (seat, _, view) in &game.moves {
            let is_last = !view["ending"].is_null();
            let now = number(&list(&view["board"]).iter().find(|cell| cell["number"] == 7).unwrap()["chips"]);
            script.add(*seat, "pots_won", f64::from(now < pot && !is_last));
            pot = now;
        }
    };
    for _ in 0..2 {
        let game = script.duel(json!({}), true, |_, seen| first_choice(seen)).await;
        count_pots(script, &game);
        BOTH.into_iter().for_each(|seat| {
            script.note(seat, "most_points", number(&game.view()["points"][seat]), f64::max)
        });
    }
    script.rank("pots_won", "pots_won", |pots| pots > 0.0);
    // Alone she takes all fifty, which is no record.
    let game = script.alone(json!({}), |_, seen| first_choice(seen)).await;
    count_pots(script, &game);
}

pub(super) async fn blackjack(script: &mut Script) {
    let mut turn = 0;
    let mut choose = |_: usize, seen: &Value| {
        turn += 1;
        match list(&seen["prompt"]["choices"]) {
            [] => json!({"type": "bet", "amount": 11}),
            choices => choices[turn % choices.len()]["action"].clone(),
        }
    };
    let mut games = vec![
        script.duel(json!({}), true, &mut choose).await,
        script.duel(json!({}), true, &mut choose).await,
    ];
    let chips = |game: &Played, seat: usize| number(&game.view()["places"][seat]["chips_tenths"]) / 10.0;
    for (game, seat) in games.iter().flat_map(|game| BOTH.map(|seat| (game, seat))) {
        script.note(seat, "most_chips", chips(game, seat), f64::max);
    }
    games.push(script.alone(json!({"chips": 50_000}), &mut choose).await);
    script.note(ANA, "most_chips", chips(&games[2], ANA), f64::max);

    for seat in BOTH {
        let games = || games.iter().filter(|game| seat < list(&game.view()["places"]).len());
        let net = |game: &Played| {
            number(&game.view()["places"][seat]["chips_tenths"])
                - 10.0 * number(&game.view()["rules"]["chips"])
        };
        script.set(seat, "net_result", Some(games().map(net).sum::<f64>() / 10.0));
        let hands: Vec<&Value> = games().flat_map(|game| settled_hands(game, seat)).collect();
        let won = hands.iter().filter(|hand| number(&hand["settlement"]["net_tenths"]) > 0.0).count();
        script.set(seat, "win_rate", percent(won, hands.len()));
        script.set(
            seat,
            "naturals",
            Some(hands.iter().filter(|hand| hand["status"] == "natural").count() as f64),
        );
        let standing = hands.iter().filter(|hand| number(&hand["total"]["value"]) <= 21.0);
        script.set(
            seat,
            "best_hand",
            standing.map(|hand| list(&hand["cards"]).len() as f64).reduce(f64::max),
        );
        let decisions: Vec<_> =
            games().flat_map(|game| game.actions(seat)).filter(|it| it["type"] != "bet").collect();
        for decision in ["hit", "stand", "double", "split", "surrender"] {
            let count = decisions.iter().filter(|it| it["type"] == decision).count();
            script.set(seat, &format!("decisions/{decision}"), percent(count, decisions.len()));
        }
    }
}

/// A deal's hands stay on the table until the next, so they are in the last view that has its number.
fn settled_hands(game: &Played, seat: usize) -> impl Iterator<Item = &Value> {
    let deals = game.moves.chunk_by(|one, next| one.2["hands_dealt"] == next.2["hands_dealt"]);
    deals.flat_map(move |views| list(&views[views.len() - 1].2["places"][seat]["hands"]))
}

use serde_json::{Value, json};

use super::script::{ANA, BOTH, Played, Script, list, mean, number, percent};

/// Digs beside a number whose mines are all known, or else the first cell that may be safe.
fn dig(_: usize, seen: &Value) -> Value {
    let rows: Vec<&[u8]> =
        list(&seen["table"]["view"]["board"]).iter().map(|it| it.as_str().unwrap().as_bytes()).collect();
    let cells =
        Vec::from_iter((0..rows.len()).flat_map(|row| (0..rows[0].len()).map(move |column| (row, column))));
    let hidden = Vec::from_iter(cells.iter().copied().filter(|&(row, column)| rows[row][column] == b'#'));
    let clue = |&(row, column): &(usize, usize)| {
        let near = hidden.iter().copied().filter(|it| it.0.abs_diff(row) <= 1 && it.1.abs_diff(column) <= 1);
        Some((char::from(rows[row][column]).to_digit(10)? as usize, Vec::from_iter(near)))
    };
    let clues: Vec<_> = cells.iter().filter_map(clue).collect();
    let mines: Vec<_> =
        clues.iter().filter(|(count, near)| near.len() == *count).flat_map(|it| &it.1).collect();
    let solved =
        clues.iter().filter(|(count, near)| near.iter().filter(|it| mines.contains(it)).count() == *count);
    let (row, column) = *solved.flat_map(|it| &it.1).chain(&hidden).find(|it| !mines.contains(it)).unwrap();
    json!({"type": "dig", "cell": format!("{}{}", char::from(b'a' + row as u8), column + 1)})
}

pub(super) async fn minesweeper(script: &mut Script) {
    let mut games: Vec<Played> = Vec::new();
    while games.iter().filter(|game| game.winner().is_some()).count() < 2 {
        games.push(script.alone(json!({}), dig).await);
    }
    let time = |game: &Played| {
        game.winner()
            .filter(|_| game.moves.len() > 1)
            .map(|_| number(&game.view()["progress"][ANA]["time_ms"]))
    };
    script.rank_runs("best_time_beginner", games.iter().map(time));
    // Ana moves for as long as she can, so Ben digs only once she has blown up.
    let reckless = |seat: usize, seen: &Value| match seat {
        ANA => dig_anywhere(seen),
        _ => dig(seat, seen),
    };
    games.push(script.duel(json!({"board": "expert"}), true, reckless).await);
    let timed = games.len();
    games.push(
        script
            .alone(json!({"board": "custom", "rows": 1, "columns": 2, "mines": 1, "no_guess": false}), dig)
            .await,
    );
    games.push(script.alone(json!({}), |_, _| Value::Null).await);

    for seat in BOTH {
        let (mut clears, mut rounds) = (0, 0);
        for (index, game) in games.iter().enumerate() {
            let Some(progress) = game.view()["progress"].get(seat) else { continue };
            let is_clear = progress["status"] == "cleared";
            (clears, rounds) = (clears + usize::from(is_clear), rounds + 1);
            if is_clear && index < timed && game.actions(seat).count() > 1 {
                let figure = format!("best_time/{}", game.end["setup"]["options"]["board"].as_str().unwrap());
                script.note(seat, &figure, number(&progress["time_ms"]), f64::min);
            }
        }
        script.set(seat, "clear_rate", percent(clears, rounds));
    }
}

fn dig_anywhere(seen: &Value) -> Value {
    let mut rows = list(&seen["table"]["view"]["board"]).iter().zip('a'..);
    let cell = rows.find_map(|(squares, row)| Some(format!("{row}{}", squares.as_str()?.find('#')? + 1)));
    json!({"type": "dig", "cell": cell})
}

/// Whether a word may be the answer, as far as the green letters and the others' places tell.
fn fits(word: &str, guess: &Value) -> bool {
    let tried = guess["word"].as_str().unwrap().chars().zip(list(&guess["marks"]));
    word.chars().zip(tried).all(|(letter, (tried, mark))| {
        (letter == tried) == (mark == "correct") && (mark != "present" || word.contains(tried))
    })
}

pub(crate) fn possible_words<'a>(
    answers: &'a Value,
    seen: &'a Value,
) -> impl DoubleEndedIterator<Item = &'a str> {
    let guesses = list(&seen["table"]["view"]["guesses"]);
    list(answers)
        .iter()
        .filter_map(Value::as_str)
        .filter(|word| guesses.iter().all(|guess| fits(word, guess)))
}

pub(super) async fn wordle(script: &mut Script) {
    let lists = script.players[ANA].get("/games/wordle/words").await;
    let guess = |seat: usize, seen: &Value| {
        let mut words = possible_words(&lists["answers"][0]["words"], seen);
        json!({"type": "guess", "word": if seat == ANA { words.next() } else { words.next_back() }})
    };
    let mut games = vec![script.duel(json!({}), true, guess).await];
    let time = |game: &Played| game.view()["ending"]["boards"][ANA]["found_ms"].as_f64();
    while games[1..].iter().rev().map_while(time).count() < 6 {
        games.push(script.alone(json!({}), guess).await);
    }
    script.rank_runs("best_time", games[1..].iter().map(time));
    games.push(script.alone(json!({}), |_, _| Value::Null).await);
    let standard = games.len();
    games.push(script.alone(json!({"attempts": 10}), guess).await);

    let (mut times, mut words) = ([vec![], vec![]], [0, 0]);
    for (index, game) in games.iter().enumerate() {
        if index == standard {
            script.rank("words_found", "words_found", |found| found > 0.0);
        }
        for seat in 0..list(&game.end["seats"]).len() {
            words[seat] += 1;
            let Some(time) = game.view()["ending"]["boards"][seat]["found_ms"].as_f64() else { continue };
            times[seat].push(time);
            script.add(seat, "words_found", 1.0);
            script.add(seat, &format!("attempts/{}", game.actions(seat).count()), 1.0);
            script.note(seat, "best_time", time, f64::min);
        }
    }
    for seat in BOTH {
        script.set(seat, "found_rate", percent(times[seat].len(), words[seat]));
        script.set(seat, "mean_word_time", mean(&times[seat]));
    }
    script.bests_probe = Some((json!({}), "record_ms"));
}

/// Most quizzes have one question, since a second comes only after a pause for reading.
pub(super) async fn trivia(script: &mut Script) {
    let pick = |seat: usize, _: &Value| json!({"type": "answer", "option": seat});
    let mut games = vec![script.duel(json!({"questions": 2}), true, pick).await];
    let is_hers = |game: &Played| number(&game.view()["scores"][ANA]["correct"]) > 0.0;
    while games.len() < 12 || !games[1..].iter().any(is_hers) {
        games.push(script.duel(json!({"questions": 1}), true, pick).await);
    }
    for seat in BOTH {
        let closed = games
            .iter()
            .flat_map(|game| &game.moves)
            .map(|it| &it.2)
            .filter(|view| !view["reveal"].is_null());
        let asked: Vec<&Value> = closed.collect();
        let accuracy = |test: &dyn Fn(&Value) -> bool| {
            let chosen = Vec::from_iter(asked.iter().filter(|view| test(&view["question"])));
            percent(chosen.iter().filter(|view| view["reveal"]["right"] == seat).count(), chosen.len())
        };
        script.set(seat, "accuracy", accuracy(&|_| true));
        for level in ["easy", "medium", "hard", "very_hard"] {
            script.set(
                seat,
                &format!("accuracy_by_difficulty/{level}"),
                accuracy(&|it| it["difficulty"] == level),
            );
        }
        let mut best = ("", 0.0);
        for category in "history science sports geography art entertainment technology general".split(' ') {
            let share = accuracy(&|question| question["category"] == category);
            script.set(seat, &format!("accuracy_by_category/{category}"), share);
            best = share.filter(|&share| share > best.1).map_or(best, |share| (category, share));
        }
        script.set(seat, &format!("best_category/{}", best.0), (best.1 > 0.0).then_some(best.1));
        let times =
            Vec::from_iter(asked.iter().map(|view| number(&view["reveal"]["answers"][seat]["time_ms"])));
        script.set(seat, "mean_answer_time", mean(&times));
        for score in games.iter().map(|game| &game.view()["scores"][seat]) {
            script.note(seat, "best_score", number(&score["points"]), f64::max);
            script.note(seat, "longest_streak", number(&score["longest_streak"]), f64::max);
            script.add(seat, "total_right", number(&score["correct"]));
        }
    }
    script.rank("total_right", "total_right", |right| right > 0.0);
    script.bests_probe = Some((json!({"questions": 1}), "own_best"));
}

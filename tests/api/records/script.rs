//! Ana and Ben at one game, with the records that they should have. None of the server's arithmetic is used.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::support::Server;
use crate::support::client::Client;

pub(super) const ANA: usize = 0;
pub(super) const BEN: usize = 1;
pub(super) const BOTH: [usize; 2] = [ANA, BEN];

/// Each player's value, if they have one.
pub(super) type Pair = [Option<f64>; 2];

pub(super) struct Script {
    game: &'static str,
    pub players: [Client; 2],
    pub finished: usize,
    /// The contest and the outcome of each one's matches.
    results: [Vec<(&'static str, String)>; 2],
    /// Mean and deviation.
    ratings: [(f64, f64); 2],
    rating_histories: [Vec<f64>; 2],
    rated_wins: [f64; 2],
    /// By `id`, or for a breakdown by `id/part`. One that is not here must be null or 0.
    figures: [BTreeMap<String, f64>; 2],
    tables: BTreeMap<String, Pair>,
    /// A request whose first view shows the scores to beat, and the field that does.
    pub bests_probe: Option<(Value, &'static str)>,
}

/// A match that has been played.
pub(super) struct Played {
    pub end: Value,
    /// Each move's seat, its action and the mover's view of the game just after it.
    pub moves: Vec<(usize, Value, Value)>,
}

impl Played {
    pub(super) fn view(&self) -> &Value {
        &self.end["table"]["view"]
    }

    pub(super) fn winner(&self) -> Option<usize> {
        self.end["result"]["winners"][0].as_u64().map(|seat| seat as usize)
    }

    pub(super) fn actions(&self, seat: usize) -> impl Iterator<Item = &Value> {
        self.moves.iter().filter(move |it| it.0 == seat).map(|it| &it.1)
    }
}

pub(super) fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is no number"))
}

pub(super) fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("{value} is no list"))
}

pub(super) fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| (values.iter().sum::<f64>() / values.len() as f64).round())
}

/// To one decimal.
pub(super) fn percent(part: usize, whole: usize) -> Option<f64> {
    (whole > 0).then(|| (1000.0 * part as f64 / whole as f64).round() / 10.0)
}

pub(super) fn first_choice(seen: &Value) -> Value {
    seen["prompt"]["choices"][0]["action"].clone()
}

impl Script {
    pub(super) async fn new(server: &Server, game: &'static str) -> Self {
        Self {
            game,
            players: [Client::guest(server, "Ana").await, Client::guest(server, "Ben").await],
            finished: 0,
            results: Default::default(),
            ratings: [(1500.0, 350.0); 2],
            rating_histories: Default::default(),
            rated_wins: [0.0; 2],
            figures: Default::default(),
            tables: BTreeMap::new(),
            bests_probe: None,
        }
    }

    /// Ana, in seat 0, against Ben.
    pub(super) async fn duel(
        &mut self,
        options: Value,
        is_standard: bool,
        choose: impl FnMut(usize, &Value) -> Value,
    ) -> Played {
        let path = self.create(options, &[json!({"kind": "open"})]).await;
        self.players[BEN].post(&format!("{path}/join"), json!({})).await;
        let played = self.play(&path, "pvp", choose).await;
        if is_standard && self.rating_histories[ANA].len() < 3 {
            self.rate(&played.end["result"]["seats"]);
        }
        played
    }

    pub(super) async fn alone(
        &mut self,
        options: Value,
        choose: impl FnMut(usize, &Value) -> Value,
    ) -> Played {
        let path = self.create(options, &[]).await;
        self.play(&path, "pve", choose).await
    }

    /// Ana leaves where `choose` gives null.
    pub(super) async fn against(
        &mut self,
        level: &str,
        choose: impl FnMut(usize, &Value) -> Value,
    ) -> Played {
        let path = self.create(json!({}), &[json!({"kind": "bot", "level": level})]).await;
        self.play(&path, "pve", choose).await
    }

    async fn create(&self, options: Value, others: &[Value]) -> String {
        let seats = [&[json!({"kind": "me"})], others].concat();
        let setup = json!({"game": self.game, "options": options});
        self.players[ANA].create(json!({"setup": setup, "seats": seats, "turn_seconds": 3600})).await
    }

    async fn play(
        &mut self,
        path: &str,
        contest: &'static str,
        mut choose: impl FnMut(usize, &Value) -> Value,
    ) -> Played {
        let people = if contest == "pvp" { 2 } else { 1 };
        let awaited = |seen: &Value| {
            list(&seen["waiting_for"]).iter().map(|it| number(it) as usize).find(|&it| it < people)
        };
        let (mut seen, mut moves) = (self.players[ANA].get(path).await, Vec::new());
        while seen["status"] != "finished" {
            let Some(seat) = awaited(&seen) else {
                let goes_on = |seen: &Value| seen["status"] == "finished" || awaited(seen).is_some();
                seen = self.players[ANA].await_reply(path, goes_on).await;
                continue;
            };
            let player = &self.players[seat];
            if seen["you"] != seat {
                seen = player.get(path).await;
            }
            let action = choose(seat, &seen);
            if action.is_null() {
                seen = player.post(&format!("{path}/leave"), json!({})).await;
                continue;
            }
            let body = json!({"prompt": seen["prompt"]["id"], "move": {"game": self.game, "action": action}});
            seen = player.post(&format!("{path}/moves"), body).await;
            moves.push((seat, action, seen["table"]["view"].clone()));
        }
        for seat in 0..people {
            self.results[seat]
                .push((contest, seen["result"]["seats"][seat]["outcome"].as_str().unwrap().into()));
        }
        self.finished += 1;
        Played { end: seen, moves }
    }

    /// Weng and Lin's Bradley-Terry update for two players.
    fn rate(&mut self, placings: &Value) {
        let before = self.ratings;
        let c = (2.0 * 175.0 * 175.0 + before.iter().map(|(_, sigma)| sigma * sigma).sum::<f64>()).sqrt();
        for seat in BOTH {
            let ((mu, sigma), outcome) = (before[seat], &placings[seat]["outcome"]);
            let expected = 1.0 / (1.0 + ((before[1 - seat].0 - mu) / c).exp());
            let score = if outcome == "won" { 1.0 } else { f64::from(outcome == "drawn") / 2.0 };
            let shrunk = sigma * (1.0 - (sigma / c).powi(3) * expected * (1.0 - expected)).sqrt();
            self.ratings[seat] = (mu + sigma * sigma / c * (score - expected), shrunk);
            // Neither has played anybody else.
            self.ratings[seat].0 = self.ratings[seat].0.min(1700.0);
            self.rating_histories[seat].push(self.ratings[seat].0.round());
            self.rated_wins[seat] += f64::from(outcome == "won");
        }
    }

    pub(super) fn set(&mut self, seat: usize, figure: &str, value: Option<f64>) {
        self.figures[seat].extend(value.map(|value| (figure.to_owned(), value)));
    }

    /// Joins the value to the figure so far, as `f64::min` would.
    pub(super) fn note(&mut self, seat: usize, figure: &str, value: f64, join: fn(f64, f64) -> f64) {
        self.figures[seat]
            .entry(figure.into())
            .and_modify(|held| *held = join(*held, value))
            .or_insert(value);
    }

    pub(super) fn add(&mut self, seat: usize, figure: &str, value: f64) {
        self.note(seat, figure, value, |held, value| held + value);
    }

    /// The table of this name holds the figure as it stands now.
    pub(super) fn rank(&mut self, table: &str, figure: &str, counts: fn(f64) -> bool) {
        self.tables.insert(
            table.into(),
            BOTH.map(|seat| self.figures[seat].get(figure).copied().filter(|&it| counts(it))),
        );
    }

    /// Ana's place in a table of bests, from what each of her rounds gave it. Less is better.
    pub(super) fn rank_runs(&mut self, table: &str, rounds: impl Iterator<Item = Option<f64>>) {
        let rounds = Vec::from_iter(rounds);
        let means =
            rounds.windows(5).filter_map(|run| mean(&run.iter().copied().collect::<Option<Vec<_>>>()?));
        self.tables.insert(table.into(), [means.reduce(f64::min), None]);
    }

    pub(super) async fn record(&self, seat: usize) -> Value {
        let (player, count) = (&self.players[seat], self.results[seat].len() as f64);
        let of_game =
            |all: &Value| list(&all["games"]).iter().find(|it| it["game"] == self.game).unwrap().clone();
        let played = |record: Value| -> f64 {
            ["pvp", "pve"].iter().flat_map(|it| record[it].as_object().unwrap().values()).map(number).sum()
        };
        of_game(
            &player
                .await_reply(&format!("/players/{}/records", player.id), |all| played(of_game(all)) >= count)
                .await,
        )
    }

    pub(super) async fn check(&mut self) {
        for seat in BOTH {
            let record = self.record(seat).await;
            self.check_results(seat, &record);
            self.check_figures(seat, &record);
        }
        self.tables.insert("rating".into(), BOTH.map(|seat| self.rating_histories[seat].last().copied()));
        self.tables.insert("rated_wins".into(), self.rated_wins.map(|wins| (wins > 0.0).then_some(wins)));
        let boards = self.players[ANA].get(&format!("/records?game={}", self.game)).await;
        for table in list(&boards["games"][0]["tables"]) {
            let (expected, rows) =
                (self.tables.remove(table["id"].as_str().unwrap()), list(&table["people"]));
            let row_of = |player: &Client| rows.iter().find(|row| row["player"]["id"] == player.id);
            let found = self.players.each_ref().map(|player| row_of(player).map(|row| number(&row["value"])));
            assert_eq!(found, expected.unwrap_or_default(), "{table}");
            let sign = if table["lowest_first"] == true { 1.0 } else { -1.0 };
            assert!(rows.is_sorted_by_key(|row| sign * number(&row["value"])), "{table}");
        }
        assert_eq!(self.tables, BTreeMap::new(), "these tables are missing");
    }

    fn check_results(&self, seat: usize, record: &Value) {
        let results = &self.results[seat];
        for contest in ["pvp", "pve"] {
            let count =
                |outcome: &str| results.iter().filter(|it| it.0 == contest && it.1 == outcome).count();
            assert_eq!(
                record[contest],
                json!({"won": count("won"), "lost": count("lost"), "drawn": count("drawn")})
            );
        }
        let runs: Vec<usize> = results.split(|it| it.1 != "won").map(<[_]>::len).collect();
        assert_eq!(record["streak"], json!({"current": runs.last(), "longest": runs.iter().max()}));
        let history: Vec<_> =
            list(&record["rating"]["history"]).iter().map(|it| number(&it["value"])).collect();
        assert_eq!(history, self.rating_histories[seat]);
        assert_eq!(number(&record["rating"]["deviation"]), self.ratings[seat].1.round());
    }

    fn check_figures(&self, seat: usize, record: &Value) {
        let name = |it: &Value| it["id"].as_str().unwrap().to_owned();
        let mut found = BTreeMap::new();
        for figure in list(&record["figures"]) {
            let part = figure["part"].as_str().map(|part| format!("/{part}")).unwrap_or_default();
            found.insert(name(figure) + &part, figure["value"].as_f64());
        }
        for breakdown in list(&record["breakdowns"]) {
            for part in list(&breakdown["parts"]) {
                let id = format!("{}/{}", name(breakdown), name(part));
                for (outcome, count) in part["tally"].as_object().into_iter().flatten() {
                    found.insert(format!("{id}/{outcome}"), count.as_f64());
                }
                found.insert(id, part["value"].as_f64());
            }
        }
        let expected = &self.figures[seat];
        let is_telling = |(id, value): &(String, f64)| *value != 0.0 || expected.contains_key(id);
        let found: BTreeMap<_, _> =
            found.into_iter().filter_map(|(id, value)| Some((id, value?))).filter(is_telling).collect();
        assert_eq!(&found, expected, "seat {seat} at {}", self.game);
    }

    /// All that a rebuild must give back.
    pub(super) async fn read_models(&self) -> Vec<Value> {
        let ana = &self.players[ANA];
        let mut all = vec![ana.get(&format!("/records?game={}", self.game)).await];
        for player in &self.players {
            all.push(player.get(&format!("/players/{}/records", player.id)).await);
            all.push(player.get("/me/matches?status=finished").await);
        }
        if let Some((options, field)) = &self.bests_probe {
            let best = ana.get(&self.create(options.clone(), &[]).await).await["table"]["view"][field].take();
            all.push(best);
        }
        all
    }
}

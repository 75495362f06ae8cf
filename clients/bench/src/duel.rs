//! One match after another, for ever.

use std::convert::Infallible;
use std::sync::Arc;

use anyhow::Context;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use tapete_domain::MatchId;
use tapete_domain::games::{self, GameId};
use tokio::time::Instant;

use crate::Run;
use crate::player::{Player, Prompt, Seen};

/// Two programs, of which one moves at a time.
pub(crate) struct Duel {
    run: Arc<Run>,
    request: Value,
    players: [Player; 2],
}

/// A host who watches the server's hard bots.
pub(crate) struct BotDuel {
    run: Arc<Run>,
    request: Value,
    host: Player,
}

fn request(game: GameId, seats: Value, counted: bool) -> Value {
    let mut request = json!({"setup": game.setup(), "seats": seats, "turn_seconds": 600});
    if !counted {
        (request["practice"], request["bot_delay_ms"]) = (true.into(), 0.into());
    }
    request
}

async fn create(run: &Run, token: &str, request: &Value) -> anyhow::Result<MatchId> {
    let created = run.api.post("/matches", Some(token), request).await?;
    Ok(created["id"].as_str().context("the server gave no id")?.parse()?)
}

fn frame(kind: &str, id: MatchId) -> String {
    json!({"type": kind, "match": id}).to_string()
}

impl Duel {
    pub(crate) async fn open(run: Arc<Run>, game: GameId) -> anyhow::Result<Self> {
        let players = [Player::connect(&run.api).await?, Player::connect(&run.api).await?];
        let request = request(game, json!([{"kind": "me"}, {"kind": "open"}]), run.load.counted);
        Ok(Self { run, request, players })
    }

    pub(crate) async fn play(mut self) -> anyhow::Result<Infallible> {
        loop {
            let id = create(&self.run, &self.players[0].token, &self.request).await?;
            self.run
                .api
                .post(&format!("/matches/{id}/join"), Some(&self.players[1].token), &json!({}))
                .await?;
            self.send_both(frame("watch", id)).await?;
            self.play_out(id).await?;
            self.send_both(frame("unwatch", id)).await?;
            self.run.note(|tally| tally.matches += 1);
        }
    }

    async fn send_both(&mut self, frame: String) -> anyhow::Result<()> {
        self.players[0].send(frame.clone()).await?;
        self.players[1].send(frame).await
    }

    async fn play_out(&mut self, id: MatchId) -> anyhow::Result<()> {
        let mut views = self.see_both(id, 0).await?;
        while !views[0].status.is_over() {
            let next = views[0].version + 1;
            let awaited =
                views.iter().enumerate().find_map(|(seat, seen)| Some((seat, seen.prompt.as_ref()?)));
            let Some((seat, prompt)) = awaited else {
                // The table is resting.
                views = self.see_both(id, next).await?;
                continue;
            };
            let chosen = self.choose(prompt, &views[seat])?;
            let frame = format!(r#"{{"type":"move","match":"{id}","prompt":{},"move":{chosen}}}"#, prompt.id);
            let sent = Instant::now();
            self.players[seat].send(frame).await?;
            views = self.see_both(id, next).await?;
            self.run.note(|tally| tally.note_move(sent.elapsed()));
        }
        Ok(())
    }

    /// Both at one version, which is this one or later.
    async fn see_both(&mut self, id: MatchId, version: u32) -> anyhow::Result<[Seen; 2]> {
        let [first, second] = &mut self.players;
        let mut views = [first.see(id, version).await?, second.see(id, version).await?];
        while views[0].version != views[1].version {
            let behind = usize::from(views[1].version < views[0].version);
            views[behind] = self.players[behind].see(id, views[1 - behind].version).await?;
        }
        Ok(views)
    }

    fn choose(&self, prompt: &Prompt, seen: &Seen) -> anyhow::Result<String> {
        if let Some(choice) = prompt.choices.choose(&mut rand::rng()) {
            return Ok(choice.get().to_owned());
        }
        let table: games::Table = serde_json::from_str(seen.table.get())?;
        Ok(serde_json::to_string(&table.easy_move(&self.run.load.content, rand::random()))?)
    }
}

impl BotDuel {
    pub(crate) async fn open(run: Arc<Run>, game: GameId) -> anyhow::Result<Self> {
        let hard = json!({"kind": "bot", "level": "hard"});
        Ok(Self {
            host: Player::connect(&run.api).await?,
            request: request(game, json!([hard, hard]), false),
            run,
        })
    }

    pub(crate) async fn play(mut self) -> anyhow::Result<Infallible> {
        loop {
            let (id, mut version) = (create(&self.run, &self.host.token, &self.request).await?, 1);
            self.host.send(frame("watch", id)).await?;
            loop {
                let seen = self.host.see(id, version + 1).await?;
                self.run.note(|tally| tally.bot_moves += u64::from(seen.version - version));
                version = seen.version;
                if seen.status.is_over() {
                    break;
                }
            }
            self.host.send(frame("unwatch", id)).await?;
        }
    }
}

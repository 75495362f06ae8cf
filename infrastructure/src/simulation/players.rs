//! People who create, join and play matches through any node, and who are sometimes late or walk away.

use std::time::Duration;

use futures_util::future::{join, join_all};
use serde_json::{Value, json};
use tapete_application::kernel::Caller;
use tapete_application::matches::{Act, Action, CreateMatch, Feed, Update};
use tapete_application::players::RegisterGuest;
use tapete_application::ports::SummaryStore;
use tapete_domain::MatchId;
use tapete_domain::matches::{MatchView, NewMatch, NewSeat, Prompt, Status, Visibility};
use tapete_protocol::{Problem, ProblemCode};

use super::checks::SentMove;
use super::cluster::Cluster;
use super::{BUSY_FOR, tournaments};
use crate::SqliteStore;

const PEOPLE: usize = 5;
pub(super) const MATCHES: usize = 16;

/// Returns once every match is over.
pub(super) async fn play(cluster: &Cluster, only_in_turns: bool) {
    let people = join_all((0..PEOPLE).map(|_| register(cluster))).await;
    let table = async |number: usize| {
        cluster.chance.pause(0..BUSY_FOR.as_millis() as u64).await;
        let guest = (number + cluster.chance.within(1..PEOPLE as u64) as usize) % PEOPLE;
        hold_match(cluster, number, plan(cluster, only_in_turns), &people[number % PEOPLE], &people[guest])
            .await;
    };
    let (_, tournament) = join(join_all((0..MATCHES).map(table)), tournaments::hold(cluster, &people)).await;
    tournament.unwrap_or_else(|problem| cluster.journal.note_surprise(&problem));
}

pub(super) async fn abandon_a_match(cluster: &Cluster) -> (MatchId, Caller) {
    let (creator, app) = (register(cluster).await, &cluster.nodes()[0].app);
    let request = NewMatch { seats: vec![NewSeat::Me {}, NewSeat::Open {}], ..plan(cluster, true) };
    let id = app.dispatch(&creator, CreateMatch { request, idempotency_key: None }).await.unwrap().id;
    app.dispatch(&creator, Act { id, action: Action::Leave }).await.unwrap();
    (id, creator)
}

async fn register(cluster: &Cluster) -> Caller {
    let nobody = cluster.ask(async |app| app.players.identify(None, None).await).await.unwrap();
    let guest = || RegisterGuest { name: "Ana".parse().unwrap(), program: false, invitation: None };
    let token = cluster.ask(async |app| app.dispatch(&nobody, guest()).await).await.unwrap().token;
    cluster.ask(async |app| app.players.identify(Some(&token), None).await).await.unwrap()
}

fn plan(cluster: &Cluster, only_in_turns: bool) -> NewMatch {
    let chance = &cluster.chance;
    let setups = [
        json!({"game": "tictactoe"}),
        json!({"game": "tictactoe"}),
        json!({"game": "connect_four"}),
        json!({"game": "blackjack", "options": {"hands": 2}}),
        json!({"game": "trivia", "options": {"questions": 3}}),
    ];
    let (me, open, bot) =
        (json!({"kind": "me"}), json!({"kind": "open"}), json!({"kind": "bot", "level": "easy"}));
    let tables: [Value; 5] =
        [json!([me, open]), json!([open, me]), json!([me, bot]), json!([bot, open]), json!([bot, bot])];
    let request = json!({
        "setup": chance.pick(if only_in_turns { &setups[..3] } else { &setups }),
        "seats": chance.pick(&tables),
        "turn_seconds": chance.pick(&[3, 3, 5, 8]),
        "visibility": chance.pick(&["public", "private"]),
    });
    let mut plan: NewMatch = serde_json::from_value(request).unwrap();
    if plan.setup.game().as_str() == "tictactoe" {
        plan.best_of = Some(*chance.pick(&[1, 3]));
        // With no clock, a view that never arrives holds the match up for good.
        plan.turn_seconds = plan.turn_seconds.filter(|_| chance.one_in(2)).or(Some(0));
    }
    plan
}

async fn hold_match(cluster: &Cluster, number: usize, plan: NewMatch, creator: &Caller, guest: &Caller) {
    let create = || CreateMatch { request: plan.clone(), idempotency_key: Some(number.to_string()) };
    let id = match cluster.ask(async |app| app.dispatch(creator, create()).await).await {
        Ok(created) => created.id,
        Err(problem) => return cluster.journal.note_surprise(&problem),
    };
    let mut seated = Vec::from_iter(plan.seats.contains(&NewSeat::Me {}).then_some(creator));
    if plan.seats.contains(&NewSeat::Open {}) {
        // Nobody comes, and the match is abandoned.
        if cluster.chance.one_in(8) {
            return await_end(cluster, id).await;
        }
        seated.push(guest);
    }
    let sit = async |&caller: &&Caller| {
        let person = Person { cluster, caller, id };
        if let Err(problem) = person.take_part(std::ptr::eq(caller, guest)).await {
            cluster.journal.note_surprise(&problem);
        }
    };
    join_all(seated.iter().map(sit)).await;
    await_end(cluster, id).await;
}

/// It looks at the read model and asks no node, which might remind one of a match that it had dropped.
pub(super) async fn await_end(cluster: &Cluster, id: MatchId) {
    let store = SqliteStore::over(&cluster.sound_link());
    while !store.summaries(&[id]).await.unwrap().iter().any(|summary| summary.status.is_over()) {
        tokio::time::sleep(Duration::from_secs(3)).await;
    }
}

pub(super) struct Person<'a> {
    pub cluster: &'a Cluster,
    pub caller: &'a Caller,
    pub id: MatchId,
}

impl Person<'_> {
    async fn act(&self, action: impl Fn() -> Action) -> Result<MatchView, Problem> {
        self.cluster
            .ask(async |app| app.dispatch(self.caller, Act { id: self.id, action: action() }).await)
            .await
    }

    /// `None` if the match has gone on in the meantime.
    async fn try_act(&self, action: impl Fn() -> Action) -> Result<Option<MatchView>, Problem> {
        use ProblemCode::{Forbidden, StalePrompt, WrongStatus};
        match self.act(action).await {
            Err(problem) if [StalePrompt, WrongStatus, Forbidden].contains(&problem.code) => Ok(None),
            outcome => outcome.map(Some),
        }
    }

    pub(super) async fn take_part(&self, must_join: bool) -> Result<(), Problem> {
        let chance = &self.cluster.chance;
        if must_join {
            chance.pause(0..3_000).await;
            self.try_act(|| Action::Join { entropy: None }).await?;
        }
        let (mut feed, mut answered) = (None, None);
        loop {
            let view = self.next_view(&mut feed).await?;
            self.cluster.journal.note_view(&view);
            let has_clock = view.status == Status::Playing && view.turn_seconds > 0;
            let walks_away = has_clock && view.visibility == Visibility::Public && chance.one_in(30);
            if view.status.is_over() || walks_away {
                return Ok(());
            }
            if view.you.is_some_and(|seat| view.seats[seat.index()].away) {
                self.try_act(|| Action::Return).await?;
            } else if let Some(prompt) = view.prompt.filter(|prompt| Some(prompt.id) != answered) {
                chance.pause(if chance.one_in(5) { 2_500..14_000 } else { 100..2_000 }).await;
                answered = self.answer(&prompt).await?.then_some(prompt.id);
            }
        }
    }

    /// Says whether the move was acknowledged.
    async fn answer(&self, prompt: &Prompt) -> Result<bool, Problem> {
        let chosen = match &prompt.choices[..] {
            [] => {
                serde_json::from_value(json!({"game": "blackjack", "action": {"type": "bet", "amount": 10}}))
                    .unwrap()
            }
            choices => self.cluster.chance.pick(choices).clone(),
        };
        let reply = self.try_act(|| Action::Move { prompt: prompt.id, chosen: chosen.clone() }).await?;
        if let Some(view) = &reply {
            let player = self.caller.player()?.id;
            self.cluster.journal.note_move(SentMove { id: self.id, player, prompt: prompt.id, chosen });
            self.cluster.journal.note_view(view);
        }
        Ok(reply.is_some())
    }

    /// It never asks again while its stream is open, so the stream has to bring every change.
    async fn next_view(&self, feed: &mut Option<Feed>) -> Result<MatchView, Problem> {
        loop {
            let Some(open) = feed else {
                let connect = self.cluster.ask(async |app| {
                    let mut feed = app.matches.feed(self.caller.clone())?;
                    feed.watch(self.id, Default::default()).await.map(|()| feed)
                });
                *feed = Some(connect.await?);
                continue;
            };
            match open.next().await {
                Some(Update::Match(whole)) => {
                    let fields = whole.parts.each_ref().map(|part| part.text()).join(",");
                    return Ok(serde_json::from_str(&format!("{{{fields}}}")).unwrap());
                }
                Some(_) => {}
                None => *feed = None,
            }
        }
    }
}

//! A tournament among the same people, who now and then miss a match. Its host joins late, and pauses it.

use std::collections::BTreeSet;

use futures_util::future::{join, join_all};
use serde_json::{Value, json};
use tapete_application::kernel::Caller;
use tapete_application::matches::{Feed, Update};
use tapete_application::tournaments::{CreateTournament, TournamentAct, TournamentAction};
use tapete_domain::matches::{Match, Occasion, Status};
use tapete_domain::tournaments::{Format, Pairing, TournamentView};
use tapete_domain::{Outcome, TournamentId};
use tapete_protocol::{Problem, ProblemCode};

use super::BUSY_FOR;
use super::checks::{Breach, require};
use super::cluster::Cluster;
use super::players::{Person, await_end};

/// Returns once it is over, and its matches too.
pub(super) async fn hold(cluster: &Cluster, people: &[Caller]) -> Result<(), Problem> {
    let (chance, host) = (&cluster.chance, &people[0]);
    let format = *chance.pick(&[Format::Swiss, Format::Swiss, Format::RoundRobin, Format::Knockout]);
    let request = json!({
        "name": "Friday", "format": format, "setups": [{"game": "tictactoe"}], "rounds": 3,
        "turn_seconds": chance.pick(&[3, 5]), "break_seconds": chance.pick(&[0, 2]),
    });
    let create = || CreateTournament {
        request: serde_json::from_value(request.clone()).unwrap(),
        idempotency_key: Some("tournament".into()),
    };
    let id = cluster.ask(async |app| app.dispatch(host, create()).await).await?.id;
    let evening = Evening { cluster, id };
    let [late, punctual @ ..] = people else { unreachable!("there are five people") };
    for person in punctual {
        evening.act(person, TournamentAction::Join).await?;
    }
    evening.act(host, TournamentAction::Start { rounds: None }).await?;

    let interrupt = async {
        chance.pause(0..BUSY_FOR.as_millis() as u64 / 2).await;
        if format == Format::Swiss {
            evening.act(late, TournamentAction::Join).await?;
        }
        evening.act(host, TournamentAction::Pause).await?;
        chance.pause(0..8_000).await;
        evening.act(host, TournamentAction::Resume).await
    };
    let (interrupted, followed) = join(interrupt, join_all(people.iter().map(|it| evening.follow(it)))).await;
    followed.into_iter().try_fold(interrupted?, |(), outcome| outcome)?;

    let all =
        cluster.ask(async |app| app.tournaments.pairings(id, None, Default::default()).await).await?.items;
    join_all(all.iter().filter_map(|it| it.id).map(|id| await_end(cluster, id))).await;
    let last = cluster.ask(async |app| app.tournaments.see(host, id).await).await?;
    cluster.journal.note_tournament(last, all);
    Ok(())
}

struct Evening<'a> {
    cluster: &'a Cluster,
    id: TournamentId,
}

impl Evening<'_> {
    /// It may be over by then.
    async fn act(&self, caller: &Caller, action: TournamentAction) -> Result<(), Problem> {
        let send = async |app: &std::sync::Arc<tapete_application::App>| {
            app.dispatch(caller, TournamentAct { id: self.id, action }).await
        };
        match self.cluster.ask(send).await {
            Err(problem) if problem.code != ProblemCode::WrongStatus => Err(problem),
            _ => Ok(()),
        }
    }

    /// Goes to each match that the stream names, or now and then to none.
    async fn follow(&self, caller: &Caller) -> Result<(), Problem> {
        let (cluster, mut feed, mut known) = (self.cluster, None, BTreeSet::new());
        loop {
            let view = self.next_view(caller, &mut feed).await?;
            if view.status.is_over() {
                return Ok(());
            }
            let is_absent = view.standings.iter().any(|row| Some(row.entrant) == view.you && row.absent);
            match view.running.filter(|&id| known.insert(id)) {
                Some(id) if !cluster.chance.one_in(8) => {
                    Person { cluster, caller, id }.take_part(false).await?
                }
                None if is_absent && view.format != Format::Knockout => {
                    self.act(caller, TournamentAction::Join).await?
                }
                _ => {}
            }
        }
    }

    async fn next_view(&self, caller: &Caller, feed: &mut Option<Feed>) -> Result<TournamentView, Problem> {
        loop {
            let Some(open) = feed else {
                let connect = self.cluster.ask(async |app| {
                    let mut feed = app.matches.feed(caller.clone())?;
                    app.tournaments.watch(&mut feed, self.id).await.map(|()| feed)
                });
                *feed = Some(connect.await?);
                continue;
            };
            match open.next().await {
                Some(Update::Tournament(view)) => return Ok(TournamentView::clone(&view)),
                Some(_) => {}
                None => *feed = None,
            }
        }
    }
}

/// Each pairing has one match, between its two entrants, and the points of that match. No other match is the tournament's.
pub(super) fn check(last: &TournamentView, pairings: &[Pairing], games: &[Match]) -> Result<(), Breach> {
    let wrong = |what: String| Breach::TournamentWrong(format!("{what}\n{pairings:?}"));
    let founded = games.iter().filter(|it| matches!(it.summary().occasion, Some(Occasion::Tournament(_))));
    let listed = BTreeSet::from_iter(pairings.iter().filter_map(|it| it.id));
    require(founded.map(Match::id).eq(listed.iter().copied()), || {
        wrong("its matches are not its pairings'".into())
    })?;
    require(last.status == Status::Finished && !listed.is_empty(), || wrong(format!("{:?}", last.ending)))?;
    let mut pairs = BTreeSet::new();
    for pairing in pairings {
        let is_new = pairs.insert(BTreeSet::from_iter(&pairing.entrants));
        require(is_new || last.format == Format::Knockout, || wrong(format!("{pairing:?} is a repeat")))?;
        let Some(game) = games.iter().find(|game| Some(game.id()) == pairing.id) else { continue };
        let (summary, points) = (game.summary(), pairing.points.clone().unwrap_or_default());
        let players =
            pairing.entrants.iter().filter_map(|&it| last.standings.iter().find(|row| row.entrant == it));
        let is_theirs = players.filter_map(|row| row.player_id).eq(game.players());
        require(is_theirs && points.len() == 2, || wrong(format!("{pairing:?} is not {summary:?}")))?;
        // Whoever was there for it all has the points of their result.
        let is_absent = |seat: &Value| seat["no_show"] == true || seat["credit"]["absent"] == true;
        if !json!(summary)["seats"].as_array().unwrap().iter().any(is_absent) {
            let earned =
                summary.result.iter().flat_map(|verdict| &verdict.seats).map(|it| match it.outcome {
                    Outcome::Won => 1.0,
                    Outcome::Lost => 0.0,
                    _ => 0.5,
                });
            require(earned.eq(points), || wrong(format!("{pairing:?} is not scored as {summary:?}")))?;
        }
    }
    Ok(())
}

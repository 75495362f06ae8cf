//! A tournament's traffic with the server, which runs in the background so that the screen stays live.

use std::time::Duration;

use crossterm::style::Stylize;
use reqwest::Method;
use serde_json::json;
use tapete_domain::MatchId;
use tapete_protocol::ProblemCode;
use tokio::task::JoinSet;

use super::Hall;
use super::actions::{Dialog, Order};
use crate::client::{Answer, Failure, News};
use crate::files;
use crate::words::say;

/// With no news of a round for so long after its time, the link may have died in silence.
const OVERDUE: Duration = Duration::from_secs(6);

pub(super) enum Update {
    News(News),
    /// From the stream of the player's matches, which is not slowed in a large tournament.
    Own(News),
    Reply(Box<dyn FnOnce(&mut Hall) + Send>),
}

impl Hall {
    /// In place of any streams from before.
    pub(super) fn follow(&mut self) {
        self.streams = JoinSet::new();
        let whole = format!("/tournaments/{}/stream", self.board.view.id);
        let streams =
            [whole, "/me/stream?patches=true".to_owned()].into_iter().zip([Update::News, Update::Own]);
        for (path, update) in streams {
            let (client, sender) = (self.client.clone(), self.updates.0.clone());
            let tell = move |news| drop(sender.send(update(news)));
            self.streams.spawn_on(async move { client.follow(&path, tell).await }, &self.client.runtime);
        }
    }

    /// Takes in what has arrived, and says whether anything has.
    pub(crate) fn catch_up(&mut self) -> bool {
        let mut has_news = false;
        while let Ok(update) = self.updates.1.try_recv() {
            self.take(update);
            has_news = true;
        }
        let wait = self.board.view.next_round_in_ms.map(Duration::from_millis);
        let is_overdue = wait.is_some_and(|wait| self.received.elapsed() > wait.saturating_add(OVERDUE));
        if !std::mem::replace(&mut self.has_asked_again, is_overdue) && is_overdue {
            self.follow();
        }
        self.board.words.scripts.ask_for(&self.client, &self.board.view.setups);
        has_news
    }

    fn take(&mut self, update: Update) {
        match update {
            Update::News(News::Tournament(view)) => {
                self.is_linked = true;
                self.show(*view);
            }
            Update::News(News::LinkLost) => self.is_linked = self.board.view.status.is_over(),
            Update::News(News::Ended(failure)) => self.failure = Some(failure),
            Update::Own(News::Match(view)) => self.hear_match(*view),
            Update::News(_) | Update::Own(_) => {}
            Update::Reply(then) => {
                self.errands -= 1;
                then(self);
            }
        }
    }

    fn errand<T: Send + 'static>(
        &mut self,
        request: impl Future<Output = Answer<T>> + Send + 'static,
        then: impl FnOnce(&mut Self, Answer<T>) + Send + 'static,
    ) {
        let sender = self.updates.0.clone();
        self.errands += 1;
        self.client.runtime.spawn(async move {
            let answer = request.await;
            drop(sender.send(Update::Reply(Box::new(move |hall: &mut Self| then(hall, answer)))));
        });
    }

    /// A failure needs no telling: the streams bring the match again when they reopen.
    pub(super) fn fetch_own_match(&mut self) {
        let Some(id) = self.running().filter(|id| !self.called.contains(id)) else { return };
        let client = self.client.clone();
        self.errand(async move { client.look_at(id).await }, |hall, answer| {
            answer.into_iter().for_each(|view| hall.hear_match(view))
        });
    }

    pub(super) fn go_to(&mut self, id: MatchId) {
        let client = self.client.clone();
        self.errand(async move { client.look_at(id).await }, |hall, answer| match answer {
            Ok(view) => hall.wanted = Some(view),
            Err(failure) => hall.refuse(&failure),
        });
    }

    pub(super) fn send(&mut self, order: Order) {
        let (method, part, body) = match order {
            Order::Join => (Method::POST, "join".to_owned(), json!({})),
            Order::Leave => (Method::POST, "leave".to_owned(), json!({})),
            Order::Start(rounds) => (Method::POST, "start".to_owned(), json!({ "rounds": rounds })),
            Order::Pause => (Method::POST, "pause".to_owned(), json!({})),
            Order::Resume => (Method::POST, "resume".to_owned(), json!({})),
            Order::Finish => (Method::POST, "finish".to_owned(), json!({})),
            Order::AddBot(level) => (Method::POST, "bots".to_owned(), json!({ "level": level })),
            Order::Remove(entrant) => (Method::DELETE, format!("entrants/{}", entrant.0), json!({})),
        };
        let (client, id) = (self.client.clone(), self.board.view.id);
        let request = async move { client.change_tournament(method, id, &part, body).await };
        self.errand(request, |hall, answer| match answer {
            Ok(view) => hall.show(view),
            Err(failure) => hall.refuse(&failure),
        });
    }

    pub(super) fn save_standings(&mut self) {
        let (client, id) = (self.client.clone(), self.board.view.id);
        let path = format!("/tournaments/{id}/standings.csv?language={}", self.board.words.language.code());
        self.errand(async move { client.download(&path).await }, move |hall, answer| {
            match answer.map(|sheet| files::save(&hall.board.words, &format!("tapete-{id}"), "csv", &sheet)) {
                Ok(Ok(saved)) => hall.notice = Some(saved.green().bold().into()),
                Ok(Err(why)) => hall.complain(why),
                Err(failure) => hall.refuse(&failure),
            }
        });
    }

    /// The usual words for some refusals speak of a match.
    pub(super) fn refuse(&mut self, failure: &Failure) {
        let words = self.board.words.clone();
        let id = match failure {
            Failure::Refused(problem) if failure.has_reason("too_many_rounds") => {
                let most = problem.limit.and_then(|limit| u16::try_from(limit).ok());
                self.dialog = most.map(|most| Dialog::confirming(Order::Start(Some(most))));
                return self.complain(failure.explain(&words, None));
            }
            _ if failure.has_reason("removed") => "tournament-you-removed",
            _ if failure.is(ProblemCode::MatchFull) => "tournament-full",
            Failure::Refused(problem)
                if problem.code == ProblemCode::Forbidden
                    && problem.reason.is_none()
                    && !self.board.view.programs =>
            {
                "tournament-no-programs"
            }
            _ => return self.complain(failure.explain(&words, None)),
        };
        self.complain(say!(words, id));
    }
}

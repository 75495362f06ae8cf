//! Going from a table, by choice or on a signal: what the server must be told, and what is then true.

use std::time::Duration;

use tapete_domain::MatchId;
use tapete_domain::games::Move;
use tapete_domain::matches::{MatchView, PromptId, SeatKind, Status};
use tapete_messages::Language;
use tokio::sync::watch;

use crate::client::{Answer, Client};
use crate::paint::{self, Look};
use crate::session::Session;
use crate::words::{Words, say};

/// Whoever quits is not kept waiting for longer.
const PATIENCE: Duration = Duration::from_secs(4);
const PAUSED: &str = "terminal-kept-paused";

/// An unfinished match that the player has got up from.
#[derive(Clone, Copy)]
pub(crate) struct Kept {
    pub(crate) id: MatchId,
    message: &'static str,
}

impl Kept {
    pub(crate) fn of(view: &MatchView) -> Option<Self> {
        let message = match view.status {
            Status::Waiting => "terminal-kept",
            Status::Playing if view.paused.is_some() => PAUSED,
            Status::Playing => "terminal-kept-running",
            Status::Finished | Status::Abandoned => return None,
        };
        view.you.map(|_| Self { id: view.id, message })
    }

    pub(crate) fn is_paused(self) -> bool {
        self.message == PAUSED
    }

    pub(crate) fn farewell(self, words: &Words) -> String {
        say!(words, self.message, code = self.id.to_string())
    }
}

#[derive(Clone)]
pub(crate) enum LastWord {
    Pause,
    /// Of an offer, or someone would be paired with nobody.
    Withdraw,
    /// One that is ready, and that the clock would replace.
    Move(PromptId, Move),
}

#[derive(Clone)]
pub(crate) struct Departure {
    pub(crate) client: Client,
    /// If nothing is sent.
    pub(crate) kept: Option<Kept>,
    pub(crate) last_word: Option<(MatchId, LastWord)>,
    pub(crate) language: Language,
    pub(crate) look: Look,
}

impl Departure {
    /// Also gives the match of an offer that was taken before it could be withdrawn.
    pub(crate) async fn carry_out(&self) -> (Option<Kept>, Option<MatchView>) {
        let Some((id, word)) = &self.last_word else { return (self.kept, None) };
        let (client, id) = (&self.client, *id);
        let request = async {
            let answer = match word {
                LastWord::Pause => client.order(id, "pause").await,
                LastWord::Withdraw => client.order(id, "withdraw").await,
                LastWord::Move(prompt, chosen) => client.play(id, *prompt, chosen).await,
            };
            match answer {
                Ok(view) => Some(view),
                Err(_) => client.look_at(id).await.ok(),
            }
        };
        let is_offer = matches!(word, LastWord::Withdraw);
        match tokio::time::timeout(PATIENCE, request).await.ok().flatten() {
            Some(view) => {
                let kept = Kept::of(&view);
                (kept, Some(view).filter(|view| is_offer && kept.is_some() && view.status == Status::Playing))
            }
            None => ((!is_offer).then_some(Kept { id, message: "terminal-kept-unreached" }), None),
        }
    }
}

impl Session<'_> {
    /// For a private server that has just started. If the last one was killed with its client, nothing paused the
    /// matches that the player had alone.
    pub(crate) fn pause_what_was_cut_off(&self) -> Answer<()> {
        if !self.is_private() {
            return Ok(());
        }
        for listed in
            self.unfinished()?.iter().filter(|it| it.status == Status::Playing && it.paused.is_none())
        {
            let people = || listed.seats.iter().filter(|seat| seat.kind == SeatKind::Human && !seat.left);
            if people().next().is_some() && people().all(|seat| seat.player_id == self.player) {
                // It may have ended since it was listed.
                _ = self.client.wait(self.client.order(listed.id, "pause"));
            }
        }
        Ok(())
    }
}

/// Ends the process on a signal. A private server ends with it, and could pause nothing afterwards.
pub(crate) async fn on_signal(planned: watch::Receiver<Option<Departure>>) {
    let Ok(status) = tapete_platform::told_to_stop().await else { return };
    let departure = planned.borrow().clone();
    let kept = match &departure {
        Some(departure) => departure.carry_out().await.0,
        None => None,
    };
    paint::restore();
    if let Some((departure, kept)) = departure.zip(kept) {
        // The terminal may be gone.
        _ = departure.look.print(kept.farewell(&Words::new(departure.language)));
    }
    std::process::exit(status);
}

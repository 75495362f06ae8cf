//! Ending a match by agreement: a draw, or calling it off.

use crossterm::style::Stylize;
use reqwest::Method;
use serde_json::json;
use tapete_domain::Seat;
use tapete_domain::matches::{Agreement, MatchView, Proposal, Status};

use super::{Command, Sitting};
use crate::paint::Line;
use crate::words::{api_name, say};

impl Sitting {
    pub(super) fn proposal(&self) -> Option<&Proposal> {
        self.context.current.proposal.as_ref().filter(|_| self.context.current.status == Status::Playing)
    }

    pub(super) fn has_agreed(&self) -> bool {
        let seats = &self.context.current.seats;
        let is_mine = |seat: &Seat| seats.get(seat.index()).is_some_and(|it| it.player_id == self.player);
        self.is_kept() && self.proposal().is_some_and(|proposal| proposal.agreed.iter().any(is_mine))
    }

    pub(super) fn is_asked_to_agree(&self) -> bool {
        self.is_kept() && self.proposal().is_some() && !self.has_agreed()
    }

    /// Whether the command would propose what has been proposed already.
    pub(super) fn is_proposed(&self, command: Command) -> bool {
        self.proposal().is_some_and(|proposal| match proposal.to {
            Agreement::Draw => command == Command::OfferDraw,
            Agreement::CallOff => command == Command::CallOff,
        })
    }

    /// Proposes it, or agrees to it.
    pub(super) fn propose(&mut self, to: Agreement) {
        self.send_proposal(Method::POST, json!({ "to": to }));
    }

    /// Withdraws it, or declines it.
    pub(super) fn drop_proposal(&mut self) {
        self.send_proposal(Method::DELETE, json!({}));
    }

    fn send_proposal(&mut self, method: Method, body: serde_json::Value) {
        let (client, id) = self.line_to_match();
        self.ask(async move { client.change(method, id, "proposal", body).await }, Self::show_reply);
    }

    pub(super) fn notice_proposal(&mut self, old: &MatchView) {
        let (before, now) = (old.proposal.as_ref().map(|it| it.to), self.proposal().map(|it| it.to));
        self.wants_bell |= before != now && self.is_asked_to_agree();
        if before.is_some() && now.is_none() && self.context.current.status == Status::Playing {
            self.announce(say!(self.context, "proposal-dropped").yellow().into());
        }
    }

    pub(super) fn proposal_note(&self) -> Option<Line> {
        let Proposal { to, agreed } = self.proposal()?;
        let (to, proposer) = (api_name(to), *agreed.first()?);
        let (what, how) = if self.has_agreed() {
            (say!(self.context, format!("proposal-waiting-{to}")), Some("terminal-proposal-withdraw"))
        } else {
            let how = self.is_kept().then_some("terminal-proposal-answer");
            (self.context.tell(&format!("proposed-{to}"), proposer), how)
        };
        let how = how.map(|id| format!(" {}", say!(self.context, id))).unwrap_or_default();
        Some((what + &how).yellow().bold().into())
    }
}

//! Changing the seats: bots for the open ones, removing someone, and names.

use reqwest::Method;
use serde_json::{Value, json};
use tapete_domain::matches::{MatchView, SeatKind, SeatView};
use tapete_domain::{Level, Name};

use super::{Command, Overlay, Sitting};
use crate::labels;
use crate::names::typed_name;
use crate::paint::Line;
use crate::session::{Session, Stop};
use crate::words::say;

impl Sitting {
    /// The one in the player's settings comes first.
    pub(super) fn levels(&self) -> Vec<(Line, String)> {
        let mut levels = Level::ALL;
        levels.sort_by_key(|&level| level != self.level);
        levels.map(|level| (labels::level(&self.context.words, level).into(), level.as_str().into())).into()
    }

    /// Names, with their seats' numbers from 1.
    pub(super) fn seats_where(&self, is_so: impl Fn(&SeatView) -> bool) -> Vec<(Line, String)> {
        let seats = self.context.seats().zip(&self.context.current.seats).filter(|(_, view)| is_so(view));
        seats.map(|(seat, _)| (self.context.name(seat).into(), (seat.index() + 1).to_string())).collect()
    }

    pub(super) fn add_bot(&mut self, level: Level) {
        if let Some((_, number)) = self.seats_where(|seat| seat.kind == SeatKind::Open).first() {
            self.change_seat(number, "", json!({ "kind": "bot", "level": level }));
        }
    }

    pub(super) fn remove(&mut self, number: &str) {
        self.change_seat(number, "", json!({ "kind": "open" }));
    }

    fn change_seat(&mut self, number: &str, part: &str, body: Value) {
        let Some(index) = index_of(number) else { return };
        let ((client, id), part) = (self.line_to_match(), format!("seats/{index}{part}"));
        self.errand(async move { client.change(Method::PUT, id, &part, body).await }, Self::show_renamed);
    }

    fn show_renamed(&mut self, view: MatchView) {
        self.hear_names(&view.seats);
        self.show(view);
    }

    pub(super) fn rename_me(&mut self, typed: &str) {
        self.new_name = self.read_name("/myname", typed);
        let current = &self.context.current;
        if self.new_name.is_some() && current.is_class() && current.you.is_some() && current.table.is_some() {
            self.inform(say!(self.context, "trivia-name-kept"));
        }
    }

    /// `2 Beto`.
    pub(super) fn rename_seat(&mut self, typed: &str) {
        let (number, typed) = typed.split_once(' ').unwrap_or((typed, ""));
        let seat = index_of(number).and_then(|index| self.context.current.seats.get(index));
        let may_rename = |seat: &&SeatView| {
            seat.player_id == self.player || self.is_host() && seat.kind == SeatKind::Human
        };
        let Some(is_own) = seat.filter(may_rename).map(|seat| seat.player_id == self.player && !seat.local)
        else {
            return self.open(Some(Overlay::Choosing(Command::SetName)));
        };
        if is_own {
            self.rename_me(typed);
        } else if let Some(name) = self.read_name(&format!("/setname {number}"), typed) {
            self.change_seat(number, "/name", json!({ "name": name }));
        }
    }

    /// With nothing typed, it starts the line for the player to finish.
    fn read_name(&mut self, command: &str, typed: &str) -> Option<Name> {
        let name = typed_name(typed);
        if typed.is_empty() {
            self.context.typed = format!("{command} ");
            self.inform(say!(self.context, "terminal-type-name"));
        } else if let Err(why) = name {
            self.complain(say!(self.context, why));
        }
        name.ok()
    }

    pub(super) fn take_new_name(&mut self, session: &mut Session) {
        let (client, id) = self.line_to_match();
        match self.new_name.take().map(|name| session.rename(name)) {
            Some(Ok(())) => self.errand(async move { client.look_at(id).await }, Self::show_renamed),
            Some(Err(Stop::Failed(failure))) => self.complain(failure.explain(&self.context.words, None)),
            Some(Err(Stop::Fatal(error))) => self.complain(format!("{error:#}")),
            Some(Err(Stop::Back | Stop::Interrupted)) | None => {}
        }
    }
}

fn index_of(number: &str) -> Option<usize> {
    number.parse::<usize>().ok()?.checked_sub(1)
}

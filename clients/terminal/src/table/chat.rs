//! The table's chat: its history, what is said live, mutes and the host's switch.

use std::collections::BTreeMap;

use crossterm::style::Stylize;
use reqwest::Method;
use serde_json::{Value, json};
use tapete_domain::Name;
use tapete_domain::matches::Status;
use tapete_protocol::{ChatMessage, ChatPage, MuteList, Player};

use super::{Overlay, Sitting};
use crate::names::are_alike;
use crate::paint::{Line, spans, wrap};
use crate::words::{is_alike, say};

const MESSAGES_KEPT: usize = 100;
/// How many of those that were missed are shown unasked.
const MISSED_SHOWN: usize = 3;
const NAME_WIDTH: usize = 16;

#[derive(Default)]
pub(super) struct Chat {
    /// By number.
    messages: BTreeMap<u32, ChatMessage>,
    /// The highest number so far.
    heard: u32,
    pub(super) is_off: bool,
    mutes: Vec<Player>,
    /// In the order in which they were first heard.
    speakers: Vec<Player>,
}

impl Sitting {
    /// Nobody asked for it, so a failure is not told: the next stream to open reads it again.
    pub(super) fn read_chat(&mut self) {
        let ((client, id), heard_before) = (self.line_to_match(), self.chat.heard);
        let request = async move {
            let path = format!("/matches/{id}/chat?limit={MESSAGES_KEPT}");
            let (history, mutes) =
                tokio::join!(client.get::<ChatPage>(&path), client.get::<MuteList>("/me/mutes"));
            Ok(history.ok().zip(mutes.ok()))
        };
        self.errand(request, move |table, read| {
            let Some((history, mutes)) = read else { return };
            table.chat.mutes = mutes.items;
            table.chat.messages.retain(|&number, _| number > heard_before);
            table.hear_switch(history.enabled);
            for (age, message) in history.items.into_iter().enumerate().rev() {
                if age >= MISSED_SHOWN {
                    table.chat.heard = table.chat.heard.max(message.number);
                }
                table.hear_chat(message);
            }
        });
    }

    pub(super) fn hear_chat(&mut self, message: ChatMessage) {
        if self.chat.mutes.iter().any(|muted| muted.id == message.player.id) {
            return;
        }
        match self.chat.speakers.iter_mut().find(|speaker| speaker.id == message.player.id) {
            Some(speaker) => speaker.clone_from(&message.player),
            None => self.chat.speakers.push(message.player.clone()),
        }
        if message.number > self.chat.heard {
            self.chat.heard = message.number;
            self.announce(spans![self.speaker(&message), message.text.as_str()]);
        }
        self.chat.messages.insert(message.number, message);
        if self.chat.messages.len() > MESSAGES_KEPT {
            self.chat.messages.pop_first();
        }
    }

    fn hear_switch(&mut self, is_on: bool) {
        if std::mem::replace(&mut self.chat.is_off, !is_on) == is_on {
            let id = if is_on { "terminal-chat-is-on" } else { "refused-chat_off" };
            self.announce(say!(self.context, id).yellow().into());
        }
    }

    /// Why the player cannot write now.
    pub(super) fn chat_objection(&self) -> Option<String> {
        let current = &self.context.current;
        let only_hosts = self.is_creator() && current.seats.iter().all(|seat| seat.player_id != self.player);
        let is_spectator = current.status == Status::Playing && !self.is_kept() && !only_hosts;
        let objections = [
            (current.you_were_removed, "refused-removed"),
            (self.chat.is_off, "refused-chat_off"),
            (is_spectator, "refused-spectator"),
        ];
        objections.into_iter().find(|&(is_so, _)| is_so).map(|(_, id)| say!(self.context, id))
    }

    pub(super) fn say_to_all(&mut self, text: &str) {
        if let Some(objection) = self.chat_objection() {
            return self.complain(objection);
        }
        if self.overlay == Some(Overlay::Chat) {
            self.scroll = usize::MAX;
        }
        let ((client, id), body) = (self.line_to_match(), json!({ "text": text }));
        self.errand(
            async move { client.post_once(&format!("/matches/{id}/chat"), &body).await },
            Self::hear_chat,
        );
    }

    pub(super) fn switch_chat(&mut self, is_on: bool) {
        let ((client, id), body) = (self.line_to_match(), json!({ "enabled": is_on }));
        let request = async move { client.send(Method::PATCH, &format!("/matches/{id}/chat"), body).await };
        self.errand(request, move |table, _: Value| table.hear_switch(is_on));
    }

    pub(super) fn set_muted(&mut self, player: &str, is_muted: bool) {
        let mut known = self.muted().into_iter().chain(self.unmuted());
        let name = known.find(|(_, id)| id == player).map(|(name, _)| name.to_string()).unwrap_or_default();
        let (method, id) =
            if is_muted { (Method::PUT, "terminal-muted") } else { (Method::DELETE, "terminal-unmuted") };
        let (client, path) = (self.client.clone(), format!("/me/mutes/{player}"));
        self.errand(async move { client.call(method, &path).await }, move |table, mutes: MuteList| {
            table.chat.mutes = mutes.items;
            table.bulletins.clear();
            table.inform(say!(table.context, id, name = name));
            table.read_chat();
        });
    }

    /// With the last thing that they said here.
    pub(super) fn flag(&mut self, player: &str) {
        let last = self.chat.messages.values().rfind(|message| message.player.id.to_string() == player);
        let (client, id) = self.line_to_match();
        let body = json!({ "player_id": player, "match": id, "message": last.map(|message| message.number) });
        self.errand(async move { client.send(Method::POST, "/reports", body).await }, |table, _: Value| {
            table.inform(say!(table.context, "report-sent"));
        });
    }

    /// Names, with their players' ids.
    pub(super) fn muted(&self) -> Vec<(Line, String)> {
        let players: Vec<&Player> = self.chat.mutes.iter().collect();
        let names = self.context.words.player_names(&players, Name::USUAL_CHARS);
        names.into_iter().zip(players).map(|(name, player)| (name.into(), player.id.to_string())).collect()
    }

    /// The others who sit here or have spoken.
    pub(super) fn unmuted(&self) -> Vec<(Line, String)> {
        let speakers = self.chat.speakers.iter().map(|player| (player.id, self.onlooker(player)));
        let seats = self.context.seats().zip(&self.context.current.seats).filter(|(_, view)| !view.local);
        let seated = seats.filter_map(|(seat, view)| Some((view.player_id?, self.context.name(seat))));
        let others: BTreeMap<_, _> = speakers.chain(seated).collect();
        let is_heard = |id| Some(id) != self.player && self.chat.mutes.iter().all(|muted| muted.id != id);
        others
            .into_iter()
            .filter(|&(id, _)| is_heard(id))
            .map(|(id, name)| (name.into(), id.to_string()))
            .collect()
    }

    /// Whether the player with this id has that name, without any label or tag.
    pub(super) fn is_called(&self, id: &str, typed: &str) -> bool {
        let seats = self.context.current.seats.iter().filter(|seat| !seat.local);
        let seated = seats.filter_map(|seat| seat.player_id.zip(seat.name.as_deref()));
        let others = self.chat.speakers.iter().chain(&self.chat.mutes).map(|it| (it.id, it.name.as_str()));
        seated.chain(others).any(|(player, name)| player.to_string() == id && is_alike(name, typed))
    }

    pub(super) fn chat_history(&self) -> Vec<Line> {
        let lines_of = |message: &ChatMessage| {
            let mut margin = self.speaker(message);
            let indent = margin.width();
            let text = wrap(&message.text, self.context.width.saturating_sub(indent));
            text.into_iter().map(move |line| std::mem::take(&mut margin).fit(indent).then(line))
        };
        let mut lines: Vec<Line> = self.chat.messages.values().flat_map(lines_of).collect();
        if lines.is_empty() {
            lines.push(say!(self.context, "terminal-chat-empty").dim().into());
        }
        lines
    }

    /// In brackets, so that nothing said can pass for the game's own words.
    fn speaker(&self, message: &ChatMessage) -> Line {
        let name = match self.seat_of(message.player.id) {
            Some(seat) => self.context.badge_in(seat, NAME_WIDTH),
            None => self.onlooker(&message.player).bold().into(),
        };
        spans!["<".dim(), name, "> ".dim()]
    }

    /// Someone with no seat. Those whose names look alike are numbered in the order in which they first spoke.
    fn onlooker(&self, player: &Player) -> String {
        let (words, host) = (&self.context.words, self.context.current.creator_id);
        let name = words.player_name(player, NAME_WIDTH);
        if player.id == host {
            return say!(words, "host-name", name = name);
        }
        let is_alike = |other: &&Player| {
            let is_onlooker = other.id != host && self.seat_of(other.id).is_none();
            other.id == player.id || is_onlooker && are_alike(other, player, NAME_WIDTH)
        };
        let alike: Vec<_> = self.chat.speakers.iter().filter(is_alike).map(|other| other.id).collect();
        let number = alike.iter().position(|&id| id == player.id).filter(|_| alike.len() > 1);
        words.tagged(say!(words, "onlooker-name", name = name), number.map(|index| index + 1))
    }
}

//! The player's finished matches, newest first.

use serde_json::Value;
use tapete_domain::{PlayerId, Timestamp};
use tapete_protocol::ListedMatch;

use crate::client::entries;
use crate::menus::{Menus, labels};
use crate::people::rivals_in;
use crate::session::{Flow, Stop};
use crate::words::{Words, api_name, say};

const PAGE: &str = "/me/matches?status=finished&limit=50";

impl Menus<'_, '_> {
    pub(super) fn history(&mut self) -> Flow<()> {
        let (words, client) = (self.words(), self.session.client.clone());
        let (mut matches, mut next, mut cursor) = (Vec::<ListedMatch>::new(), Some(PAGE.to_owned()), 0);
        loop {
            if let Some(path) = next.take_if(|_| cursor == matches.len()) {
                let page: Value = client.wait(client.get(&path))?;
                matches.extend(entries(&page["items"]));
                self.session.learn_words(matches.iter().map(|listed| &listed.setup));
                next = page["next"].as_str().map(|after| format!("{PAGE}&after={after}"));
            }
            if matches.is_empty() {
                self.preface = vec![say!(words, "records-empty").into()];
            }
            let row = |listed: &ListedMatch| {
                (words.game_name(&listed.setup), describe(&words, listed, self.session.player))
            };
            let last = (say!(words, if next.is_some() { "records-older" } else { "back" }), String::new());
            let (rivals, again) = (rivals_in(&matches, self.session.player), say!(words, "challenge-again"));
            let challenge = (!rivals.is_empty()).then(|| (again.clone(), String::new()));
            let rows = matches.iter().map(row).chain([last]).chain(challenge).zip(0..).collect();
            cursor = self.select(&say!(words, "records-history"), labels::in_columns(rows), cursor)?;
            match matches.get(cursor) {
                Some(listed) => {
                    let shown = self.enter(listed.id);
                    self.recover(shown)?;
                }
                None if cursor > matches.len() => {
                    let met = self.choose_person(&again, &rivals);
                    self.recover(met)?;
                }
                None if next.is_none() => return Err(Stop::Back),
                None => {}
            }
        }
    }
}

fn describe(words: &Words, listed: &ListedMatch, player: Option<PlayerId>) -> String {
    let own = listed.seats.iter().position(|seat| seat.player_id == player && !seat.local);
    let outcome = own.and_then(|own| listed.result.as_ref()?.seats.get(own)).map(|it| api_name(it.outcome));
    let is_uncounted = own.is_some_and(|own| listed.seats[own].uncounted);
    let outcome = if is_uncounted { Some("uncounted".into()) } else { outcome };
    let outcome = outcome.map_or("status-finished".into(), |outcome| format!("records-outcome-{outcome}"));
    let others = listed.seats.iter().enumerate().filter(|&(seat, _)| Some(seat) != own);
    let names: Vec<String> = others
        .filter_map(|(index, seat)| match seat.level {
            Some(level) => Some(format!("{} ({})", say!(words, "seat-bot"), labels::level(words, level))),
            None => words.seat_name(&listed.seats, index),
        })
        .collect();
    let parts = [
        Some(say!(words, outcome)),
        Some(age(words, listed.created_at)),
        listed.practice.then(|| say!(words, "records-practice")),
        (!names.is_empty()).then(|| names.join(", ")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn age(words: &Words, time: Timestamp) -> String {
    match labels::now().since(time).as_secs() / 60 {
        minutes @ ..60 => say!(words, "records-minutes-ago", count = minutes),
        minutes @ ..1440 => say!(words, "records-hours-ago", count = minutes / 60),
        minutes => say!(words, "records-days-ago", count = minutes / 1440),
    }
}

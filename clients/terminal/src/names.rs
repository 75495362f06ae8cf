//! What players are called on screen, so that no two can be taken for each other.

use tapete_domain::Name;
use tapete_domain::matches::{SeatKind, SeatView};
use tapete_protocol::Player;

use crate::paint::Line;
use crate::words::{Words, say};

const ID_TAG_CHARS: usize = 4;

/// A name that a server with the usual limits accepts, or else the message that says why not.
pub(crate) fn typed_name(typed: &str) -> Result<Name, &'static str> {
    // A name loses its direction marks, so one with nothing else is no `Name` at all.
    let is_empty = format!("a{typed}").parse::<Name>().is_ok_and(|name| name.as_str() == "a");
    match typed.parse::<Name>() {
        Ok(name) if name.is_blank() => Err("refused-name_blank"),
        Ok(name) if name.has_at_most(Name::USUAL_CHARS) => Ok(name),
        _ if is_empty => Err("refused-name_blank"),
        _ => Err("settings-name-invalid"),
    }
}

impl Words {
    /// None for an open seat that is kept for nobody.
    pub(crate) fn seat_name(&self, seats: &[SeatView], index: usize) -> Option<String> {
        let (name, tag) = self.seat_parts(seats, index)?;
        Some(self.tagged(name, tag))
    }

    /// In so many columns. Where cutting would make two alike, the seat's number is kept in sight.
    pub(crate) fn seat_name_in(&self, seats: &[SeatView], index: usize, width: usize) -> Option<String> {
        let (whole, (name, tag)) = (self.seat_name(seats, index)?, self.seat_parts(seats, index)?);
        let short = cut(&whole, width);
        let is_alike =
            |other| other != index && self.seat_name(seats, other).is_some_and(|it| cut(&it, width) == short);
        if short == whole.trim_end() || tag.is_none() && !(0..seats.len()).any(is_alike) {
            return Some(short);
        }
        let tag = format!("#{}", index + 1);
        Some(cut(&name, width.saturating_sub(tag.len())) + &tag)
    }

    /// Of the seats that someone has, or that are kept for someone, those that pass the test.
    pub(crate) fn seat_names(&self, seats: &[SeatView], is_so: impl Fn(&SeatView) -> bool) -> Vec<String> {
        (0..seats.len()).filter(|&it| is_so(&seats[it])).filter_map(|it| self.seat_name(seats, it)).collect()
    }

    /// For a list with no seats, where names that look alike get the end of their players' ids.
    pub(crate) fn player_names(&self, players: &[&Player], width: usize) -> Vec<String> {
        let label = |player: &&Player| {
            let is_alike = |other: &&Player| other.id != player.id && are_alike(other, player, width);
            let id = player.id.to_string();
            let tag = id.get(id.len().saturating_sub(ID_TAG_CHARS)..).map(str::to_owned);
            let is_unclear = player.name.is_blank() || players.iter().any(is_alike);
            self.tagged(self.player_name(player, width), tag.filter(|_| is_unclear))
        };
        players.iter().map(label).collect()
    }

    /// `width` is for the name, without its label.
    pub(crate) fn player_name(&self, player: &Player, width: usize) -> String {
        self.labelled(&cut(player.name.as_str(), width), player.program, player.name.looks_like_a_bots())
    }

    pub(crate) fn tagged(&self, name: String, tag: Option<impl ToString>) -> String {
        match tag {
            Some(tag) => say!(self, "tagged-name", name = name, tag = tag.to_string()),
            None => name,
        }
    }

    /// Bots and former players are numbered where there are several.
    fn seat_parts(&self, seats: &[SeatView], index: usize) -> Option<(String, Option<usize>)> {
        let seat = seats.get(index)?;
        let bots_among = |count| seats.iter().take(count).filter(|seat| seat.kind == SeatKind::Bot).count();
        Some(if seat.kind == SeatKind::Bot && bots_among(seats.len()) > 1 {
            (say!(self, "seat-bot-numbered", number = bots_among(index + 1)), None)
        } else if seat.removed {
            let are_several = seats.iter().filter(|seat| seat.removed).count() > 1;
            (say!(self, "seat-removed"), are_several.then_some(index + 1))
        } else {
            (
                self.labelled(seat.name.as_deref()?, seat.program, seat.named_like_bot),
                seat.tag.map(usize::from),
            )
        })
    }

    pub(crate) fn labelled(&self, name: &str, is_program: bool, is_named_like_bot: bool) -> String {
        match (is_program, is_named_like_bot) {
            (true, _) => say!(self, "program-name", name = name),
            (false, true) => say!(self, "person-name", name = name),
            (false, false) => name.to_owned(),
        }
    }
}

/// Whole, or cut to so many columns.
pub(crate) fn are_alike(one: &Player, other: &Player, width: usize) -> bool {
    one.name.looks_like(&other.name) || cut(one.name.as_str(), width) == cut(other.name.as_str(), width)
}

fn cut(text: &str, width: usize) -> String {
    Line::from(text).clip(width).to_string().trim_end().to_owned()
}

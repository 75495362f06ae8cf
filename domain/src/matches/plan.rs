//! The request for a match, and its first commit.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::commit::{Event, Founding, Invitation, Terms};
use super::draft::Draft;
use super::state::State;
use super::{Actor, Commit, Holder, Origin, Surroundings};
use crate::daily::Daily;
use crate::game::Party;
use crate::games::Setup;
use crate::tournaments::Slot;
use crate::{Content, Invalid, Level, Name, PlayerId, Seat, Seed, TournamentId, chance};

const MAX_BOT_DELAY_MS: u32 = 60_000;
pub(crate) const MAX_TURN_SECONDS: u32 = 7 * 86_400;

/// What to play, and with whom.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NewMatch {
    pub setup: Setup,
    /// Seats keep this order, and seat 0 starts the first round. A creator with no seat hosts and watches.
    pub seats: Vec<NewSeat>,
    /// 1, 3, 5 or 7 rounds; 1 if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best_of: Option<u8>,
    /// 0 for no clock, or 3 to 604,800, which is a week; the game's own if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turn_seconds: Option<u32>,
    /// `private` if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub visibility: Option<Visibility>,
    /// Allows hints, undo, `bot_delay_ms` and `seed`, and counts for no records.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub practice: bool,
    /// How long each bot waits before it moves, up to 60,000. With 0 there are no pauses either.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot_delay_ms: Option<u32>,
    /// The same text gives the same deal. Only where no seat is open.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<String>,
    /// Whether programs' accounts may join; true if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub programs: Option<bool>,
    /// For contests: whoever runs out of time forfeits at once, and no move is made for them. It needs a clock.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub forfeit_on_timeout: bool,
    /// Whoever joins after the start gets a new seat, up to the game's most, and plays from the next question. For
    /// Trivia, unless it is in turns. It needs an open seat.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late_joins: bool,
    /// Each answer stays on show until the host goes on. For a quiz whose creator has no seat.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub host_paced: bool,
    /// Only the server sets it.
    #[serde(skip)]
    pub origin: Option<Origin>,
    /// Those who have muted the creator, and so are not told of a seat that is kept for them. Only the server sets it.
    #[serde(skip)]
    pub muted_by: Vec<PlayerId>,
}

/// Who is to sit in a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum NewSeat {
    /// The creator.
    Me {},
    /// Whoever joins.
    Open {},
    /// An open seat that is kept for one player: a challenge. It shows among their matches, and they accept by joining
    /// or decline by withdrawing.
    Invited { player_id: PlayerId },
    /// One of the server's bots.
    Bot { level: Level },
    /// Another person at the creator's device, played with the creator's token.
    Local { name: Name },
}

/// Whether a match is listed. Either way, whoever has its id may join or watch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Visibility {
    #[default]
    Private,
    Public,
}

/// What the server founded a match for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    Tournament(Slot),
    Daily(Daily),
}

impl Occasion {
    pub fn tournament(self) -> Option<TournamentId> {
        if let Self::Tournament(slot) = self { Some(slot.tournament) } else { None }
    }

    pub fn daily(self) -> Option<Daily> {
        if let Self::Daily(daily) = self { Some(daily) } else { None }
    }
}

impl Founding {
    fn commit(self, actor: Actor, world: Surroundings) -> Commit {
        let mut draft = Draft::new(State::found(&self, world.now), world);
        draft.emit(Event::Created(Box::new(self)));
        draft.start_if_full();
        draft.seal(1, actor)
    }
}

impl NewMatch {
    /// A match with every default.
    pub fn new(setup: Setup, seats: Vec<NewSeat>) -> Self {
        let (best_of, turn_seconds, visibility, bot_delay_ms, seed, programs) = Default::default();
        Self {
            setup,
            seats,
            best_of,
            turn_seconds,
            visibility,
            practice: false,
            bot_delay_ms,
            seed,
            programs,
            forfeit_on_timeout: false,
            late_joins: false,
            host_paced: false,
            origin: None,
            muted_by: Vec::new(),
        }
    }

    /// The names of the local seats, in order. They are stored outside the log, so that they can be erased.
    pub fn local_names(&self) -> Vec<Name> {
        let name =
            |seat: &NewSeat| if let NewSeat::Local { name } = seat { Some(name.clone()) } else { None };
        self.seats.iter().filter_map(name).collect()
    }

    pub fn invited(&self) -> impl Iterator<Item = PlayerId> {
        self.seats.iter().filter_map(|seat| match *seat {
            NewSeat::Invited { player_id } => Some(player_id),
            _ => None,
        })
    }

    /// Whether someone has yet to join.
    pub fn has_open_seat(&self) -> bool {
        self.seats.iter().any(|seat| matches!(seat, NewSeat::Open {} | NewSeat::Invited { .. }))
    }

    /// Whether [`NewMatch::first_commit`] can take milliseconds.
    pub fn is_laborious(&self) -> bool {
        self.setup.is_laborious()
    }

    /// The commit that creates the match, and starts it if no seat is open.
    pub fn first_commit(
        &self,
        creator: PlayerId,
        seed: Seed,
        world: Surroundings,
    ) -> Result<Commit, Invalid> {
        let mut founding = self.founding(creator, None, seed, world.content)?;
        founding.terms.needs_audience =
            self.has_open_seat() || self.seats.iter().all(|seat| matches!(seat, NewSeat::Bot { .. }));
        Ok(founding.commit(Actor::Person(creator), world))
    }

    /// The same for a match that the server founds. Those who are invited are seated, so it starts at once.
    pub fn founding_commit(
        &self,
        occasion: Occasion,
        host: PlayerId,
        seed: Seed,
        world: Surroundings,
    ) -> Result<Commit, Invalid> {
        let mut founding = self.founding(host, Some(occasion), seed, world.content)?;
        for Invitation { seat, player, .. } in std::mem::take(&mut founding.invited) {
            founding.seats[seat.index()] = Holder::Person { player };
        }
        if founding.seats.iter().any(|holder| matches!(holder, Holder::Open | Holder::Local { .. })) {
            return Err(Invalid::new("a match that the server founds has no open or local seat"));
        }
        Ok(founding.commit(Actor::Clock, world))
    }

    fn founding(
        &self,
        creator: PlayerId,
        occasion: Option<Occasion>,
        seed: Seed,
        content: &Content,
    ) -> Result<Founding, Invalid> {
        Ok(Founding {
            creator,
            terms: self.terms(occasion, content)?,
            seats: self.holders(creator),
            invited: self.invitations(creator)?,
            seed: self.seed.as_deref().map_or(seed, Seed::from_phrase),
            scheme: chance::SCHEME.into(),
        })
    }

    fn terms(&self, occasion: Option<Occasion>, content: &Content) -> Result<Terms, Invalid> {
        let party = Party { seats: self.seats.len(), best_of: self.best_of.unwrap_or(1) };
        Invalid::unless_within("the number of seats", party.seats, self.setup.seats(content))?;
        let count = |kind: NewSeat| self.seats.iter().filter(|&seat| *seat == kind).count();
        let turn_seconds = self.turn_seconds.unwrap_or(self.setup.turn_seconds(party.seats));
        let is_seated = self.seats.iter().any(|seat| matches!(seat, NewSeat::Me {} | NewSeat::Local { .. }));
        let faults = [
            (
                count(NewSeat::Me {}) > 1,
                "seats can hold `me` only once; use `local` for others at your device",
            ),
            (![1, 3, 5, 7].contains(&party.best_of), "best_of must be 1, 3, 5 or 7"),
            (
                occasion.is_none() && !matches!(turn_seconds, 0 | 3..=MAX_TURN_SECONDS),
                "turn_seconds must be 0, or from 3 to 604800",
            ),
            (self.forfeit_on_timeout && turn_seconds == 0, "forfeit_on_timeout needs a clock (turn_seconds)"),
            (self.bot_delay_ms.is_some() && !self.practice, "bot_delay_ms needs practice to be true"),
            (self.seed.is_some() && !self.practice, "seed needs practice to be true"),
            (
                self.setup.poses_puzzle() && !self.practice && occasion.and_then(Occasion::daily).is_none(),
                "options that pose a puzzle need practice to be true",
            ),
            (self.seed.is_some() && self.has_open_seat(), "seed cannot be set while a seat is open"),
            (
                self.late_joins && !self.setup.takes_latecomers(),
                "late_joins is only for trivia, and not in turns",
            ),
            (self.late_joins && !self.has_open_seat(), "late_joins needs an open seat"),
            (
                self.host_paced && (is_seated || !self.setup.can_be_run()),
                "host_paced is only for trivia whose creator has no seat",
            ),
        ];
        if let Some((_, fault)) = faults.into_iter().find(|&(is_so, _)| is_so) {
            return Err(Invalid::new(fault));
        }
        Invalid::unless_within("bot_delay_ms", self.bot_delay_ms.unwrap_or(0), 0..=MAX_BOT_DELAY_MS)?;
        self.setup.check(party, content)?;
        Ok(Terms {
            setup: self.setup.clone(),
            best_of: party.best_of,
            turn_seconds,
            visibility: self.visibility.unwrap_or_default(),
            practice: self.practice,
            bot_delay_ms: self.bot_delay_ms,
            people_only: self.programs == Some(false),
            forfeit_on_timeout: self.forfeit_on_timeout,
            origin: self.origin,
            occasion,
            needs_audience: false,
            late_joins: self.late_joins,
            host_paced: self.host_paced,
        })
    }

    fn invitations(&self, creator: PlayerId) -> Result<Vec<Invitation>, Invalid> {
        let mut invited: Vec<Invitation> = Vec::new();
        for (seat, wanted) in Seat::all(self.seats.len()).zip(&self.seats) {
            let &NewSeat::Invited { player_id: player } = wanted else { continue };
            if player == creator || invited.iter().any(|earlier| earlier.player == player) {
                return Err(Invalid::new("seats can invite a player only once, and never the creator"));
            }
            invited.push(Invitation { seat, player, unannounced: self.muted_by.contains(&player) });
        }
        Ok(invited)
    }

    fn holders(&self, player: PlayerId) -> Vec<Holder> {
        let mut locals = 0..;
        let holder = |seat: &NewSeat| match *seat {
            NewSeat::Me {} => Holder::Person { player },
            NewSeat::Open {} | NewSeat::Invited { .. } => Holder::Open,
            NewSeat::Bot { level } => Holder::Bot { level },
            NewSeat::Local { .. } => Holder::Local { player, index: locals.next().unwrap_or(0) },
        };
        self.seats.iter().map(holder).collect()
    }
}

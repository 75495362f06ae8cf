//! Where the match stands, in words.

use std::time::Duration;

use crossterm::style::Stylize;
use tapete_domain::Seat;
use tapete_domain::matches::{Pause, SeatKind, SeatView, Status};

use super::{Command, Overlay, Sitting};
use crate::labels;
use crate::paint::{Line, spans};
use crate::pieces::minutes;
use crate::words::say;

const NAMES_LISTED: usize = 3;
const LOW_SECONDS: u64 = 5;
/// With more seconds left than this, nobody counts them.
const MOST_COUNTED: u64 = 2 * 3600;
const SLOW_REPLY: Duration = Duration::from_secs(3);

impl Sitting {
    pub(super) fn title(&self) -> Line {
        let (words, current) = (&self.context.words, &self.context.current);
        let practice = current.practice.then(|| say!(words, "new-practice"));
        let code = (current.late_joins && self.is_host() && current.status == Status::Playing)
            .then(|| format!("{} {}", say!(words, "waiting-code"), current.id));
        let watching = (current.you.is_none() && !self.is_host()).then(|| say!(words, "spectating"));
        let count =
            self.company.presence.as_ref().map(|presence| presence.spectators).filter(|&count| count > 0);
        let audience = count.map(|count| say!(words, "terminal-spectators", count = count));
        let forfeits = current.forfeit_on_timeout.then(|| say!(words, "new-forfeit"));
        let occasion = self
            .occasion
            .as_ref()
            .map(|it| format!("{}: {}", say!(words, "tournament"), it.round.to_lowercase()));
        let daily = current.daily.map(|_| say!(words, "daily-title"));
        self.context.title([occasion.or(daily), practice, forfeits, code, watching, audience])
    }

    pub(super) fn clock(&self) -> Line {
        let Some(seconds) = self.context.remaining_ms().map(|ms| ms.div_ceil(1000)) else {
            let time =
                self.idle_time().filter(|_| self.context.has_keys && self.status_with_deadline().is_none());
            return time
                .map(|time| say!(self.context, "terminal-idle-clock", time = time).dim().into())
                .unwrap_or_default();
        };
        let time = if seconds > MOST_COUNTED {
            labels::span(&self.context.words, seconds)
        } else {
            minutes(seconds * 1000)
        };
        let time = format!(" {time} ");
        match self.context.is_my_turn() {
            true if seconds <= LOW_SECONDS => time.red().bold().reverse().into(),
            true => time.bold().reverse().into(),
            false => time.dim().into(),
        }
    }

    /// Every seat on one line, as briefly as that takes.
    pub(super) fn seats(&self, width: usize) -> Line {
        let line = |name_width, tells_level| {
            let seats = self.context.seats().zip(&self.context.current.seats);
            Line::join(seats.map(|(seat, view)| self.seat(seat, view, name_width, tells_level)), "  ")
        };
        // No seat takes under three columns.
        let styles = [(32, true), (12, false), (7, false)]
            .into_iter()
            .filter(|_| self.context.current.seats.len() * 3 <= width);
        let fitting =
            styles.map(|(name_width, level)| line(name_width, level)).find(|line| line.width() <= width);
        fitting.unwrap_or_else(|| {
            say!(self.context, "players-count", count = self.context.current.seats.len()).into()
        })
    }

    pub(super) fn seat(&self, seat: Seat, view: &SeatView, name_width: usize, tells_level: bool) -> Line {
        let (words, current) = (&self.context.words, &self.context.current);
        if view.kind == SeatKind::Open {
            let label = match words.seat_name(&current.seats, seat.index()) {
                Some(name) if view.declined => format!("{name} ({})", say!(words, "seat-declined")),
                Some(name) => say!(words, "terminal-seat-reserved", name = name),
                None => say!(words, "seat-open"),
            };
            return spans!["  ", label.dim()];
        }
        self.context.place(seat, name_width, self.seat_notes(seat, view, tells_level).dim().into())
    }

    /// In brackets after a space, or empty.
    pub(super) fn seat_notes(&self, seat: Seat, view: &SeatView, tells_level: bool) -> String {
        let (words, current) = (&self.context.words, &self.context.current);
        let is_you = current.you == Some(seat) && !self.shares_device();
        let flags = [
            (is_you, "seat-you"),
            (view.away, "seat-away"),
            (view.left, if view.dismissed { "seat-dismissed" } else { "seat-left" }),
            (self.is_offline(view), "terminal-seat-offline"),
        ];
        let level = view.level.filter(|_| tells_level).map(|level| labels::level(words, level));
        let notes = flags.into_iter().filter(|&(is_so, _)| is_so).map(|(_, id)| say!(words, id));
        let notes = notes.chain(level).collect::<Vec<_>>().join(", ").to_lowercase();
        if notes.is_empty() { notes } else { format!(" ({notes})") }
    }

    /// With the idle deadline, where there is room for it.
    pub(super) fn status(&self) -> Line {
        self.status_with_deadline().unwrap_or_else(|| self.standing())
    }

    fn status_with_deadline(&self) -> Option<Line> {
        let id = match self.context.current.paused {
            _ if !self.has_link() || self.overlay.is_some() || self.is_asking() => return None,
            Some(_) => "idle-paused",
            None if self.context.is_my_turn() => "idle-yours",
            None => "idle-theirs",
        };
        let line = spans![self.standing(), "  ", say!(self.context, id, time = self.idle_time()?).dim()];
        (line.width() <= self.context.width || !self.context.has_keys).then_some(line)
    }

    /// How long a match with no clock, or a pause, can stand still.
    fn idle_time(&self) -> Option<String> {
        let current = &self.context.current;
        // A class has its host to move it on, and a daily puzzle is for today.
        if (current.is_class() || current.daily.is_some()) && current.paused.is_none() {
            return None;
        }
        Some(labels::span(&self.context.words, current.idle_deadline?.since(labels::now()).as_secs()))
    }

    fn standing(&self) -> Line {
        let (words, current) = (&self.context.words, &self.context.current);
        let alert = |text: String| text.yellow().bold().into();
        let warning = |id: &str| alert(say!(words, id));
        if self.overlay == Some(Overlay::Choosing(Command::EndQuiz)) {
            return warning("trivia-host-end-confirm");
        }
        if let Some(Overlay::Choosing(command)) = self.overlay {
            return self.label(command).bold().into();
        }
        match (current.status, &current.result, current.paused) {
            _ if !self.has_link() && self.is_asking() => {
                spans![warning("connection-lost"), " ", say!(words, "connection-sending").dim()]
            }
            _ if !self.has_link() => warning("connection-lost"),
            _ if self.overlay == Some(Overlay::ConfirmLeave) => {
                alert(self.leave_question().unwrap_or_default())
            }
            _ if self.asked_at.is_some_and(|asked| asked.elapsed() > SLOW_REPLY) => {
                warning("terminal-unanswered")
            }
            (_, Some(verdict), _) => self.result(verdict),
            (Status::Finished | Status::Abandoned, ..) => alert(self.why_abandoned()),
            _ if self.is_asking() => say!(words, "connection-sending").dim().into(),
            _ if self.is_seeking() => say!(words, "terminal-quick-seeking").into(),
            _ if current.you_were_removed => warning("waiting-removed"),
            (Status::Waiting, ..) if current.is_class() => say!(
                words,
                "waiting-present",
                count = current.seats.iter().filter(|it| it.kind != SeatKind::Open).count()
            )
            .into(),
            (Status::Waiting, ..) => {
                let open = current.seats.iter().filter(|seat| seat.kind == SeatKind::Open && !seat.declined);
                say!(words, "waiting-missing", count = open.count()).into()
            }
            _ if self.must_return() => warning("away-notice"),
            (.., Some(pause)) => alert(self.why_paused(pause)),
            _ if self.is_round_over() => self.round_result(),
            _ => self.turn(),
        }
    }

    /// A pupil is back as soon as they answer.
    pub(super) fn must_return(&self) -> bool {
        let current = &self.context.current;
        self.allows(Command::Return) && (!current.is_class() || current.paused == Some(Pause::EveryoneAway))
    }

    fn why_paused(&self, pause: Pause) -> String {
        let current = &self.context.current;
        let mut people = current.seats.iter().filter(|seat| !seat.left).filter_map(|seat| seat.player_id);
        let pauser = if pause == Pause::Alone { people.next() } else { Some(current.creator_id) };
        match pauser.and_then(|player| self.seat_of(player)) {
            _ if pause == Pause::EveryoneAway => say!(self.context, "paused-everyone_away"),
            _ if self.is_of_a_tournament() => say!(self.context, "tournament-paused"),
            Some(_) if self.is_alone() => say!(self.context, "paused-alone"),
            Some(seat) => self.context.tell("paused-by", seat),
            None => say!(self.context, "paused-creator"),
        }
    }

    /// What awaits an answer: a proposal, or a rematch. Or else what a tournament does next.
    pub(super) fn open_offer(&self) -> Option<Line> {
        self.proposal_note().or_else(|| self.rematch_note()).or_else(|| self.occasion.as_ref()?.note.clone())
    }

    fn turn(&self) -> Line {
        let (words, current) = (&self.context.words, &self.context.current);
        match current.you.filter(|_| self.context.is_my_turn()) {
            Some(you) if self.shares_device() => {
                say!(words, "turn-named", name = self.context.name(you)).green().bold().into()
            }
            Some(_) => say!(words, "turn-yours").green().bold().into(),
            None if current.waiting_for.is_empty() && current.host_paced && !self.is_host() => {
                say!(words, "waiting-for-host").into()
            }
            None if current.waiting_for.is_empty() => Line::default(),
            None => say!(words, "turn-waiting", names = self.names(&current.waiting_for)).into(),
        }
    }

    pub(super) fn names(&self, seats: &[Seat]) -> String {
        self.few(&seats.iter().map(|&seat| self.context.name(seat)).collect::<Vec<_>>())
    }

    /// The names, or how many they are.
    pub(super) fn few(&self, names: &[String]) -> String {
        if names.len() > NAMES_LISTED {
            return say!(self.context, "players-count", count = names.len());
        }
        self.context.words.list(names)
    }
}

//! Tournaments in the line mode: hosting one, and being taken to its tables and back.

use tapete_domain::games::GameInfo;
use tapete_protocol::ListedTournament;

use super::Console;
use crate::paint::Line;
use crate::session::Flow;
use crate::tournaments::{self, Hall, Place, Preset, TournamentPlan, seats_two};
use crate::words::{is_alike, say};

impl Console<'_, '_> {
    pub(super) fn arrive(&mut self, place: Place) -> Flow<()> {
        match place {
            Place::Table(view) => self.sit(*view),
            Place::Hall(hall) => self.enter_hall(hall),
        }
    }

    fn enter_hall(&mut self, hall: Box<Hall>) -> Flow<()> {
        self.hall = Some(hall);
        self.go_home().map(drop)
    }

    pub(super) fn leave_hall(&mut self) {
        let Some(hall) = self.hall.take() else { return };
        self.session.kept_tournament = hall.kept().filter(|_| hall.belongs_to(self.session));
    }

    /// Prints what is new, and goes to a table or gets up from it when it is time.
    pub(super) fn mind_hall(&mut self) -> Flow<()> {
        let Some(hall) = &mut self.hall else { return Ok(()) };
        hall.catch_up();
        if hall.is_left || hall.failure.is_some() || !hall.belongs_to(self.session) {
            let why = hall.failure.take().map(|failure| failure.explain(&self.session.words, None));
            self.leave_hall();
            return self.tell(&why.unwrap_or_default());
        }
        let mut lines = hall.take_notices();
        let (mut may_go, mut is_done) = (true, false);
        match &mut self.table {
            Some(table) => {
                let current = &table.context.current;
                let is_printed = self.shown.is_some_and(|shown| shown.0 == current.version);
                is_done = hall.holds(table) && current.status.is_over() && is_printed;
                may_go = hall.oversee(table) || is_done;
            }
            None => lines.extend(hall.take_news()),
        }
        let next = may_go.then(|| hall.next_table()).flatten();
        self.print(lines)?;
        match next {
            Some(view) => self.sit(view),
            None if is_done => self.go_home().map(drop),
            None => Ok(()),
        }
    }

    /// False if the line is not for the tournament.
    pub(super) fn pass_to_hall(&mut self, line: &str) -> Flow<bool> {
        let Some(hall) = &mut self.hall else { return Ok(false) };
        if self.table.as_ref().is_some_and(|table| !hall.holds(table)) && !hall.has_asked() {
            return Ok(false);
        }
        let Some(lines) = hall.take_line(line, self.is_script, self.table.is_some()) else {
            return Ok(false);
        };
        self.print(lines).map(|()| true)
    }

    /// `PRESET [GAME,GAME] [NAME]`.
    pub(super) fn host_tournament(&mut self, typed: &str) -> Flow<()> {
        let (words, mut games) = (self.session.words.clone(), self.session.games()?);
        games.retain(seats_two);
        let (key, rest) = first_word(typed);
        let Some(preset) = Preset::ALL.into_iter().find(|preset| is_alike(key, preset.key())) else {
            let choices = Preset::ALL.map(|preset| format!("{} ({})", preset.key(), preset.name(&words)));
            return self.tell(&say!(words, "terminal-console-choices", choices = choices.join(", ")));
        };
        let mut plan = TournamentPlan::new(preset, &games, self.session);
        let (keys, after) = first_word(rest);
        let find = |key: &str| games.iter().find(|game| is_alike(key, game.id().key()));
        let name = match keys.split(',').map(find).collect::<Option<Vec<&GameInfo>>>() {
            Some(named) => {
                plan.games =
                    named.into_iter().map(|game| TournamentPlan::round_of(game, self.session)).collect();
                after
            }
            // A list with a mistake in it is no name.
            None if keys.split(',').any(|key| find(key).is_some()) => {
                let keys: Vec<String> = games.iter().map(|game| game.id().key().to_owned()).collect();
                return self.tell(&say!(words, "terminal-console-games", games = keys.join(", ")));
            }
            None => rest,
        };
        if !name.is_empty() {
            name.clone_into(&mut plan.name);
        }
        let hall = plan.create(self.session)?;
        self.tell(&plan.estimate(&words))?;
        self.enter_hall(hall)
    }

    /// The player's own, and then the public ones.
    pub(super) fn list_all_tournaments(&self) -> Flow<()> {
        let (mut listed, mut public) =
            (self.session.unfinished_tournaments()?, self.session.public_tournaments()?);
        public.retain(|other| listed.iter().all(|own| own.id != other.id));
        listed.append(&mut public);
        if listed.is_empty() {
            self.tell(&say!(self.session.words, "tournament-none"))
        } else {
            self.list_tournaments(&listed)
        }
    }

    /// Each with its code.
    pub(super) fn list_tournaments(&self, listed: &[ListedTournament]) -> Flow<()> {
        let words = &self.session.words;
        let how = (!listed.is_empty()).then(|| say!(words, "terminal-console-join"));
        let rows = tournaments::rows(words, listed).into_iter().map(|(row, id)| format!("  {id}  {row}"));
        self.print(how.into_iter().chain(rows).map(Line::from).collect())
    }

    fn print(&self, lines: Vec<Line>) -> Flow<()> {
        Ok(lines.into_iter().try_for_each(|line| self.session.look().print(line))?)
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

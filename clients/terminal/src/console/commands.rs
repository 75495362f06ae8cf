//! The line mode's own commands, which start and find matches. Any other line is the table's.

use tapete_domain::MatchId;
use tapete_domain::games::GameKey;
use tapete_domain::matches::Visibility;
use tapete_protocol::ListedMatch;

use super::{Awaited, Console};
use crate::address::{Invitation, Ticket};
use crate::banks::{QuestionFile, explain, remarks};
use crate::names::typed_name;
use crate::plan::{Company, Plan};
use crate::session::{Flow, Stop};
use crate::table::{is_command, is_quit, is_yes, needs_no_turn};
use crate::words::{is_alike, say};
use crate::{files, listing};

/// Other words for the commands.
const ALIASES: [(&str, &str); 22] = [
    ("commands", "help ? ayuda órdenes comandos"),
    ("game", "juego"),
    ("newgame", "nueva"),
    ("botmode", "bots"),
    ("automode", "mirar"),
    ("online", "buscar"),
    ("practice", "práctica"),
    ("myname", "nombre"),
    ("players", "jugadores"),
    ("lobby", "sala"),
    ("matches", "partidas"),
    ("questions", "preguntas"),
    ("tournament", "torneo"),
    ("tournaments", "torneos"),
    ("join", "unirse unirme"),
    ("people", "gente"),
    ("challenge", "retar"),
    ("accept", "aceptar"),
    ("decline", "rechazar"),
    ("device", "dispositivo"),
    ("daily", "diario pasatiempo pasatiempos"),
    ("retry", "reintentar"),
];

impl Console<'_, '_> {
    pub(super) fn obey(&mut self, line: &str) -> Flow<()> {
        match self.awaited.filter(|_| !is_quit(line, &self.session.words)) {
            Some(Awaited::Name(_)) if !line.is_empty() && !self.rename(line)? => return Ok(()),
            Some(Awaited::Name(id)) => {
                self.awaited = None;
                let place = self.session.go_to(id)?;
                return self.arrive(place);
            }
            Some(Awaited::Consent(code)) => {
                self.awaited = None;
                return if is_yes(line) {
                    self.session.take_transfer(code)
                } else {
                    self.tell(&say!(self.session.words, "terminal-console-unmoved"))
                };
            }
            None => {}
        }
        if self.hall.as_ref().is_some_and(|hall| hall.has_asked()) && self.pass_to_hall(line)? {
            return Ok(());
        }
        // "quit" and "online" are words to guess too.
        if self.table.as_ref().is_some_and(|table| table.has_first_say(line)) {
            return self.pass_on(line);
        }
        if self.table.as_mut().is_some_and(|table| table.take_move(line)) {
            self.shown = None;
            return Ok(());
        }
        let words = self.session.words.clone();
        if is_quit(line, &words) {
            return Err(Stop::Interrupted);
        }
        if self.pass_to_hall(line)? {
            return Ok(());
        }
        let (verb, rest) = line.split_once(' ').map_or((line, ""), |(verb, rest)| (verb, rest.trim()));
        let verb = verb.trim_start_matches('/').to_lowercase();
        let alias = ALIASES.into_iter().find(|(_, others)| others.split(' ').any(|it| is_alike(it, &verb)));
        let verb = alias.map_or(verb.as_str(), |(command, _)| command);
        let (rest, forfeits) = match rest.strip_suffix("forfeit") {
            Some(rest) if verb == "host" => (rest.trim(), true),
            _ => (rest, false),
        };
        let count = |default: usize| {
            if rest.is_empty() { Some(default) } else { rest.parse::<u8>().ok().map(usize::from) }
        };
        match (verb, &self.table) {
            ("commands", _) => {
                self.tell(&say!(words, "terminal-console-commands"))?;
                self.tell(&say!(words, "terminal-table-commands"))?;
                self.tell(&say!(words, "terminal-tournament-commands"))
            }
            ("game", _) => self.choose_game(rest),
            ("newgame", _) => self.create(Company::OneDevice, count(2)),
            ("botmode", _) => self.create(Company::Bots, count(1).map(|bots| bots + 1)),
            ("automode", _) => self.create(Company::BotsAlone, count(2)),
            ("practice", _) => {
                self.create_with(Company::Bots, count(1).map(|bots| bots + 1), |plan| plan.practice = true)
            }
            ("online", _) => self.quick_match(rest, false),
            ("anyone", _) => self.quick_match(rest, true),
            ("host", _) => self
                .create_with(Company::Online(Visibility::Private), count(2), |plan| plan.forfeits = forfeits),
            ("myname", None) => self.rename(rest).map(drop),
            ("players", None) => {
                let online = self.session.lobby()?.online;
                self.tell(&say!(words, "terminal-online", count = online))
            }
            ("lobby", _) => {
                let lobby = self.session.client.wait(self.session.client.lobby())?;
                self.list(&[lobby.waiting, lobby.playing].concat(), "lobby-empty")
            }
            ("matches", _) => self.list(&self.session.unfinished()?, "terminal-console-no-matches"),
            ("tournament", _) => self.host_tournament(rest),
            ("tournaments", _) => self.list_all_tournaments(),
            ("questions", _) => self.upload(rest),
            ("join", _) => match Invitation::read(rest) {
                Some(invitation) => {
                    let id = self.session.follow_link(invitation)?;
                    self.enter(id)
                }
                None => match Ticket::read(rest) {
                    Some(ticket) => self.use_ticket(ticket),
                    None => self.tell(&say!(words, "join-bad-code")),
                },
            },
            ("daily", _) => self.daily(rest),
            ("retry", _) => self.retry(rest),
            ("people", _) => self.list_people(rest),
            ("challenge", _) => self.challenge(rest),
            ("device", _) => self.offer_transfer(),
            // With no code, they answer the table's own offer.
            ("accept" | "decline", _) if !rest.is_empty() => match rest.parse() {
                Ok(id) if verb == "accept" => self.enter(id),
                Ok(id) => self.decline(id),
                Err(_) => self.tell(&say!(words, "join-bad-code")),
            },
            (_, Some(_)) => self.pass_on(line),
            ("", None) => Ok(()),
            (verb, None) if is_command(line, &words) || verb.starts_with("throwdice") => {
                self.tell(&say!(words, "terminal-console-no-table"))
            }
            (_, None) => self.tell(&say!(words, "terminal-not-understood", typed = line)),
        }
    }

    /// A script is not asked its name, which `myname` sets.
    pub(super) fn enter(&mut self, id: MatchId) -> Flow<()> {
        if !self.is_script && self.session.would_be_pupil_at(id) {
            self.awaited = Some(Awaited::Name(id));
            let name = self.session.profile.settings.name.as_ref().map_or("", |name| name.as_str());
            let id = if name.is_empty() { "settings-name-ask" } else { "terminal-console-pupil" };
            return self.tell(&say!(self.session.words, id, name = name));
        }
        let place = self.session.go_to(id)?;
        self.arrive(place)
    }

    fn pass_on(&mut self, line: &str) -> Flow<()> {
        let Some(table) = &mut self.table else { return Ok(()) };
        let page = table.take_line(line, self.is_script);
        // A step of a longer move changes the table without a word from the server.
        if page.is_empty()
            && table.notice.is_none()
            && !table.is_busy()
            && !needs_no_turn(line, &self.session.words, true)
        {
            self.shown = None;
        }
        Ok(page.into_iter().try_for_each(|line| self.session.look().print(line))?)
    }

    /// Each with its code. `none` is the message for an empty list.
    pub(super) fn list(&self, matches: &[ListedMatch], none: &str) -> Flow<()> {
        let words = &self.session.words;
        self.session.learn_words(matches.iter().map(|listed| &listed.setup));
        self.tell(&say!(words, if matches.is_empty() { none } else { "terminal-console-join" }))?;
        listing::rows(words, matches)
            .into_iter()
            .try_for_each(|(row, id)| self.tell(&format!("  {id}  {row}")))
    }

    /// Uploads a file, and makes a quiz of it the next game.
    fn upload(&mut self, typed: &str) -> Flow<()> {
        let words = self.session.words.clone();
        let file = QuestionFile::read(&files::typed_path(typed), &words);
        match file.and_then(|file| file.send(self.session, false)) {
            Ok(import) => {
                let found = import.left_out.iter().chain(&import.doubts).map(|it| explain(it, &words));
                self.tell(&Vec::from_iter(remarks(&import, &words).into_iter().chain(found)).join("\n"))?;
                self.bank = Some(import.bank);
                self.choose_game(GameKey::Trivia.as_str())
            }
            Err(why) => self.tell(&why),
        }
    }

    fn choose_game(&mut self, typed: &str) -> Flow<()> {
        let words = self.session.words.clone();
        // A game may have been added, replaced or removed.
        if let Ok(games) = self.session.games() {
            self.games = games;
        }
        let by_key = self.games.iter().find(|game| is_alike(typed, game.id().key()));
        let by_name = || self.games.iter().find(|&game| is_alike(typed, &words.game_name(game)));
        let Some(game) = by_key.or_else(by_name) else {
            let keys: Vec<String> = self.games.iter().map(|game| game.id().key().to_owned()).collect();
            return self.tell(&say!(words, "terminal-console-games", games = keys.join(", ")));
        };
        self.chosen = Some(game.clone());
        self.tell(&words.game_name(game))
    }

    /// False if it is no name.
    fn rename(&mut self, typed: &str) -> Flow<bool> {
        let name = match typed_name(typed) {
            Ok(name) => name,
            Err(why) => return self.tell(&say!(self.session.words, why)).map(|()| false),
        };
        self.session.rename(name.clone())?;
        self.tell(&say!(self.session.words, "terminal-you-are", name = name.as_str())).map(|()| true)
    }

    fn quick_match(&mut self, name: &str, programs: bool) -> Flow<()> {
        if !name.is_empty() && !self.rename(name)? {
            return Ok(());
        }
        if !self.go_home()? {
            return Ok(());
        }
        let Some(game) = &self.chosen else { return Ok(()) };
        let view = self.session.quick_match(game, programs)?;
        self.sit(view)
    }

    pub(super) fn create(&mut self, company: Company, seats: Option<usize>) -> Flow<()> {
        self.create_with(company, seats, |_| {})
    }

    fn create_with(
        &mut self,
        company: Company,
        seats: Option<usize>,
        adjust: impl FnOnce(&mut Plan),
    ) -> Flow<()> {
        let (session, Some(game)) = (&self.session, &self.chosen) else { return Ok(()) };
        let Some(seats) = seats.filter(|seats| (game.min_seats..=game.max_seats).contains(seats)) else {
            let (name, min, max) = (session.words.game_name(game), game.min_seats, game.max_seats);
            let id = if min == max { "terminal-console-seats-exactly" } else { "terminal-console-seats" };
            return self.tell(&say!(session.words, id, game = name, min = min, max = max, count = max));
        };
        let mut plan =
            Plan { seats, ..Plan::new(game.clone(), company, &session.profile.settings, &session.words) };
        adjust(&mut plan);
        if let Some(bank) = self.bank.as_ref().filter(|_| game.game == GameKey::Trivia) {
            Plan::use_bank(&mut plan.options, bank);
        }
        self.sit(session.client.wait(session.client.create(&plan.request()))?)
    }
}

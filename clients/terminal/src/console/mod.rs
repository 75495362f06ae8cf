//! The line mode: commands and moves from standard input, and plain text out.

mod commands;
mod learning;
mod people;
mod tournaments;

use std::io::{self, BufRead, IsTerminal};
use std::sync::mpsc::{self, TryRecvError};
use std::time::{Duration, Instant};

use tapete_domain::games::GameInfo;
use tapete_domain::matches::{MatchView, PromptId};
use tapete_domain::{MatchId, TransferCode};
use tapete_protocol::Bank;

use crate::client::Failure;
use crate::inbox::{Inbox, Stroke};
use crate::paint::{self, Line, Stage};
use crate::session::{Flow, Session, Stop};
use crate::table::{Exit, Sitting, is_quit};
use crate::tournaments::Hall;
use crate::words::say;

const TICK: Duration = Duration::from_millis(50);

pub(crate) fn run(
    session: &mut Session,
    invitation: Option<MatchId>,
    mut transfer: Option<TransferCode>,
) -> Flow<()> {
    // Before signing in, which would make a guest only to put them aside.
    if let Some(code) = transfer
        && !session.preview_transfer(code)?.replaces
    {
        session.take_transfer(code)?;
        transfer = None;
    }
    session.sign_in()?;
    session.pause_what_was_cut_off()?;
    let games = session.games()?;
    let mut console = Console {
        session,
        chosen: games.first().cloned(),
        games,
        bank: None,
        table: None,
        hall: None,
        awaited: None,
        is_script: !io::stdin().is_terminal(),
        shown: None,
        said: Default::default(),
        stage: None,
    };
    if console.session.is_private() {
        console.tell(&say!(
            console.session.words,
            "terminal-private",
            url = console.session.client.url.as_str()
        ))?;
    }
    console.tell_remarks()?;
    console.tell(&say!(console.session.words, "terminal-console-welcome"))?;
    let unfinished = console.session.unfinished()?;
    match invitation {
        Some(id) => console.enter(id)?,
        None => {
            let tournaments = console.session.unfinished_tournaments()?;
            if !unfinished.is_empty() {
                console.list(&unfinished, "")?;
            }
            console.list_tournaments(&tournaments)?;
        }
    }
    transfer.into_iter().try_for_each(|code| console.move_here(code))?;
    let conversed = console.converse();
    console.get_up();
    console.leave_hall();
    conversed
}

/// What the next line answers.
#[derive(Clone, Copy)]
enum Awaited {
    /// The player sits down at this quiz once they have said who they are.
    Name(MatchId),
    /// To become the player of another device.
    Consent(TransferCode),
}

struct Console<'a, 'host> {
    session: &'a mut Session<'host>,
    games: Vec<GameInfo>,
    /// That of the next match.
    chosen: Option<GameInfo>,
    /// The questions of the next quiz, if not the server's.
    bank: Option<Bank>,
    table: Option<Sitting>,
    /// The tournament that the player is at, even while at a table.
    hall: Option<Box<Hall>>,
    awaited: Option<Awaited>,
    /// Whether the lines come from a pipe or a file, and not from a person.
    is_script: bool,
    /// The version and prompt last printed, whether the curtain was down, and whether a script's words had come.
    shown: Option<(u32, Option<PromptId>, bool, bool)>,
    /// What was last said of the link, of a request under way and of an offer.
    said: [Option<Line>; 3],
    /// A screen with no scrollback, while a secret is on show at a shared device.
    stage: Option<Stage>,
}

impl Console<'_, '_> {
    fn converse(&mut self) -> Flow<()> {
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            io::stdin().lock().split(b'\n').try_for_each(|line| sender.send((line, Instant::now())))
        });
        let mut inbox = Inbox::new(Instant::now());
        loop {
            self.report()?;
            self.mind_hall()?;
            let is_hall_busy = self.hall.as_ref().is_some_and(|hall| hall.is_busy());
            let is_busy = is_hall_busy || self.table.as_ref().is_some_and(Sitting::is_busy);
            let is_at_end = match lines.try_recv() {
                Ok((line, at)) => {
                    let line = String::from_utf8_lossy(&line?).trim().to_owned();
                    let stroke = match line.is_empty() {
                        _ if self.is_script => Stroke::Other,
                        true => Stroke::Enter,
                        false => Stroke::Line,
                    };
                    inbox.push(line, stroke, at, is_busy);
                    if !self.is_script {
                        continue;
                    }
                    false
                }
                Err(error) => error == TryRecvError::Disconnected,
            };
            let now = Instant::now();
            let may_go = inbox.next(now).is_some_and(|line| match &mut self.table {
                None if self.is_script => {
                    !is_busy && !self.hall.as_ref().is_some_and(|it| it.holds_back(line))
                }
                None => !is_busy || is_quit(line, &self.session.words),
                Some(table) if self.is_script => !is_busy && !table.holds_back(line),
                Some(table) => !is_busy || !table.has_link() && is_quit(line, &self.session.words),
            });
            let is_done = |table: &Sitting| {
                !table.is_busy() && (!self.is_script || table.is_due() || !table.context.is_running())
            };
            match may_go.then(|| inbox.pop(now)).flatten() {
                Some(line) => match self.obey_as_known(&line) {
                    Err(Stop::Failed(failure)) => self.tell(&failure.explain(&self.session.words, None))?,
                    Err(Stop::Interrupted) => return Ok(()),
                    other => other?,
                },
                None if is_at_end
                    && inbox.is_empty()
                    && !is_hall_busy
                    && self.table.as_ref().is_none_or(is_done) =>
                {
                    return Ok(());
                }
                None => match &mut self.table {
                    Some(table) => table.catch_up(TICK),
                    None if self.hall.is_some() => std::thread::sleep(TICK),
                    None => self.idle()?,
                },
            }
        }
    }

    /// A command that was refused for its token has done nothing, so it is given again.
    fn obey_as_known(&mut self, line: &str) -> Flow<()> {
        match self.obey(line) {
            Err(Stop::Failed(failure)) if failure.calls_for_sign_in() => {
                self.sign_in_again()?;
                self.obey(line)
            }
            obeyed => obeyed,
        }
    }

    fn sign_in_again(&mut self) -> Flow<()> {
        self.get_up();
        let signed_in = self.session.sign_in();
        self.tell_remarks()?;
        signed_in
    }

    /// With no command to fail: a refusal is told, and the next command tries again.
    fn mend_session(&mut self, cause: Option<&Failure>) -> Flow<()> {
        let former = self.session.player;
        match (self.sign_in_again(), cause) {
            (Err(Stop::Failed(failure)), _) => self.tell(&failure.explain(&self.session.words, None)),
            (Ok(()), Some(cause)) if self.session.player == former => {
                self.tell(&cause.explain(&self.session.words, None))
            }
            (signed_in, _) => signed_in,
        }
    }

    fn tell_remarks(&mut self) -> Flow<()> {
        self.session.take_remarks().map_or(Ok(()), |remarks| self.tell(&remarks))
    }

    /// Away from a table. Looking also keeps the player counted as online.
    fn idle(&mut self) -> Flow<()> {
        if self.session.must_sign_in_again() {
            self.mend_session(None)?;
        }
        let words = self.session.words.clone();
        for own in self.session.own_matches().iter().filter(|own| own.is_news) {
            self.session.learn_words([own.game]);
            let how =
                if own.challenge.is_some() { "terminal-console-challenge" } else { "terminal-console-go" };
            let how = say!(words, how, code = own.id.to_string());
            self.tell(&format!("{} {how}", own.call(&words).unwrap_or_default()))?;
            ring()?;
        }
        std::thread::sleep(TICK);
        Ok(())
    }

    /// Prints what is new at the table.
    fn report(&mut self) -> Flow<()> {
        self.tell_remarks()?;
        let (Some(table), look) = (&mut self.table, self.session.look()) else { return Ok(()) };
        table.keep_up(self.session);
        if !table.shows_secrets() {
            self.stage = None;
        } else if self.stage.is_none() && io::stdout().is_terminal() {
            self.stage = Some(Stage::enter()?);
        }
        let notice = table.notice.take();
        table.bulletins.drain(..).try_for_each(|(_, line)| look.print(line))?;
        let has_words = table.context.script().is_some();
        let moment = Some((table.context.current.version, table.prompt(), table.is_curtained(), has_words));
        if self.shown != moment && !table.is_busy() && table.has_link() {
            (self.shown, self.said) = (moment, Default::default());
            table.printout().into_iter().try_for_each(|line| look.print(line))?;
        }
        notice.into_iter().try_for_each(|line| look.print(line))?;

        let when = |is_so: bool, id: &str| is_so.then(|| say!(table.context, id).into());
        let standing = [
            when(!table.has_link(), "connection-lost"),
            when(table.is_asking() && !self.is_script, "connection-sending"),
            if table.is_busy() { self.said[2].clone() } else { table.printed_offer() },
        ];
        for (now, said) in standing.into_iter().zip(&mut self.said) {
            now.iter().filter(|_| now != *said).try_for_each(|line| look.print(line.clone()))?;
            *said = now;
        }
        // The position is printed again once the link is back.
        self.shown = self.shown.filter(|_| table.has_link());
        if std::mem::take(&mut table.wants_bell) {
            ring()?;
        }
        match table.exit.take() {
            Some(Exit::Next(view)) => self.sit(*view)?,
            Some(Exit::Replay) => crate::replay::print_out(self.session, table.context.current.id)?,
            Some(Exit::Review) => {
                if let Err(Stop::Failed(failure)) =
                    crate::replay::print_review(self.session, table.context.current.id)
                {
                    self.tell(&failure.explain(&self.session.words, None))?;
                }
            }
            Some(Exit::Failed(failure)) if failure.calls_for_sign_in() => {
                self.mend_session(Some(&failure))?
            }
            Some(Exit::Failed(failure)) => return Err(failure.into()),
            Some(Exit::Home) => drop(self.go_home()?),
            Some(Exit::Interrupted) => return Err(Stop::Interrupted),
            None => {}
        }
        Ok(())
    }

    /// Gives the match that the player waited for, if it has just started.
    fn get_up(&mut self) -> Option<MatchView> {
        self.stage = None;
        let (mut table, kept) = (self.table.take()?, self.session.kept);
        let started = table.get_up(self.session);
        // The way back to a tournament's match is through the tournament.
        if self.hall.as_ref().is_some_and(|hall| hall.holds(&table)) {
            self.session.kept = kept;
        }
        started
    }

    /// Gets up, and says what becomes of the match. False if one has just started, which the player is taken to.
    fn go_home(&mut self) -> Flow<bool> {
        let game = self.table.as_ref().map(|table| table.context.edition());
        if let Some(started) = self.get_up() {
            return self.sit(started).map(|()| false);
        }
        if let Some((game, kept)) = game.zip(self.session.kept).filter(|(_, kept)| kept.is_paused()) {
            let words = &self.session.words;
            let how = say!(words, "terminal-console-go", code = kept.id.to_string());
            self.tell(&format!("{} {how}", say!(words, "elsewhere-paused", game = words.game_name(game))))?;
        }
        Ok(true)
    }

    fn sit(&mut self, view: MatchView) -> Flow<()> {
        // Going to the table at which one sits must not pause it, nor withdraw its offer.
        let is_here = self.table.as_ref().is_some_and(|table| table.context.current.id == view.id);
        if !is_here && self.go_home()? {
            self.table = Some(Sitting::sit(self.session, view));
        }
        self.shown = None;
        Ok(())
    }

    fn tell(&self, text: &str) -> Flow<()> {
        Ok(text.lines().try_for_each(|line| self.session.look().print(line))?)
    }
}

fn ring() -> io::Result<()> {
    if io::stdout().is_terminal() { paint::ring() } else { Ok(()) }
}

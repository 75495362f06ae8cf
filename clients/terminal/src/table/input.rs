//! Keys, typed lines and the menu.

use std::time::Duration;

use crossterm::event::KeyCode;
use tapete_domain::games::Move;
use tapete_domain::matches::Status;

use super::command::{is_no, is_ready, is_yes};
use super::{Command, Exit, Overlay, Sitting};
use crate::games::{Pick, Reply};
use crate::paint::Line;
use crate::words::{is_alike, say};

const MAX_TYPED_CHARS: usize = 500;
const SCROLL_STEP: usize = 5;
/// An Enter this soon after the end, or after another's time ran out, was meant for what went before.
const STARTLE: Duration = Duration::from_millis(700);

/// What an entry of the menu does.
pub(super) enum Entry {
    Game(Pick<Move>),
    /// With the words that follow the command.
    Sitting(Command, String),
}

impl Sitting {
    /// Whether the keys and the menu are the game's.
    pub(super) fn is_in_play(&self) -> bool {
        self.overlay.is_none() && self.context.is_running() && !self.is_curtained() && !self.must_return()
    }

    pub(super) fn menu(&self) -> Vec<(Line, Entry)> {
        use Command::*;
        let commands = match (self.overlay, self.context.current.status) {
            (Some(Overlay::Menu), _) => {
                let named = Command::NAMED
                    .iter()
                    .map(|&(command, _)| command)
                    .filter(|&it| it != Quit && !self.is_proposed(it));
                [Dismiss].into_iter().chain(named.filter(|it| !Command::OF_THE_CHAT.contains(it))).collect()
            }
            (Some(Overlay::Chat), _) => [Dismiss].into_iter().chain(Command::OF_THE_CHAT).collect(),
            (Some(Overlay::Choosing(command)), _) => {
                let choices = self.choices_for(command).into_iter();
                let choices = choices.map(|(label, words)| (label, Entry::Sitting(command, words)));
                return choices.chain([self.entry(Dismiss)]).collect();
            }
            (Some(Overlay::Rules | Overlay::Commands | Overlay::Invitation), _) => vec![Dismiss],
            (Some(Overlay::Report), _) => vec![Dismiss, SaveReport],
            (Some(Overlay::ConfirmLeave), _) => vec![Dismiss, LeaveForGood],
            _ if self.is_in_play() && self.context.is_my_turn() => {
                let choices = self.screen.menu(&self.context).into_iter();
                return choices.map(|choice| (choice.label, Entry::Game(choice.pick))).collect();
            }
            _ if self.is_seeking() => vec![AddBot, Rules, Leave],
            (None, Status::Waiting) => vec![Start, Chat, AddBot, Remove, Rules, Home, Leave],
            (None, Status::Playing) if self.must_return() => vec![Return, Resume, Reveal],
            (None, Status::Playing) => vec![Resume, Reveal, CloseQuestion, NextQuestion, EndQuiz],
            (None, Status::Finished | Status::Abandoned) if self.is_host() => {
                vec![Report, SaveReport, SaveAnswers, Again, Replay, Home]
            }
            (None, Status::Finished | Status::Abandoned) => {
                vec![Again, Decline, Withdraw, Start, Replay, Review, SaveAnswers, Home]
            }
        };
        commands
            .into_iter()
            .filter(|&command| self.allows(command))
            .map(|command| self.entry(command))
            .collect()
    }

    fn entry(&self, command: Command) -> (Line, Entry) {
        (self.label(command).into(), Entry::Sitting(command, String::new()))
    }

    pub(super) fn reselect(&mut self) {
        self.select(if self.is_in_play() { self.screen.first_choice(&self.context) } else { 0 });
    }

    pub(super) fn selected_command(&self) -> Option<Command> {
        match self.menu().into_iter().nth(self.selected)? {
            (_, Entry::Sitting(command, _)) => Some(command),
            (_, Entry::Game(_)) => None,
        }
    }

    /// Keeps the cursor on its entry in a menu that has changed.
    pub(super) fn select_command(&mut self, command: Option<Command>) {
        if !matches!(self.overlay, Some(Overlay::Choosing(_))) {
            let is_it =
                |(_, entry): &(Line, Entry)| matches!(entry, Entry::Sitting(it, _) if Some(*it) == command);
            self.select(self.menu().iter().position(is_it).unwrap_or(0));
        }
    }

    pub(super) fn is_startled(&self) -> bool {
        self.startled_at.is_some_and(|at| at.elapsed() < STARTLE)
    }

    /// Whether what is typed is no move in the making.
    pub(super) fn is_talking(&self) -> bool {
        self.overlay == Some(Overlay::Chat) || self.context.typed.starts_with('/')
    }

    fn select(&mut self, index: usize) {
        self.selected = index;
        self.context.selected = (self.is_in_play() && self.context.is_my_turn()).then_some(index);
    }

    pub(super) fn press(&mut self, key: KeyCode) {
        if key == KeyCode::Enter && self.context.typed.is_empty() && self.is_startled() {
            return;
        }
        self.notice = None;
        if let Some(hinted) =
            self.hinted.take().filter(|_| key == KeyCode::Enter && self.context.typed.is_empty())
        {
            return self.send_move(hinted);
        }
        let is_chatting = self.overlay == Some(Overlay::Chat);
        let is_typing = !self.context.typed.is_empty();
        if !is_typing && self.is_in_play() {
            let reply = self.screen.press(key, &self.context);
            if self.heed(reply) {
                return;
            }
        }
        let entries = self.menu().len().max(1);
        let typed = &mut self.context.typed;
        match key {
            KeyCode::Char(' ') if !is_typing => {}
            KeyCode::Char(c) if typed.chars().count() < MAX_TYPED_CHARS => typed.push(c),
            KeyCode::Backspace => drop(typed.pop()),
            KeyCode::Esc if is_typing => typed.clear(),
            KeyCode::Esc if self.overlay.is_some() => self.obey(Command::Dismiss, ""),
            KeyCode::Esc if self.context.current.status.is_over() => self.exit = Some(Exit::Home),
            KeyCode::Esc => self.open(Some(Overlay::Menu)),
            KeyCode::Enter if is_typing && is_chatting && !typed.starts_with('/') => {
                let text = std::mem::take(typed);
                self.say_to_all(text.trim());
            }
            KeyCode::Enter if is_typing => {
                let line = std::mem::take(typed);
                if !self.enter(line.trim()) {
                    self.context.typed = line;
                }
            }
            KeyCode::Enter => self.choose(self.selected),
            KeyCode::Right | KeyCode::Down | KeyCode::Tab => self.select((self.selected + 1) % entries),
            KeyCode::Left | KeyCode::Up | KeyCode::BackTab => {
                self.select((self.selected + entries - 1) % entries)
            }
            KeyCode::PageDown => self.scroll = self.scroll.saturating_add(SCROLL_STEP),
            KeyCode::PageUp => self.scroll = self.scroll.min(self.overflow).saturating_sub(SCROLL_STEP),
            _ => {}
        }
    }

    fn choose(&mut self, index: usize) {
        match self.menu().into_iter().nth(index) {
            Some((_, Entry::Game(Pick::Send(chosen)))) => self.send_move(chosen),
            Some((_, Entry::Game(Pick::Type(text)))) => drop(self.enter(&text)),
            Some((_, Entry::Sitting(command, words))) => self.obey(command, &words),
            None => {}
        }
    }

    fn can_move(&self) -> bool {
        self.is_in_play() && self.context.is_my_turn() && !self.is_asking()
    }

    pub(super) fn may_be_move(&self, line: &str) -> bool {
        !line.starts_with('/') && self.screen.may_be_move(line, &self.context)
    }

    /// What the game makes of a line. A slash makes it a command, since "leave" is also a word to guess.
    pub(super) fn read_move(&mut self, line: &str) -> Reply<Move> {
        if !self.can_move() || line.starts_with('/') {
            return Reply::Ignored;
        }
        // A game that draws its choices has labelled them in its own way.
        let mut listed = self.screen.menu(&self.context).into_iter().filter(|_| !self.screen.draws_menu());
        if let Some(Pick::Send(chosen)) =
            listed.find(|it| is_alike(line, &it.label.to_string())).map(|choice| choice.pick)
        {
            return Reply::Send(chosen);
        }
        if let Some(reading) = self.screen.reading(line, &self.context) {
            self.inform(reading);
        }
        self.screen.parse(line, &self.context)
    }

    /// A move, or else a command. False if it has to wait for the player's turn.
    pub(super) fn enter(&mut self, line: &str) -> bool {
        let is_confirming = self.overlay == Some(Overlay::ConfirmLeave);
        let answers = [
            (is_confirming && is_yes(line), Command::LeaveForGood),
            (is_confirming && is_no(line), Command::Dismiss),
            (self.allows(Command::Reveal) && is_ready(line), Command::Reveal),
        ];
        if let Some((_, command)) = answers.into_iter().find(|answer| answer.0) {
            self.obey(command, "");
            return true;
        }
        let is_the_games = self.overlay.is_none() && self.context.is_my_turn() && self.may_be_move(line);
        let command = Command::read(line, &self.context.words).filter(|_| !is_the_games);
        let can_move = self.can_move();
        let reply = self.read_move(line);
        if !(command.is_some() && matches!(reply, Reply::Refuse(_))) && self.heed(reply) {
            return true;
        }
        match command {
            Some((command, words)) => self.obey(command, words),
            None if can_move || !self.context.is_running() || line.starts_with('/') => {
                self.complain(say!(self.context, "terminal-not-understood", typed = line))
            }
            None if self.is_curtained() => self.complain(say!(self.context, "terminal-curtain-down")),
            None => {
                self.complain(say!(
                    self.context,
                    if self.is_asking() { "connection-sending" } else { "terminal-not-your-turn" }
                ));
                return false;
            }
        }
        true
    }

    /// False if the game ignored the input.
    pub(super) fn heed(&mut self, reply: Reply<Move>) -> bool {
        match reply {
            Reply::Ignored => return false,
            Reply::Handled => self.reselect(),
            Reply::Send(chosen) => self.send_move(chosen),
            Reply::Refuse(why) => self.complain(why),
        }
        true
    }
}

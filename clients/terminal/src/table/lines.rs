//! The table in the line mode, where there are no keys and no menus.

use super::command::{is_ready, is_yes};
use super::{Command, Overlay, Sitting, is_command, is_quit, needs_no_turn};
use crate::games::Reply;
use crate::paint::Line;
use crate::words::say;

impl Sitting {
    /// Plays the line if the game takes it as a move, or as a step of one.
    pub(crate) fn take_move(&mut self, line: &str) -> bool {
        let reply = self.read_move(line);
        matches!(reply, Reply::Send(_) | Reply::Handled) && self.heed(reply)
    }

    /// Whether the line is the table's, whichever of the line mode's commands it reads like.
    pub(crate) fn has_first_say(&self, line: &str) -> bool {
        self.leave_asked.is_some() && !line.starts_with('/') && !is_quit(line, &self.context.words)
            || self.context.is_my_turn() && self.may_be_move(line)
    }

    /// Whether a script's next line has to wait. One that waits for the end of the player's own pause ends it.
    pub(crate) fn holds_back(&mut self, line: &str) -> bool {
        let is_running = self.context.is_running();
        let needs_turn =
            !needs_no_turn(line, &self.context.words, is_running) || is_running && self.may_be_move(line);
        if needs_turn && self.is_alone() && self.allows(Command::Resume) && self.has_link() {
            self.obey(Command::Resume, "");
        }
        // A host has no turns.
        needs_turn && !self.is_due() && !(self.is_host() && is_running && line.starts_with('/'))
    }

    /// Whether there is nothing to wait for before the player's next move.
    pub(crate) fn is_due(&self) -> bool {
        self.context.is_my_turn() || self.context.current.status.is_over() && !self.awaits_rematch()
    }

    /// A whole line. An empty one lifts the curtain, or plays the hint. A script is asked nothing, and its moves
    /// lift the curtain too. Gives the page that the line asked for.
    pub(crate) fn take_line(&mut self, line: &str, is_script: bool) -> Vec<Line> {
        let words = self.context.words.clone();
        if let Some(asked) = self.leave_asked.take().filter(|_| !line.starts_with('/') || is_yes(line)) {
            return self.answer_leave(line, &asked);
        }
        let is_behind = self.allows(Command::Reveal);
        if line.is_empty() && !is_script && self.is_startled() {
            return Vec::new();
        } else if is_behind && (line.is_empty() || is_ready(line)) {
            self.lift_curtain(None);
        } else if is_behind && (self.may_be_move(line) || !is_command(line, &words) && !line.starts_with('/'))
        {
            if !is_script {
                return vec![say!(words, "terminal-console-curtain").into()];
            }
            self.lift_curtain(Some(line.to_owned()));
        } else if !line.is_empty() {
            self.enter(line);
        } else if let Some(hinted) = self.hinted.take() {
            self.send_move(hinted);
        }
        self.context.typed.clear();
        let mut page = self.page().unwrap_or_default();
        match self.overlay {
            Some(Overlay::ConfirmLeave) if is_script => self.obey(Command::LeaveForGood, ""),
            Some(Overlay::ConfirmLeave) => page = self.ask_to_leave(),
            Some(Overlay::Choosing(Command::EndQuiz)) if is_script => self.obey(Command::EndQuiz, "yes"),
            Some(Overlay::Choosing(Command::AddBot)) if !line.contains(' ') => self.add_bot(self.level),
            Some(Overlay::Choosing(command)) => {
                let choices =
                    self.choices_for(command).into_iter().map(|(label, words)| format!("{words} ({label})"));
                let choices = choices.collect::<Vec<_>>().join(", ");
                page.push(say!(words, "terminal-console-choices", choices = choices).into());
            }
            _ => {}
        }
        if self.overlay.is_some() {
            self.open(None);
        }
        page
    }

    fn ask_to_leave(&mut self) -> Vec<Line> {
        self.leave_asked = self.leave_question();
        let how = say!(self.context, "terminal-console-confirm");
        self.leave_asked.iter().map(|question| format!("{question} {how}").into()).collect()
    }

    fn answer_leave(&mut self, line: &str, asked: &str) -> Vec<Line> {
        if !is_yes(line) {
            return vec![say!(self.context, "terminal-console-stay").into()];
        }
        // The match has gone on meanwhile, and the cost may have changed.
        if self.leave_question().is_some_and(|question| question != asked) {
            return self.ask_to_leave();
        }
        self.obey(Command::LeaveForGood, "");
        Vec::new()
    }
}

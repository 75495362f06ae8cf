//! When each command is allowed, and what it does.

use tapete_domain::games::GameKey;
use tapete_domain::matches::{Agreement, HostAction, MatchView, SeatKind, Status};
use tapete_domain::{Level, Need};

use super::command::is_yes;
use super::{Command, Exit, Overlay, Sitting};
use crate::paint::Line;
use crate::words::{is_alike, say};

impl Sitting {
    pub(super) fn allows(&self, command: Command) -> bool {
        let (current, is_creator) = (&self.context.current, self.is_creator());
        let has_people = current.seats.iter().any(|seat| seat.kind == SeatKind::Human);
        let is_seating = is_creator && current.status == Status::Waiting;
        match command {
            Command::Again if self.is_of_a_tournament() => false,
            Command::Leave | Command::LeaveForGood if self.is_of_a_tournament() => self.is_kept(),
            Command::Again
            | Command::SaveAnswers
            | Command::SaveReport
            | Command::Report
            | Command::Invite
                if current.daily.is_some() =>
            {
                false
            }
            Command::Replay | Command::Review if self.occasion.as_ref().is_some_and(|it| it.may_call) => {
                false
            }
            Command::Dismiss | Command::Rules | Command::Commands | Command::Home | Command::Quit => true,
            Command::Chat | Command::MyName | Command::Players | Command::Invite => true,
            Command::Reveal => self.is_curtained() && self.context.is_my_turn(),
            Command::Start => {
                let is_own = |offer: &&MatchView| self.player == Some(offer.creator_id);
                let waiting = self.awaited_rematch().filter(is_own).or(is_seating.then_some(current));
                let taken =
                    waiting.iter().flat_map(|it| &it.seats).filter(|seat| seat.kind != SeatKind::Open);
                // Nobody offers a rematch in order to play it alone.
                taken.count() >= self.min_seats().max(1 + usize::from(!is_seating))
            }
            Command::Accept => self.is_asked_to_agree(),
            Command::Decline => self.is_asked_to_agree() || self.is_invited(),
            Command::Withdraw => self.has_agreed() || self.awaits_rematch(),
            Command::OfferDraw => current.can_propose.contains(&Agreement::Draw),
            Command::CallOff => current.can_propose.contains(&Agreement::CallOff),
            Command::AddBot => is_seating,
            Command::Remove => {
                (is_seating || self.can_host(HostAction::End)) && !self.choices_for(command).is_empty()
            }
            Command::CloseQuestion => self.can_host(HostAction::Close),
            Command::NextQuestion => self.can_host(HostAction::Next),
            Command::EndQuiz => self.can_host(HostAction::End),
            Command::Mute | Command::Unmute | Command::Flag => !self.choices_for(command).is_empty(),
            Command::SetName => self.my_seats().any(|seat| seat.local) || self.is_host() && has_people,
            Command::ChatOff => is_creator && !self.chat.is_off,
            Command::ChatOn => is_creator && self.chat.is_off,
            Command::Return => current.status == Status::Playing && self.my_seats().any(|seat| seat.away),
            Command::Resume => current.can_resume,
            Command::Again => {
                current.status.is_over()
                    && (self.took_part() || self.offer().is_some())
                    && !self.awaits_rematch()
                    && (is_creator || !current.is_class() || self.offer().is_some())
            }
            Command::Replay => current.status == Status::Finished && self.may_read_replay(),
            Command::Review => current.can_review,
            Command::Hint => current.practice && self.context.is_my_turn() && !self.is_curtained(),
            Command::Undo => current.can_undo && self.context.is_running(),
            Command::Pause => current.can_pause,
            Command::SaveAnswers | Command::SaveReport | Command::Report => {
                is_creator && self.game() == GameKey::Trivia && current.table.is_some()
            }
            Command::Leave | Command::LeaveForGood => {
                let can_close = is_creator && (current.status == Status::Waiting || !has_people);
                self.is_kept() || (can_close && !current.status.is_over())
            }
        }
    }

    /// A replay shows a bank's answers.
    fn may_read_replay(&self) -> bool {
        self.is_creator() || !matches!(self.context.current.setup.need(), Some(Need::Bank(_)))
    }

    fn min_seats(&self) -> usize {
        self.context
            .script()
            .and_then(|script| script.min_seats)
            .unwrap_or_else(|| self.game().info().min_seats)
    }

    /// Why a typed command cannot be obeyed.
    fn objection(&self, command: Command) -> &'static str {
        use Command::*;
        match command {
            Again | Pause | Resume | CallOff if self.is_of_a_tournament() => "terminal-tournament-match",
            Again | Invite if self.context.current.daily.is_some() => "refused-sealed",
            Hint | Undo if !self.context.current.practice => "terminal-practice-only",
            Hint if self.is_curtained() => "terminal-curtain-down",
            Hint => "terminal-not-your-turn",
            Undo => "terminal-nothing-to-undo",
            Accept | Decline | Withdraw => "terminal-no-offer",
            OfferDraw | CallOff if self.is_alone() => "terminal-nobody-to-agree",
            Resume if self.context.current.paused.is_none() => "problem-wrong_status",
            Start | AddBot | Remove | Pause | Resume | ChatOff | ChatOn | SaveAnswers | SaveReport
            | Report | CloseQuestion | NextQuestion | EndQuiz
                if !self.is_creator() =>
            {
                "terminal-host-only"
            }
            Replay if !self.may_read_replay() => "refused-replay_of_a_bank",
            Again if self.context.current.is_class() && !self.is_creator() => "terminal-host-only",
            CloseQuestion | NextQuestion | EndQuiz if !self.is_host() => "terminal-seatless-host-only",
            NextQuestion if self.can_host(HostAction::Close) => "terminal-close-first",
            SetName => "terminal-no-local-seat",
            Mute | Unmute | Flag => "terminal-nobody",
            _ => "problem-wrong_status",
        }
    }

    pub(super) fn label(&self, command: Command) -> String {
        let current = &self.context.current;
        let id = match command {
            Command::Home if self.occasion.is_some() => "tournament-go-standings",
            Command::AddBot if self.is_seeking() => "terminal-quick-bot",
            Command::Leave if self.is_seeking() => "terminal-quick-stop",
            Command::Leave | Command::LeaveForGood
                if current.status == Status::Waiting && self.is_creator() =>
            {
                "waiting-cancel"
            }
            Command::Again if self.is_request() => "terminal-quick-again",
            Command::Again if self.is_invited() => "terminal-rematch-accept",
            Command::Again if self.offer().is_some_and(|offer| offer.you.is_some()) => "terminal-rematch-go",
            Command::Again if self.is_rematch_settled() => "terminal-rematch-watch",
            Command::Withdraw if self.awaits_rematch() => "rematch-withdraw",
            _ => command.message(),
        };
        say!(self.context, id, name = current.you.map(|you| self.context.name(you)).unwrap_or_default())
    }

    /// Whom or what a command can be for: each one's label, and the words that name it.
    pub(super) fn choices_for(&self, command: Command) -> Vec<(Line, String)> {
        match command {
            Command::AddBot => self.levels(),
            Command::Remove if self.context.current.status == Status::Playing => {
                self.seats_where(|seat| seat.kind == SeatKind::Human && !seat.dismissed)
            }
            Command::Remove => {
                self.seats_where(|seat| seat.kind != SeatKind::Open && seat.player_id != self.player)
            }
            Command::EndQuiz => vec![(self.label(command).into(), say!(self.context, "terminal-yes-word"))],
            Command::SetName if self.is_host() => self.seats_where(|seat| seat.kind == SeatKind::Human),
            Command::SetName => self.seats_where(|seat| seat.player_id == self.player),
            Command::Mute => self.unmuted(),
            Command::Unmute => self.muted(),
            Command::Flag => [self.unmuted(), self.muted()].concat(),
            _ => Vec::new(),
        }
    }

    /// `words` are what followed the command. One that needs some and has none asks for them.
    pub(super) fn obey(&mut self, command: Command, words: &str) {
        let command = match command {
            Command::Accept if self.is_invited() => Command::Again,
            Command::Leave if self.awaits_rematch() => Command::Withdraw,
            Command::Withdraw if self.is_seeking() => Command::Leave,
            other => other,
        };
        if !self.allows(command) {
            return self.complain(say!(self.context, self.objection(command)));
        }
        let chat = self.overlay.filter(|&overlay| match overlay {
            Overlay::Choosing(command) => Command::OF_THE_CHAT.contains(&command),
            overlay => overlay == Overlay::Chat && command != Command::Dismiss,
        });
        self.open(chat.and(Some(Overlay::Chat)));
        match command {
            Command::Dismiss => {}
            Command::Reveal => self.lift_curtain(None),
            Command::Rules => self.open(Some(Overlay::Rules)),
            Command::Commands => self.open(Some(Overlay::Commands)),
            Command::Invite => self.open(Some(Overlay::Invitation)),
            Command::Chat if words.is_empty() => self.open(Some(Overlay::Chat)),
            Command::Chat => self.say_to_all(words),
            Command::ChatOff | Command::ChatOn => self.switch_chat(command == Command::ChatOn),
            Command::AddBot if words.is_empty() && self.is_seeking() => self.add_bot(self.level),
            Command::AddBot | Command::Remove | Command::Mute | Command::Unmute | Command::Flag => {
                self.obey_for(command, words)
            }
            Command::MyName => self.rename_me(words),
            Command::SetName => self.rename_seat(words),
            Command::Players => self.count_players(),
            Command::SaveAnswers => self.save("answers", "csv"),
            Command::SaveReport => self.save("report.xlsx", "xlsx"),
            Command::Report => self.show_report(),
            Command::EndQuiz if !is_yes(words) => {
                self.open(Some(Overlay::Choosing(command)));
                // On the way back, so that Enter twice ends nothing.
                (self.selected, self.startled_at) = (1, None);
            }
            Command::Home => self.exit = Some(Exit::Home),
            Command::Quit => self.exit = Some(Exit::Interrupted),
            Command::Replay => self.exit = Some(Exit::Replay),
            Command::Review => self.exit = Some(Exit::Review),
            Command::Leave if self.leave_question().is_some() => {
                self.open(Some(Overlay::ConfirmLeave));
            }
            _ if self.is_asking() => self.complain(say!(self.context, "connection-sending")),
            Command::Leave | Command::LeaveForGood => self.leave(),
            Command::Again if self.is_request() => self.seek_again(),
            Command::Again => self.play_again(),
            Command::Decline | Command::Withdraw if self.context.current.status.is_over() => {
                self.drop_rematch()
            }
            Command::Decline | Command::Withdraw => self.drop_proposal(),
            Command::Accept => self.proposal().map(|it| it.to).into_iter().for_each(|to| self.propose(to)),
            Command::OfferDraw => self.propose(Agreement::Draw),
            Command::CallOff => self.propose(Agreement::CallOff),
            Command::Start if self.awaits_rematch() => self.start_rematch(),
            Command::Start => self.order("start"),
            Command::CloseQuestion => self.host(HostAction::Close),
            Command::NextQuestion => self.host(HostAction::Next),
            Command::EndQuiz => self.host(HostAction::End),
            Command::Return => self.order("return"),
            Command::Resume => self.order("resume"),
            Command::Undo => self.order("undo"),
            Command::Pause => self.order("pause"),
            Command::Hint => self.ask_for_hint(),
        }
    }

    /// For the one choice that the words name. Otherwise the choices are offered.
    fn obey_for(&mut self, command: Command, words: &str) {
        let choices = self.choices_for(command);
        let is_named =
            |(label, key): &&(Line, String)| is_alike(words, key) || is_alike(words, &label.to_string());
        let mut named: Vec<_> = choices.iter().filter(is_named).collect();
        if named.is_empty() {
            named = choices.iter().filter(|(_, key)| self.is_called(key, words)).collect();
        }
        let [(_, key)] = named[..] else { return self.open(Some(Overlay::Choosing(command))) };
        match command {
            Command::AddBot => {
                let level = Level::ALL.into_iter().find(|level| level.as_str() == key);
                self.add_bot(level.unwrap_or(self.level));
            }
            Command::Remove => self.remove(key),
            Command::Flag => self.flag(key),
            _ => self.set_muted(key, command == Command::Mute),
        }
    }

    pub(super) fn open(&mut self, overlay: Option<Overlay>) {
        // The chat opens at its end.
        (self.overlay, self.scroll) = (overlay, if overlay == Some(Overlay::Chat) { usize::MAX } else { 0 });
        self.reselect();
    }

    fn order(&mut self, verb: &'static str) {
        let (client, id) = self.line_to_match();
        self.ask(async move { client.order(id, verb).await }, Self::show_reply);
    }
}

//! What can be done at a table besides moving, and the words for it.

use crate::words::{Words, is_alike};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Command {
    /// Closes a menu.
    Dismiss,
    Reveal,
    /// These three are of a proposal, or of a rematch.
    Accept,
    Decline,
    Withdraw,
    Start,
    AddBot,
    Remove,
    Return,
    Resume,
    Again,
    Replay,
    Review,
    Hint,
    Undo,
    Pause,
    OfferDraw,
    CallOff,
    CloseQuestion,
    NextQuestion,
    EndQuiz,
    Report,
    SaveReport,
    SaveAnswers,
    Chat,
    Mute,
    Unmute,
    /// Reports someone to the moderators.
    Flag,
    ChatOff,
    ChatOn,
    MyName,
    SetName,
    Players,
    Invite,
    Rules,
    Commands,
    Home,
    Quit,
    /// Asks first.
    Leave,
    LeaveForGood,
}

impl Command {
    /// Those that can be typed, in the order of the match's menu, with their words in either language.
    /// A word that is listed with a slash needs it.
    pub(super) const NAMED: &[(Self, &str)] = &[
        (Self::Accept, "accept agree aceptar"),
        (Self::Decline, "decline rechazar"),
        (Self::Withdraw, "withdraw retirar"),
        (Self::Start, "start empezar"),
        (Self::CloseQuestion, "close cerrar"),
        (Self::NextQuestion, "next siguiente"),
        (Self::AddBot, "bot"),
        (Self::Remove, "remove quitar"),
        (Self::Return, "return volver"),
        (Self::Resume, "resume reanudar seguir continuar"),
        (Self::Again, "rematch revancha"),
        (Self::Replay, "replay repetición"),
        (Self::Review, "review analizar análisis"),
        (Self::Hint, "hint pista"),
        (Self::Undo, "undo deshacer"),
        (Self::Pause, "pause pausa pausar"),
        (Self::OfferDraw, "offerdraw /draw tablas empate"),
        (Self::CallOff, "calloff anular"),
        (Self::EndQuiz, "end terminar"),
        (Self::Report, "report informe"),
        (Self::SaveReport, "workbook xlsx"),
        (Self::SaveAnswers, "answers respuestas"),
        (Self::Chat, "chat decir"),
        (Self::Mute, "mute silenciar"),
        (Self::Unmute, "unmute"),
        (Self::Flag, "flag denunciar"),
        (Self::ChatOff, "chatoff"),
        (Self::ChatOn, "chaton"),
        (Self::MyName, "myname nombre"),
        (Self::SetName, "setname nombrar renombrar"),
        (Self::Players, "players jugadores"),
        (Self::Invite, "invite invitar"),
        (Self::Rules, "rules reglas"),
        (Self::Commands, "commands help ? ayuda órdenes comandos"),
        (Self::Home, "home menú inicio"),
        (Self::Quit, "quit exit salir"),
        (Self::Leave, "leave resign abandonar rendirse"),
    ];
    /// They are in the chat's menu instead.
    pub(super) const OF_THE_CHAT: [Self; 5] =
        [Self::Mute, Self::Unmute, Self::Flag, Self::ChatOff, Self::ChatOn];

    /// By its label, or by one of its words; and what follows the word.
    pub(super) fn read<'a>(typed: &'a str, words: &Words) -> Option<(Self, &'a str)> {
        let line = typed.trim_start_matches('/');
        let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
        Self::NAMED.iter().find_map(|&(command, names)| {
            let is_label = words.find(command.message()).is_some_and(|label| is_alike(line, &label));
            match command.takes_words() {
                _ if is_label || is_among(line, names) || is_among(typed, names) => Some((command, "")),
                true if is_among(verb, names) => Some((command, rest.trim())),
                _ => None,
            }
        })
    }

    fn takes_words(self) -> bool {
        use Command::*;
        matches!(self, AddBot | Remove | Chat | Mute | Unmute | Flag | MyName | SetName | EndQuiz)
    }

    pub(super) fn message(self) -> &'static str {
        match self {
            Self::Dismiss => "back",
            Self::Reveal => "curtain-ready",
            Self::Accept => "proposal-accept",
            Self::Decline => "proposal-decline",
            Self::Withdraw => "proposal-withdraw",
            Self::OfferDraw => "propose-draw",
            Self::CallOff => "propose-call_off",
            Self::Quit => "menu-quit",
            Self::Start => "waiting-start",
            Self::AddBot => "terminal-add-bot",
            Self::Remove => "terminal-remove",
            Self::Return => "away-return",
            Self::Resume => "action-resume",
            Self::Again => "action-again",
            Self::Replay => "action-replay",
            Self::Review => "action-review",
            Self::Hint => "action-hint",
            Self::Undo => "action-undo",
            Self::Pause => "action-pause",
            Self::CloseQuestion => "trivia-host-close",
            Self::NextQuestion => "trivia-host-next",
            Self::EndQuiz => "trivia-host-end",
            Self::Report => "trivia-report",
            Self::SaveReport => "trivia-report-save",
            Self::SaveAnswers => "trivia-save-answers",
            Self::Chat => "terminal-chat",
            Self::Mute => "terminal-mute",
            Self::Unmute => "terminal-unmute",
            Self::Flag => "terminal-flag",
            Self::ChatOff => "terminal-chat-turn-off",
            Self::ChatOn => "terminal-chat-turn-on",
            Self::MyName => "terminal-my-name",
            Self::SetName => "terminal-set-name",
            Self::Players => "terminal-who",
            Self::Invite => "terminal-invite",
            Self::Rules => "rules",
            Self::Commands => "terminal-commands",
            Self::Home => "menu-home",
            Self::Leave | Self::LeaveForGood => "action-leave",
        }
    }
}

fn is_among(typed: &str, names: &str) -> bool {
    names.split(' ').any(|name| is_alike(typed, name))
}

/// To the question whether to leave.
pub(crate) fn is_yes(line: &str) -> bool {
    is_among(line.trim_start_matches('/'), "yes y sí s leave abandonar")
}

pub(super) fn is_no(line: &str) -> bool {
    is_among(line, "no n")
}

/// At the curtain.
pub(super) fn is_ready(line: &str) -> bool {
    is_among(line.trim_start_matches('/'), "ready listo lista")
}

pub(crate) fn is_quit(line: &str, words: &Words) -> bool {
    matches!(Command::read(line, words), Some((Command::Quit, _)))
}

pub(crate) fn is_command(line: &str, words: &Words) -> bool {
    Command::read(line, words).is_some()
}

/// Whether a script's line is a command that has no turn to wait for.
pub(crate) fn needs_no_turn(line: &str, words: &Words, is_running: bool) -> bool {
    use Command::*;
    match Command::read(line, words) {
        Some((Hint | Undo | Again | Review | SaveAnswers | SaveReport | Report | Accept | Decline, _))
        | None => false,
        // With no slash it may be a move, or be meant for after the rival's.
        Some((Leave | Start | Resume | Return | Pause | Home | Quit | Remove | OfferDraw | CallOff, _)) => {
            line.starts_with('/') || !is_running
        }
        Some(_) => true,
    }
}

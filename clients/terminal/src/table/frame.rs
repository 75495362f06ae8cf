//! Lays the screen out: title, seats, the game, narration, status, menu, the typed line and the keys.

use std::time::Duration;

use crossterm::style::Stylize;
use tapete_domain::matches::Status;

use super::input::Entry;
use super::{Command, Overlay, Sitting};
use crate::games::Context;
use crate::paint::{Line, spans, wrap};
use crate::pieces::menu_rows;
use crate::words::say;

/// Title, seats, one line of narration, status, the typed line and the keys.
const FIXED_ROWS: usize = 6;
/// A taller terminal is filled only as far as the game needs.
const USUAL_ROWS: usize = 24;
const MENU_ROWS: usize = 3;
const NARRATION_ROWS: usize = 4;
const BULLETINS_SHOWN: usize = 2;
const BULLETIN_TIME: Duration = Duration::from_secs(20);
const PROMPT: &str = "> ";

pub(super) struct Frame {
    pub(super) lines: Vec<Line>,
    /// Column and row.
    pub(super) caret: Option<(usize, usize)>,
}

impl Sitting {
    pub(super) fn frame(&mut self, (columns, rows): (usize, usize)) -> Frame {
        let width = Context::width_in(columns);
        let menu = self.menu_rows(width);
        // The waiting room lists the seats itself, and needs their row for the QR code.
        let has_row = self.context.current.status != Status::Waiting && !self.table_has_seats();
        let seats = has_row.then(|| self.seats(width));
        let notes = self.context.seats().zip(&self.context.current.seats).filter(|_| self.table_has_seats());
        self.context.seat_notes =
            notes.map(|(seat, view)| [false, true].map(|level| self.seat_notes(seat, view, level))).collect();
        let offer = self.open_offer().map(|offer| offer.wrap(width)).unwrap_or_default();
        let fixed = FIXED_ROWS + offer.len() + menu.len() - usize::from(seats.is_none());
        let height = rows.saturating_sub(fixed).max(1);
        self.context.lay_out(columns, height);
        self.bulletins.retain(|(came, _)| came.elapsed() < BULLETIN_TIME);

        let mut body = self.body();
        self.overflow = body.len().saturating_sub(height);
        // A chat that is read at its end stays there as it grows.
        let end = if self.overlay == Some(Overlay::Chat) { usize::MAX } else { self.overflow };
        self.scroll = if self.scroll >= self.overflow { end } else { self.scroll };
        body = body.into_iter().skip(self.scroll.min(self.overflow)).take(height).collect();
        let wanted = (fixed + body.len() + NARRATION_ROWS + 1).max(USUAL_ROWS);
        let spare = wanted.min(rows).saturating_sub(fixed + body.len());

        let clock = self.clock();
        let mut lines = vec![self.title().fit(width.saturating_sub(clock.width())).then(clock)];
        lines.extend(seats);
        let (above, below) = (usize::from(spare >= 2), usize::from(spare >= 5));
        let room = (1 + spare - above - below).min(NARRATION_ROWS + BULLETINS_SHOWN);
        let mut bulletins = self.latest_bulletins(width);
        // With no row to spare, the latest one takes the place of the keys.
        let last_row = bulletins.pop_if(|_| room == 1);
        bulletins.drain(..bulletins.len().saturating_sub(room - 1));
        let mut story = self.story((room - bulletins.len()).min(NARRATION_ROWS), width);
        story.append(&mut bulletins);
        let gap = (1 + spare - above).saturating_sub(story.len());
        lines.extend(vec![Line::default(); above].into_iter().chain(body).chain(vec![Line::default(); gap]));
        lines.append(&mut story);
        lines.push(self.status());
        lines.extend(offer);
        lines.extend(menu);

        let typed = &self.context.typed;
        let hidden = typed.chars().count().saturating_sub(width - PROMPT.len());
        let input = spans![PROMPT.green().bold(), typed.chars().skip(hidden).collect::<String>()];
        let is_chatting = self.overlay == Some(Overlay::Chat);
        let takes_text =
            is_chatting || !typed.is_empty() || (self.is_in_play() && self.context.current.you.is_some());
        let caret = takes_text.then_some((1 + input.width(), lines.len()));
        lines.push(match self.typing_help() {
            _ if !takes_text => self.proof().unwrap_or_default(),
            _ if is_chatting && typed.is_empty() => input.then(
                self.chat_objection().unwrap_or_else(|| say!(self.context, "terminal-chat-type")).dim(),
            ),
            Some(help) if typed.is_empty() && self.context.is_my_turn() => input.then(help.dim()),
            _ => input,
        });
        lines.push(last_row.unwrap_or_else(|| self.keys_help(width).restyle(Stylize::dim)));
        Frame { lines: lines.into_iter().map(|line| spans![" ", line]).collect(), caret }
    }

    /// The same for the line mode, which has neither keys nor a height.
    pub(crate) fn printout(&self) -> Vec<Line> {
        let mut lines = vec![Line::default(), spans![self.title(), " ", self.clock()]];
        lines
            .extend((self.context.current.status != Status::Waiting).then(|| self.seats(self.context.width)));
        lines.extend(self.body());
        lines.extend(self.story(NARRATION_ROWS, self.context.width));
        lines.push(self.status());
        lines.extend(self.proof());
        if self.is_in_play() && self.context.is_my_turn() {
            let choices = self.menu().into_iter().map(|(label, _)| label);
            lines.extend(Some(Line::join(choices, " | ")).filter(|line| line.width() > 0));
            lines.extend(self.typing_help().map(Line::from));
        } else if self.allows(Command::Reveal) {
            lines.push(say!(self.context, "terminal-console-curtain").into());
        } else if self.allows(Command::Resume) {
            lines.push(say!(self.context, "terminal-console-resume").into());
        } else if self.allows(Command::AddBot) {
            lines.push(say!(self.context, "terminal-console-bot").into());
        } else if self.must_return() {
            lines.push(say!(self.context, "terminal-console-return").into());
        }
        lines
    }

    /// The offer that stands, and for a rematch what to type, since the line mode has no menu.
    pub(crate) fn printed_offer(&self) -> Option<Line> {
        let how = [
            (self.is_invited(), "terminal-proposal-answer"),
            (self.awaits_rematch(), "terminal-proposal-withdraw"),
        ];
        let how = how.into_iter().filter(|it| it.0).map(|(_, id)| say!(self.context, id).into());
        Some(Line::join([self.open_offer()?].into_iter().chain(how), " "))
    }

    fn table_has_seats(&self) -> bool {
        let is_in_sight =
            || self.context.current.table.is_some() && !self.is_curtained() && self.page().is_none();
        self.screen.draws_seats() && is_in_sight()
    }

    fn body(&self) -> Vec<Line> {
        let (words, current) = (&self.context.words, &self.context.current);
        if let Some(page) = self.page() {
            return page;
        }
        match current.you {
            _ if current.status == Status::Waiting => self.waiting_room(),
            Some(you) if self.is_curtained() => {
                let title = self
                    .context
                    .is_my_turn()
                    .then(|| say!(words, "curtain-title", name = self.context.name(you)));
                let cloth = Line::from("░".repeat(self.context.width).green());
                let middle = Line::from(title.unwrap_or_default().bold()).centre(self.context.width);
                vec![
                    cloth.clone(),
                    cloth.clone(),
                    Line::default(),
                    middle,
                    Line::default(),
                    cloth.clone(),
                    cloth,
                ]
            }
            _ => self.screen.draw(&self.context),
        }
    }

    /// What an overlay shows in place of the game.
    pub(super) fn page(&self) -> Option<Vec<Line>> {
        let words = &self.context.words;
        Some(match self.overlay? {
            Overlay::Rules => {
                let rules = words.of_game(self.context.edition(), "rules").unwrap_or_default();
                let fingerprint =
                    [say!(words, "replay-fingerprint"), self.context.current.fairness.commitment.clone()];
                [wrap(&rules, self.context.width), fingerprint.map(|text| text.dim().into()).into()].concat()
            }
            Overlay::Commands => say!(words, "terminal-table-commands").lines().map(Line::from).collect(),
            Overlay::Invitation => self.invitation(false),
            Overlay::Report => self.report_page(),
            Overlay::Chat => self.chat_history(),
            Overlay::Menu | Overlay::ConfirmLeave | Overlay::Choosing(_) => return None,
        })
    }

    fn proof(&self) -> Option<Line> {
        let sealed = self.context.current.daily.map(|_| say!(self.context, "daily-sealed"));
        self.allows(Command::Replay)
            .then(|| sealed.unwrap_or_else(|| self.how_to_verify.clone()).dim().into())
    }

    /// The open chat shows them itself.
    fn latest_bulletins(&self, width: usize) -> Vec<Line> {
        let shown = if self.overlay == Some(Overlay::Chat) { 0 } else { BULLETINS_SHOWN };
        let latest = self.bulletins.iter().skip(self.bulletins.len().saturating_sub(shown));
        latest.map(|(_, line)| line.clone().abridge(width)).collect()
    }

    /// The latest narration, and under it the notice.
    fn story(&self, rows: usize, width: usize) -> Vec<Line> {
        let told = self.screen.narrate(&self.context);
        let line = |(age, text): (usize, String)| if age == 0 { text.into() } else { text.dim().into() };
        let mut notice = self.notice.clone().map(|notice| notice.wrap(width)).unwrap_or_default();
        notice.truncate(rows);
        let told = told.into_iter().rev().enumerate().map(line).take(rows - notice.len());
        told.rev().map(|line: Line| line.abridge(width + 1)).chain(notice).collect()
    }

    fn menu_rows(&self, width: usize) -> Vec<Line> {
        let shown =
            |(_, entry): &(Line, Entry)| !(matches!(entry, Entry::Game(_)) && self.screen.draws_menu());
        menu_rows(
            self.menu().into_iter().filter(shown).map(|(label, _)| label),
            self.selected,
            width,
            MENU_ROWS,
        )
    }

    fn typing_help(&self) -> Option<String> {
        let what = match self.screen.example(&self.context).filter(|_| self.context.has_keys) {
            Some(example) => say!(self.context, "terminal-script-typing", example = example),
            None => self.context.words.of_game(self.game(), self.screen.typing(&self.context))?,
        };
        Some(say!(self.context, "terminal-typing", what = what))
    }

    fn keys_help(&self, width: usize) -> Line {
        let words = &self.context.words;
        let own = || self.screen.keys(&self.context).or_else(|| words.of_game(self.game(), "keys"));
        let own = self.is_in_play().then(own).flatten();
        let keys = match own {
            _ if self.hinted.is_some() => Some(say!(words, "terminal-keys-hint")),
            _ if self.is_in_play() && !self.context.is_my_turn() && !self.is_host() => None,
            own => own.or_else(|| Some(say!(words, "terminal-keys-choose"))),
        };
        let is_midway = self.is_in_play() && self.screen.is_midway();
        let goes_back = is_midway || self.overlay.is_some() || self.context.current.status.is_over();
        let escape = say!(words, if goes_back { "terminal-keys-back" } else { "terminal-keys-menu" });
        let scroll = (self.overflow > 0).then(|| say!(words, "terminal-keys-scroll"));
        let help = Line::dotted([keys, scroll, Some(escape)].into_iter().flatten());
        let with_chat = Line::dotted([help.clone(), say!(words, "terminal-keys-chat").into()]);
        if self.overlay.is_none() && self.has_company() && with_chat.width() <= width {
            with_chat
        } else {
            help
        }
    }
}

//! One question on a fresh page, in the player's language and the terminal's look.

use crossterm::style::Stylize;
use inquire::ui::{Attributes, RenderConfig, StyleSheet, Styled};
use inquire::validator::Validation;
use inquire::{InquireError, MultiSelect, Password, PasswordDisplayMode, Select, Text};
use tapete_domain::Name;

use super::Menus;
use crate::names::typed_name;
use crate::paint::{self, Line, Stage, spans, wrap};
use crate::session::{Flow, Stop};
use crate::words::say;

/// The heading, the question, its two options, the keys and a row for the cursor.
const ROWS_AROUND_A_TEXT: usize = 9;

impl From<InquireError> for Stop {
    fn from(error: InquireError) -> Self {
        match error {
            InquireError::OperationCanceled => Self::Back,
            InquireError::OperationInterrupted => Self::Interrupted,
            other => Self::Fatal(anyhow::anyhow!("{other}")),
        }
    }
}

impl Menus<'_, '_> {
    pub(super) fn select<T>(&mut self, question: &str, options: Vec<(String, T)>, first: usize) -> Flow<T> {
        let (labels, mut values): (Vec<String>, Vec<T>) = options.into_iter().unzip();
        if values.is_empty() {
            return Err(Stop::Back);
        }
        let (rows, question, help) =
            (self.turn_page()?, self.plain(question), self.help("terminal-help-select"));
        let chosen = Select::new(&question, labels.iter().map(|label| self.plain(label)).collect())
            .without_filtering()
            .with_starting_cursor(first.min(values.len() - 1))
            .with_page_size(rows)
            .with_help_message(&help)
            .with_render_config(self.style())
            .raw_prompt()?;
        Ok(values.swap_remove(chosen.index))
    }

    /// One of `values`, starting at the one in force.
    pub(super) fn pick<T: PartialEq>(
        &mut self,
        question: &str,
        values: impl IntoIterator<Item = T>,
        current: &T,
        label: impl Fn(&T) -> String,
    ) -> Flow<T> {
        let options: Vec<(String, T)> = values.into_iter().map(|value| (label(&value), value)).collect();
        let first = options.iter().position(|(_, value)| value == current).unwrap_or(0);
        self.select(question, options, first)
    }

    /// The places of one or more labels.
    pub(super) fn several(
        &mut self,
        question: &str,
        labels: &[String],
        ticked: &[usize],
    ) -> Flow<Vec<usize>> {
        let (rows, question, help) =
            (self.turn_page()?, self.plain(question), self.help("terminal-help-several"));
        let chosen = MultiSelect::new(&question, labels.iter().map(|label| self.plain(label)).collect())
            .without_filtering()
            .with_default(ticked)
            .with_page_size(rows)
            .with_help_message(&help)
            .with_render_config(self.style())
            .raw_prompt()?;
        if chosen.is_empty() {
            Err(Stop::Back)
        } else {
            Ok(chosen.iter().map(|option| option.index).collect())
        }
    }

    /// Asks until `read` accepts the answer. Enter alone takes `default`.
    pub(super) fn text<T>(
        &mut self,
        question: &str,
        default: &str,
        complaint: &str,
        read: impl Fn(&str) -> Option<T> + Clone + 'static,
    ) -> Flow<T> {
        let complaint = self.plain(complaint);
        self.checked_text(question, default, move |typed| read(typed).ok_or_else(|| complaint.clone()))
    }

    /// The same, where `read` says what is wrong.
    fn checked_text<T>(
        &mut self,
        question: &str,
        default: &str,
        read: impl Fn(&str) -> Result<T, String> + Clone + 'static,
    ) -> Flow<T> {
        self.turn_page()?;
        let (question, help) = (self.plain(question), self.help("terminal-help-text"));
        let (check, shown_default, kept) = (read.clone(), self.plain(default), default.to_owned());
        let or_default = move |typed: &str| if typed.is_empty() { kept.clone() } else { typed.to_owned() };
        let answer_of = or_default.clone();
        let typed = Text::new(&question)
            .with_placeholder(&shown_default)
            .with_validator(move |typed: &str| {
                Ok(check(&or_default(typed))
                    .map_or_else(|why| Validation::Invalid(why.into()), |_| Validation::Valid))
            })
            .with_help_message(&help)
            .with_render_config(self.style())
            .prompt()?;
        read(&answer_of(&typed)).or(Err(Stop::Back))
    }

    /// Shows a star for each character.
    pub(super) fn secret(&mut self, question: &str) -> Flow<String> {
        self.turn_page()?;
        let (question, help) = (self.plain(question), self.help("terminal-help-text"));
        Ok(Password::new(&question)
            .without_confirmation()
            .with_display_mode(PasswordDisplayMode::Masked)
            .with_help_message(&help)
            .with_render_config(self.style())
            .prompt()?)
    }

    pub(super) fn name(&mut self, question: &str, default: &str) -> Flow<Name> {
        let (words, look) = (self.words(), self.session.look());
        self.checked_text(question, default, move |typed| {
            typed_name(typed).map_err(|id| look.text(say!(words, id)))
        })
    }

    /// Shows some lines, a screenful at a time, until the player goes back.
    pub(super) fn read(&mut self, title: &str, lines: Vec<Line>) -> Flow<()> {
        let (words, room) = (self.words(), paint::size().1.saturating_sub(ROWS_AROUND_A_TEXT).max(1));
        for page in lines.chunks(room).cycle() {
            self.preface = page.to_vec();
            let more = (lines.len() > room).then(|| (say!(words, "terminal-next-page"), true));
            if !self.select(title, more.into_iter().chain([(say!(words, "back"), false)]).collect(), 0)? {
                break;
            }
        }
        Ok(())
    }

    /// Enter alone goes back.
    pub(super) fn confirm(&mut self, question: &str, action: &str) -> Flow<()> {
        let words = self.words();
        self.select(
            question,
            vec![(say!(words, "cancel"), Err(Stop::Back)), (say!(words, action), Ok(()))],
            0,
        )?
    }

    /// Puts these over the next question.
    pub(super) fn introduce(&mut self, paragraphs: &[String]) {
        self.preface = paragraphs.iter().flat_map(|text| wrap(text, paint::size().0)).collect();
    }

    /// Writes the heading, the preface and the notice, and says how many rows are left for options.
    fn turn_page(&mut self) -> Flow<usize> {
        let lines = self.heading();
        let left = paint::size().1.saturating_sub(lines.len() + 3).max(3);
        Stage::page(self.session.look(), lines)?;
        Ok(left)
    }

    pub(super) fn heading(&mut self) -> Vec<Line> {
        let lobby = self.session.player.and_then(|_| self.session.glance_at_lobby()?.ok());
        let (columns, session) = (paint::size().0, &*self.session);
        let server = match session.client.url.as_str() {
            url if session.is_private() => say!(session.words, "terminal-private", url = url),
            url => url.to_owned(),
        };
        let name =
            session.profile.settings.name.as_ref().map(|name| format!(" · {name}")).unwrap_or_default();
        let online =
            lobby.map(|it| format!(" · {}", say!(session.words, "terminal-online", count = it.online)));
        let logo = match session.look().ascii {
            true => "Tapete".green().bold().into(),
            false => spans!["♠", "♥".red(), " Tapete ".green().bold(), "♦".red(), "♣"],
        };
        let title = Line::then(logo, name).then(online.unwrap_or_default().dim());
        let mut lines = vec![title, server.dim().into(), Line::default()];
        let notice = wrap(&self.take_notice().unwrap_or_default(), columns);
        for block in [
            std::mem::take(&mut self.preface),
            notice.into_iter().map(|line| line.restyle(Stylize::yellow)).collect(),
        ] {
            let gap = (!block.is_empty()).then(Line::default);
            lines.extend(block.into_iter().chain(gap));
        }
        lines
    }

    fn plain(&self, text: &str) -> String {
        self.session.look().text(Line::from(text).abridge(paint::size().0.saturating_sub(3).max(20)))
    }

    fn help(&self, id: &str) -> String {
        self.plain(&say!(self.words(), id))
    }

    fn style(&self) -> RenderConfig<'static> {
        let base =
            if self.session.look().colour { RenderConfig::default_colored() } else { RenderConfig::empty() };
        let selected = base.selected_option.unwrap_or_else(StyleSheet::empty).with_attr(Attributes::BOLD);
        base.with_canceled_prompt_indicator(Styled::new("")).with_selected_option(Some(selected))
    }
}

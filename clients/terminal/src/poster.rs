//! What brings others to a match or a tournament: its code, its link and the link's QR code.

use crossterm::style::Stylize;

use crate::address::is_loopback;
use crate::paint::{Line, beside, qr_code, spans, wrap};
use crate::session::Session;
use crate::words::{Words, say};

const GAP: usize = 2;

pub(crate) struct Poster {
    /// The message over it.
    pub(crate) advice: &'static str,
    code: String,
    link: String,
    /// Empty where no phone could use it, or it cannot be drawn.
    qr: Vec<Line>,
    /// The message that says how to let others in, if only this computer can reach the server.
    warning: Option<&'static str>,
}

impl Poster {
    /// `kind` is the part of the link before the code.
    pub(crate) fn new(session: &Session, kind: &str, code: String) -> Self {
        let server = session.public_url().unwrap_or_else(|| session.client.url.clone());
        let link = format!("{}/{kind}{code}", server.trim_end_matches('/'));
        let advice = if session.is_private() { "terminal-loopback-private" } else { "terminal-loopback" };
        let warning = is_loopback(&server).then_some(advice);
        let rows = qr_code(&link).filter(|_| warning.is_none() && !session.look().ascii).unwrap_or_default();
        let qr = rows.into_iter().map(|row| row.white().on_black().into()).collect();
        Self { advice: "waiting-share", code, link, qr, warning }
    }

    /// The QR code goes beside the words if the link leaves it room, and else under them. `more` is given their width.
    pub(crate) fn lines(
        &self,
        words: &Words,
        width: usize,
        more: impl FnOnce(usize) -> Vec<Line>,
    ) -> Vec<Line> {
        let Self { advice, code, link, qr, warning } = self;
        let room = width.saturating_sub(qr.first().map_or(0, |row| row.width() + GAP));
        let is_beside = link.len() <= room;
        let width = if is_beside { room } else { width };

        let mut lines = wrap(&say!(words, advice), width);
        lines.extend([
            Line::default(),
            spans![say!(words, "waiting-code"), "  ", code.as_str().yellow().bold()],
            link.as_str().into(),
            Line::default(),
        ]);
        if let Some(id) = warning {
            lines.extend(Line::from(say!(words, id).yellow()).wrap(width));
            lines.push(Line::default());
        }
        lines.extend(more(width));
        match lines.first_mut() {
            Some(first) if is_beside && !qr.is_empty() => {
                *first = first.clone().fit(width);
                beside([lines, qr.clone()], GAP)
            }
            _ => [lines, qr.clone()].concat(),
        }
    }
}

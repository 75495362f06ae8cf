//! Stepping through a finished match, saving it, and checking it.

mod reel;
mod source;
mod verify;

use std::io;
use std::time::Duration;

use crossterm::event::KeyCode;
use crossterm::style::Stylize;
use serde_json::Value;
use tapete_domain::MatchId;

use crate::client::Failure;
use crate::files;
use crate::paint::{self, Canvas, Key, Line, spans};
use crate::session::{Flow, Session, Stop};
use crate::words::say;
use reel::Reel;
pub use verify::{Finding, Inquiry, verify};

const PACE: Duration = Duration::from_millis(800);
const LEAP: usize = 10;
/// Title, seats, caption, progress, the notice and the keys.
const FIXED_ROWS: usize = 6;
const BAR_WIDTH: usize = 20;

/// Takes the screen until the player leaves.
pub(crate) fn watch(session: &mut Session, id: MatchId) -> Flow<()> {
    let (reel, json) = load(session, id)?;
    let notice = how_to_verify(session, id).dim().into();
    Viewer { reel, json, notice, is_playing: false, scroll: 0 }.attend(&mut Canvas::open(session.look())?)
}

/// For the line mode: saves the replay, and prints its steps one after another.
pub(crate) fn print_out(session: &mut Session, id: MatchId) -> Flow<()> {
    let (mut reel, json) = load(session, id)?;
    for index in 0..=reel.last() {
        reel.go_to(index);
        let lines = [vec![Line::default(), reel.progress(0)], reel.table(), vec![reel.caption()]];
        lines.into_iter().flatten().try_for_each(|line| session.look().print(line))?;
    }
    Ok(session.look().print(save(&reel, &json))?)
}

/// A match's link stops working with the private server, but its code does not.
pub(crate) fn how_to_verify(session: &Session, id: MatchId) -> String {
    let source = if session.is_private() { id.to_string() } else { format!("{}/m/{id}", session.client.url) };
    say!(session.words, "replay-verify", command = format!("tapete verify {source}"))
}

fn load(session: &Session, id: MatchId) -> Flow<(Reel, Value)> {
    let client = &session.client;
    let json = client.wait(source::fetch(client, id, None))?;
    let replay = source::read(&json, &session.words).map_err(Failure::Unreadable)?;
    Ok((Reel::new(replay, client.wait(client.look_at(id))?, session.words.clone()), json))
}

/// Says how it went.
fn save(reel: &Reel, json: &Value) -> Line {
    let stem = format!("tapete-{}", reel.context.current.id);
    match files::save(&reel.context.words, &stem, "json", json.to_string().as_bytes()) {
        Ok(saved) => saved.green().into(),
        Err(why) => why.red().bold().into(),
    }
}

struct Viewer {
    reel: Reel,
    json: Value,
    notice: Line,
    is_playing: bool,
    /// Rows of a tall table that are out of sight.
    scroll: usize,
}

impl Viewer {
    fn attend(&mut self, canvas: &mut Canvas) -> Flow<()> {
        loop {
            self.draw(canvas)?;
            self.is_playing &= self.reel.index() < self.reel.last();
            match canvas.key(PACE)? {
                Some(Key::Control('c')) => return Err(Stop::Interrupted),
                Some(Key::Plain(KeyCode::Esc | KeyCode::Char('q'))) => return Ok(()),
                Some(Key::Plain(code)) => self.press(code),
                None if self.is_playing => self.reel.go_to(self.reel.index() + 1),
                Some(Key::Control(_)) | None => {}
            }
        }
    }

    fn press(&mut self, key: KeyCode) {
        let (index, last) = (self.reel.index(), self.reel.last());
        let target = match key {
            KeyCode::Right | KeyCode::Enter => index + 1,
            KeyCode::Left | KeyCode::Backspace => index.saturating_sub(1),
            KeyCode::Down => index + LEAP,
            KeyCode::Up => index.saturating_sub(LEAP),
            KeyCode::Home => 0,
            KeyCode::End => last,
            KeyCode::Char(' ') if index == last => 0,
            KeyCode::Char(' ') => index,
            KeyCode::Tab => return self.reel.turn_side(),
            KeyCode::PageDown => return self.scroll += LEAP / 2,
            KeyCode::PageUp => return self.scroll = self.scroll.saturating_sub(LEAP / 2),
            KeyCode::Char('s' | 'S' | 'g' | 'G') => return self.notice = save(&self.reel, &self.json),
            _ => return,
        };
        self.is_playing = key == KeyCode::Char(' ') && !self.is_playing;
        self.reel.go_to(target);
    }

    fn draw(&mut self, canvas: &mut Canvas) -> io::Result<()> {
        let (columns, rows) = paint::size();
        let height = rows.saturating_sub(FIXED_ROWS - usize::from(self.reel.draws_seats())).max(1);
        self.reel.context.lay_out(columns, height);
        let (table, words) = (self.reel.table(), &self.reel.context.words);
        let overflow = table.len().saturating_sub(height);
        self.scroll = self.scroll.min(overflow);

        let mut lines = self.reel.heading();
        let extras = [(self.reel.has_sides(), "replay-keys-side"), (overflow > 0, "terminal-keys-scroll")];
        let extras = extras.into_iter().filter(|&(is_so, _)| is_so).map(|(_, id)| say!(words, id));
        lines[0] = extras.fold(lines[0].clone(), |line, keys| spans![line, "  ", keys.dim()]);
        let gap = (table.len() < height).then(Line::default);
        lines.extend(gap.into_iter().chain(table.into_iter().skip(self.scroll)).take(height));
        lines.resize(lines.len().max(rows.min(24).saturating_sub(FIXED_ROWS - 2)), Line::default());
        let keys = say!(words, "replay-keys").dim().into();
        lines.extend([self.reel.caption(), self.reel.progress(BAR_WIDTH), self.notice.clone(), keys]);
        canvas.draw(lines.into_iter().map(|line| spans![" ", line]).collect(), None)
    }
}

//! Stepping through a finished match, saving it, and checking it.

mod reel;
mod review;
mod source;
mod verify;

use std::io;
use std::time::Duration;

use crossterm::event::KeyCode;
use crossterm::style::Stylize;
use serde_json::Value;
use tapete_domain::matches::{MatchView, Review, ReviewedMove};
use tapete_domain::{Grade, MatchId};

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
    let mut viewer = Viewer { reel, json, notice, review: None, is_playing: false, scroll: 0 };
    viewer.attend(&mut Canvas::open(session.look())?).map(drop)
}

/// The same with the player's moves judged. Gives the practice match, if they ask to try one again.
pub(crate) fn review(session: &mut Session, id: MatchId) -> Flow<Option<MatchView>> {
    let mut canvas = Canvas::open(session.look())?;
    canvas.draw(vec![spans![" ", say!(session.words, "review-working")]], None)?;
    let ((reel, json), review) = (load(session, id)?, load_review(session, id)?);
    let notice = review::tally(&review, &session.words).into();
    let mut viewer = Viewer { reel, json, notice, review: Some(review), is_playing: false, scroll: 0 };
    viewer.go_to_next_mistake();
    while let Some(version) = viewer.attend(&mut canvas)? {
        match session.client.wait(session.client.retry(id, version)) {
            Ok(practice) => return Ok(Some(practice)),
            Err(failure) => viewer.notice = failure.explain(&session.words, None).red().bold().into(),
        }
    }
    Ok(None)
}

/// For the line mode: each move with its version, by which it can be tried again.
pub(crate) fn print_review(session: &mut Session, id: MatchId) -> Flow<()> {
    let ((mut reel, _), review, look) = (load(session, id)?, load_review(session, id)?, session.look());
    for judged in &review.moves {
        reel.go_to_version(judged.version);
        look.print(spans![format!("{:>4}  ", judged.version), review::explain(judged, &mut reel)])?;
    }
    look.print(review::tally(&review, &session.words))?;
    Ok(look.print(say!(session.words, "review-console-retry"))?)
}

fn load_review(session: &Session, id: MatchId) -> Flow<Review> {
    Ok(session.client.wait(session.client.get_page(&format!("/matches/{id}/review")))?)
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
    review: Option<Review>,
    is_playing: bool,
    /// Rows of a tall table that are out of sight.
    scroll: usize,
}

impl Viewer {
    /// Gives the version of a move that the player wants to try again.
    fn attend(&mut self, canvas: &mut Canvas) -> Flow<Option<u32>> {
        loop {
            self.draw(canvas)?;
            self.is_playing &= self.reel.index() < self.reel.last();
            match canvas.key(PACE)? {
                Some(Key::Control('c')) => return Err(Stop::Interrupted),
                Some(Key::Plain(KeyCode::Esc | KeyCode::Char('q'))) => return Ok(None),
                Some(Key::Plain(KeyCode::Char('r' | 'R'))) if self.judged().is_some() => {
                    return Ok(Some(self.reel.context.current.version));
                }
                Some(Key::Plain(KeyCode::Char('n' | 'N'))) => self.go_to_next_mistake(),
                Some(Key::Plain(code)) => self.press(code),
                None if self.is_playing => self.reel.go_to(self.reel.index() + 1),
                Some(Key::Control(_)) | None => {}
            }
        }
    }

    fn judged(&self) -> Option<ReviewedMove> {
        self.review.as_ref()?.moves.iter().find(|it| it.version == self.reel.context.current.version).cloned()
    }

    /// After the last comes the first.
    fn go_to_next_mistake(&mut self) {
        let mistakes = self.review.iter().flat_map(|it| &it.moves).filter(|it| it.verdict >= Grade::Mistake);
        let next =
            mistakes.map(|it| it.version).min_by_key(|&it| (it <= self.reel.context.current.version, it));
        next.into_iter().for_each(|version| self.reel.go_to_version(version));
    }

    /// What is said of the step on show: in a review, three rows.
    fn comment(&mut self, columns: usize) -> Vec<Line> {
        let said = self
            .judged()
            .map(|it| review::explain(&it, &mut self.reel))
            .unwrap_or_else(|| self.reel.caption());
        let Some(review) = &self.review else { return vec![said] };
        let (width, version) = (columns.saturating_sub(2).max(1), self.reel.context.current.version);
        let mut rows = said.wrap(width);
        rows.resize(2, Line::default());
        rows.push(review::course(review, version, width));
        rows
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
        let comment = self.comment(columns);
        let fixed_rows = FIXED_ROWS + comment.len() - 1;
        let height = rows.saturating_sub(fixed_rows - usize::from(self.reel.draws_seats())).max(1);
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
        lines.resize(lines.len().max(rows.min(24).saturating_sub(fixed_rows - 2)), Line::default());
        let keys =
            say!(words, if self.review.is_some() { "review-keys" } else { "replay-keys" }).dim().into();
        lines.extend(comment);
        lines.extend([self.reel.progress(BAR_WIDTH), self.notice.clone(), keys]);
        canvas.draw(lines.into_iter().map(|line| spans![" ", line]).collect(), None)
    }
}

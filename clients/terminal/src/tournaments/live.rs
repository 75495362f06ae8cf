//! A tournament's live screen, from which the player is taken to each table and back.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use tapete_domain::matches::MatchView;

use super::Hall;
use crate::inbox::{Inbox, Stroke};
use crate::paint::{self, Canvas, Key};
use crate::session::{Flow, Session, Stop};
use crate::table;

const TICK: Duration = Duration::from_millis(50);
/// With no key and no news: 500 rows are not laid out at every tick.
const REDRAW: Duration = Duration::from_millis(250);

/// Until the player goes to the main menu.
pub(crate) fn attend(session: &mut Session, hall: &mut Hall) -> Flow<()> {
    let attended = go_round(session, hall);
    session.kept_tournament = hall.kept();
    attended
}

fn go_round(session: &mut Session, hall: &mut Hall) -> Flow<()> {
    while let Some(view) = hall.wait(session)? {
        if view.you.is_some() && !view.status.is_over() {
            paint::ring()?;
        }
        let kept = session.kept;
        let played = table::play_overseen(session, view, |table| {
            hall.catch_up();
            // One that was asked for just before the player was called to their own.
            hall.wanted = None;
            hall.oversee(table)
        });
        // The way back to a tournament's match is through the tournament.
        session.kept = kept;
        match played {
            Err(Stop::Failed(failure)) if !failure.calls_for_sign_in() => hall.refuse(&failure),
            Err(Stop::Back) => {}
            played => played?,
        }
    }
    Ok(())
}

impl Hall {
    /// Gives the table to go to, or none for the main menu.
    fn wait(&mut self, session: &Session) -> Flow<Option<MatchView>> {
        let (mut canvas, mut keys) = (Canvas::open(session.look())?, Inbox::new(Instant::now()));
        let mut drawn: Option<Instant> = None;
        loop {
            let has_news = self.catch_up();
            if let Some(failure) = self.failure.take() {
                return Err(failure.into());
            }
            let next = self.next_table();
            if next.is_some() || self.is_left {
                return Ok(next);
            }
            if has_news || drawn.is_none_or(|at| at.elapsed() >= REDRAW) {
                canvas.draw(self.frame(paint::size()), None)?;
                drawn = Some(Instant::now());
            }
            let mut patience = if keys.next(Instant::now()).is_some() { Duration::ZERO } else { TICK };
            while let Some(key) = canvas.key(std::mem::take(&mut patience))? {
                let stroke =
                    if matches!(key, Key::Plain(KeyCode::Enter)) { Stroke::Enter } else { Stroke::Other };
                keys.push(key, stroke, Instant::now(), self.errands > 0);
            }
            match keys.pop(Instant::now()) {
                Some(Key::Plain(code)) => {
                    self.press(code);
                    drawn = None;
                }
                Some(Key::Control('c')) => return Err(Stop::Interrupted),
                Some(Key::Control(_)) | None => {}
            }
        }
    }
}

//! The live screen. Its keys are read here, as an inquire prompt could not be taken back when a turn ends.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use tapete_domain::matches::MatchView;

use super::{Exit, Overlay, Sitting};
use crate::client::DAMAGED;
use crate::inbox::{Inbox, Stroke};
use crate::paint::{self, Canvas, Key};
use crate::session::{Flow, Session, Stop};

const TICK: Duration = Duration::from_millis(50);
/// For this long after a request, keys are left waiting, so that typing ahead meets the new position.
const TYPE_AHEAD: Duration = Duration::from_secs(1);

/// Plays or watches a match and its rematches, until the player gets up.
pub(crate) fn play(session: &mut Session, view: MatchView) -> Flow<()> {
    play_overseen(session, view, |_| false)
}

/// The same, or until `must_go`, which sees the table before each frame.
pub(crate) fn play_overseen(
    session: &mut Session,
    view: MatchView,
    mut must_go: impl FnMut(&mut Sitting) -> bool,
) -> Flow<()> {
    let mut table = Sitting::sit(session, view);
    loop {
        let exit = table.attend(session, &mut Canvas::open(session.look())?, &mut must_go);
        let started = table.get_up(session);
        match (exit?, started) {
            (Exit::Interrupted, _) => return Err(Stop::Interrupted),
            (Exit::Failed(failure), _) => {
                session.kept.take_if(|_| failure.has_reason(DAMAGED));
                return Err(failure.into());
            }
            (_, Some(view)) => table = Sitting::sit(session, view),
            (Exit::Next(view), None) => {
                table = Sitting::sit(session, *view);
                table.wants_bell = table.has_company() && table.context.is_running();
            }
            (Exit::Home, None) => return Ok(()),
            (Exit::Replay, None) => crate::replay::watch(session, table.context.current.id)?,
            (Exit::Review, None) => {
                if let Some(practice) = crate::replay::review(session, table.context.current.id)? {
                    table = Sitting::sit(session, practice);
                }
            }
        }
    }
}

impl Sitting {
    fn attend(
        &mut self,
        session: &mut Session,
        canvas: &mut Canvas,
        must_go: &mut impl FnMut(&mut Self) -> bool,
    ) -> io::Result<Exit> {
        let mut keys = Inbox::new(Instant::now());
        loop {
            if let Some(exit) = self.exit.take() {
                return Ok(exit);
            }
            if must_go(self) {
                return Ok(Exit::Home);
            }
            self.keep_up(session);
            let frame = self.frame(paint::size());
            canvas.draw(frame.lines, frame.caret)?;
            if std::mem::take(&mut self.wants_bell) {
                paint::ring()?;
            }
            let awaits_reply = self.asked_at.is_some_and(|asked| asked.elapsed() < TYPE_AHEAD);
            let mut patience =
                if awaits_reply || keys.next(Instant::now()).is_some() { Duration::ZERO } else { TICK };
            while let Some(key) = canvas.key(std::mem::take(&mut patience))? {
                let stroke =
                    if matches!(key, Key::Plain(KeyCode::Enter)) { Stroke::Enter } else { Stroke::Other };
                keys.push(key, stroke, Instant::now(), self.is_asking());
            }
            match if awaits_reply { None } else { keys.pop(Instant::now()) } {
                Some(Key::Plain(code)) => self.press(code),
                Some(Key::Control('c')) => self.exit = Some(Exit::Interrupted),
                Some(Key::Control('u')) => self.context.typed.clear(),
                Some(Key::Control('t')) => {
                    self.context.typed.clear();
                    self.open((self.overlay != Some(Overlay::Chat)).then_some(Overlay::Chat));
                }
                Some(Key::Control(_)) | None => {}
            }
            self.keep_draft(session);
            self.catch_up(if awaits_reply { TICK } else { Duration::ZERO });
        }
    }
}

//! Taking the terminal over, and giving it back as it was.

use std::io::{self, Write, stdout};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, event, execute, queue};

use super::{Line, Look};

/// Columns and rows.
pub(crate) fn size() -> (usize, usize) {
    let known = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
    known.map_or((80, 24), |(columns, rows)| (columns.into(), rows.into()))
}

static IS_STAGED: AtomicBool = AtomicBool::new(false);

/// The alternate screen, for as long as this lives. Nothing on it reaches the scrollback.
pub(crate) struct Stage(());

impl Stage {
    pub(crate) fn enter() -> io::Result<Self> {
        IS_STAGED.store(true, Ordering::SeqCst);
        execute!(
            stdout(),
            terminal::EnterAlternateScreen,
            cursor::MoveTo(0, 0),
            Clear(ClearType::FromCursorDown)
        )?;
        Ok(Self(()))
    }

    /// Starts the screen afresh with these lines, and leaves the cursor under them.
    pub(crate) fn page(look: Look, lines: impl IntoIterator<Item = Line>) -> io::Result<()> {
        let mut out = Vec::new();
        queue!(out, cursor::MoveTo(0, 0), Clear(ClearType::FromCursorDown))?;
        for line in lines {
            write_line(&mut out, look.adapt(line).clip(size().0))?;
            queue!(out, Print("\r\n"))?;
        }
        flush(&out)
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        restore();
    }
}

/// The screen is wiped first, for a terminal that has only one.
pub(crate) fn restore() {
    if IS_STAGED.swap(false, Ordering::SeqCst) {
        // A terminal that is gone needs no restoring.
        let _ = terminal::disable_raw_mode();
        let _ = execute!(stdout(), cursor::MoveTo(0, 0), Clear(ClearType::FromCursorDown));
        let _ =
            execute!(stdout(), cursor::Show, terminal::LeaveAlternateScreen, event::DisableBracketedPaste);
    }
}

/// What the player pressed.
pub(crate) enum Key {
    Plain(KeyCode),
    /// A letter, with Ctrl.
    Control(char),
}

/// A screen that is redrawn live, with keys read one by one.
pub(crate) struct Canvas {
    look: Look,
    shown: Vec<Line>,
    caret: Option<(usize, usize)>,
}

impl Canvas {
    pub(crate) fn open(look: Look) -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        Ok(Self { look, shown: Vec::new(), caret: None })
    }

    /// Waits up to `patience` for a key. Ctrl-L and a change of size make the next drawing a whole one.
    pub(crate) fn key(&mut self, patience: Duration) -> io::Result<Option<Key>> {
        if !event::poll(patience)? {
            return Ok(None);
        }
        // Windows reports releases too, and AltGr as Control and Alt together.
        let (has_control, code) = match event::read()? {
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                (key.modifiers == KeyModifiers::CONTROL, key.code)
            }
            Event::Resize(..) => (true, KeyCode::Char('l')),
            _ => return Ok(None),
        };
        Ok(match (has_control, code) {
            (true, KeyCode::Char('l')) => {
                self.shown.clear();
                None
            }
            (true, KeyCode::Char('h')) => Some(Key::Plain(KeyCode::Backspace)),
            (true, KeyCode::Char('j')) => Some(Key::Plain(KeyCode::Enter)),
            (true, KeyCode::Char(letter)) => Some(Key::Control(letter)),
            (_, code) => Some(Key::Plain(code)),
        })
    }

    /// Writes the rows that have changed. `caret` is a column and a row.
    pub(crate) fn draw(&mut self, mut lines: Vec<Line>, caret: Option<(usize, usize)>) -> io::Result<()> {
        let (columns, rows) = size();
        lines.resize(rows, Line::default());
        if lines == self.shown && caret == self.caret {
            return Ok(());
        }
        let mut out = Vec::new();
        // Terminals that can show the frame all at once do so.
        queue!(out, terminal::BeginSynchronizedUpdate, cursor::Hide)?;
        for (row, line) in lines.iter().enumerate().filter(|&(row, line)| self.shown.get(row) != Some(line)) {
            queue!(out, cursor::MoveTo(0, row as u16), Clear(ClearType::CurrentLine))?;
            write_line(&mut out, self.look.adapt(line.clone()).clip(columns))?;
        }
        if let Some((column, row)) = caret {
            queue!(out, cursor::MoveTo(column as u16, row as u16), cursor::Show)?;
        }
        queue!(out, terminal::EndSynchronizedUpdate)?;
        (self.shown, self.caret) = (lines, caret);
        flush(&out)
    }
}

impl Drop for Canvas {
    fn drop(&mut self) {
        let _ = terminal::disable_raw_mode();
        let _ = execute!(stdout(), cursor::Show);
    }
}

pub(crate) fn ring() -> io::Result<()> {
    flush(b"\x07")
}

fn write_line(out: &mut Vec<u8>, line: Line) -> io::Result<()> {
    line.0.into_iter().try_for_each(|(style, text)| write!(out, "{}", style.apply(text)))
}

fn flush(bytes: &[u8]) -> io::Result<()> {
    let mut out = stdout().lock();
    out.write_all(bytes)?;
    out.flush()
}

//! Wordle: the grid beside the keyboard and the rivals' progress; at the end, everyone's grid.

use crossterm::style::Stylize;
use tapete_domain::games::wordle::{Action, Board, Ending, Guess, Happening, Mark, View, Word};
use tapete_domain::pieces::Numbered;
use tapete_domain::{Language, Seat};

use super::{Form, Reply, Scene, Screen};
use crate::paint::{Line, beside, spans, wrap};
use crate::pieces::minutes;
use crate::words::{Words, say};

const KEYS: [&str; 3] = ["qwertyuiop", "asdfghjklñ", "zxcvbnm"];
const TILE_WIDTH: usize = 3;

#[derive(Default)]
pub(super) struct Wordle;

impl Screen for Wordle {
    type View = View;
    type Action = Action;

    const HAS_SECRETS: bool = true;
    const SHOWS_SOLUTION: bool = true;
    const LATE: &'static str = "terminal-late";
    const FORM: Form = Form { clocks: &[60, 120, 300, 600], ..Form::STANDARD };

    fn draw(&self, scene: &Scene<Self>) -> Vec<Line> {
        if let Some(ending) = &scene.view.ending {
            return results(scene, ending);
        }
        if let Some(secrets) = scene.view.secrets.clone() {
            return results(scene, &Ending { answer: secrets.answer, boards: secrets.boards });
        }
        let answer =
            scene.view.answer.as_ref().map(|answer| say!(scene, "wordle-answer", word = shout(answer)));
        let mut lines = vec![answer.map_or_else(|| heading(scene), |it| it.bold().into()), Line::default()];
        if scene.current.you.is_none() {
            lines.extend(progress(scene));
            return lines;
        }
        let typed =
            if scene.is_my_turn() && !scene.typed.starts_with('/') { scene.typed.as_str() } else { "" };
        let side =
            [keyboard(scene.view), vec![Line::default(), legend(scene), Line::default()], progress(scene)];
        lines.extend(beside([grid(scene.view, &scene.view.guesses, &Word::new(typed)), side.concat()], 4));
        lines
    }

    fn narrate(scene: &Scene<Self>) -> Vec<String> {
        let told = |happening: &Numbered<Happening>| match happening.what {
            Happening::Guessed { seat, attempt } => {
                say!(scene, "wordle-guessed", name = scene.name(seat), attempt = attempt)
            }
            Happening::TimedOut { seat } => scene.tell("wordle-timed-out", seat),
        };
        let previous =
            scene.view.previous.iter().map(|it| say!(scene, "wordle-previous", word = shout(&it.answer)));
        previous.chain(scene.view.recent.iter().map(told)).collect()
    }

    fn describe(Action::Guess { word }: &Action, _: &Words) -> Line {
        shout(word).into()
    }

    /// What cannot be a guess may yet be a command.
    fn parse(&mut self, typed: &str, scene: &Scene<Self>) -> Reply<Action> {
        if !Self::may_be_move(typed, scene) {
            return Reply::Refuse(say!(scene, "wordle-illegal-wrong_length"));
        }
        Reply::Send(Action::Guess { word: Word::new(typed) })
    }

    fn may_be_move(typed: &str, scene: &Scene<Self>) -> bool {
        let length = Word::new(typed).as_str().chars().count();
        !typed.contains(' ') && length == usize::from(scene.view.rules.length)
    }

    fn parting(scene: &Scene<Self>) -> Option<String> {
        let is_found = scene.view.guesses.last()?.marks.iter().all(|&mark| mark == Mark::Correct);
        Some(
            scene.tell(
                if is_found { "terminal-word-found" } else { "terminal-word-missed" },
                scene.current.you?,
            ),
        )
    }
}

fn shout(word: &Word) -> String {
    word.as_str().to_uppercase()
}

/// Close times decide rounds and records.
fn exact(ms: u64) -> String {
    format!("{}.{}", minutes(ms), ms / 100 % 10)
}

/// The brackets say what the colours do.
fn tile(letter: char, mark: Option<Mark>) -> Line {
    let letter = letter.to_uppercase();
    match mark {
        Some(Mark::Correct) => format!("[{letter}]").black().on_green().into(),
        Some(Mark::Present) => format!("({letter})").black().on_yellow().into(),
        Some(Mark::Absent) => format!(" {letter} ").white().on_dark_grey().into(),
        None => format!(" {letter} ").bold().into(),
    }
}

fn grid(view: &View, guesses: &[Guess], typed: &Word) -> Vec<Line> {
    let row = |attempt: usize| match guesses.get(attempt) {
        Some(guess) => Line::join(
            guess.word.as_str().chars().zip(&guess.marks).map(|(letter, &mark)| tile(letter, Some(mark))),
            "",
        ),
        None => {
            let typed =
                typed.as_str().chars().filter(|_| attempt == guesses.len()).map(|letter| tile(letter, None));
            let blanks = std::iter::repeat(Line::from(" · ".dim()));
            Line::join(typed.chain(blanks).take(view.rules.length.into()), "")
        }
    };
    (0..view.rules.attempts.into()).map(row).collect()
}

/// A letter that is not in the word is taken off it.
fn keyboard(view: &View) -> Vec<Line> {
    let key = |letter: char| {
        let marked = view.guesses.iter().flat_map(|guess| guess.word.as_str().chars().zip(&guess.marks));
        match marked.filter(|&(tried, _)| tried == letter).map(|(_, &mark)| mark).max() {
            Some(Mark::Absent) => " · ".dim().into(),
            mark => tile(letter, mark),
        }
    };
    let is_a_letter = |&letter: &char| letter != 'ñ' || view.rules.language == Language::Es;
    let row = |keys: &str| {
        Line::join(keys.chars().filter(is_a_letter).map(key), "").centre(KEYS[0].len() * TILE_WIDTH)
    };
    KEYS.map(row).into()
}

fn legend(scene: &Scene<Wordle>) -> Line {
    let entry = |mark, id| spans![tile('a', Some(mark)), " ", say!(scene, id).dim()];
    spans![entry(Mark::Correct, "wordle-mark-correct"), "  ", entry(Mark::Present, "wordle-mark-present")]
}

fn heading(scene: &Scene<Wordle>) -> Line {
    let (view, elapsed) = (scene.view, scene.current.elapsed_ms.unwrap_or(0) + scene.ms_since_received());
    let left = usize::from(view.rules.attempts).saturating_sub(view.guesses.len());
    let record = match view.record_ms {
        Some(ms) => say!(scene, "wordle-record", time = exact(ms)),
        None => say!(scene, "wordle-no-record"),
    };
    let parts = [
        Some(say!(scene, format!("wordle-in-{}", view.rules.language.as_str()))),
        scene.current.prompt.as_ref().map(|_| say!(scene, "wordle-attempts-left", count = left)),
        Some(say!(scene, "wordle-time", time = minutes(elapsed))),
        (view.progress.len() == 1 && scene.current.daily.is_none()).then_some(record),
    ];
    Line::dotted(parts.into_iter().flatten())
}

fn progress(scene: &Scene<Wordle>) -> Vec<Line> {
    let attempts = usize::from(scene.view.rules.attempts);
    let rivals = scene.seats().zip(&scene.view.progress).filter(|&(seat, _)| scene.current.you != Some(seat));
    let (names, bars) = rivals
        .map(|(seat, progress)| {
            let done = if progress.done { say!(scene, "wordle-done") } else { String::new() };
            let unused = "·".repeat(attempts.saturating_sub(progress.attempts));
            let bar = spans![
                "■".repeat(progress.attempts),
                unused.dim(),
                format!(" {}/{attempts} {done}", progress.attempts)
            ];
            (scene.badge_in(seat, 16), bar)
        })
        .unzip();
    beside([names, bars], 2)
}

/// `3/6 0:42.5`, or `X/6`.
fn score(view: &View, board: &Board) -> String {
    match board.found_ms {
        Some(ms) => format!("{}/{} {}", board.guesses.len(), view.rules.attempts, exact(ms)),
        None if view.ending.is_none() => format!("{}/{}", board.guesses.len(), view.rules.attempts),
        None => format!("X/{}", view.rules.attempts),
    }
}

fn results(scene: &Scene<Wordle>, ending: &Ending) -> Vec<Line> {
    let view = scene.view;
    let mut title = Line::from(say!(scene, "wordle-answer", word = shout(&ending.answer)).bold());
    if let [Board { found_ms: Some(ms), .. }] = ending.boards[..]
        && scene.current.contest.is_some()
        && !scene.current.sets_no_best
        && view.record_ms.is_none_or(|record| ms < record)
    {
        title = spans![title, " ", say!(scene, "wordle-new-record").yellow().bold()];
    }

    let width = usize::from(view.rules.length) * TILE_WIDTH;
    let rows = ending.boards.iter().map(|board| board.guesses.len()).max().unwrap_or(0);
    let column = |(seat, board): (Seat, &Board)| {
        let head = [scene.badge_in(seat, width), score(view, board).into()];
        head.into_iter().chain(grid(view, &board.guesses, &Word::default()).into_iter().take(rows)).collect()
    };
    let columns: Vec<Vec<Line>> = scene.seats().zip(&ending.boards).map(column).collect();
    let own = scene.current.you.and_then(|you| ending.boards.get(you.index()));
    let mut lines = vec![title];
    lines.extend(own.into_iter().flat_map(|own| wrap(&shareable(scene, own), scene.width)));
    for band in columns.chunks(((scene.width + 1) / (width + 1)).max(1)) {
        let gap = (scene.width.saturating_sub(band.len() * width) / band.len()).clamp(1, 4);
        lines.push(Line::default());
        lines.extend(beside(band.iter().cloned(), gap));
    }
    lines
}

/// The marks without the letters.
pub(crate) fn squares(marks: &[Mark]) -> String {
    let square = |mark: &Mark| match mark {
        Mark::Correct => '🟩',
        Mark::Present => '🟨',
        Mark::Absent => '⬛',
    };
    marks.iter().map(square).collect()
}

fn shareable(scene: &Scene<Wordle>, board: &Board) -> String {
    let rows = board.guesses.iter().map(|guess| squares(&guess.marks));
    let title = say!(scene, "wordle-share-title", score = score(scene.view, board));
    [title].into_iter().chain(rows).collect::<Vec<String>>().join(" ")
}

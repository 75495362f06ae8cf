//! Trivia: the question and its options on the left, the standings on the right.

use crossterm::style::Stylize;
use tapete_domain::Seat;
use tapete_domain::games::trivia::{Action, Answer, Happening, Mode, Reveal, Standing, View};
use tapete_domain::matches::SeatView;
use tapete_domain::questions::CATEGORIES;

use super::{Form, Menu, Reply, Scene, Screen};
use crate::paint::{Line, beside, spans, wrap};
use crate::words::{Words, api_name, is_alike, say};

const STANDINGS_WIDTH: usize = 27;
const GAP: usize = 2;
/// In a narrower terminal the standings go under the question.
const NARROWEST_QUESTION: usize = 40;
/// From this many right answers in a row, points are doubled.
const HOT_STREAK: u32 = 5;
/// In the order of [`CATEGORIES`].
const ICONS: [char; CATEGORIES.len()] = ['📜', '🔬', '⚽', '🌍', '🎨', '🎬', '💻', '💡'];
const MAX_NAMES: usize = 3;
/// Before the name of someone who has left.
const LEFT: char = '×';
/// The bar that shows how many picked an option, and the number after it.
const BAR_WIDTH: usize = 8;
const COUNT_WIDTH: usize = 4;
/// With more seats than this, picks are counted.
const FEW_SEATS: usize = 2;

#[derive(Default)]
pub(super) struct Trivia;

impl Screen for Trivia {
    type View = View;
    type Action = Action;

    const LATE: &'static str = "trivia-late";
    const MENU: Menu = Menu::Drawn;
    const FORM: Form = Form {
        clocks: &[10, 30],
        presets: &[("questions", &[3, 5, 10, 20])],
        asks: |name, options| {
            let has_bank = options.get("bank").is_some_and(|bank| !bank.is_null());
            if has_bank { !matches!(name, "language" | "categories") } else { name != "in_order" }
        },
        ..Form::STANDARD
    };

    fn draw(&self, scene: &Scene<Self>) -> Vec<Line> {
        match scene.width.saturating_sub(STANDINGS_WIDTH + GAP) {
            width @ NARROWEST_QUESTION.. => beside([question(scene, width), standings(scene)], GAP),
            _ => [question(scene, scene.width), standings(scene)].concat(),
        }
    }

    fn narrate(scene: &Scene<Self>) -> Vec<String> {
        let told = |what: &Happening| {
            let Happening::Closed { answer, scorers, .. } = what else { return None };
            let id = match scorers.len() {
                0 => "trivia-closed-nobody",
                1..=MAX_NAMES => "trivia-closed",
                _ => "trivia-closed-many",
            };
            let names = scene.words.list(&scorers.iter().map(|&seat| scene.name(seat)).collect::<Vec<_>>());
            Some(say!(scene, id, answer = answer.as_str(), count = scorers.len(), names = names))
        };
        scene.view.recent.iter().filter_map(|happening| told(&happening.what)).collect()
    }

    fn describe(&Action::Answer { option }: &Action, _: &Words) -> Line {
        letter(option).to_string().into()
    }

    fn parse(&mut self, typed: &str, scene: &Scene<Self>) -> Reply<Action> {
        match option_named(typed, &scene.view.question.options) {
            Some(Ok(option)) => Reply::Send(Action::Answer { option }),
            Some(Err(why)) => Reply::Refuse(say!(scene, why)),
            None => Reply::Ignored,
        }
    }

    fn may_be_move(typed: &str, scene: &Scene<Self>) -> bool {
        !options_reading(typed, &scene.view.question.options).is_empty()
    }

    fn reading(typed: &str, scene: &Scene<Self>) -> Option<String> {
        let options = &scene.view.question.options;
        let option = option_named(typed, options)?.ok()?;
        let is_another = |other: u8| other != option && usize::from(other) < options.len();
        by_letter(typed).or(by_place(typed)).filter(|&other| is_another(other))?;
        Some(say!(scene, "terminal-answer-read", typed = typed, letter = letter(option).to_string()))
    }

    /// Where several answer the same question, it and the picks are secret until it closes.
    fn has_secrets(scene: &Scene<Self>) -> bool {
        scene.view.mode != Mode::Turns && scene.view.reveal.is_none()
    }

    fn parting(scene: &Scene<Self>) -> Option<String> {
        let id =
            if scene.view.mode == Mode::Buzzer { "terminal-answer-wrong" } else { "terminal-answer-given" };
        Some(scene.tell(id, scene.view.pick.and(scene.current.you)?))
    }
}

fn letter(option: u8) -> char {
    char::from(b'A'.saturating_add(option))
}

/// By its text first, then by its letter, then by its place, which a number is not where an option has a figure.
/// The error is the message that says why it names no single option.
fn option_named(typed: &str, options: &[String]) -> Option<Result<u8, &'static str>> {
    let has_figures = options.iter().any(|text| text.chars().any(char::is_numeric));
    let labelled = match options_reading(typed, options)[..] {
        [option] => option,
        [_, _, ..] => return Some(Err("terminal-answer-unclear")),
        [] if has_figures && typed.trim().parse::<f64>().is_ok() => return Some(Err("trivia-press-letter")),
        [] => by_letter(typed).or(by_place(typed))?,
    };
    Some(if usize::from(labelled) < options.len() {
        Ok(labelled)
    } else {
        Err("trivia-illegal-no_such_option")
    })
}

/// The options with that text: to the letter if there are any, else but for case, else but for accents too.
fn options_reading(typed: &str, options: &[String]) -> Vec<u8> {
    let tidy = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
    let tests: [fn(&str, &str) -> bool; 3] =
        [|a, b| a == b, |a, b| a.to_lowercase() == b.to_lowercase(), is_alike];
    let fitting = |is_same: fn(&str, &str) -> bool| {
        let fitting = (0..).zip(options).filter(|(_, text)| is_same(&tidy(text), &tidy(typed)));
        fitting.map(|(option, _)| option).collect::<Vec<u8>>()
    };
    tests.into_iter().map(fitting).find(|found| !found.is_empty()).unwrap_or_default()
}

/// `b`, or `b)` where an option reads "B".
fn by_letter(typed: &str) -> Option<u8> {
    match typed.trim().to_ascii_lowercase().as_bytes() {
        [letter @ b'a'..=b'f'] | [letter @ b'a'..=b'f', b')' | b'.'] => Some(letter - b'a'),
        _ => None,
    }
}

fn by_place(typed: &str) -> Option<u8> {
    if let [digit @ b'1'..=b'6'] = typed.trim().as_bytes() { Some(digit - b'1') } else { None }
}

fn question(scene: &Scene<Trivia>, width: usize) -> Vec<Line> {
    let view = scene.view;
    let mut lines = heading(scene).wrap(width);
    lines.push(time_bar(scene, width));
    lines.extend(Line::from(view.question.text.as_str().bold()).wrap(width));
    if let Some(picture) = &view.question.picture {
        let id = if picture.description.is_empty() { "trivia-picture-undescribed" } else { "trivia-picture" };
        let described = say!(scene, id, description = picture.description.as_str());
        lines.extend(Line::from(described.italic()).wrap(width));
    }
    lines.push(Line::default());
    lines.extend(
        (0..).zip(&view.question.options).flat_map(|(place, text)| option(scene, place, text, width)),
    );
    lines.push(Line::default());
    match &view.reveal {
        Some(reveal) => {
            lines.extend(verdict(scene, reveal).into_iter().flat_map(|line| line.wrap(width)));
            lines.extend(wrap(reveal.explanation.as_deref().unwrap_or_default(), width));
        }
        None => lines.extend(Line::from(waiting(scene).dim()).wrap(width)),
    }
    lines.into_iter().map(|line| line.fit(width)).collect()
}

fn heading(scene: &Scene<Trivia>) -> Line {
    let View { number, total, question, .. } = scene.view;
    let category = match CATEGORIES.iter().zip(ICONS).find(|&(known, _)| *known == question.category.as_str())
    {
        Some((known, icon)) => format!("{icon} {}", say!(scene, format!("trivia-option-categories-{known}"))),
        None => question.category.as_str().to_owned(),
    };
    let difficulty =
        question.difficulty.map(|it| say!(scene, format!("trivia-option-difficulty-{}", api_name(it))));
    let parts = [say!(scene, "trivia-opened", number = *number, total = *total), category];
    Line::dotted(parts.into_iter().chain(difficulty).map(Stylize::cyan))
}

fn time_bar(scene: &Scene<Trivia>, width: usize) -> Line {
    let whole_ms = u64::from(scene.current.own_seconds.unwrap_or(scene.current.turn_seconds).max(1)) * 1000;
    let left =
        scene.remaining_ms().map_or(0, |ms| (ms.min(whole_ms) * width as u64).div_ceil(whole_ms) as usize);
    let bar = "━".repeat(left);
    spans![if left * 3 < width { bar.red() } else { bar.green() }, "─".repeat(width - left).dim()]
}

fn option(scene: &Scene<Trivia>, place: u8, text: &str, width: usize) -> Vec<Line> {
    let View { reveal, secrets, .. } = scene.view;
    let is_secretly_right = || secrets.as_ref().map(|it| it.right == place || it.also_right.contains(&place));
    let is_right = reveal.as_ref().map(|it| it.is_right(place)).or_else(is_secretly_right);
    let is_picked = scene.view.pick == Some(place);
    let is_selected = match option_named(&scene.typed, &scene.view.question.options).and_then(Result::ok) {
        Some(typed) => typed == place && scene.is_my_turn(),
        None => scene.has_keys && scene.selected == Some(place.into()),
    };
    let plain = crossterm::style::ContentStyle::new();
    let (mark, style) = match is_right {
        Some(true) => ("✓", plain.green().bold()),
        Some(_) if is_picked => ("✗", plain.red().bold()),
        Some(_) => (" ", plain.dim()),
        None if is_picked => ("●", plain.bold()),
        None if is_selected => ("▸", plain.reverse()),
        None => (" ", plain),
    };
    let picks = reveal
        .as_ref()
        .filter(|_| scene.view.scores.len() > FEW_SEATS && scene.view.turn.is_none())
        .map(|it| {
            let count = it.answers.iter().filter(|answer| answer.option == Some(place)).count();
            let bar = "█".repeat((count * BAR_WIDTH).div_ceil(it.answers.len().max(1)));
            format!("{bar:>BAR_WIDTH$}{count:>COUNT_WIDTH$}")
        });
    let room = width.saturating_sub(5 + picks.as_ref().map_or(0, |_| BAR_WIDTH + COUNT_WIDTH + 1));
    let margin = |row| if row == 0 { format!("{mark} {}  ", letter(place)) } else { " ".repeat(5) };
    let drawn = |(row, line): (usize, Line)| match picks.clone().filter(|_| row == 0) {
        Some(picks) => spans![margin(row), line.fit(room), " ", picks],
        None => spans![margin(row), line, " "],
    };
    wrap(text, room).into_iter().enumerate().map(|line| drawn(line).restyle(|_| style)).collect()
}

fn waiting(scene: &Scene<Trivia>) -> String {
    let view = scene.view;
    match (view.turn, view.pick) {
        _ if view.scores.len() == 1 || view.ending.is_some() => String::new(),
        _ if scene.current.you.is_some_and(|you| view.newcomers.contains(&you)) => {
            say!(scene, "trivia-from-next")
        }
        (Some(turn), _) => scene.tell("trivia-for", turn),
        (None, Some(_)) if view.mode == Mode::Buzzer => say!(scene, "trivia-locked-out"),
        (None, Some(_)) => say!(scene, "trivia-sent"),
        (None, None) => {
            let is_asked = |&(seat, holder): &(Seat, &SeatView)| {
                view.answered.contains(&seat) || !holder.left && !view.newcomers.contains(&seat)
            };
            let total =
                scene.seats().zip(&scene.current.seats).take(view.scores.len()).filter(is_asked).count();
            say!(scene, "trivia-answered", count = view.answered.len(), total = total)
        }
    }
}

fn verdict(scene: &Scene<Trivia>, reveal: &Reveal) -> Option<Line> {
    let seat = scene.view.turn.or(scene.current.you)?;
    let said = match reveal.answers.iter().find(|answer| answer.seat == seat) {
        Some(&Answer { points: points @ 1.., .. }) => say!(scene, "trivia-right", points = points).green(),
        Some(Answer { option: Some(_), .. }) => say!(scene, "trivia-wrong").red(),
        Some(_) => say!(scene, "trivia-late").red(),
        None if scene.view.newcomers.contains(&seat) && scene.view.ending.is_none() => {
            return Some(say!(scene, "trivia-from-next").into());
        }
        None => {
            let scorer = reveal.answers.iter().find(|answer| answer.points > 0)?;
            return Some(scene.tell("trivia-beaten", scorer.seat).yellow().into());
        }
    };
    let is_plainly_own = scene.current.you == Some(seat) && !scene.current.seats.iter().any(|it| it.local);
    let whose = if is_plainly_own { Line::default() } else { spans![scene.badge(seat), ": "] };
    let line = spans![whose, said.bold()];
    Some(match scene.view.scores.get(seat.index())?.streak {
        streak @ HOT_STREAK.. => {
            spans![line, "  ★ ".yellow(), say!(scene, "trivia-on-fire", count = streak).yellow()]
        }
        _ => line,
    })
}

/// The leaders, and the viewer wherever they stand.
fn standings(scene: &Scene<Trivia>) -> Vec<Line> {
    let view = scene.view;
    let is_final = scene.current.status.is_over();
    let mut ranked =
        if is_final { view.match_standings(&scene.current) } else { view.round_standings(&scene.current) };
    let holder = |seat: Seat| scene.current.seats.get(seat.index());
    ranked.retain(|row| holder(row.seat).is_some_and(|it| !it.dismissed));
    // Over several rounds it is rounds won that rank the match, so they take the streak's place.
    let counts_wins = is_final && scene.current.best_of > 1;
    let has_leavers = ranked.iter().any(|row| holder(row.seat).is_some_and(|it| it.left));
    let row = |&Standing { seat, rank, total }: &Standing| {
        let streak = view.scores.get(seat.index()).map_or(0, |score| score.streak);
        let stars = match holder(seat) {
            Some(holder) if counts_wins => format!("{:>3}", holder.wins).bold(),
            _ if streak >= HOT_STREAK => format!("{streak:>3}").yellow().bold(),
            _ => format!("{streak:>3}").dim(),
        };
        spans![
            format!("{rank:>3}{}", if holder(seat).is_some_and(|it| it.left) { LEFT } else { ' ' }),
            scene.badge_in(seat, STANDINGS_WIDTH - 15).fit(STANDINGS_WIDTH - 15),
            stars,
            format!("{:>3}{:>5}", total.correct, total.points)
        ]
    };
    let leaders = scene.height.saturating_sub(9).max(3);
    let shown = ranked
        .iter()
        .enumerate()
        .filter(|&(place, it)| place < leaders || scene.current.you == Some(it.seat));
    let title = Line::from(say!(scene, "trivia-standings")).fit(STANDINGS_WIDTH - 11);
    let mut lines = vec![spans![title, "  ★  ✓  pts"].restyle(Stylize::dim)];
    lines.extend(shown.map(|(_, entry)| row(entry)));

    let hidden = ranked.len() + 1 - lines.len();
    let star = say!(scene, if counts_wins { "trivia-rounds-won" } else { "trivia-streak" });
    let is_saved = view.ending.is_some() && !scene.current.sets_no_best;
    let best = |points: i64, standing: &str, beaten: &str| {
        let is_beaten = is_saved && view.scores.iter().any(|score| i64::from(score.points) > points);
        say!(scene, if is_beaten { beaten } else { standing }, points = points)
    };
    let notes = [
        (hidden > 0).then(|| say!(scene, "trivia-more-players", count = hidden)),
        Some(format!("★ {star}  ✓ {}", say!(scene, "trivia-correct"))),
        has_leavers.then(|| format!("{LEFT} {}", say!(scene, "seat-left"))),
        view.own_best.map(|points| best(points, "trivia-own-best", "terminal-former-best")),
        view.server_best.map(|points| best(points, "trivia-server-best", "terminal-former-record")),
    ];
    lines.extend(notes.into_iter().flatten().map(|note| note.dim().into()));
    lines
}

//! The form for a new tournament: a preset fills it in, and every row but the first can be changed.

use std::ops::RangeInclusive;

use tapete_domain::games::GameInfo;
use tapete_domain::tournaments::Format;

use super::{Menus, labels, options};
use crate::plan::Plan;
use crate::session::Flow;
use crate::tournaments::{Preset, TournamentPlan, seats_two};
use crate::words::{Words, api_name, say};

const MAX_NAME_CHARS: usize = 60;
const MAX_GAMES: usize = 20;
const MAX_ROUNDS: u16 = 50;
const MAX_LEGS: u16 = 100;
const CLOCKS: [u32; 9] = [1, 2, 5, 10, 15, 30, 60, 120, 300];
const BREAKS: [u32; 8] = [0, 5, 10, 20, 60, 120, 300, 900];
const FORMATS: [Format; 3] = [Format::Swiss, Format::RoundRobin, Format::Knockout];

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Create,
    Name,
    Format,
    Games,
    Rounds,
    BestOf,
    Legs,
    Clock,
    Forfeits,
    Break,
    HostPlays,
    Programs,
    Public,
    Expected,
}

const ROWS: [(Row, &str); 14] = [
    (Row::Create, "tournament-new-create"),
    (Row::Name, "tournament-new-name"),
    (Row::Format, "tournament-new-format"),
    (Row::Games, "tournament-new-games"),
    (Row::Rounds, "tournament-new-rounds"),
    (Row::BestOf, "tournament-new-best-of"),
    (Row::Legs, "tournament-new-legs"),
    (Row::Clock, "tournament-new-clock"),
    (Row::Forfeits, "new-forfeit"),
    (Row::Break, "tournament-new-break"),
    (Row::HostPlays, "tournament-new-play"),
    (Row::Programs, "tournament-new-programs"),
    (Row::Public, "tournament-new-public"),
    (Row::Expected, "tournament-new-expected"),
];

/// What can be done with one of the rounds' games.
#[derive(Clone)]
enum Change {
    Replace,
    Option(String),
    Remove,
}

impl Menus<'_, '_> {
    pub(super) fn host_tournament(&mut self) -> Flow<()> {
        self.offer_lan()?;
        let (words, mut games) = (self.words(), self.session.games()?);
        games.retain(seats_two);
        let row =
            |it: Preset| ((it.name(&words), say!(words, format!("tournament-preset-{}-help", it.key()))), it);
        let presets = labels::in_columns(Preset::ALL.map(row).into());
        self.branch(&say!(words, "tournament-host-one"), presets, |menus, preset| {
            let plan = TournamentPlan::new(preset, &games, menus.session);
            menus.fill_in_tournament(&preset.name(&words), plan, &games)
        })
    }

    fn fill_in_tournament(&mut self, title: &str, mut plan: TournamentPlan, games: &[GameInfo]) -> Flow<()> {
        let (words, mut cursor) = (self.words(), 0);
        let mut hall = loop {
            let rows =
                ROWS.into_iter().filter(|&(row, _)| row != Row::Rounds || plan.format == Format::Swiss);
            let rows = rows
                .enumerate()
                .map(|(at, (row, id))| ((say!(words, id), value(&words, &plan, row)), (at, row, id)));
            let options = labels::in_columns(rows.collect());
            self.introduce(&[plan.estimate(&words)]);
            let (at, row, id) = self.select(title, options, cursor)?;
            cursor = at;
            let done = match row {
                Row::Create => plan.create(self.session).map(Some).map_err(Into::into),
                _ => self.change_terms(&mut plan, row, &say!(words, id), games).map(|()| None),
            };
            if let Some(hall) = self.recover(done)?.flatten() {
                break hall;
            }
        };
        self.attend(&mut hall)
    }

    fn change_terms(
        &mut self,
        plan: &mut TournamentPlan,
        row: Row,
        question: &str,
        games: &[GameInfo],
    ) -> Flow<()> {
        let words = self.words();
        match row {
            Row::Create => {}
            Row::Name => {
                let read = |typed: &str| {
                    Some(typed.trim().to_owned())
                        .filter(|name| (1..=MAX_NAME_CHARS).contains(&name.chars().count()))
                };
                let complaint = say!(words, "terminal-tournament-bad-name", max = MAX_NAME_CHARS);
                plan.name = self.text(question, &plan.name, &complaint, read)?;
            }
            Row::Format => {
                let help = |format| say!(words, format!("tournament-format-{}-help", api_name(format)));
                self.introduce(
                    &FORMATS.map(|format| format!("{}: {}", format_name(&words, format), help(format))),
                );
                plan.format =
                    self.pick(question, FORMATS, &plan.format, |&format| format_name(&words, format))?;
            }
            Row::Games => self.arrange_games(&mut plan.games, games)?,
            Row::Rounds => {
                let counts = [None].into_iter().chain((1..=MAX_ROUNDS).map(Some));
                plan.rounds = self.pick(question, counts, &plan.rounds, |&count| rounds(&words, count))?;
            }
            Row::BestOf => {
                plan.best_of =
                    self.pick(question, labels::ROUNDS, &plan.best_of, |&it| labels::rounds(&words, it))?
            }
            Row::Legs => {
                self.introduce(&[say!(words, "tournament-new-legs-help")]);
                plan.legs = self.number(question, plan.legs, 1..=MAX_LEGS)?;
            }
            Row::Clock => {
                let clocks =
                    [None].into_iter().chain(CLOCKS.into_iter().chain(labels::SLOW_CLOCKS).map(Some));
                plan.turn_seconds =
                    self.pick(question, clocks, &plan.turn_seconds, |&it| labels::clock(&words, it))?;
            }
            Row::Break => {
                plan.break_seconds =
                    self.pick(question, BREAKS, &plan.break_seconds, |&it| rest(&words, it))?
            }
            Row::Expected => {
                let most = plan.format.max_entrants() as u16;
                plan.expected = self.number(question, (plan.expected as u16).min(most), 2..=most)?.into();
            }
            Row::Forfeits => plan.forfeits = !plan.forfeits,
            Row::HostPlays => plan.host_plays = !plan.host_plays,
            Row::Programs => plan.programs = !plan.programs,
            Row::Public => plan.is_public = !plan.is_public,
        }
        Ok(())
    }

    fn number(&mut self, question: &str, current: u16, range: RangeInclusive<u16>) -> Flow<u16> {
        let (min, max) = range.into_inner();
        let complaint = say!(self.words(), "terminal-number-range", min = min, max = max);
        let read =
            move |typed: &str| typed.trim().parse::<u16>().ok().filter(|number| (min..=max).contains(number));
        self.text(&format!("{question} ({min}–{max})"), &current.to_string(), &complaint, read)
    }

    /// Changes stand, however the list is left.
    fn arrange_games(&mut self, chosen: &mut Vec<Plan>, games: &[GameInfo]) -> Flow<()> {
        let (words, mut cursor) = (self.words(), 0);
        loop {
            let listed = chosen.iter().enumerate();
            let mut options: Vec<(String, Option<usize>)> = listed
                .map(|(at, plan)| (format!("{}. {}", at + 1, words.game_name(&plan.game)), Some(at)))
                .collect();
            options.extend(
                (chosen.len() < MAX_GAMES)
                    .then(|| (say!(words, "tournament-new-add-game"), Some(chosen.len()))),
            );
            options.push((say!(words, "back"), None));
            self.introduce(&[say!(words, "tournament-new-games-help")]);
            let Some(at) = self.select(&say!(words, "tournament-new-games"), options, cursor)? else {
                return Ok(());
            };
            let done = match at < chosen.len() {
                true => self.change_game(chosen, at, games),
                false => self.pick_game(games).map(|plan| chosen.push(plan)),
            };
            self.recover(done)?;
            cursor = at;
        }
    }

    fn change_game(&mut self, chosen: &mut Vec<Plan>, at: usize, games: &[GameInfo]) -> Flow<()> {
        let (words, plan) = (self.words(), &chosen[at]);
        self.session.learn_words([&plan.game]);
        let name = words.game_name(&plan.game);
        let mut rows =
            vec![((say!(words, "terminal-tournament-other-game"), String::new()), Change::Replace)];
        for (option, ..) in plan.asked_options() {
            let label =
                (options::title(&words, (&plan.game).into(), option), options::value(&words, plan, option));
            rows.push((label, Change::Option(option.to_owned())));
        }
        if chosen.len() > 1 {
            rows.push((
                (say!(words, "tournament-new-remove-game", game = name.as_str()), String::new()),
                Change::Remove,
            ));
        }
        match self.select(&name, labels::in_columns(rows), 0)? {
            Change::Replace => chosen[at] = self.pick_game(games)?,
            Change::Option(option) if chosen[at].is_bank(&option) => self.choose_bank(&mut chosen[at])?,
            Change::Option(option) => {
                let value = self.ask_option(&chosen[at], &option)?;
                chosen[at].options.insert(option, value);
            }
            Change::Remove => drop(chosen.remove(at)),
        }
        Ok(())
    }

    fn pick_game(&mut self, games: &[GameInfo]) -> Flow<Plan> {
        let words = self.words();
        let rows = games
            .iter()
            .map(|game| ((words.game_name(game), say!(words, "time-minutes", count = game.minutes)), game));
        let game = self.select(&say!(words, "new-game"), labels::in_columns(rows.collect()), 0)?;
        Ok(TournamentPlan::round_of(game, self.session))
    }
}

fn value(words: &Words, plan: &TournamentPlan, row: Row) -> String {
    match row {
        Row::Create => String::new(),
        Row::Name => plan.name.clone(),
        Row::Format => format_name(words, plan.format),
        Row::Games => plan.games.iter().map(|it| words.game_name(&it.game)).collect::<Vec<_>>().join(", "),
        Row::Rounds => rounds(words, plan.rounds),
        Row::BestOf => labels::rounds(words, plan.best_of),
        Row::Legs => plan.legs.to_string(),
        Row::Clock => labels::clock(words, plan.turn_seconds),
        Row::Forfeits => labels::switch(words, plan.forfeits),
        Row::Break => rest(words, plan.break_seconds),
        Row::HostPlays => labels::switch(words, plan.host_plays),
        Row::Programs => labels::switch(words, plan.programs),
        Row::Public => labels::switch(words, plan.is_public),
        Row::Expected => plan.expected.min(plan.format.max_entrants()).to_string(),
    }
}

fn format_name(words: &Words, format: Format) -> String {
    say!(words, format!("tournament-format-{}", api_name(format)))
}

fn rounds(words: &Words, count: Option<u16>) -> String {
    count.map_or_else(|| say!(words, "tournament-new-rounds-auto"), |count| count.to_string())
}

fn rest(words: &Words, seconds: u32) -> String {
    if seconds == 0 { say!(words, "tournament-new-no-break") } else { labels::clock(words, Some(seconds)) }
}

//! A player's records as tables and bars.

use crossterm::style::{Color, Stylize};
use tapete_domain::records::{Breakdown, Part, Rating, Unit};
use tapete_protocol::GameRecord;

use super::game_of;
use super::wording::{Wording, tally};
use crate::paint::{Line, beside, spans};
use crate::pieces::bar;
use crate::words::{Words, say};

const BAR_WIDTH: usize = 12;
const RATINGS_SHOWN: usize = 5;

pub(super) fn best_rated(records: &[GameRecord]) -> Option<&GameRecord> {
    let rated = records.iter().filter_map(|record| Some((record.rating.as_ref()?.value, record)));
    rated.max_by_key(|&(rating, _)| rating).map(|(_, record)| record)
}

/// None before the first finished match.
pub(super) fn summary(words: &Words, records: &[GameRecord]) -> Option<String> {
    let tallies = || records.iter().flat_map(|record| [record.pvp, record.pve]);
    let (played, won): (u32, u32) = (tallies().map(|it| it.played()).sum(), tallies().map(|it| it.won).sum());
    let streak = records.iter().map(|record| record.streak.longest).max().filter(|_| played > 0)?;
    let rated = best_rated(records).and_then(|record| Some((record.rating.as_ref()?.value, game_of(record))));
    let rating = rated.map(|(rating, game)| {
        say!(words, "records-summary-rating", rating = rating.to_string(), game = words.game_name(game))
    });
    let results = say!(words, "records-summary", won = won, played = played, streak = streak);
    Some([results].into_iter().chain(rating).collect::<Vec<_>>().join(" · "))
}

/// Of the `room` most played games, in the catalogue's order.
pub(super) fn overview(words: &Words, all: &[GameRecord], room: usize) -> Vec<Line> {
    let played = |index: &usize| all[*index].pvp.played() + all[*index].pve.played();
    let mut shown = Vec::from_iter((0..all.len()).filter(|index| played(index) > 0));
    if shown.is_empty() {
        return vec![say!(words, "records-empty").into()];
    }
    shown.sort_by_key(|index| std::cmp::Reverse(played(index)));
    let left_out = shown.len().saturating_sub(room);
    shown.truncate(room);
    shown.sort();
    let records: Vec<&GameRecord> = shown.into_iter().map(|index| &all[index]).collect();
    let more = (left_out > 0).then(|| say!(words, "terminal-more-games", count = left_out).dim().into());
    let column = |id: &str, cell: &dyn Fn(&GameRecord) -> String| {
        [say!(words, id).bold().into()].into_iter().chain(records.iter().map(|it| cell(it).into())).collect()
    };
    let columns = [
        column("records-game", &|record| words.game_name(game_of(record))),
        column("records-pvp", &|record| tally(record.pvp)),
        column("records-pve", &|record| tally(record.pve)),
        column("records-streak", &|record| record.streak.current.to_string()),
        column("record-rating", &|record| {
            record.rating.as_ref().map_or("–".into(), |it| it.value.to_string())
        }),
    ];
    [beside(columns, 3), vec![Line::dotted([key(words)].into_iter().chain(more))]].concat()
}

fn key(words: &Words) -> Line {
    ["records-won", "records-lost", "records-drawn"].map(|id| say!(words, id)).join(" / ").dim().into()
}

pub(super) fn details(wording: Wording, record: &GameRecord, width: usize) -> Vec<Line> {
    let words = wording.words;
    let common = [
        (say!(words, "records-pvp"), tally(record.pvp)),
        (say!(words, "records-pve"), tally(record.pve)),
        (say!(words, "records-streak"), record.streak.current.to_string()),
        (say!(words, "records-longest"), record.streak.longest.to_string()),
        (
            wording.record("rating"),
            record.rating.as_ref().map_or("–".into(), |it| format!("{} ± {}", it.value, it.deviation)),
        ),
    ];
    let own = record.report.figures.iter().map(|figure| (wording.record(&figure.id), wording.figure(figure)));
    let (names, values) =
        common.into_iter().chain(own).map(|(name, value)| (name.into(), value.bold().into())).unzip();
    let mut figures = beside([names, values], 2);
    figures.extend(record.rating.as_ref().and_then(trend));
    figures.push(key(words));

    let charts: Vec<Line> = record.report.breakdowns.iter().flat_map(|it| bars(wording, it)).collect();
    let side_by_side = beside([figures.clone(), charts.clone()], 3);
    if side_by_side.iter().all(|line| line.width() <= width) {
        side_by_side
    } else {
        [figures, charts].concat()
    }
}

fn trend(rating: &Rating) -> Option<Line> {
    let latest = &rating.history[rating.history.len().saturating_sub(RATINGS_SHOWN)..];
    (latest.len() > 1).then(|| Line::join(latest.iter().map(|point| point.value.to_string()), " → "))
}

fn bars(wording: Wording, Breakdown { id, unit, parts }: &Breakdown) -> Vec<Line> {
    let most = if *unit == Unit::Percent {
        100.0
    } else {
        parts.iter().filter_map(|it| it.value).fold(1.0, f64::max)
    };
    let gauge = |part: &Part| {
        bar((part.value.unwrap_or(0.0) * 1000.0 / most).ceil() as usize, 1000, BAR_WIDTH, Color::Green)
    };
    let value = |part: &Part| {
        let results = part.tally.filter(|it| it.played() > 0).map(|it| format!("  {}", tally(it)));
        spans![wording.value(part.value, *unit), results.unwrap_or_default().dim()]
    };
    let names = parts.iter().map(|part| wording.part(&part.id).into()).collect();
    let rows = beside([names, parts.iter().map(gauge).collect(), parts.iter().map(value).collect()], 1);
    [vec![wording.record(id).bold().into()], rows].concat()
}

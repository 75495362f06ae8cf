//! A scripted game as the match sees it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::drawing::drawn;
use super::sandbox::text_of;
use super::snapshot::{Snapshot, Splice, spliced};
use super::stats::Stats;
use super::{Action, Data, Fault, Line, Options, Program, Secrets, View};
use crate::game::{Context, Game, Party, Round, Status, Turn, Viewer};
use crate::json::Written;
use crate::pieces::Numbered;
use crate::{Content, Invalid, Need, Seat, Verdict, Violation};

const LINES_KEPT: usize = 16;

pub(crate) struct Script;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    pub(super) options: Arc<Options>,
    pub(super) seats: usize,
    pub(super) starter: Seat,
    pub(super) snapshot: Arc<str>,
    /// Places, as JSON with no brackets.
    pub(super) backdrop: Arc<str>,
    pub(super) turns: Vec<Turn>,
    pub(super) rulings: u32,
    /// How many rulings have drawn from chance.
    pub(super) draws: u32,
    pub(super) has_own: bool,
    verdict: Option<Verdict>,
    lines: u32,
    /// Each a [`Numbered`] line, as JSON.
    recent: Vec<Arc<str>>,
    fault: Option<Fault>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    Ruled(Ruling),
    Failed(Fault),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ruling {
    pub splices: Vec<Splice>,
    /// Only of a deal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub backdrop: Option<String>,
    /// Each awaited seat, with the number of the ruling at which its clock started.
    pub turns: Vec<(Seat, u32)>,
    pub lines: Vec<Line>,
    #[serde(default, skip_serializing_if = "crate::records::measures::is_blank")]
    pub draws: usize,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_own: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Verdict>,
}

impl Options {
    pub(super) fn program<'a>(&self, content: &'a Content) -> Option<&'a Program> {
        content.programs.iter().find(|program| Some(program.source.hash) == self.hash)
    }
}

impl Game for Script {
    const SEATS: RangeInclusive<usize> = 1..=8;

    type Options = Options;
    type State = State;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Stats = Stats;

    fn seats(options: &Options, content: &Content) -> RangeInclusive<usize> {
        options.program(content).map_or(Self::SEATS, |program| program.manifest.seats())
    }

    fn turn_seconds(_: &Options, seats: usize) -> u32 {
        if seats == 1 { 0 } else { 60 }
    }

    fn need(options: &Options) -> Option<Need> {
        options.hash.map(Need::Script)
    }

    fn check(options: &Options, _: Party, content: &Content) -> Result<(), Invalid> {
        let missing =
            || Invalid::new(format!("the script of {} is not the one that its hash names", options.key));
        let program = options.program(content).ok_or_else(missing)?;
        let is_pinned = program.manifest.pin(program.source.hash, &options.settings)? == *options;
        is_pinned.then_some(()).ok_or_else(missing)
    }

    fn is_laborious(_: &Options) -> bool {
        true
    }

    fn begin(options: &Options, Round { seats, starter, .. }: Round, _: Option<&State>) -> State {
        let (snapshot, backdrop, turns, rulings, draws, has_own, verdict, lines, recent, fault) =
            Default::default();
        let options = Arc::new(options.clone());
        State {
            options,
            seats,
            starter,
            snapshot,
            backdrop,
            turns,
            rulings,
            draws,
            has_own,
            verdict,
            lines,
            recent,
            fault,
        }
    }

    fn deal(state: &State, cx: &mut Context) -> Vec<Event> {
        vec![state.rule(&Snapshot::default(), None, cx)]
    }

    fn decide(state: &State, seat: Seat, action: &Action, cx: &mut Context) -> Result<Vec<Event>, Violation> {
        let snapshot = Snapshot::read(&state.snapshot);
        if !snapshot.moves_of(seat).contains(&action.chosen) {
            return Err(Violation::new("not_offered", "that is not one of your legal moves"));
        }
        Ok(vec![state.rule(&snapshot, Some((seat, &action.chosen)), cx)])
    }

    fn drawn(event: &Event) -> Option<(&'static str, usize)> {
        if let Event::Ruled(Ruling { draws: draws @ 1.., .. }) = event {
            Some(("draws", *draws))
        } else {
            None
        }
    }

    fn evolve(state: &mut State, event: &Event) {
        let ruling = match event {
            Event::Ruled(ruling) => ruling,
            Event::Failed(fault) => return state.fault = Some(fault.clone()),
        };
        let Some(snapshot) = spliced(&state.snapshot, &ruling.splices) else {
            return state.fault = Some(Fault::new("a stored ruling is damaged"));
        };
        state.snapshot = snapshot.into();
        state.turns = ruling.turns.iter().map(|&(seat, number)| Turn::new(seat, number)).collect();
        state.rulings += 1;
        state.draws += u32::from(ruling.draws > 0);
        state.has_own |= ruling.has_own;
        state.verdict = ruling.verdict.clone();
        if let Some(backdrop) = &ruling.backdrop {
            state.backdrop = backdrop.as_str().into();
        }
        for what in &ruling.lines {
            state.lines += 1;
            state.recent.push(text_of(&Numbered { number: state.lines, what }).into());
        }
        state.recent.drain(..state.recent.len().saturating_sub(LINES_KEPT.max(ruling.lines.len())));
    }

    fn status(state: &State) -> Status {
        match (&state.fault, &state.verdict) {
            (Some(fault), _) => Status::Failed(fault.clone()),
            (None, Some(verdict)) => Status::Over(verdict.clone()),
            (None, None) => Status::Awaiting(state.turns.clone()),
        }
    }

    fn view(state: &State, viewer: Viewer) -> View {
        let (snapshot, seat) = (Snapshot::read(&state.snapshot), viewer.seat());
        let (drawers, scenes) = (snapshot.drawers(), &snapshot.scenes);
        let value = |json: Option<&str>| json.and_then(|it| it.parse().ok()).unwrap_or(Value::Null);
        let written = |json: Option<&str>| Written::of(json.unwrap_or("null").into());
        let scene =
            |json: Option<&&str>, legal: &[String]| drawn(json.unwrap_or(&""), &state.backdrop, legal);
        let own = drawers.own.unwrap_or_default();
        let moves =
            seat.filter(|_| state.fault.is_none()).map(|seat| snapshot.moves_of(seat)).unwrap_or_default();
        View {
            key: state.options.key,
            starter: state.starter,
            data: Data {
                seat,
                seats: state.seats,
                options: state.options.settings.clone(),
                shared: written(drawers.shared),
                own: written(seat.and_then(|seat| own.get(seat.index()).copied())),
                turn: value(drawers.turn),
                scores: value(drawers.scores),
            },
            scene: scene(seat.and_then(|seat| scenes.get(seat.index() + 1)).or(scenes.first()), &moves),
            moves,
            recent: Written::of(format!("[{}]", state.recent.join(","))),
            has_own: state.has_own,
            fault: state.fault.clone(),
            secrets: (viewer == Viewer::Replay).then(|| Secrets {
                own: own.iter().map(|&json| value(Some(json))).collect(),
                hidden: value(drawers.hidden),
                scenes: scenes.iter().skip(1).map(|json| scene(Some(json), &[])).collect(),
            }),
        }
    }

    fn choices(view: &View) -> Vec<Action> {
        view.moves.iter().map(|chosen| Action { chosen: chosen.clone() }).collect()
    }
}

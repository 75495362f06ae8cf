use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::drawing::Drawn;
use super::{
    Action, Answer, Ending, Happening, Mode, Options, Reveal, Score, Secrets, Source, Total, View, scoring,
};
use crate::game::{Context, Game, Leaving, Party, Round, Status, Turn, Viewer};
use crate::pieces::Recent;
use crate::{Content, Invalid, Need, Seat, Verdict, Violation};

const NO_SUCH_OPTION: Violation = Violation::new("no_such_option", "the question has no such option");

const SHORTEST_READING: Duration = Duration::from_secs(3);
const LONGEST_READING: Duration = Duration::from_secs(8);
const READING_A_CHARACTER: Duration = Duration::from_millis(30);

/// In a larger room, answers would only push everything else out of the latest happenings.
const MOST_SEATS_NARRATED: usize = 40;

pub(crate) struct Trivia;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    options: Arc<Options>,
    round: Round,
    /// The questions of the whole match.
    pub(super) drawn: Arc<[Drawn]>,
    source: Source,
    /// How many of them earlier rounds took.
    used: usize,
    /// That of the question on the table, from 1.
    number: usize,
    pub(super) current: Arc<Drawn>,
    opened_ms: u64,
    /// How many seats there were when it opened.
    seats_asked: usize,
    /// Their points are 0 until the question closes.
    pub(super) answers: Vec<Answer>,
    pub(super) is_closed: bool,
    pub(super) scores: Vec<Score>,
    earlier: Arc<[Total]>,
    recent: Recent<Happening>,
    verdict: Option<Verdict>,
    previous: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    Drew { questions: Arc<[Drawn]>, source: Source },
    Opened { at_ms: u64 },
    Answered { seat: Seat, option: Option<u8>, time_ms: u64 },
    Closed { scores: Vec<Score> },
    Ended { verdict: Verdict },
    SatDown,
}

impl State {
    fn total(&self) -> usize {
        self.options.per_round(self.round.seats)
    }

    fn in_match(&self) -> usize {
        self.total() * usize::from(self.round.best_of)
    }

    fn turn(&self) -> Option<Seat> {
        let place = self.round.starter.index() + self.number.saturating_sub(1);
        (self.options.mode == Mode::Turns).then_some(Seat((place % self.round.seats) as u8))
    }

    fn awaited(&self) -> impl Iterator<Item = Seat> {
        let mut has_answered = [false; 1 << u8::BITS];
        self.answers.iter().for_each(|answer| has_answered[answer.seat.index()] = true);
        let turn = self.turn();
        Seat::all(self.seats_asked)
            .filter(move |&seat| turn.is_none_or(|it| it == seat) && !has_answered[seat.index()])
    }

    fn answer_of(&self, seat: Seat) -> Option<&Answer> {
        self.answers.iter().find(|answer| answer.seat == seat)
    }

    fn answer(&self, seat: Seat, option: Option<u8>, cx: &Context) -> Vec<Event> {
        let time_ms = cx.elapsed_ms.saturating_sub(self.opened_ms);
        let mut events = vec![Event::Answered { seat, option, time_ms }];
        let takes_it = self.options.mode == Mode::Buzzer && self.current.is_right(option);
        if takes_it && !self.round.shared_device || self.awaited().all(|awaited| awaited == seat) {
            let scores = self.scores_with(&Answer { seat, option, time_ms, points: 0 });
            let ended = (self.number >= self.total()).then(|| self.end(&scores, cx));
            events.push(Event::Closed { scores });
            events.extend(ended);
        }
        events
    }

    fn end(&self, scores: &[Score], cx: &Context) -> Event {
        Event::Ended {
            verdict: scoring::verdict(scores, self.options.win_by, self.round.bests.own, cx.sets_no_best),
        }
    }

    fn scores_with(&self, last: &Answer) -> Vec<Score> {
        let mut scores = self.scores.clone();
        let answers = || self.answers.iter().chain([last]);
        let is_right = |answer: &&Answer| self.current.is_right(answer.option);
        // At a shared device each seat has its go at the buzzer, by its own clock.
        let quickest_ms = answers().filter(is_right).map(|answer| answer.time_ms).min();
        for answer in answers() {
            let score = &mut scores[answer.seat.index()];
            if !is_right(&answer) {
                score.streak = 0;
            } else if self.options.mode != Mode::Buzzer || Some(answer.time_ms) == quickest_ms {
                *score = score.after_right(self.current.asked.difficulty, answer.time_ms);
            }
        }
        scores
    }

    fn close(&mut self, scores: &[Score]) {
        for answer in &mut self.answers {
            let seat = answer.seat.index();
            answer.points = scores[seat].points.saturating_sub(self.scores[seat].points);
        }
        (self.scores, self.is_closed) = (scores.to_vec(), true);
        let rights =
            (0..).zip(&self.current.asked.options).filter(|&(option, _)| self.current.is_right(Some(option)));
        self.recent.push(Happening::Closed {
            number: self.number,
            answer: Vec::from_iter(rights.map(|(_, text)| text.as_str())).join(" | "),
            scorers: self.answers.iter().filter(|it| it.points > 0).map(|it| it.seat).collect(),
        });
    }

    fn reading_time(&self) -> Duration {
        let characters = self.current.explanation.as_ref().map_or(0, |text| text.chars().count());
        (SHORTEST_READING + READING_A_CHARACTER * characters as u32).min(LONGEST_READING)
    }

    /// Up to the end of this round.
    fn totals(&self) -> Arc<[Total]> {
        let total =
            |(seat, &score): (usize, _)| self.earlier.get(seat).copied().unwrap_or_default().with(score);
        self.scores.iter().enumerate().map(total).collect()
    }

    fn ending(&self) -> Option<Ending> {
        self.verdict.as_ref().map(|_| Ending { scores: self.scores.clone() })
    }
}

impl Game for Trivia {
    const SEATS: RangeInclusive<usize> = 1..=200;
    const MINUTES: u16 = 3;
    const KEEPS_BESTS: bool = true;
    const CAN_BE_RUN: bool = true;

    type Options = Options;
    type State = State;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Stats = super::stats::Stats;

    fn turn_seconds(_: &Options, _: usize) -> u32 {
        15
    }

    fn need(options: &Options) -> Option<Need> {
        Some(options.bank.map_or(Need::QuestionPool, Need::Bank))
    }

    fn check(options: &Options, party: Party, content: &Content) -> Result<(), Invalid> {
        options.check(party, content)
    }

    fn begin(options: &Options, round: Round, previous: Option<&State>) -> State {
        State {
            options: Arc::new(options.clone()),
            round,
            drawn: previous.map(|state| state.drawn.clone()).unwrap_or_default(),
            source: previous.map(|state| state.source.clone()).unwrap_or_default(),
            used: previous.map_or(0, |state| state.used + state.number),
            // The first question, which opens in the same commit, replaces these two.
            number: 0,
            current: Arc::default(),
            opened_ms: 0,
            seats_asked: round.seats,
            answers: Vec::new(),
            is_closed: false,
            scores: vec![Score::default(); round.seats],
            earlier: previous.map(State::totals).unwrap_or_default(),
            recent: Recent::new(),
            verdict: None,
            previous: previous.and_then(State::ending),
        }
    }

    fn deal(state: &State, cx: &mut Context) -> Vec<Event> {
        let drew = state.drawn.is_empty().then(|| {
            let (questions, source) = state.options.draw(state.in_match(), cx.content, cx.chance);
            Event::Drew { questions: questions.into(), source }
        });
        drew.into_iter().chain(Self::proceed(state, cx)).collect()
    }

    fn deal_as_shown(state: &State, shown: &[&View], cx: &Context) -> Option<Vec<Event>> {
        let source = shown.first()?.secrets.as_ref()?.source.clone();
        (state.drawn.is_empty() && source != state.options.source_in(cx.content)).then(|| {
            let questions = state.options.draw_as_shown(state.in_match(), source.size, shown, cx.chance);
            vec![Event::Drew { questions: questions.into(), source }, Event::Opened { at_ms: cx.elapsed_ms }]
        })
    }

    fn decide(state: &State, seat: Seat, action: &Action, cx: &mut Context) -> Result<Vec<Event>, Violation> {
        let Action::Answer { option } = *action;
        if usize::from(option) >= state.current.asked.options.len() {
            return Err(NO_SUCH_OPTION);
        }
        Ok(state.answer(seat, Some(option), cx))
    }

    fn expire(state: &State, seat: Seat, cx: &mut Context) -> Option<Vec<Event>> {
        Some(state.answer(seat, None, cx))
    }

    fn proceed(_: &State, cx: &mut Context) -> Vec<Event> {
        vec![Event::Opened { at_ms: cx.elapsed_ms }]
    }

    fn own_seconds(state: &State) -> Option<u32> {
        state.current.seconds.map(u32::from)
    }

    /// In turns, every seat is owed as many questions as the rest.
    fn takes_latecomers(options: &Options) -> bool {
        options.mode != Mode::Turns
    }

    fn seat_latecomer(state: &State) -> Option<Vec<Event>> {
        (state.used + state.number < state.in_match()).then(|| vec![Event::SatDown])
    }

    /// An open question counts if anyone has answered it.
    fn cut_short(state: &State, cx: &mut Context) -> Vec<Event> {
        let (mut state, mut events) = (state.clone(), Vec::new());
        let counts = !state.is_closed && state.answers.iter().any(|answer| answer.option.is_some());
        for seat in Vec::from_iter(state.awaited().filter(|_| counts)) {
            for event in state.answer(seat, None, cx) {
                Self::evolve(&mut state, &event);
                events.push(event);
            }
        }
        events.extend(state.verdict.is_none().then(|| state.end(&state.scores, cx)));
        events
    }

    fn leave(_: &State, _: Seat, _: bool) -> Leaving<Event> {
        Leaving::SitsOut
    }

    fn is_done(state: &State, seat: Seat) -> bool {
        let questions_to_come = state.total().saturating_sub(state.number);
        let is_asked =
            |ahead| state.turn().is_none_or(|now| (now.index() + ahead) % state.round.seats == seat.index());
        !(1..=questions_to_come).any(is_asked) && !state.awaited().any(|awaited| awaited == seat)
    }

    fn drawn(event: &Event) -> Option<(&'static str, usize)> {
        matches!(event, Event::Opened { .. }).then_some(("questions", 1))
    }

    fn evolve(state: &mut State, event: &Event) {
        match event {
            Event::Drew { questions, source } => {
                (state.drawn, state.source) = (questions.clone(), source.clone())
            }
            &Event::Opened { at_ms } => {
                state.current =
                    Arc::new(state.drawn.get(state.used + state.number).cloned().unwrap_or_default());
                state.number += 1;
                (state.opened_ms, state.is_closed, state.seats_asked) = (at_ms, false, state.round.seats);
                state.answers.clear();
                state.recent.push(Happening::Opened { number: state.number });
            }
            &Event::Answered { seat, option, time_ms } => {
                state.answers.push(Answer { seat, option, time_ms, points: 0 });
                if option.is_some() && state.round.seats <= MOST_SEATS_NARRATED {
                    state.recent.push(Happening::Answered { seat });
                }
            }
            Event::Closed { scores } => state.close(scores),
            Event::Ended { verdict } => state.verdict = Some(verdict.clone()),
            Event::SatDown => {
                state.round.seats += 1;
                state.scores.push(Score::default());
            }
        }
    }

    fn status(state: &State) -> Status {
        match &state.verdict {
            Some(verdict) => Status::Over(verdict.clone()),
            None if state.is_closed => Status::Resting(state.reading_time()),
            None => {
                Status::Awaiting(state.awaited().map(|seat| Turn::new(seat, state.number as u32)).collect())
            }
        }
    }

    fn score(state: &State, seat: Seat) -> Option<i64> {
        Some(state.scores[seat.index()].points.into()).filter(|&points| points > 0)
    }

    fn view(state: &State, viewer: Viewer) -> View {
        let current = &state.current;
        View {
            mode: state.options.mode,
            win_by: state.options.win_by,
            number: state.number,
            total: state.total(),
            question: current.asked.clone(),
            turn: state.turn(),
            answered: state.answers.iter().filter(|it| it.option.is_some()).map(|it| it.seat).collect(),
            newcomers: Seat::all(state.round.seats).skip(state.seats_asked).collect(),
            pick: viewer.seat().and_then(|seat| state.answer_of(seat)?.option),
            reveal: state.is_closed.then(|| Reveal {
                right: current.right,
                also_right: current.also_right.clone(),
                explanation: current.explanation.clone(),
                answers: state.answers.clone(),
            }),
            scores: state.scores.clone(),
            earlier: state.earlier.to_vec(),
            own_best: state.round.bests.own.filter(|_| state.round.seats == 1),
            server_best: state.round.bests.server,
            recent: state.recent.to_vec(),
            ending: state.ending(),
            previous: state.previous.clone(),
            secrets: (viewer == Viewer::Replay).then(|| Secrets {
                right: current.right,
                also_right: current.also_right.clone(),
                id: current.id.clone(),
                place: current.place,
                order: current.order.clone(),
                source: state.source.clone(),
            }),
        }
    }

    fn choices(view: &View) -> Vec<Action> {
        (0..).take(view.question.options.len()).map(|option| Action::Answer { option }).collect()
    }
}

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::word::{heeds, letters, marks};
use super::{Action, Board, Ending, Guess, Happening, Options, Progress, Secrets, View, WinBy, Word};
use crate::game::{Context, Game, Leaving, Party, Round, Status, Turn, Viewer};
use crate::pieces::Recent;
use crate::words::LENGTHS;
use crate::{Content, Invalid, Seat, Verdict, Violation};

const ATTEMPTS: RangeInclusive<u8> = 3..=10;

const WRONG_LENGTH: Violation = Violation::new("wrong_length", "a guess has as many letters as the word");
const UNKNOWN_WORD: Violation = Violation::new("unknown_word", "that word is not in the dictionary");
const IGNORES_CLUE: Violation =
    Violation::new("ignores_clue", "in hard mode a guess uses every letter found so far");

pub(crate) struct Wordle;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    rules: Options,
    shared_device: bool,
    pub(super) answer: Word,
    answers_hash: String,
    earlier_answers: Vec<Word>,
    pub(super) boards: Vec<Board>,
    /// The seats that guess no more.
    pub(super) done: Vec<Seat>,
    record_ms: Option<u64>,
    recent: Recent<Happening>,
    pub(super) is_over: bool,
    previous: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    Drawn { answer: Word, answers_hash: String },
    Guessed { seat: Seat, guess: Guess },
    Found { seat: Seat, at_ms: u64 },
    UsedUp { seat: Seat },
    TimedOut { seat: Seat, at_ms: u64 },
    Ended {},
}

impl State {
    fn is_last_to_finish(&self) -> bool {
        self.done.len() + 1 == self.boards.len()
    }

    fn ending(&self) -> Option<Ending> {
        self.is_over.then(|| Ending { answer: self.answer.clone(), boards: self.boards.clone() })
    }

    fn verdict(&self) -> Verdict {
        let attempts = |board: &Board| (self.rules.win_by == WinBy::Attempts).then_some(board.guesses.len());
        let merit = |board: &Board| board.found_ms.map(|ms| Reverse((attempts(board), ms)));
        let merits: Vec<_> = self.boards.iter().map(merit).collect();
        let is_found = merits.iter().any(Option::is_some);
        match (merits.len(), self.rules.win_by) {
            (1, _) => Verdict::alone(is_found, if is_found { "word_found" } else { "word_not_found" }),
            _ if !is_found => Verdict::by_merit(&merits, "word_not_found"),
            (_, WinBy::Attempts) => Verdict::by_merit(&merits, "fewest_attempts"),
            (_, WinBy::Time) => Verdict::by_merit(&merits, "found_first"),
        }
    }
}

impl Game for Wordle {
    const SEATS: RangeInclusive<usize> = 1..=5;
    const MINUTES: u16 = 4;
    const KEEPS_BESTS: bool = true;

    type Options = Options;
    type State = State;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Stats = super::stats::Stats;

    fn turn_seconds(_: &Options, _: usize) -> u32 {
        180
    }

    fn check(options: &Options, party: Party, content: &Content) -> Result<(), Invalid> {
        Invalid::unless_within("length", options.length, LENGTHS)?;
        Invalid::unless_within("attempts", options.attempts, ATTEMPTS)?;
        let answers = content.dictionary(options.language).answers(options.length, options.difficulty);
        match answers.count() {
            count if count < party.best_of.into() => Err(Invalid::new(format!(
                "this server has {count} words of that language, length and difficulty"
            ))),
            _ => Ok(()),
        }
    }

    fn begin(options: &Options, round: Round, previous: Option<&State>) -> State {
        let answers_until =
            |state: &State| [&state.earlier_answers[..], std::slice::from_ref(&state.answer)].concat();
        State {
            rules: *options,
            shared_device: round.shared_device,
            answer: Word::default(),
            answers_hash: String::new(),
            earlier_answers: previous.map(answers_until).unwrap_or_default(),
            boards: vec![Board::default(); round.seats],
            done: Vec::new(),
            record_ms: round.bests.server.filter(|_| round.seats == 1).map(i64::unsigned_abs),
            recent: Recent::new(),
            is_over: false,
            previous: previous.and_then(State::ending),
        }
    }

    fn deal(state: &State, cx: &mut Context) -> Vec<Event> {
        let Options { language, length, difficulty, .. } = state.rules;
        let dictionary = cx.content.dictionary(language);
        let is_fresh = |word: &&str| state.earlier_answers.iter().all(|earlier| earlier.as_str() != *word);
        let fresh: Vec<&str> = dictionary.answers(length, difficulty).filter(is_fresh).collect();
        let answer = fresh.get(cx.chance.at("word", 0).below(fresh.len())).copied().unwrap_or_default();
        vec![Event::Drawn {
            answer: Word::new(answer),
            answers_hash: dictionary.answers_hash(length, difficulty),
        }]
    }

    fn deal_as_shown(state: &State, shown: &[&View], cx: &Context) -> Option<Vec<Event>> {
        let Options { language, length, difficulty, .. } = state.rules;
        let Secrets { answer, answers_hash, .. } = shown.first()?.secrets.clone()?;
        (answers_hash != cx.content.dictionary(language).answers_hash(length, difficulty))
            .then(|| vec![Event::Drawn { answer, answers_hash }])
    }

    fn decide(state: &State, seat: Seat, action: &Action, cx: &mut Context) -> Result<Vec<Event>, Violation> {
        let (Action::Guess { word }, events) = (action, Self::decide_again(state, seat, action, cx)?);
        // An answer stays good if a newer dictionary drops it in the middle of a match.
        let is_word = *word == state.answer || cx.content.dictionary(state.rules.language).has(word.as_str());
        if is_word { Ok(events) } else { Err(UNKNOWN_WORD) }
    }

    fn decide_again(
        state: &State,
        seat: Seat,
        action: &Action,
        cx: &mut Context,
    ) -> Result<Vec<Event>, Violation> {
        let Action::Guess { word } = action;
        if word.as_str().chars().count() != usize::from(state.rules.length) {
            return Err(WRONG_LENGTH);
        }
        if state.rules.hard_mode && !heeds(&letters(word.as_str()), &state.boards[seat.index()].guesses) {
            return Err(IGNORES_CLUE);
        }
        let is_right = *word == state.answer;
        let marks = marks(&letters(state.answer.as_str()), &letters(word.as_str())).to_vec();
        let at_ms = cx.elapsed_ms;
        let mut events = vec![Event::Guessed { seat, guess: Guess { word: word.clone(), marks, at_ms } }];
        if is_right {
            events.push(Event::Found { seat, at_ms });
        } else if state.boards[seat.index()].guesses.len() + 1 == usize::from(state.rules.attempts) {
            events.push(Event::UsedUp { seat });
        } else {
            return Ok(events);
        }
        if state.is_last_to_finish()
            || (is_right && state.rules.win_by == WinBy::Time && !state.shared_device)
        {
            events.push(Event::Ended {});
        }
        Ok(events)
    }

    fn expire(state: &State, seat: Seat, cx: &mut Context) -> Option<Vec<Event>> {
        let mut events = vec![Event::TimedOut { seat, at_ms: cx.elapsed_ms }];
        events.extend(state.is_last_to_finish().then_some(Event::Ended {}));
        Some(events)
    }

    /// A stand-in could end the race by finding the word.
    fn leave(_: &State, _: Seat, _: bool) -> Leaving<Event> {
        Leaving::SitsOut
    }

    fn is_done(state: &State, seat: Seat) -> bool {
        state.done.contains(&seat)
    }

    fn drawn(event: &Event) -> Option<(&'static str, usize)> {
        matches!(event, Event::Drawn { .. }).then_some(("words", 1))
    }

    fn evolve(state: &mut State, event: &Event) {
        match *event {
            Event::Drawn { ref answer, ref answers_hash } => {
                (state.answer, state.answers_hash) = (answer.clone(), answers_hash.clone());
            }
            Event::Guessed { seat, ref guess } => {
                let guesses = &mut state.boards[seat.index()].guesses;
                guesses.push(guess.clone());
                state.recent.push(Happening::Guessed { seat, attempt: guesses.len() });
            }
            Event::Found { seat, at_ms } => {
                state.boards[seat.index()].found_ms = Some(at_ms);
                state.done.push(seat);
            }
            Event::UsedUp { seat } => state.done.push(seat),
            Event::TimedOut { seat, .. } => {
                state.boards[seat.index()].timed_out = true;
                state.done.push(seat);
                state.recent.push(Happening::TimedOut { seat });
            }
            Event::Ended {} => state.is_over = true,
        }
    }

    fn status(state: &State) -> Status {
        if state.is_over {
            return Status::Over(state.verdict());
        }
        // The whole word is one turn, with one deadline.
        let guessing = Seat::all(state.boards.len()).filter(|seat| !state.done.contains(seat));
        Status::Awaiting(guessing.map(|seat| Turn::new(seat, 0)).collect())
    }

    fn score(state: &State, seat: Seat) -> Option<i64> {
        state.boards[seat.index()].found_ms.map(|ms| 0_i64.saturating_sub_unsigned(ms))
    }

    fn view(state: &State, viewer: Viewer) -> View {
        let progress = |(seat, board): (Seat, &Board)| Progress {
            attempts: board.guesses.len(),
            done: state.is_over || state.done.contains(&seat),
        };
        View {
            rules: state.rules,
            guesses: viewer.seat().map(|seat| state.boards[seat.index()].guesses.clone()).unwrap_or_default(),
            answer: state.is_over.then(|| state.answer.clone()),
            progress: Seat::all(state.boards.len()).zip(&state.boards).map(progress).collect(),
            record_ms: state.record_ms,
            recent: state.recent.to_vec(),
            ending: state.ending(),
            previous: state.previous.clone(),
            secrets: (viewer == Viewer::Replay).then(|| Secrets {
                answer: state.answer.clone(),
                answers_hash: state.answers_hash.clone(),
                boards: state.boards.clone(),
            }),
        }
    }

    fn last_view(state: &State, viewer: Viewer) -> View {
        View { answer: Some(state.answer.clone()), ..Self::view(state, viewer) }
    }

    fn choices(_: &View) -> Vec<Action> {
        Vec::new()
    }
}

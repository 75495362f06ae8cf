//! A practice match that goes as a finished one did, up to one of its moves. It is refereed anew from the same seed,
//! so its log is like any other.

use super::{ReplayRecorder, Ruling};
use crate::games::Move;
use crate::matches::commit::{Event, Founding, Terms};
use crate::matches::draft::Draft;
use crate::matches::state::State;
use crate::matches::{Actor, Command, Commit, Holder, Match, Refusal, Surroundings, Visibility};
use crate::{Invalid, Level, MatchId, PlayerId, Seat};

/// Each is a write of its own.
const MAX_MOVES: usize = 500;

/// Whose move is to be made again, and by whom.
#[derive(Clone, Copy, Debug)]
pub struct Retry {
    /// That of the move's step.
    pub version: u32,
    pub player: PlayerId,
}

/// What was played before the move, less what was taken back.
#[derive(Default)]
struct Line {
    moves: Vec<(u32, Seat, Move)>,
    mover: Option<Seat>,
}

const fn beyond_retry(why: &'static str) -> Refusal {
    Refusal::Because("cannot_retry", why)
}

impl Retry {
    /// The new match and its log. Bots have the other seats. `world` gives each commit an id of its own.
    pub fn play<'a>(
        self,
        id: MatchId,
        log: &[Commit],
        world: impl Fn() -> Surroundings<'a>,
    ) -> Result<(Match, Vec<Commit>), Refusal> {
        let unreadable = |_| beyond_retry("the match's log cannot be read");
        let first = log.first().ok_or_else(|| beyond_retry("the match has no log"))?;
        let mut recorder = ReplayRecorder::before(first).map_err(unreadable)?;
        let line = self.line(log, &mut recorder)?;
        let seat = line.mover.ok_or_else(|| Invalid::new("version must be that of a move in the replay"))?;

        let mut commits = vec![self.first_commit(&recorder.state, seat, world())];
        let mut game = Match::open(id, &commits[0]).map_err(unreadable)?;
        let mut go_on = |game: &mut Match, commit: Commit| game.apply(&commit).map(|()| commits.push(commit));
        for made in line.moves.iter().map(Some).chain([None]) {
            while game.state.resting_until.is_some() {
                let mut draft = Draft::new(game.state.clone(), world());
                draft.end_rest();
                let commit = draft.seal(game.version + 1, Actor::Clock);
                go_on(&mut game, commit).map_err(unreadable)?;
            }
            let mover = made.map_or(seat, |&(_, mover, _)| mover);
            let went_otherwise = || beyond_retry("the match goes another way in practice");
            let prompt = game.state.prompt_of(mover).ok_or_else(went_otherwise)?.id;
            let command = match made.map(|(.., chosen)| chosen.clone()) {
                Some(chosen) if mover == seat => Command::Move { player: self.player, prompt, chosen },
                Some(chosen) => Command::BotMove { prompt, chosen },
                None => break,
            };
            let commit = game.decide(&command, world()).ok().flatten().ok_or_else(went_otherwise)?;
            go_on(&mut game, commit).map_err(unreadable)?;
        }
        Ok((game, commits))
    }

    fn line(self, log: &[Commit], recorder: &mut ReplayRecorder) -> Result<Line, Refusal> {
        let (mut line, cashes_out) = (Line::default(), recorder.state.terms.setup.cashes_out());
        for step in log.iter().take(self.version as usize).filter_map(|commit| recorder.take_in(commit, true))
        {
            if step.version == self.version {
                line.mover = step.seat;
                break;
            }
            line.moves.extend(step.seat.zip(step.chosen).map(|(seat, chosen)| (step.version, seat, chosen)));
            for ruling in step.rulings {
                match ruling {
                    Ruling::Late { seat, chosen: Some(chosen) } => {
                        line.moves.push((step.version, seat, chosen))
                    }
                    Ruling::Undo { version } => line.moves.retain(|&(made_in, ..)| made_in < version),
                    Ruling::Deal { .. } | Ruling::Proceed {} => {}
                    Ruling::Leave { .. } if !cashes_out => {}
                    _ => {
                        return Err(beyond_retry(
                            "before that move, the rules acted for someone who was late or gone",
                        ));
                    }
                }
            }
            if line.moves.len() > MAX_MOVES {
                return Err(beyond_retry("only the first 500 moves can be tried again"));
            }
        }
        Ok(line)
    }

    fn first_commit(self, played: &State, seat: Seat, world: Surroundings) -> Commit {
        let holder = |(at, holder): (Seat, Holder)| match holder {
            _ if at == seat => Holder::Person { player: self.player },
            Holder::Bot { .. } => holder,
            _ => Holder::Bot { level: Level::Hard },
        };
        let founding = Founding {
            creator: self.player,
            terms: Terms {
                setup: played.terms.setup.clone(),
                best_of: played.terms.best_of,
                turn_seconds: 0,
                visibility: Visibility::Private,
                practice: true,
                bot_delay_ms: None,
                people_only: false,
                forfeit_on_timeout: false,
                origin: None,
                occasion: None,
                needs_audience: false,
                late_joins: false,
                host_paced: false,
            },
            seats: Seat::all(played.places.len())
                .zip(played.places.iter().map(|it| it.holder))
                .map(holder)
                .collect(),
            invited: Vec::new(),
            seed: played.seed.clone(),
            scheme: played.scheme.to_string(),
        };
        let mut draft = Draft::new(State::found(&founding, world.now), world);
        draft.emit(Event::Created(Box::new(founding)));
        // The deal follows from these too.
        for (_, text) in &played.entropy {
            draft.emit(Event::Joined { seat, player: self.player, entropy: Some(text.to_string()) });
        }
        draft.start_if_full();
        draft.seal(1, Actor::Person(self.player))
    }
}

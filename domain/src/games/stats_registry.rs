//! Turns the list of games into the enum through which records handle any game's statistics.

macro_rules! register_stats {
    ($($key:literal => $module:ident::$Game:ident,)+) => {
        pub(crate) use registered_stats::GameStats;

        mod registered_stats {
            use serde::{Deserialize, Serialize};

            use super::{GameEvent, GameKey, GameState, Setup};
            $(use super::$module::$Game;)+
            use crate::Outcome;
            use crate::game::Game;
            use crate::records::measures::Merge;
            use crate::records::{Field, Report, RoundEnd, Sitting, Stats, Ranking};

            #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
            pub(crate) enum GameStats {
                $(#[serde(rename = $key)] $Game(<$Game as Game>::Stats),)+
            }

            impl GameKey {
                pub(crate) fn blank_stats(self) -> GameStats {
                    match self { $(Self::$Game => GameStats::$Game(Default::default()),)+ }
                }

                pub(crate) fn own_tables(self) -> &'static [Ranking] {
                    match self { $(Self::$Game => <$Game as Game>::Stats::TABLES,)+ }
                }
            }

            impl GameState {
                pub(crate) fn is_standard(&self, setup: &Setup) -> bool {
                    match (self, setup) {
                        $((Self::$Game(state), Setup::$Game { options }) => {
                            <$Game as Game>::Stats::is_standard(options, state)
                        })+
                        _ => false,
                    }
                }
            }

            impl GameStats {
                pub(crate) fn witness(&mut self, state: &GameState, event: &GameEvent, sitting: Sitting) {
                    match (self, state, event) {
                        $((Self::$Game(stats), GameState::$Game(state), GameEvent::$Game(event)) => {
                            stats.witness(state, event, sitting)
                        })+
                        _ => {}
                    }
                }

                pub(crate) fn close_round(&mut self, state: &GameState, end: RoundEnd, sitting: Sitting) {
                    match (self, state) {
                        $((Self::$Game(stats), GameState::$Game(state)) => stats.close_round(state, end, sitting),)+
                        _ => {}
                    }
                }

                pub(crate) fn close_match(&mut self, setup: &Setup, outcome: Outcome, field: Field) {
                    match (self, setup) {
                        $((Self::$Game(stats), Setup::$Game { options }) => {
                            stats.close_match(options, outcome, field)
                        })+
                        _ => {}
                    }
                }

                pub(crate) fn scores(&self, setup: &Setup, field: Field) -> Vec<(Ranking, Option<i64>)> {
                    match (self, setup) {
                        $((Self::$Game(stats), Setup::$Game { options }) => stats.scores(options, field),)+
                        _ => Vec::new(),
                    }
                }

                pub(crate) fn merge(&mut self, other: &Self) {
                    match (self, other) {
                        $((Self::$Game(stats), Self::$Game(other)) => stats.merge(other),)+
                        _ => {}
                    }
                }

                pub(crate) fn report(&self) -> Report {
                    match self { $(Self::$Game(stats) => stats.report(),)+ }
                }
            }
        }
    };
}
pub(super) use register_stats;

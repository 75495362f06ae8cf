//! The list of games. Each has a folder with its `Options`, `Action` and `View`, its rules and its bot.

#[cfg(test)]
pub(crate) mod conformance;
mod id;
mod registry;
mod stats_registry;

pub mod battleship;
pub mod blackjack;
pub mod connect_four;
pub mod crazy_eights;
pub mod minesweeper;
pub mod pucherin;
pub mod script;
pub mod tictactoe;
pub mod trivia;
pub mod wordle;

pub use id::GameId;
pub use registry::{GameInfo, GameKey};

registry::register! {
    "crazy_eights" => crazy_eights::CrazyEights,
    "pucherin" => pucherin::Pucherin,
    "connect_four" => connect_four::ConnectFour,
    "tictactoe" => tictactoe::TicTacToe,
    "battleship" => battleship::Battleship,
    "minesweeper" => minesweeper::Minesweeper,
    "wordle" => wordle::Wordle,
    "blackjack" => blackjack::Blackjack,
    "trivia" => trivia::Trivia,
    "script" => script::Script,
}

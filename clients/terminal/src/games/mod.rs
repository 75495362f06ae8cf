//! Each game's screen. A game that is not listed here gets a plain one.

mod any;
mod fallback;
mod in_a_row;
#[cfg(test)]
mod properties;
mod scene;
mod screen;

pub(crate) use any::AnyScreen;
pub(crate) use scene::{Context, Scene};
pub(crate) use screen::{Choice, Form, Menu, Options, Pick, Reply, Screen};

mod battleship;
mod blackjack;
mod connect_four;
mod crazy_eights;
mod minesweeper;
mod pucherin;
mod script;
mod tictactoe;
mod trivia;
pub(crate) mod wordle;

any::screens! {
    crazy_eights::CrazyEights,
    pucherin::Pucherin,
    connect_four::ConnectFour,
    tictactoe::TicTacToe,
    battleship::Battleship,
    minesweeper::Minesweeper,
    wordle::Wordle,
    blackjack::Blackjack,
    trivia::Trivia,
    script::Script,
}

//! The terminal client, played as a person would: the real binary in a pseudo-terminal.
#![cfg(test)]

#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
mod front;
mod harness;
mod relay;
#[path = "../support/mod.rs"]
mod support;

mod accounts;
mod arena;
mod chat;
mod connection;
mod credentials;
mod curtain;
mod every_game;
mod finding;
mod going_off;
mod input;
mod learning;
mod line_mode;
mod menus;
mod names;
mod offers;
mod people;
#[cfg(target_os = "linux")]
mod redirects;
mod refusals;
mod replay;
mod results;
mod table;
mod tournaments;

mod battleship;
mod blackjack;
mod connect_four;
mod crazy_eights;
mod minesweeper;
mod pucherin;
mod records;
mod scripts;
mod tictactoe;
mod trivia;
mod wordle;

//! The player's records and history, and each game's leaderboards.

mod history;
mod sheets;
mod wording;

use tapete_protocol::{GameLeaderboards, GameRecord, Leader, Leaderboard};
use wording::Wording;

use super::{Menus, Step, labels};
use crate::client::Answer;
use crate::paint::{self, Line, wrap};
use crate::scripts::Edition;
use crate::session::{Flow, Stop};
use crate::words::say;

const NAME_WIDTH: usize = 32;
/// The heading, the table's own heading and key, and the menu.
const ROWS_AROUND_THE_OVERVIEW: usize = 13;

fn game_of(record: &GameRecord) -> Edition {
    Edition::of(record.game, record.script)
}

impl<'a, 'host> Menus<'a, 'host> {
    pub(super) fn records(&mut self) -> Flow<()> {
        let (words, mut cursor) = (self.words(), 0);
        let steps: [(&str, Option<Step<'a, 'host>>); 4] = [
            ("records-details", Some(Self::own_records)),
            ("records-server", Some(Self::leaderboards)),
            ("records-history", Some(Self::history)),
            ("back", None),
        ];
        loop {
            let records = self.fetch_records()?;
            self.learn_names(records.iter().map(game_of));
            let room = paint::size().1.saturating_sub(ROWS_AROUND_THE_OVERVIEW).max(1);
            self.preface = sheets::overview(&words, &records, room);
            let options = steps.iter().enumerate().map(|(index, (id, _))| (say!(words, id), index));
            cursor = self.select(&say!(words, "records-mine"), options.collect(), cursor)?;
            let Some(step) = steps[cursor].1 else { return Ok(()) };
            let done = step(self);
            self.recover(done)?;
        }
    }

    /// For the main menu, which does without it if the server does not answer.
    pub(super) fn records_summary(&self) -> Vec<Line> {
        let records = self.fetch_records().unwrap_or_default();
        self.session.learn_words(sheets::best_rated(&records).map(game_of));
        let summary = sheets::summary(&self.words(), &records);
        wrap(&summary.unwrap_or_default(), paint::size().0)
    }

    /// The catalogue names all that are on offer at once, which leaves those that were removed.
    fn learn_names(&self, games: impl Iterator<Item = Edition>) {
        _ = self.session.games();
        self.session.learn_words(games);
    }

    fn fetch_records(&self) -> Answer<Vec<GameRecord>> {
        let (client, Some(player)) = (&self.session.client, self.session.player) else {
            return Ok(Vec::new());
        };
        client.wait(client.list(&format!("/players/{player}/records"), "games"))
    }

    fn own_records(&mut self) -> Flow<()> {
        let (words, records) = (self.words(), self.fetch_records()?);
        let options = records.iter().map(|record| (words.game_name(game_of(record)), record)).collect();
        self.branch(&say!(words, "records-game"), options, |menus, record| {
            let sheet =
                sheets::details(Wording { words: &words, game: record.game }, record, paint::size().0);
            menus.read(&words.game_name(game_of(record)), sheet).and(Err(Stop::Back))
        })
    }

    fn leaderboards(&mut self) -> Flow<()> {
        let (words, client) = (self.words(), &self.session.client);
        let games: Vec<GameLeaderboards> = client.wait(client.list("/records", "games"))?;
        let game = |boards: &GameLeaderboards| Edition::of(boards.game, boards.script);
        self.learn_names(games.iter().map(game));
        let options = games.iter().map(|boards| (words.game_name(game(boards)), boards)).collect();
        self.branch(&say!(words, "records-server"), options, |menus, boards| {
            menus.tables(game(boards), &boards.tables)
        })
    }

    fn tables(&mut self, game: Edition, tables: &[Leaderboard]) -> Flow<()> {
        let words = self.words();
        let wording = Wording { words: &words, game: game.id.game };
        let mut rows = Vec::new();
        for table in tables {
            let title = wording.record(&table.id);
            let of_programs = say!(words, "records-of-programs", table = title.as_str());
            for (title, leaders) in [(title, &table.people), (of_programs, &table.programs)] {
                let Some(first) = leaders.first() else { continue };
                let players: Vec<_> = leaders.iter().map(|leader| &leader.player).collect();
                let names = words.player_names(&players, NAME_WIDTH);
                let best = format!("{} · {}", wording.value(Some(first.value), table.unit), names[0]);
                rows.push(((title.clone(), best), (title, table, leaders, names)));
            }
        }
        if rows.is_empty() {
            let notes = [say!(words, "records-no-leaders"), say!(words, "records-server-help")].join("\n");
            return self.read(&words.game_name(game), wrap(&notes, paint::size().0)).and(Err(Stop::Back));
        }
        self.branch(
            &words.game_name(game),
            labels::in_columns(rows),
            |menus, (title, table, leaders, names)| {
                let is_own = |leader: &Leader| Some(leader.player.id) == menus.session.player;
                let row = |(index, (leader, name)): (usize, (&Leader, &String))| {
                    let you = if is_own(leader) {
                        format!(" ({})", say!(words, "seat-you"))
                    } else {
                        String::new()
                    };
                    (
                        (
                            format!("{:>3}. {name}{you}", leader.rank),
                            wording.value(Some(leader.value), table.unit),
                        ),
                        index,
                    )
                };
                let (rows, own) = (
                    leaders.iter().zip(&names).enumerate().map(row).collect(),
                    leaders.iter().position(is_own),
                );
                menus.introduce(
                    table.mean_of.map(|count| say!(words, "records-mean-of", count = count)).as_slice(),
                );
                let chosen = menus.select(&title, labels::in_columns(rows), own.unwrap_or(0))?;
                let other = leaders.get(chosen).filter(|_| Some(chosen) != own).ok_or(Stop::Back)?;
                menus.person(&other.player)
            },
        )
    }
}

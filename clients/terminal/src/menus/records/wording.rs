//! How any game's records read, from its messages.

use tapete_domain::games::GameKey;
use tapete_domain::records::{Figure, Tally, Unit};

use crate::words::Words;

#[derive(Clone, Copy)]
pub(super) struct Wording<'a> {
    pub words: &'a Words,
    pub game: GameKey,
}

impl Wording<'_> {
    /// A figure's, a breakdown's or a table's name.
    pub(super) fn record(self, id: &str) -> String {
        self.name("record", id)
    }

    pub(super) fn part(self, id: &str) -> String {
        self.name("part", id)
    }

    fn name(self, kind: &str, id: &str) -> String {
        self.words.of_game(self.game, &format!("{kind}-{id}")).unwrap_or_else(|| id.replace('_', " "))
    }

    pub(super) fn value(self, value: Option<f64>, unit: Unit) -> String {
        let Some(value) = value else { return "–".into() };
        let text = match unit {
            Unit::Count | Unit::Chips => value.to_string(),
            Unit::Milliseconds => format!("{:.2} s", value / 1000.0),
            Unit::Percent => format!("{value} %"),
        };
        self.words.decimal(&text)
    }

    pub(super) fn figure(self, figure: &Figure) -> String {
        let value = self.value(figure.value, figure.unit);
        figure.part.as_ref().map_or(value.clone(), |part| format!("{} ({value})", self.part(part)))
    }
}

pub(super) fn tally(tally: Tally) -> String {
    format!("{} / {} / {}", tally.won, tally.lost, tally.drawn)
}

#[cfg(test)]
mod tests {
    use tapete_domain::records::{Ranking, Record};
    use tapete_messages::Language;

    use super::*;

    #[test]
    fn every_record_table_and_named_part_has_a_message() {
        for words in Language::ALL.map(Words::new) {
            for &game in GameKey::ALL {
                let report = Record::default().report(game);
                let records =
                    report.figures.iter().map(|it| &*it.id).chain(report.breakdowns.iter().map(|it| &*it.id));
                let records = records
                    .chain(Ranking::all_of(game).map(|it| -> &str { it.id }))
                    .map(|id| format!("record-{id}"));
                let parts = report
                    .breakdowns
                    .iter()
                    .flat_map(|it| &it.parts)
                    .filter(|it| it.id.parse::<u8>().is_err());
                for id in records.chain(parts.map(|part| format!("part-{}", part.id))) {
                    assert!(words.of_game(game, &id).is_some_and(|text| !text.contains('{')), "{game}-{id}");
                }
            }
        }
    }

    #[test]
    fn a_record_from_a_newer_server_reads_as_its_id() {
        let wording = Wording { words: &Words::new(Language::Spanish), game: GameKey::Wordle };
        let figure = Figure {
            id: "rarest_word".into(),
            unit: Unit::Percent,
            value: Some(0.5),
            part: Some("ñandú".into()),
        };
        assert_eq!([wording.record(&figure.id), wording.figure(&figure)], ["rarest word", "ñandú (0,5 %)"]);
    }
}

//! The spreadsheets that the server hands out.

use std::collections::HashMap;

use tapete_application::quizzes::AnswerRow;
use tapete_domain::Language;
use tapete_domain::tournaments::{Standing, Tiebreaks, TournamentView};

const TEMPLATE_EN: [[&str; 8]; 3] = [
    ["question", "answer", "wrong 1", "wrong 2", "wrong 3", "category", "difficulty", "explanation"],
    [
        "Which river runs through Cairo?",
        "The Nile",
        "The Tigris",
        "The Congo",
        "The Niger",
        "Rivers",
        "easy",
        "It goes on north to the Mediterranean.",
    ],
    ["Is a whale a fish?", "No", "Yes", "", "", "Animals", "", ""],
];
const TEMPLATE_ES: [[&str; 8]; 3] = [
    [
        "pregunta",
        "respuesta",
        "incorrecta 1",
        "incorrecta 2",
        "incorrecta 3",
        "categoría",
        "dificultad",
        "explicación",
    ],
    [
        "¿Qué río pasa por Zaragoza?",
        "El Ebro",
        "El Tajo",
        "El Duero",
        "El Miño",
        "Ríos",
        "fácil",
        "Nace en Cantabria y desemboca en el Mediterráneo.",
    ],
    ["¿La ballena es un pez?", "No", "Sí", "", "", "Animales", "", ""],
];
const ANSWERS_EN: &str = "seat,player,round,number,category,question,right answer,answer,correct,time (ms),points,total correct,total points";
const ANSWERS_ES: &str = "asiento,jugador,ronda,número,categoría,pregunta,respuesta correcta,respuesta,acierto,\
                          tiempo (ms),puntos,total de aciertos,total de puntos";

pub(crate) fn template(language: Language) -> csv::Result<Vec<u8>> {
    let rows = match language {
        Language::Es => TEMPLATE_ES,
        Language::En => TEMPLATE_EN,
    };
    write(language, rows.iter().map(|row| row.map(str::to_owned).into()))
}

pub(crate) fn answers(rows: Vec<AnswerRow>, language: Language) -> csv::Result<Vec<u8>> {
    let header = match language {
        Language::Es => ANSWERS_ES,
        Language::En => ANSWERS_EN,
    };
    let cells = |row: AnswerRow| {
        let (answer, time_ms) = row.answer.map(|(text, ms)| (text, ms.to_string())).unwrap_or_default();
        vec![
            row.seat.to_string(),
            as_text(row.player),
            row.round.to_string(),
            row.number.to_string(),
            row.category,
            row.question,
            row.right_answer,
            answer,
            u8::from(row.points > 0).to_string(),
            time_ms,
            row.points.to_string(),
            row.total.correct.to_string(),
            row.total.points.to_string(),
        ]
    };
    write(
        language,
        [header.split(',').map(str::to_owned).collect()].into_iter().chain(rows.into_iter().map(cells)),
    )
}

pub(crate) fn standings(view: &TournamentView, language: Language) -> csv::Result<Vec<u8>> {
    let (opening, tiebreaks, each_round, yes) = match language {
        Language::Es => (
            ["puesto", "nombre", "puntos"],
            [
                "Buchholz",
                "encuentros directos",
                "Sonneborn-Berger",
                "victorias",
                "ronda alcanzada",
                "retirado",
            ],
            ["rival", "puntos"],
            "sí",
        ),
        Language::En => (
            ["rank", "name", "points"],
            ["Buchholz", "head to head", "Sonneborn-Berger", "wins", "round reached", "withdrawn"],
            ["opponent", "points"],
            "yes",
        ),
    };
    let number =
        |value: f64| value.to_string().replace('.', if language == Language::Es { "," } else { "." });
    let name = |row: &Standing| {
        let level = row.level.map(|level| format!(" ({})", level.as_str())).unwrap_or_default();
        as_text(format!("{}{level}{}", row.name, row.tag.map(|tag| format!(" #{tag}")).unwrap_or_default()))
    };
    let names = HashMap::<_, _>::from_iter(view.standings.iter().map(|row| (row.entrant, name(row))));
    // `None` for a tie-break that the format does not have.
    let figures = |row: &Standing| {
        let Tiebreaks { buchholz, head_to_head, sonneborn_berger, wins, round_reached } = row.tiebreaks;
        let all =
            [buchholz, head_to_head, sonneborn_berger, wins.map(f64::from), round_reached.map(f64::from)];
        all.map(|it| it.map(number))
            .into_iter()
            .chain([Some(if row.withdrawn { yes } else { "" }.to_owned())])
    };
    let used = view
        .standings
        .iter()
        .take(1)
        .flat_map(figures)
        .zip(tiebreaks)
        .filter_map(|(cell, title)| cell.map(|_| title));
    let rounds = (1..=view.round).flat_map(|round| each_round.map(|title| format!("{title} {round}")));
    let header = opening.into_iter().chain(used).map(str::to_owned).chain(rounds).collect();
    let cells = |row: &Standing| {
        let rounds = row.opponents.iter().zip(&row.results).flat_map(|(opponent, points)| {
            [opponent.and_then(|it| names.get(&it).cloned()), points.map(number)]
                .map(Option::unwrap_or_default)
        });
        [row.rank.to_string(), name(row), number(row.points)]
            .into_iter()
            .chain(figures(row).flatten())
            .chain(rounds)
            .collect()
    };
    write(language, [header].into_iter().chain(view.standings.iter().map(cells)))
}

/// A spreadsheet would make a number or a date of a name such as `007` or `1-2`, even in quotes.
fn as_text(name: String) -> String {
    let has_figure = name.contains(|it: char| it.is_ascii_digit());
    let is_value = has_figure && !name.contains(|it: char| it.is_alphabetic() && !"eE".contains(it));
    if is_value { format!("'{name}") } else { name }
}

/// Excel needs the mark to read UTF-8, and expects semicolons where the comma is the decimal sign.
fn write(language: Language, rows: impl Iterator<Item = Vec<String>>) -> csv::Result<Vec<u8>> {
    let mut sheet = csv::WriterBuilder::new()
        .delimiter(if language == Language::Es { b';' } else { b',' })
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::from("\u{FEFF}"));
    for row in rows {
        sheet.write_record(row.iter().map(|cell| defuse(cell)))?;
    }
    Ok(sheet.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

/// Puts an apostrophe before whatever a spreadsheet would run. That includes what follows a separator,
/// since a spreadsheet set for the other one would start a cell there.
fn defuse(text: &str) -> String {
    let (mut safe, mut rest) = (String::new(), text);
    for part in text.split_inclusive([',', ';']) {
        let start = rest.trim_start_matches([' ', '"']);
        // After a separator and a space, as in a sentence, only `=` could still start a formula.
        let is_prose = !safe.is_empty() && rest.starts_with(' ');
        if start.starts_with('=') || (!is_prose && start.starts_with(['+', '-', '@']) && !is_negative(start))
        {
            safe.push('\'');
        }
        safe.push_str(part);
        rest = &rest[part.len()..];
    }
    safe
}

/// A negative number, with at most words and more numbers after it: nothing to work out.
fn is_negative(text: &str) -> bool {
    let is_plain = |part: &str| {
        let unsigned = part.trim_start().trim_start_matches('-');
        unsigned.chars().all(|c| c.is_alphanumeric() || " .°%€".contains(c))
    };
    text.strip_prefix('-').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
        && text.split([',', ';']).all(is_plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_can_become_a_formula() {
        for formula in ["=1+1", "+A1", "+34", "-A1", "@SUM(A1)", "-2+A1", "-3,5+SUM(A1)", " =A1"] {
            assert_eq!(defuse(formula), format!("'{formula}"));
        }
        assert_eq!(["Ana;=1+1", "a,-A1", "a, =A1"].map(defuse), ["Ana;'=1+1", "a,'-A1", "a,' =A1"]);
    }

    #[test]
    fn ordinary_text_and_negative_numbers_stay_as_they_are() {
        let cells =
            ["-40", "-3.5", "-3,5", "-5 °C", "Order 3, -2, 1", "-1, -2", "3,-2", "1+1, or 2", "a, -ing"];
        assert_eq!(cells.map(defuse), cells);
    }
}

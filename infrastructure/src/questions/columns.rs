//! What a sheet's header says that its columns hold, in English or Spanish.

use tapete_protocol::{AnswerWay, ColumnRole as Role, FileFault};

use super::entry::quoted;
use super::sheet::Row;
use super::text::{excerpt, fold, is_among};

pub(super) const MAX_KNOWN: usize = 40;
/// Folded, as all of these are.
const NAMES: [(Role, &str); 10] = [
    (Role::Id, "id"),
    (Role::Category, "category topic subject categoria tema"),
    (Role::Difficulty, "difficulty dificultad"),
    (
        Role::Question,
        "question questions questiontext pregunta preguntas enunciado textopregunta textodelapregunta",
    ),
    (
        Role::Answer,
        "answer ans correct right correctanswer correctanswers correctans rightanswer correctoption correctchoice \
         answerkey solution respuesta correcta respuestacorrecta respuestascorrectas opcioncorrecta solucion",
    ),
    (Role::Options, "options choices answers opciones alternativas respuestas"),
    (Role::Explanation, "explanation answerexplanation feedback rationale explicacion retroalimentacion"),
    (Role::Seconds, "time timelimit timeinseconds seconds tiempo tiempolimite limitedetiempo segundos"),
    (Role::Kind, "type questiontype typinganswer tipo tipodepregunta"),
    (Role::Picture, "image imagelink imageurl picture imagen"),
];
/// Headings of the answer that say how it is given.
const WAYS: [(AnswerWay, &str); 3] = [
    (
        AnswerWay::Index,
        "correctindex answerindex correctanswerindex correctoptionindex indicecorrecto indicecorrecta",
    ),
    (
        AnswerWay::Number,
        "answernumber correctnumber correctanswernumber correctoptionnumber numerorespuestacorrecta",
    ),
    (AnswerWay::Letter, "answerletter correctletter letracorrecta"),
];
const OPTION_STEMS: &str = "option opt choice answer ans opcion opciones respuesta alternativa";
const WRONG_STEMS: &str = "wrong wronganswer wrongoption wrongchoice incorrect incorrectanswer incorrectoption \
    incorrectchoice distractor distractore incorrecta incorrecto falsa respuestaincorrecta respuestasincorrecta \
    respuestafalsa opcionincorrecta opcionesincorrecta";

/// The place that a lower-case letter or a digit stands for.
fn label(text: &str) -> Option<usize> {
    match text.as_bytes() {
        [letter @ b'a'..=b'h'] => Some(usize::from(letter - b'a')),
        [digit @ b'1'..=b'9'] => Some(usize::from(digit - b'1')),
        _ => None,
    }
}

/// A heading's name, folded, and the note after it, as in "Answer 1 - max 75 characters" or "Time (sec)".
fn name_and_note(heading: &str) -> (String, &str) {
    let end = ["(", "（", " - ", " – ", " — "].iter().filter_map(|mark| heading.find(mark)).min();
    let (name, note) = heading.split_at(end.unwrap_or(heading.len()));
    (fold(name), note)
}

/// A column's role and, for an option, the place that its heading gives it.
pub(super) fn meaning(heading: &str) -> Option<(Role, usize)> {
    if heading.len() > 200 {
        return None;
    }
    let (name, note) = name_and_note(heading);
    // "Difficulty (optional)" is the difficulty, but "Question (no.)" is not the question.
    let is_count = heading.contains('#') || is_among("n no num number numero", &fold(note));
    let endings = |stems: &'static str| stems.split(' ').filter_map(|stem| name.strip_prefix(stem));
    let is_tag = |end: &str| end == "s" || label(end).is_some() || end.bytes().all(|it| it.is_ascii_digit());
    let role = match NAMES.iter().find(|(_, names)| is_among(names, &name)) {
        Some((Role::Question, _)) if is_count => return None,
        Some(&(role, _)) => role,
        None if WAYS.iter().any(|(_, names)| is_among(names, &name)) => Role::Answer,
        None if is_among("a b c d e f", &name) => return Some((Role::Option, label(&name)?)),
        None if endings(WRONG_STEMS).any(is_tag) => Role::Wrong,
        None => return Some((Role::Option, endings(OPTION_STEMS).find_map(label)?)),
    };
    Some((role, 0))
}

/// How the heading of the answers says that they are given. Kahoot's and Blooket's are "Correct answer(s)".
pub(super) fn way_of(heading: &str) -> Option<AnswerWay> {
    let (name, note) = name_and_note(heading);
    let is_number = heading.contains('#')
        || note.starts_with("(s)")
        || note.starts_with("（s）")
        || fold(note).contains("num");
    WAYS.iter()
        .find(|(_, names)| is_among(names, &name))
        .map(|(way, _)| *way)
        .or(is_number.then_some(AnswerWay::Number))
}

#[derive(PartialEq)]
struct Column {
    place: usize,
    role: Role,
    label: usize,
}

pub(super) struct Columns {
    headings: Vec<String>,
    /// In the order of their labels, so that option B is the second wherever its column stands.
    known: Vec<Column>,
}

impl Columns {
    pub(super) fn named_by(row: &[String]) -> Self {
        let column =
            |(place, it): (usize, &String)| meaning(it).map(|(role, label)| Column { place, role, label });
        let mut known: Vec<_> = row.iter().enumerate().filter_map(column).collect();
        // Of two columns for what a question can do without, the second is left out.
        let mut taken = Vec::new();
        known.retain(|Column { role, .. }| {
            let is_needed = matches!(role, Role::Question | Role::Answer | Role::Wrong | Role::Option);
            let is_first = !is_needed && !taken.contains(role);
            taken.extend(is_first.then_some(*role));
            is_needed || is_first
        });
        known.sort_by_key(|column| column.label);
        Self { headings: row.to_vec(), known }
    }

    /// As the reader is told, whatever the headings say.
    pub(super) fn given(roles: &[Role], headings: Vec<String>) -> Self {
        let mut known = Vec::<Column>::new();
        for (place, &role) in
            roles.iter().enumerate().filter(|(_, role)| **role != Role::Skip).take(MAX_KNOWN + 1)
        {
            let label = known.iter().filter(|it| it.role == Role::Option && role == Role::Option).count();
            known.push(Column { place, role, label });
        }
        Self { headings, known }
    }

    pub(super) fn role_at(&self, place: usize) -> Role {
        self.known.iter().find(|column| column.place == place).map_or(Role::Skip, |column| column.role)
    }

    pub(super) fn heading(&self, place: usize) -> &str {
        self.headings.get(place).map_or("", String::as_str)
    }

    /// Quizizz's answers are numbers too, though only the row under its header says so.
    pub(super) fn way(&self) -> Option<AnswerWay> {
        let is_quizizz = self.headings.iter().any(|it| name_and_note(it).0 == "timeinseconds");
        way_of(self.heading(self.with(Role::Answer).next()?.place))
            .or(is_quizizz.then_some(AnswerWay::Number))
    }

    /// A title may name the questions and their topic, but not their answers too.
    pub(super) fn is_header(&self) -> bool {
        let has = |role| self.count(role) > 0;
        has(Role::Question)
            && (has(Role::Answer) || has(Role::Wrong) || has(Role::Options) || self.count(Role::Option) > 1)
    }

    pub(super) fn is_like_a_header(&self) -> bool {
        self.known.len() > 1 && self.count(Role::Question) + self.count(Role::Answer) > 0
    }

    /// Whether the row is the header of a second sheet, pasted below. One with other columns is refused.
    pub(super) fn is_repeated_by(&self, row: &[String]) -> Result<bool, FileFault> {
        if row == self.headings {
            return Ok(true);
        }
        let other = Self::named_by(row);
        if other.known == self.known {
            return Ok(true);
        }
        // A vocabulary question can have "question" and "answer" among its options.
        if other.is_header()
            && (other.check(false).is_ok() || meaning(self.cell(row, Role::Question)).is_some())
        {
            let detail = format!(
                "{} is a second header, with other columns; import each sheet as a file of its own",
                quoted(&row.join(", "))
            );
            return Err(FileFault::new("second_header", detail));
        }
        Ok(false)
    }

    /// A sheet of statements that are true or false needs no options.
    pub(super) fn check(&self, needs_no_options: bool) -> Result<(), FileFault> {
        let mut singles = Role::ALL.iter().filter(|role| !matches!(role, Role::Wrong | Role::Option));
        let twice = singles.find_map(|&role| self.with(role).nth(1));
        let misplaced = self.with(Role::Option).enumerate().find(|(rank, column)| column.label != *rank);
        let heading = |column: &Column| quoted(self.heading(column.place));
        let detail = match (self.count(Role::Wrong), self.count(Role::Option), twice, misplaced) {
            (_, _, Some(column), _) => format!("{} and another column hold the same", heading(column)),
            _ if self.known.len() > MAX_KNOWN => format!("the header names more than {MAX_KNOWN} columns"),
            _ if self.count(Role::Question) == 0 => "the header needs a \"question\" column".into(),
            _ if self.count(Role::Answer) == 0 => "the header needs an \"answer\" column".into(),
            (0, 0, ..) if !needs_no_options && self.count(Role::Options) == 0 => {
                "the header needs columns for the wrong answers: \"wrong 1\", \"wrong 2\"…".into()
            }
            (1.., 1.., ..) => "the header has both \"wrong\" and \"option\" columns; keep one kind".into(),
            (.., Some((rank, column))) => {
                let detail = format!(
                    "{} comes where option {} should; label the options from 1 or A with no gap or repeat, \
                     or name the columns \"wrong 1\", \"wrong 2\"… if they hold only wrong answers",
                    heading(column),
                    rank + 1
                );
                return Err(FileFault::new("bad_labels", detail));
            }
            _ => return Ok(()),
        };
        Err(FileFault::new("bad_header", format!("{detail}; or say what each column holds in `columns`")))
    }

    pub(super) fn width(&self) -> usize {
        self.headings.len()
    }

    fn with(&self, role: Role) -> impl Iterator<Item = &Column> {
        self.known.iter().filter(move |column| column.role == role)
    }

    pub(super) fn count(&self, role: Role) -> usize {
        self.with(role).count()
    }

    pub(super) fn cells<'a>(&self, row: &'a [String], role: Role) -> Vec<&'a str> {
        self.with(role).map(|column| row.get(column.place).map_or("", String::as_str)).collect()
    }

    pub(super) fn cell<'a>(&self, row: &'a [String], role: Role) -> &'a str {
        self.cells(row, role).first().copied().unwrap_or_default()
    }

    /// The row's cells that are not left out.
    pub(super) fn used<'a>(&self, row: &'a [String]) -> impl Iterator<Item = &'a String> {
        self.known.iter().filter_map(|column| row.get(column.place))
    }

    /// A column with no heading goes by its number and its first cell.
    pub(super) fn ignored(&self, rows: &[Row]) -> Vec<String> {
        let mut firsts = vec![None; self.width()];
        for row in rows {
            for (first, cell) in firsts.iter_mut().zip(&row.cells).filter(|(_, cell)| !cell.is_empty()) {
                first.get_or_insert(cell);
            }
        }
        let known = Vec::from_iter(self.known.iter().map(|column| column.place));
        let unknown =
            self.headings.iter().zip(firsts).enumerate().filter(|(place, _)| !known.contains(place));
        let names = unknown.filter_map(|(place, (heading, first))| match heading.as_str() {
            // The templates number their rows so.
            "" => first
                .filter(|cell| place > 0 || cell.parse::<u32>().is_err())
                .map(|cell| format!("#{} ({cell})", place + 1)),
            _ => Some(heading.clone()),
        });
        names.take(20).map(|name| excerpt(&name)).collect()
    }
}

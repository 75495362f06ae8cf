mod formats;
mod pictures;
mod properties;
mod sheets;
mod workbooks;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::json;
use tapete_domain::Language;
use tapete_domain::questions::{Difficulty, Question};

use tapete_application::kernel::limits::Limits;
use tapete_application::quizzes::{QuestionFile, Source};
use tapete_protocol::{FileFault, FileMapping, Remark};

fn source<'a>(bytes: &'a [u8], mapping: &'a FileMapping) -> Source<'a> {
    Source { bytes, mapping, unpacked: Limits::default().unpacked_size }
}

fn read_as(bytes: impl AsRef<[u8]>, mapping: &FileMapping) -> Result<QuestionFile, FileFault> {
    super::questions(source(bytes.as_ref(), mapping))
}

fn read_questions(bytes: &[u8]) -> Result<QuestionFile, FileFault> {
    read_as(bytes, &FileMapping::default())
}

/// Each as `Question | wrong | *right`.
fn briefly(file: &QuestionFile) -> Vec<String> {
    let line = |it: &Question| {
        let mark = |place| if it.rights().any(|right| right == place) { "*" } else { "" };
        (0..)
            .zip(&it.options)
            .fold(it.text.clone(), |line, (place, option)| format!("{line} | {}{option}", mark(place)))
    };
    file.questions.iter().map(line).collect()
}

fn reasons(remarks: &[Remark]) -> Vec<(usize, &str)> {
    remarks.iter().map(|it| (it.number, it.reason.as_str())).collect()
}

const CLEAN: &str = "question,answer,wrong 1,wrong 2,category,difficulty,explanation
¿Qué río pasa por Zaragoza?,Ebro,Tajo,Miño,Ríos,easy,\"Nace en Cantabria, al norte.\"
El Teide es un volcán,Sí,No,,Montañas,,
";

fn read(text: impl AsRef<[u8]>) -> Vec<Question> {
    read_questions(text.as_ref()).unwrap().questions
}

fn refusal(text: impl AsRef<[u8]>) -> (&'static str, Option<usize>) {
    let fault = read_questions(text.as_ref()).unwrap_err();
    (fault.reason, fault.row)
}

#[test]
fn a_clean_sheet_reads_as_written() {
    let questions = read(CLEAN);
    let first = Question {
        id: "1".into(),
        category: "Ríos".into(),
        difficulty: Some(Difficulty::Easy),
        text: "¿Qué río pasa por Zaragoza?".into(),
        options: vec!["Ebro".into(), "Tajo".into(), "Miño".into()],
        right: 0,
        explanation: Some("Nace en Cantabria, al norte.".into()),
        ..Question::default()
    };
    assert_eq!(questions[0], first);
    assert_eq!(
        (questions[1].options.len(), questions[1].difficulty, &questions[1].explanation),
        (2, None, &None)
    );
}

#[test]
fn an_ordinary_sheet_reads_as_a_clean_one() {
    let separated = |by: &str| CLEAN.replace(',', by).replace(&format!("{by} al"), ", al");
    let utf16 = separated("\t").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let spanish =
        "PREGUNTA,Respuesta correcta,Incorrecta 1,Incorrecta 2,Categoría,Dificultad (opcional),Explicación";
    let variants: [Vec<u8>; 12] = [
        format!("\u{FEFF}{CLEAN}").into(),
        CLEAN.replace('\n', "\r\n").into(),
        CLEAN.replace('\n', "\r").into(),
        format!("sep=;\n{}", separated(";")).into(),
        encoding_rs::WINDOWS_1252.encode(&separated(";")).0.into(),
        [&[0xFF, 0xFE], &utf16[..]].concat(),
        CLEAN.replacen(CLEAN.lines().next().unwrap(), spanish, 1).replace("easy", "FÁCIL").into(),
        CLEAN.replace('\n', ",,\n\n,,,\n").into(),
        format!("[2.º B] Repaso; tema 3,,\n\n{CLEAN}").into(),
        CLEAN
            .replace("Cantabria, ", "Cantabria,\n")
            .replace("Ebro", " Ebro\u{A0}")
            .replace('í', "i\u{301}")
            .into(),
        format!("```csv\n{CLEAN}```\n").into(),
        CLEAN.repeat(2).into(),
    ];
    for variant in variants {
        assert_eq!(read(&variant), read(CLEAN), "{}", String::from_utf8_lossy(&variant));
    }
}

#[test]
fn one_sign_of_windows_1252_is_enough() {
    for answer in ["Côte d’Azur", "d’or", "½", "5 €", "Ñ", "20 °C", "1936–39"] {
        let sheet = format!("question;answer;wrong 1\r\nWhich?;{answer};None\r\n");
        assert_eq!(read(encoding_rs::WINDOWS_1252.encode(&sheet).0)[0].answer(), answer);
    }
}

#[test]
fn a_bad_sheet_is_refused_with_the_row_that_a_spreadsheet_shows() {
    let after = |row: &str| refusal(format!("Title\r\n\r\n{}\r\n{row}\r\n", CLEAN.replace(", al", ",\nal")));
    for (row, reason) in [
        ("Why?,,No", "no_right_answer"),
        ("Why?,Yes", "bad_question"),
        (",Yes,No", "bad_question"),
        ("Why?,Yes,Yes", "bad_question"),
        ("Why\u{1b}[2J?,Yes,No", "bad_question"),
        ("Why&#x202E;?,Yes,No", "bad_question"),
        ("Why?,Yes,No,,,tough", "bad_difficulty"),
        ("Why?,Yes,No,,,,Because, you see", "extra_cells"),
        ("Why?,Yes,No,,,,\"Because\nHow?,So,Not so", "open_quote"),
        ("El Teide es un volcán,No,Sí", "conflicting_answers"),
    ] {
        assert_eq!(after(row), (reason, Some(7)), "{row}");
    }
    let fault = read_questions(b"question,answer,wrong\nWhy?,Yes,Yes").unwrap_err();
    assert_eq!(fault.to_string(), "row 2: the option \"Yes\" is there twice");
}

#[test]
fn what_is_no_question_file_is_refused() {
    assert_eq!(refusal(""), ("no_header", None));
    assert_eq!(refusal("Why?,Yes,No\n"), ("no_header", None));
    assert_eq!(refusal("question,wrong 1\nWhy?,No"), ("bad_header", Some(1)));
    assert_eq!(refusal("question,answer,wrong 1\n"), ("no_questions", None));
    assert_eq!(refusal(b"PK\x03\x04\x14"), ("bad_workbook", None));
    assert_eq!(refusal(b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR"), ("not_text", None));
    assert_eq!(refusal("{\"questions\": [}"), ("bad_json", None));
    assert_eq!(refusal("[".repeat(100_000)), ("bad_json", None));
    assert_eq!(refusal("{\"name\": 1}"), ("no_questions", None));
}

#[test]
fn a_bank_counts_its_index_from_zero() {
    let bank = |right| {
        let question = json!({"id": 7, "category": "SCIENCE", "difficulty": "VERY_HARD",
            "question": "Is <b> at 100&deg;C?", "options": [1, "two"], "correctAnswer": right});
        json!({"questions": [question]}).to_string()
    };
    let question = read(bank(json!(1))).remove(0);
    assert_eq!((&*question.id, &*question.category, question.answer()), ("7", "science", "two"));
    assert_eq!((&*question.text, question.difficulty), ("Is <b> at 100°C?", Some(Difficulty::VeryHard)));
    for wrong in [json!(2), json!(-1), json!(0.5), json!(null)] {
        assert_eq!(refusal(bank(wrong)), ("no_right_answer", Some(1)));
    }
}

fn reply(encode: impl Fn(&str) -> String) -> String {
    let result = json!({
        "type": encode("multiple"), "difficulty": encode("hard"), "category": encode("Science & Nature"),
        "question": encode("Is 50% + 50% of \"100°C\" hot?"),
        "correct_answer": encode("Très"), "incorrect_answers": [encode("1+1"), encode("Not at all")],
    });
    json!({"response_code": 0, "results": [result]}).to_string()
}

#[test]
fn open_trivia_replies_read_the_same_in_every_encoding() {
    let url = |text: &str| {
        percent_encoding::utf8_percent_encode(text, percent_encoding::NON_ALPHANUMERIC).to_string()
    };
    let replies = [
        reply(|text| {
            text.replace('&', "&amp;").replace('"', "&quot;").replace('°', "&deg;").replace('è', "&#232;")
        }),
        reply(url),
        reply(|text| url(text).replace("%20", "+")),
        reply(|text| BASE64_STANDARD.encode(text)),
    ];
    for text in &replies {
        let question = read(text).remove(0);
        assert_eq!(
            (&*question.text, &*question.category),
            ("Is 50% + 50% of \"100°C\" hot?", "Science & Nature")
        );
        assert_eq!((question.answer(), question.difficulty), ("Très", Some(Difficulty::Hard)));
        assert_eq!(question.options, ["Très", "1+1", "Not at all"]);
    }
    let together = read_questions(replies.join("\n").as_bytes()).unwrap();
    assert_eq!((together.questions.len(), together.repeats, together.language), (1, 3, Some(Language::En)));
}

#[test]
fn a_saved_failure_of_open_trivia_says_what_failed() {
    let fault = read_questions(br#"{"response_code": 5, "result": []}"#).unwrap_err();
    assert!(fault.to_string().contains("one call every 5 seconds"), "{fault}");
}

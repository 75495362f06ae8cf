//! Sheets that could be misread: each gives the right value, or is refused at its row.

use super::read_questions;
use super::tests::{read, refusal};

const LETTERED: &str = "question,A,B,C,D,correct\n";
const PLAIN: &str = "question,answer,wrong 1,wrong 2\n";

fn answers(text: &str) -> Vec<String> {
    read(text).iter().map(|question| question.answer().to_owned()).collect()
}

#[test]
fn answers_are_all_text_all_letters_or_all_numbers() {
    for (rows, right) in [
        ("1+2?,2,3,4,5,3\n5+5?,9,10,11,12,10", ["3", "10"]),
        ("1+2?,2,3,4,5,b)\nTwo?,,x,z,,C", ["3", "z"]),
        ("1+2?,2,3,4,5,2\nTwo?,x,y,,,1", ["3", "x"]),
        ("One?,Red,Blue,,,red\nTwo?,CO,Co,,,Co", ["Red", "Co"]),
    ] {
        assert_eq!(answers(&format!("{LETTERED}{rows}")), right, "{rows}");
    }
    for (rows, reason, row) in [
        ("1+2?,2,3,4,5,3", "ambiguous_answer", 2),
        ("1+1?,2,3,4,5,2\n1+2?,2,3,4,5,3\n2+2?,5,6,7,8,4", "ambiguous_answer", 4),
        ("5+5?,10,11,,,10\n1+1?,2.0,2.5,3.0,,2", "ambiguous_answer", 3),
        ("One?,x,y,,,y\nSides?,3 sides,4 sides,5 sides,,3", "ambiguous_answer", 3),
        ("1+1?,2,3,4,5,2\nTwo?,x,y,,,B", "mixed_answers", 3),
        ("One?,x,y,,,A\n1+1?,2,3,4,5,2\nTwo?,x,y,,,B", "mixed_answers", 3),
        ("One?,x,y,,,2\nTwo?,Red,Blue,,,red", "mixed_answers", 2),
        ("One?,CO,Co,,,co", "no_right_answer", 2),
    ] {
        assert_eq!(refusal(format!("{LETTERED}{rows}")), (reason, Some(row)), "{rows}");
    }
}

#[test]
fn an_option_has_the_label_of_its_heading() {
    assert_eq!(answers("question,Option A,B,C,correct\nFirst?,x,y,z,A"), ["x"]);
    assert_eq!(answers("question,b,Respuesta C,Opción A,correct\nSecond?,y,z,x,B"), ["y"]);
    for header in [
        "question,option 1,option 2,opton 3,option 4,correct",
        "question,A,B,Option B,C,correct",
        "pregunta,respuesta correcta,respuesta 2,respuesta 3,respuesta 4",
    ] {
        assert_eq!(refusal(format!("{header}\n1+1?,2,5,6,7")), ("bad_labels", Some(1)), "{header}");
    }
}

#[test]
fn quotes_are_read_rightly_or_refused() {
    assert_eq!(answers(&format!("{PLAIN}Capital?, \"Washington, DC\" , Boston")), ["Washington, DC"]);
    let question = read(format!("{PLAIN}\"Emma\" is how thick?,2\",\"\"\"Very\"\"\"")).remove(0);
    assert_eq!(question.text, "\"Emma\" is how thick?");
    assert_eq!(question.options, ["2\"", "\"Very\""]);
    for next in ["Who wrote \"Emma\"?,x,y,z", "\"Two?\",x,y,z", "Two?\",x,y,z", "Two?,x,y,z"] {
        assert_eq!(refusal(format!("{PLAIN}\"One?,x,y,z\n{next}\n")), ("open_quote", Some(2)), "{next}");
    }
}

#[test]
fn a_row_that_a_comma_has_shifted_is_refused() {
    assert_eq!(refusal(format!("{PLAIN}Metres in a km?,1,000,10,")), ("extra_cells", Some(2)));
    let wide = "question,answer,wrong 1,wrong 2,category\n";
    assert_eq!(refusal(format!("{wide}In 1492, who sailed?,Columbus,Cook")), ("split_cell", Some(2)));
    assert_eq!(answers(&format!("{wide}Who?, Columbus, Cook\nWhen?, 1492,1500,,")), ["Columbus", "1492"]);
}

#[test]
fn a_second_header_is_skipped_only_if_its_columns_are_the_same() {
    let pasted = |header: &str| format!("{PLAIN}One?,x,y,z\n{header}\nTwo?,u,v,w");
    assert_eq!(answers(&pasted("Pregunta,Respuesta,Incorrecta 1,Incorrecta 2")), ["x", "u"]);
    assert_eq!(refusal(pasted("question,wrong 1,wrong 2,answer")), ("second_header", Some(3)));
    assert_eq!(answers(&pasted("What is pregunta?,question,answer,riddle")), ["x", "question", "u"]);
}

#[test]
fn columns_that_are_left_out_are_named() {
    let sheet = "Question #,Question text,answer,wrong 1,,Wrong answer feedback,\n1,Why?,x,y,z,Try again,";
    let file = read_questions(sheet.as_bytes()).unwrap();
    assert_eq!((&*file.questions[0].text, file.questions[0].options.len()), ("Why?", 2));
    assert_eq!(file.ignored_columns, ["Question #", "#5 (z)", "Wrong answer feedback"]);
    assert_eq!(refusal("Question #,Prompt,answer,wrong 1\n1,Why?,x,y"), ("bad_header", Some(1)));
}

#[test]
fn a_failed_formula_is_no_answer() {
    for error in ["#NAME?", "#¿NOMBRE?", "#¡DIV/0!", "#N/A", "Err:502"] {
        assert_eq!(refusal(format!("{PLAIN}Why?,x,{error}")), ("formula_error", Some(2)), "{error}");
    }
    assert_eq!(answers(&format!("{PLAIN}Which?,#name,(#REF!),#1")), ["#name"]);
}

#[test]
fn a_title_that_names_the_questions_is_no_header() {
    for title in ["Tema;Preguntas (3º ESO)", "Preguntas,Tema"] {
        assert_eq!(answers(&format!("{title}\npregunta;respuesta;incorrecta 1\n¿Río?;Ebro;Teide")), ["Ebro"]);
    }
}

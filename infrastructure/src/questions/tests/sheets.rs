//! Sheets that could be misread: each gives the right value, or is refused at its row.

use tapete_protocol::{AnswerWay, ColumnRole as Role, FileMapping, TextEncoding};

use super::{briefly, read, read_as, read_questions, reasons, refusal, source};
use crate::questions::layout;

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

#[test]
fn the_quiz_sites_templates_read_as_they_are() {
    let blooket = "\"Blooket\nImport Template\",,,,,\nQuestion #,Question Text,Answer 1,\"Answer 2\n(Optional)\",\
        \"Time Limit (sec)\n(Max: 300 seconds)\",\"Correct Answer(s)\n(Only include Answer #)\"\n1,One and one?,2,1,15,1\n2,,,,20,";
    let gimkit = "Gimkit Spreadsheet Import Template,,\nQuestion,Correct Answer,Incorrect Answer 1 (Optional)\nOne and one?,2,1";
    let quizizz = "Question Text,Question Type,Option 1,Option 2,Correct Answer,Time in seconds,Image Link\n\
        \"Text of the question\n\n(required)\",Its type,One,Two,Which,How long,Where\n\
        One and one?,Multiple Choice,2,1,1,15,\nTwo and ___,Fill-in-the-Blank,two,2,,15,\nTired?,Poll,Yes,No,,15,";
    let files = [blooket, gimkit, quizizz].map(|sheet| read_questions(sheet.as_bytes()).unwrap());
    for (file, seconds) in files.iter().zip([Some(15), None, Some(15)]) {
        assert_eq!(
            (briefly(file), file.questions[0].seconds),
            (vec!["One and one? | *2 | 1".into()], seconds)
        );
    }
    assert_eq!(reasons(&files[2].left_out), [(4, "typed_answer"), (5, "ungraded")]);
}

#[test]
fn any_other_sheet_shows_its_columns_and_is_read_as_told() {
    let sheet = "Frage;Eins;Zwei;Lösung\nEins, und eins?;2;1;1\nZwei?;1;2;2";
    assert_eq!(refusal(sheet), ("no_header", None));
    let shown = layout(source(sheet.as_bytes(), &FileMapping::default())).unwrap();
    assert_eq!((shown.header_row, &*shown.columns[3].heading), (1, "Lösung"));
    assert_eq!(shown.columns[0].samples, ["Eins, und eins?", "Zwei?"]);

    let columns = Some(vec![Role::Question, Role::Option, Role::Option, Role::Answer]);
    let mut mapping = FileMapping { columns, ..FileMapping::default() };
    assert_eq!(read_as(sheet, &mapping).unwrap_err().reason, "no_header");
    mapping.header_row = Some(1);
    assert_eq!(read_as(sheet, &mapping).unwrap_err().reason, "ambiguous_answer");
    for (way, first) in
        [(AnswerWay::Number, "Eins, und eins? | *2 | 1"), (AnswerWay::Text, "Eins, und eins? | 2 | *1")]
    {
        mapping.answers = Some(way);
        assert_eq!(briefly(&read_as(sheet, &mapping).unwrap())[0], first);
    }
    mapping.header_row = Some(0);
    assert_eq!(read_as(sheet.split_once('\n').unwrap().1, &mapping).unwrap().questions.len(), 2);
}

#[test]
fn places_are_counted_from_where_the_sheet_shows() {
    let file = |rows: &str| {
        read_as(
            format!("question,A,B,C,correct\n{rows}"),
            &FileMapping { skip_mistakes: true, ..FileMapping::default() },
        )
    };
    assert_eq!(
        briefly(&file("One?,x,y,z,0\nTwo?,x,y,z,2").unwrap()),
        ["One? | *x | y | z", "Two? | x | y | *z"]
    );
    assert_eq!(reasons(&file("One?,x,y,z,1\nTwo?,x,y,z,3").unwrap().doubts), []);
    assert_eq!(reasons(&file("One?,x,y,z,1\nTwo?,x,y,z,2").unwrap().doubts), [(2, "counted_from_one")]);
    assert_eq!(
        file("One?,x,y,z,0\nTwo?,x,y,z,2\nThree?,x,y,z,3\nFour?,x,y,z,3").unwrap_err().reason,
        "ambiguous_answer"
    );
}

#[test]
fn options_in_one_cell_are_not_taken_to_count_from_one() {
    assert_eq!(refusal("question,options,answer\nOne?,x|y|z,2"), ("ambiguous_answer", Some(2)));
    assert_eq!(
        answers("question,options,answer\nOne?,x|y|z,3\nTwo?,\"x, y\",1\nThree?,,false"),
        ["z", "x", "False"]
    );
}

#[test]
fn mistakes_and_doubts_are_left_out_when_asked() {
    let sheet = "question,answer,wrong 1,wrong 2,wrong 3\nMetres in a kilometre?,1,000,100,10\nSky?,,Red\n\
        Hundreds?,100,200,300\nHalf of 3000?,1,500,30,15\nQuoted?,\"1,000\",10,1\nEven?,2,3,5\nOdd?,3,2,4";
    let mut mapping = FileMapping { skip_mistakes: true, ..FileMapping::default() };
    assert_eq!(refusal(sheet), ("split_number", Some(2)));
    let left_out = read_as(sheet, &mapping).unwrap().left_out;
    assert_eq!(reasons(&left_out), [(2, "split_number"), (3, "no_right_answer"), (5, "split_number")]);
    mapping.keep_doubts = true;
    let file = read_as(sheet, &mapping).unwrap();
    assert_eq!(reasons(&file.doubts), [(2, "split_number"), (5, "split_number")]);
    assert_eq!(reasons(&file.left_out), [(3, "no_right_answer")]);
    mapping.skip_doubts = true;
    let file = read_as(sheet, &mapping).unwrap();
    assert_eq!((file.questions.len(), file.left_out.len(), file.doubts.len()), (4, 3, 0));
}

#[test]
fn options_that_will_not_be_shuffled_get_an_order_that_gives_nothing_away() {
    let file = read_questions(
        format!("{PLAIN}Flies?,Owl,None of the above,Cow\nFurry?,A y B,Gato,Perro").as_bytes(),
    )
    .unwrap();
    assert_eq!(briefly(&file), ["Flies? | Cow | *Owl | None of the above", "Furry? | Gato | Perro | *A y B"]);
    assert_eq!(reasons(&file.doubts), [(3, "letters_without_order")]);
}

#[test]
fn accents_that_read_badly_are_asked_about() {
    let saved = [(TextEncoding::Macintosh, b"Mi\x96o,Ja\x8En"), (TextEncoding::Dos, b"Mi\xA4o,Ja\x82n")];
    for (encoding, options) in saved {
        let sheet = [b"question,answer,wrong\nRiver?,", &options[..]].concat();
        assert_eq!(read_questions(&sheet).unwrap_err().reason, "unclear_encoding");
        let file =
            read_as(&sheet, &FileMapping { encoding: Some(encoding), ..FileMapping::default() }).unwrap();
        assert_eq!(briefly(&file), ["River? | *Miño | Jaén"]);
        let right = file.encodings.iter().filter(|it| it.sample == "Miño Jaén").map(|it| it.encoding);
        assert_eq!(Vec::from_iter(right), [encoding]);
    }
    let of_windows = "question,answer,wrong\n¿Quién ganó la Palme d’or—en 1.º—a 5 °C?,Él…,Nestlé® (£3; ½ kg)";
    let file = read_questions(&encoding_rs::WINDOWS_1252.encode(of_windows).0).unwrap();
    assert_eq!(briefly(&file), ["¿Quién ganó la Palme d’or—en 1.º—a 5 °C? | *Él… | Nestlé® (£3; ½ kg)"]);
    assert_eq!(read_questions("question,answer,wrong\nRiver?,Miño,Jaén".as_bytes()).unwrap().encodings, []);
}

//! Moodle's formats, OpenTriviaQA's and people's JSON.

use serde_json::json;
use tapete_domain::Language;
use tapete_protocol::{AnswerWay, FileMapping};

use super::{briefly, read_as, read_questions, reasons, refusal};

#[test]
fn gift_gives_its_choices_and_lists_the_rest() {
    let gift = r"// Unit 3
$CATEGORY: $course$/top/Sky//Sea

::one:: Which is red? {~Venus#Too pale =Mars#Rust ~Saturn}
::two::[html]<p>10<sup>2</sup> \= ?</p>{
  =x = 100

  ~a \{set\}
  ####Ten tens.
}

The Moon goes round the {=Earth ~Sun} each month.

Ice floats.{T#Think again}

Even? {~%50%2 ~%-100%3 ~%50%4}

Name a gas. {=neon =argon}

Pair them. {=a -> 1 =b -> 2}

How many? {#8:1}

Discuss. {}

Which? {~a ~b}";
    let file =
        read_as(gift, &FileMapping { language: Some(Language::Es), ..FileMapping::default() }).unwrap();
    let questions = [
        "Which is red? | Venus | *Mars | Saturn",
        "10² = ? | *x = 100 | a {set}",
        "The Moon goes round the _____ each month. | *Earth | Sun",
        "Ice floats. | *Verdadero | Falso",
        "Even? | *2 | 3 | *4",
    ];
    assert_eq!(briefly(&file), questions);
    let explained = Vec::from_iter(file.questions.iter().filter_map(|it| it.explanation.as_deref()));
    assert_eq!((explained, &*file.questions[0].category), (vec!["Rust", "Ten tens."], "Sky/Sea"));
    assert_eq!(reasons(&file.doubts), [(16, "several_needed")]);
    let left_out = [
        (18, "typed_answer"),
        (20, "matching"),
        (22, "typed_answer"),
        (24, "ungraded"),
        (26, "no_right_answer"),
    ];
    assert_eq!(reasons(&file.left_out), left_out);
}

#[test]
fn a_question_that_lacks_its_answer_takes_no_other_with_it() {
    let aiken = "1. Which is red,\nand cold?\nA. Venus\nB)Mars\nANSWER: B\n\nUnfinished?\nA. x\nB. y\n\n\
        A. Lincoln was a…\na) king\nb) president\nAnswer: b\nGap?\nA. x\nC. y\nANSWER: A\nLast?\nA. x\nB. y";
    let file = read_questions(aiken.as_bytes()).unwrap();
    assert_eq!(
        briefly(&file),
        ["Which is red, and cold? | Venus | *Mars", "A. Lincoln was a… | king | *president"]
    );
    assert_eq!(
        reasons(&file.left_out),
        [(7, "no_right_answer"), (15, "bad_question"), (19, "no_right_answer")]
    );

    let trivia =
        "\n#Q Go on:\nA B C\n^ D\nA E\nB D\n\n#Q Lost?\n^ z\nA x\nB y\n\n#Q One and one?\n^ 2\nA 2\nB 1\n";
    let file = read_questions(trivia.as_bytes()).unwrap();
    assert_eq!(briefly(&file), ["Go on: A B C | E | *D", "One and one? | *2 | 1"]);
    assert_eq!(reasons(&file.left_out), [(8, "no_right_answer")]);
}

#[test]
fn moodles_xml_gives_plain_text_and_its_pictures() {
    use base64::prelude::{BASE64_STANDARD, Engine};
    let picture = BASE64_STANDARD.encode(super::pictures::png(4, 2));
    let choices = r#"<answer fraction="0"><text>&lt;p&gt;CO&lt;sub&gt;2&lt;/sub&gt;&lt;/p&gt;</text></answer>
        <answer fraction="100"><text><![CDATA[<b>H</b>e &amp; Ne]]></text></answer>"#;
    let xml = format!(
        r#"<?xml version="1.0"?><quiz>
        <question type="category"><category><text>$course$/Gases</text></category></question>
        <question type="multichoice"><questiontext format="html">
          <text><![CDATA[<p>Is 1 < 2?</p><p>Noble?<img src="@@PLUGINFILE@@/a%20b.png" alt="A tube"></p>]]></text>
          <file name="a b.png" encoding="base64">{picture}</file></questiontext>
          <shuffleanswers>false</shuffleanswers>{choices}</question>
        <question type="shortanswer"><questiontext><text>Name one.</text></questiontext></question>
        <question type="truefalse"><questiontext><text>Neon burns.&lt;img src="http://localhost/x"&gt;</text></questiontext>
          <answer fraction="0"><text>true</text></answer><answer fraction="100"><text>false</text></answer></question>
        </quiz>"#
    );
    let file = read_questions(xml.as_bytes()).unwrap();
    assert_eq!(briefly(&file), ["Is 1 < 2? Noble? | CO₂ | *He & Ne", "Neon burns. | True | *False"]);
    let (first, picture) = (&file.questions[0], file.questions[0].picture.as_ref().unwrap());
    assert_eq!((&*first.category, first.keep_order, &*picture.description), ("Gases", true, "A tube"));
    assert_eq!(Vec::from_iter(file.pictures.keys()), [&picture.id]);
    assert_eq!(
        (reasons(&file.left_out), reasons(&file.doubts)),
        (vec![(2, "typed_answer")], vec![(3, "picture_left_out")])
    );
    assert_eq!(refusal(&xml[..xml.len() - 9]), ("bad_xml", None));
    assert_eq!(refusal("<quiz>".repeat(100_000)), ("bad_xml", None));
}

#[test]
fn json_reads_the_same_in_its_usual_shapes() {
    let options = json!(["Venus", "Mars"]);
    let shapes = [
        json!([{"question": "Red?", "options": options, "answer": "Mars"}]),
        json!({"quiz": {"q1": {"question": "Red?", "choices": options, "correct_index": 1}}}),
        json!({"preguntas": [{"pregunta": "Red?", "opciones": {"a": "Venus", "b": "Mars"}, "respuesta_correcta": "B"}]}),
        json!([{"text": "Red?", "answers": [{"text": "Venus"}, {"text": "Mars", "isCorrect": true}]}]),
        json!([{"question": "Red?", "A": "Venus", "B": "Mars", "answer": "B"}]),
        json!([{"q": "Red?", "option1": "Venus", "option2": "Mars", "ans": "option2"}]),
        json!([{"question": "Red?", "options": ["A) Venus", "B) Mars"], "answer": "B) Mars"}]),
        json!([{"question": {"text": "Red?"}, "options": options, "answers": ["Mars"]}]),
        json!([{"prompt": "Red?", "options": [{"id": 7, "text": "Venus"}, {"id": 9, "text": "Mars"}], "correctOptionId": 9}]),
        json!([{"question": "Red?", "answers": {"answer_a": "Venus", "answer_b": "Mars", "answer_c": null},
            "correct_answers": {"answer_a_correct": "false", "answer_b_correct": "true"}}]),
    ];
    for shape in shapes {
        let file = read_questions(shape.to_string().as_bytes());
        assert_eq!(file.map(|it| briefly(&it)), Ok(vec!["Red? | Venus | *Mars".into()]), "{shape}");
    }
}

#[test]
fn json_that_could_count_from_zero_or_one_is_asked_about() {
    let file = |name: &str, answers: [u8; 2]| {
        json!(answers.map(|it| json!({"question": format!("{it}?"), "options": ["x", "y", "z"], name: it})))
            .to_string()
    };
    let rights = |text: String, answers| {
        let file = read_as(text, &FileMapping { answers, skip_mistakes: true, ..FileMapping::default() });
        file.map(|it| String::from_iter(it.questions.iter().map(|it| it.answer())))
            .map_err(|fault| fault.reason)
    };
    assert_eq!(rights(file("answer", [1, 2]), None), Err("ambiguous_answer"));
    assert_eq!(rights(file("answer", [1, 2]), Some(AnswerWay::Index)), Ok("yz".into()));
    assert_eq!(rights(file("answer", [0, 2]), None), Ok("xz".into()));
    assert_eq!(rights(file("answer", [1, 3]), None), Ok("xz".into()));
    assert_eq!(rights(file("correctAnswer", [1, 2]), None), Ok("yz".into()));
    assert_eq!(rights(file("correctAnswer", [1, 3]), None), Err("ambiguous_answer"));
}

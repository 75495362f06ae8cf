//! What holds for any question file.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use tapete_domain::steers_screen;

use super::read_questions;

const FILES: [&str; 9] = [
    "$CATEGORY: a/b\n\n::t::[html]<p>Año<sup>2</sup> \\{x\\}</p>{=sí#ok ~%50%no ####por qué} fin\n\nSky?{T}",
    "1. ¿Año?\nA. 1492\nB) 1812\nANSWER: B\n",
    "#Q ¿Año?\n^ 1492\nA 1492\nB 1812\n",
    r#"<quiz><question type="multichoice"><questiontext><text><![CDATA[¿A<sub>ñ</sub>o? <img src="a" alt='b'>]]></text>
        </questiontext><answer fraction="100"><text>1</text></answer><answer><text>&lt;2</text></answer></question></quiz>"#,
    r#"{"a":[{"q":"¿Año?","choices":{"a":"x","b":"ñ"},"answer":["b"]},{"text":"T","answers":[{"text":1,"correct":true},2]}]}"#,
    "question,answer,wrong 1,wrong 2,difficulty\n\"One, two?\",Three,Four,Five,easy\nSky?,Blue,Red,Green,\n",
    "pregunta;A;B;C;correcta\r\n¿Año?;1492;1812;1936;B\r\n",
    r#"{"response_code":0,"results":[{"type":"boolean","difficulty":"easy","category":"Art",
        "question":"Is &quot;it&quot;?","correct_answer":"True","incorrect_answers":["False"]}]}"#,
    r#"[{"type":"bXVsdGlwbGU=","difficulty":"ZWFzeQ==","category":"QXJ0","question":"V2hvPw==",
        "correct_answer":"TWU=","incorrect_answers":["WW91"]}]"#,
];

/// Either every question can be shown and answered, or the refusal can.
fn check(bytes: &[u8]) -> Result<(), TestCaseError> {
    match read_questions(bytes) {
        Ok(file) => {
            prop_assert!(!file.questions.is_empty() && file.questions.iter().all(|it| it.check().is_ok()))
        }
        Err(fault) => prop_assert!(!fault.to_string().contains(steers_screen), "{fault:?}"),
    }
    Ok(())
}

#[test]
fn the_files_that_get_damaged_are_sound() {
    assert_eq!(FILES.map(|file| read_questions(file.as_bytes()).err()), [const { None }; FILES.len()]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 1_000, ..ProptestConfig::default() })]

    #[test]
    fn any_bytes_are_read_or_refused(bytes: Vec<u8>) {
        check(&bytes)?;
    }

    #[test]
    fn any_damage_is_read_or_refused(
        file in select(&FILES[..]),
        edits in prop::collection::vec((any::<Index>(), 0..6_usize, "[\",;\t\n<>/~\\\\ \\[\\]{}:%&#0-9A-Ca-c=ñ\u{1b}\u{202e}]{0,3}"), 1..4),
    ) {
        let mut bytes = file.as_bytes().to_vec();
        for (place, removed, inserted) in edits {
            let start = place.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + removed), inserted.bytes());
        }
        check(&bytes)?;
    }

    #[test]
    fn a_damaged_old_workbook_is_read_or_refused(edits in prop::collection::vec(any::<(Index, u8)>(), 1..8)) {
        let mut bytes = include_bytes!("quiz.xls").to_vec();
        for (place, byte) in edits {
            *place.get_mut(&mut bytes) = byte;
        }
        check(&bytes)?;
    }

    #[test]
    fn a_sheet_reads_back_however_it_was_saved(
        cells in prop::array::uniform3("[a-zñ][a-z,;|\"']{0,9}[a-z]"),
        separator in select(&[",", ";", "\t"][..]),
        line_end in select(&["\n", "\r\n"][..]),
        is_utf16: bool,
    ) {
        let [text, right, wrong] = [0, 1, 2].map(|place| format!("{} {place}", cells[place]));
        let row = |cells: [&str; 3]| cells.map(|cell| format!("\"{}\"", cell.replace('"', "\"\""))).join(separator);
        let sheet = [row(["question", "answer", "wrong 1"]), row([&text, &right, &wrong])].join(line_end);
        let utf16 = format!("\u{feff}{sheet}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let file = read_questions(&if is_utf16 { utf16 } else { sheet.into_bytes() }).unwrap();
        let read: Vec<_> = file.questions.iter().map(|it| (&*it.text, it.answer(), it.options.len())).collect();
        prop_assert_eq!(read, [(&*text, &*right, 2)]);
    }
}

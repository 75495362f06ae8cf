//! Moodle's XML, with the pictures that it carries.

use percent_encoding::percent_decode_str;
use sha2::{Digest, Sha256};
use tapete_application::quizzes::{QuestionFile, Source};
use tapete_protocol::{FileFault, FileMapping, FileUnit};

use super::entry::{Attached, Doubt, Entry, Unplayable, truth};
use super::gathering::{Mistakes, gather};
use super::html::Html;
use super::text::{excerpt, is_among};
use super::xml::Node;

pub(super) fn read(text: &str, Source { mapping, unpacked, .. }: Source) -> Result<QuestionFile, FileFault> {
    let document = Node::parse(text, unpacked)?;
    let not_moodle = || FileFault::new("no_questions", "this XML is not Moodle's: it has no <quiz>");
    let mut category = String::new();
    let entries = document.at(&["quiz"]).ok_or_else(not_moodle)?.all("question").filter_map(|question| {
        if question.attribute("type") == "category" {
            category = category_of(&question.at(&["category"]).map(Node::content).unwrap_or_default());
            return None;
        }
        Some(Entry { category: category.clone(), ..entry(question, mapping) })
    });
    gather((1..).zip(entries), FileUnit::Question, Mistakes::AreListed, mapping)
}

/// The last part of a path such as `$course$/top/Rivers`. A slash in a name is written twice.
pub(super) fn category_of(path: &str) -> String {
    let last = path.trim().replace("//", "\0").rsplit('/').next().unwrap_or_default().replace('\0', "/");
    if last.starts_with('$') || last == "top" { String::new() } else { excerpt(&last) }
}

/// What an element says in its `<text>`.
fn said(element: Option<&Node>) -> Html {
    let text = element.and_then(|it| it.at(&["text"])).map(Node::content).unwrap_or_default();
    let is_plain = element.is_some_and(|it| is_among("plain_text markdown", it.attribute("format")));
    if is_plain { Html { text, ..Html::default() } } else { Html::read(&text) }
}

fn entry(question: &Node, mapping: &FileMapping) -> Entry {
    let (kind, wording) = (question.attribute("type"), question.at(&["questiontext"]));
    let mut stem = said(wording);
    if stem.text.trim().is_empty() {
        stem.text = said(question.at(&["name"])).text;
    }
    if !is_among("multichoice multichoiceset oumultiresponse truefalse", kind) {
        return Entry::faulty(&stem.text, Unplayable::named(kind).unwrap_or(Unplayable::OtherKind).into());
    }
    let answers = Vec::from_iter(question.all("answer"));
    let options = Vec::from_iter(answers.iter().map(|&answer| said(Some(answer))));
    if options.iter().any(|option| !option.images.is_empty()) {
        return Entry::faulty(&stem.text, Unplayable::PicturesAsOptions.into());
    }
    let percents = Vec::from_iter(answers.iter().map(|it| it.attribute("fraction").parse().unwrap_or(0.0)));
    let right = percents.iter().position(|&percent| percent > 0.0);
    let mut explanation = said(question.at(&["generalfeedback"])).text;
    if explanation.trim().is_empty() {
        explanation = said(right.and_then(|place| answers[place].at(&["feedback"]))).text;
    }
    let picture = stem.images.first().zip(wording).and_then(|(image, wording)| attached(image, wording));
    let has_older_picture = question.at(&["image"]).is_some_and(|it| !it.content().trim().is_empty());
    let lacks_some = has_older_picture || stem.images.len() > usize::from(picture.is_some());
    let mut doubts = Vec::from_iter(stem.doubts().chain(options.iter().flat_map(Html::doubts)));
    doubts.extend(lacks_some.then_some(Doubt::PictureLeftOut));
    doubts.extend(is_among("multichoiceset oumultiresponse", kind).then_some(Doubt::SeveralNeeded));
    let shuffles = question.at(&["shuffleanswers"]).map(Node::content);
    let keep_order = shuffles.is_some_and(|it| is_among("false 0", it.trim()));
    let entry = Entry { text: stem.text, explanation, picture, doubts, keep_order, ..Entry::default() };
    match right.and_then(|place| truth(&options[place].text)).filter(|_| kind == "truefalse") {
        Some((is_true, language)) => entry.true_or_false(is_true, language.or(mapping.language)),
        None => {
            Entry { options: options.into_iter().map(|it| it.text).collect(), ..entry }.with_shares(&percents)
        }
    }
}

/// A picture is in a `<file>` beside the text, or in its own address. One that is only linked is never fetched.
fn attached((address, description): &(String, String), wording: &Node) -> Option<Attached> {
    let base64 = match address.strip_prefix("data:") {
        Some(data) => data.split_once(";base64,")?.1.to_owned(),
        None => {
            let path = address.strip_prefix("@@PLUGINFILE@@")?.split('?').next()?;
            let name = percent_decode_str(path.rsplit('/').next()?).decode_utf8_lossy();
            wording.all("file").find(|file| file.attribute("name") == name)?.content()
        }
    };
    Some(Attached {
        id: hex::encode(Sha256::digest(&base64)),
        description: description.clone(),
        base64: Some(base64),
    })
}

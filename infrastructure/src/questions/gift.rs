//! Moodle's GIFT: `::title:: question {=right ~wrong #feedback ####explanation}`, with a blank line after each.

use tapete_application::quizzes::QuestionFile;
use tapete_protocol::{FileFault, FileMapping, FileUnit};

use super::entry::{Doubt, Entry, Unplayable};
use super::gathering::{Mistakes, gather};
use super::html::Html;
use super::moodle::category_of;
use super::text::{is_among, without_entities};

/// What stands for the answer in the middle of a sentence.
const GAP: &str = "_____";

pub(super) fn is_one(text: &str) -> bool {
    let opens_answers = |rest: &str| {
        let rest = rest.trim_start();
        rest.starts_with(['=', '~', '#']) || rest.split(['}', '#']).next().and_then(truth).is_some()
    };
    text.split('{').skip(1).any(opens_answers)
}

fn truth(answers: &str) -> Option<bool> {
    let word = answers.trim().get(..answers.trim().len().min(10))?.to_ascii_lowercase();
    is_among("t true f false", &word).then(|| word.starts_with('t'))
}

pub(super) fn read(text: &str, mapping: &FileMapping) -> Result<QuestionFile, FileFault> {
    let (mut category, mut block, mut first, mut is_open) = (String::new(), String::new(), 0, false);
    let mut has_answers = false;
    let lines = (1..).zip(text.lines().map(str::trim).chain(["", "::"]));
    let entries = lines.filter(|(_, line)| !line.starts_with("//")).filter_map(|(number, line)| {
        // People leave blank lines among the answers, and none before the next title.
        let path = line.strip_prefix("$CATEGORY:");
        let ends = (line.is_empty() && !is_open) || path.is_some() || (line.starts_with("::") && has_answers);
        let ended = (ends && !block.is_empty()).then(|| {
            let block = std::mem::take(&mut block);
            let entry = entry(&block, mapping).unwrap_or_else(|fault| Entry::faulty(&stem(&block), fault));
            (is_open, has_answers) = (false, false);
            (first, Entry { category: category.clone(), ..entry })
        });
        if let Some(path) = path {
            category = category_of(path);
        } else if !line.is_empty() {
            first = if block.is_empty() { number } else { first };
            block.extend([line, "\n"]);
            is_open = marks(line, "{}").last().map_or(is_open, |(_, brace)| brace == '{');
            has_answers |= marks(line, "{").next().is_some();
        }
        ended
    });
    gather(entries, FileUnit::Line, Mistakes::AreListed, mapping)
}

/// Where these characters stand with no backslash before them.
fn marks<'a>(text: &'a str, wanted: &'a str) -> impl Iterator<Item = (usize, char)> + 'a {
    let mut is_escaped = false;
    text.char_indices().filter(move |&(_, c)| {
        let counts = !is_escaped;
        is_escaped = counts && c == '\\';
        counts && wanted.contains(c)
    })
}

fn split_at<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    let (at, _) = marks(text, &mark[..1]).find(|&(at, _)| text[at..].starts_with(mark))?;
    Some((&text[..at], &text[at + mark.len()..]))
}

/// The title, and the rest.
fn titled(block: &str) -> (&str, &str) {
    block.strip_prefix("::").and_then(|rest| split_at(rest, "::")).unwrap_or(("", block))
}

/// What a question that is left out is known by.
fn stem(block: &str) -> String {
    let (title, rest) = titled(block);
    let before = split_at(rest, "{").map_or(rest, |(before, _)| before);
    plain(if before.trim().is_empty() { title } else { before }, false).text
}

/// Without its escapes, and without its tags if it is marked as HTML.
fn plain(typed: &str, is_html: bool) -> Html {
    let typed = typed.trim_start();
    let format = ["[html]", "[moodle]", "[plain]", "[markdown]"].into_iter().find(|it| typed.starts_with(it));
    let (mut text, mut chars) = (String::new(), typed[format.map_or(0, str::len)..].chars().peekable());
    while let Some(c) = chars.next() {
        let escaped = chars.next_if(|next| c == '\\' && "~=#{}:\\n".contains(*next));
        text.push(escaped.map_or(c, |it| if it == 'n' { ' ' } else { it }));
    }
    if format.map_or(is_html || text.contains("</"), |it| it == "[html]" || it == "[moodle]") {
        Html::read(&text)
    } else {
        Html { text: without_entities(&text), ..Html::default() }
    }
}

fn entry(block: &str, mapping: &FileMapping) -> Result<Entry, FileFault> {
    let (title, rest) = titled(block);
    let (before, rest) = split_at(rest, "{").ok_or(Unplayable::Ungraded)?;
    let (answers, after) = split_at(rest, "}")
        .ok_or_else(|| FileFault::new("open_brace", "the { that opens its answers is not closed"))?;
    if split_at(after, "{").is_some() {
        return Err(FileFault::new(
            "two_questions",
            "it has two sets of answers; leave a blank line between questions",
        ));
    }
    let is_html = before.trim_start().starts_with("[html]");
    let has_gap = !plain(after, is_html).text.trim().is_empty();
    let typed = if has_gap { format!("{before}{GAP}{after}") } else { before.into() };
    let question = plain(if typed.trim().is_empty() { title } else { &typed }, false);
    let (answers, explanation) = split_at(answers, "####").unwrap_or((answers, ""));
    let mut entry = Entry {
        doubts: question.doubts().chain(question.images.first().map(|_| Doubt::PictureLeftOut)).collect(),
        text: question.text,
        explanation: plain(explanation, is_html).text,
        ..Entry::default()
    };
    let answers = answers.trim();
    if let Some(is_true) = truth(split_at(answers, "#").map_or(answers, |(word, _)| word)) {
        return Ok(entry.true_or_false(is_true, mapping.language));
    }
    let starts = option_starts(answers);
    if answers.starts_with('#') || !starts.iter().any(|&(_, mark)| mark == '~') {
        return Err(match answers {
            "" => Unplayable::Ungraded.into(),
            _ if answers.contains("->") => Unplayable::Matching.into(),
            _ => Unplayable::TypedAnswer.into(),
        });
    }
    let ends = starts.iter().skip(1).map(|&(at, _)| at).chain([answers.len()]);
    let mut percents = Vec::new();
    for (&(start, mark), end) in starts.iter().zip(ends) {
        let typed = answers[start + 1..end].trim_start();
        let weighted = typed.strip_prefix('%').and_then(|it| it.split_once('%'));
        let weighted =
            weighted.and_then(|(percent, rest)| Some((percent.replace(',', ".").parse().ok()?, rest)));
        let (percent, typed) = weighted.unwrap_or((if mark == '=' { 100.0 } else { 0.0 }, typed));
        let (option, feedback) = split_at(typed, "#").unwrap_or((typed, ""));
        let option = plain(option, is_html);
        if !option.images.is_empty() {
            return Err(Unplayable::PicturesAsOptions.into());
        }
        if percent > 0.0 && entry.explanation.trim().is_empty() {
            entry.explanation = plain(feedback, is_html).text;
        }
        entry.options.push(option.text);
        percents.push(percent);
    }
    Ok(entry.with_shares(&percents))
}

/// Where every answer has a line, an `=` within one is part of its text, though its author did not escape it.
fn option_starts(answers: &str) -> Vec<(usize, char)> {
    let all = Vec::from_iter(marks(answers, "=~"));
    let opens_a_line = |&(at, _): &(usize, char)| at == 0 || answers[..at].ends_with('\n');
    let by_line = Vec::from_iter(all.iter().copied().filter(opens_a_line));
    let are_by_line = all.iter().all(|it| it.1 == '=' || opens_a_line(it));
    let has_right = by_line.iter().any(|&(at, mark)| mark == '=' || answers[at + 1..].starts_with('%'));
    if are_by_line && has_right && by_line.len() > 1 { by_line } else { all }
}

//! What `tapete questions` prints.

use tapete_domain::Language;
use tapete_domain::questions::Question;
use tapete_protocol::{Bank, BankImport, EncodingSample, FileFault, FileLayout};

/// Of those that raise no doubt, once they are stored.
const SHOWN: usize = 3;

pub(super) fn report(import: &BankImport) -> String {
    let BankImport { bank, added, repeats, doubts, .. } = import;
    let outcome = match (added, import.dry_run) {
        (0, _) => "nothing to add".to_owned(),
        (_, true) => format!("would be bank {} ({})", bank.id, reach(bank)),
        (_, false) => format!("added as bank {} ({})", bank.id, reach(bank)),
    };
    let mut lines = vec![format!("{} read, {added} new; {outcome}", bank.size)];
    lines.extend((*repeats > 0).then(|| format!("  repeats left out: {repeats}")));
    lines.extend(import.ignored_columns.iter().map(|heading| format!("  column left out: {heading:?}")));
    lines.extend(import.ignored_sheets.iter().map(|name| format!("  sheet left out: {name:?}; see --sheet")));
    lines.extend(import.ignored_pictures.then(|| "  pictures left out: add them in the editor".into()));
    lines.extend(import.left_out.iter().map(|remark| format!("  left out: {remark} ({:?})", remark.text)));
    lines.extend(
        import.encodings.first().map(|_| "  the file does not say its encoding; check its accents:".into()),
    );
    lines.extend(import.encodings.iter().map(spelling));
    let doubtful = doubts.last().and_then(|it| it.place).map_or(0, |last| last + 1);
    let (shown, mut doubts) =
        (if import.dry_run { usize::MAX } else { doubtful + SHOWN }, doubts.iter().peekable());
    for (place, question) in import.preview.iter().enumerate().take(shown).filter(|_| *added > 0) {
        lines.extend(
            std::iter::from_fn(|| doubts.next_if(|it| it.place == Some(place)))
                .map(|it| format!("  check {it}")),
        );
        lines.extend(preview(question));
    }
    lines.join("\n") + "\n"
}

fn spelling(EncodingSample { encoding, sample, used }: &EncodingSample) -> String {
    format!("    --encoding {:9}  {sample}{}", encoding.as_str(), if *used { "  (guessed)" } else { "" })
}

fn preview(question: &Question) -> [String; 2] {
    let options = |are_right: bool| {
        let some = (0..)
            .zip(&question.options)
            .filter(|(place, _)| question.rights().any(|it| it == *place) == are_right);
        Vec::from_iter(some.map(|(_, option)| option.as_str())).join(" | ")
    };
    let notes = [
        question.seconds.map(|seconds| format!("   {seconds} s")),
        question.picture.as_ref().map(|_| "   picture".into()),
        question.keeps_order().then(|| "   in order".into()),
    ];
    let notes = String::from_iter(notes.into_iter().flatten());
    [
        format!("  [{}] {}", question.category, question.text),
        format!("      right: {}   wrong: {}{notes}", options(true), options(false)),
    ]
}

/// The cause in the command line's terms, with a sheet's columns where the operator has to name them.
pub(super) fn advice(fault: &FileFault, layout: Option<FileLayout>, has_others: bool) -> String {
    let as_flag = |text: String, name: &str| {
        text.replace(&format!("`{name}`"), &format!("--{}", name.replace('_', "-")))
    };
    let flags = ["columns", "header_row", "answers", "encoding", "skip_doubts", "keep_doubts"];
    let mut lines = vec![flags.into_iter().fold(fault.to_string(), as_flag)];
    match (fault.reason, layout) {
        ("no_header" | "bad_header" | "bad_labels", Some(layout)) if !layout.columns.is_empty() => {
            lines.extend(
                (1..).zip(&layout.sheets).map(|(number, name)| format!("  --sheet {number}: {name:?}")),
            );
            lines.push(format!("With --header-row {}, the columns are:", layout.header_row));
            lines.extend(
                layout.columns.iter().map(|it| {
                    format!("  {:11} {:?}: {}", it.role.as_str(), it.heading, it.samples.join(" | "))
                }),
            );
        }
        ("unclear_encoding", Some(layout)) => lines.extend(layout.encodings.iter().map(spelling)),
        _ => {
            lines.extend(has_others.then(|| "With --skip-mistakes, the other questions are imported.".into()))
        }
    }
    lines.join("\n")
}

fn reach(bank: &Bank) -> String {
    match bank.owner_id {
        Some(owner) => format!("player {owner}"),
        None => format!("general pool, {}", bank.language.map_or("es and en", Language::as_str)),
    }
}

pub(super) fn listing(banks: &[Bank]) -> String {
    if banks.is_empty() {
        return "No bank has been imported.\n".into();
    }
    let row =
        |id: &str, size: &str, reach: &str, name: &str| format!("{id:12}  {size:>9}  {reach:23}  {name}\n");
    let rows =
        banks.iter().map(|bank| row(&bank.id.to_string(), &bank.size.to_string(), &reach(bank), &bank.name));
    [row("ID", "QUESTIONS", "WHOSE", "NAME")].into_iter().chain(rows).collect()
}

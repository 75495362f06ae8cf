//! `tapete verify`: finds a replay, has it audited, and says what came of that.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use crossterm::style::Stylize;
use serde_json::Value;
use tapete_domain::matches::{Audit, Flaw, Gap, Replay};
use tapete_protocol::ProblemCode;
use tokio::runtime::Handle;

use super::source::{self, Address};
use crate::paint::{Line, spans};
use crate::session::{Flow, Session, Stop};
use crate::words::{Words, say};
use crate::{Host, Launch};

/// A replay to check, and what its reader saw before play.
#[derive(Debug)]
pub struct Inquiry {
    /// A file, a match's code or link, or its replay's address.
    pub source: String,
    pub commitment: Option<String>,
    /// Whose language to speak, and whose token may read a private replay.
    pub profile: String,
}

/// What `tapete verify` makes of a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Verified,
    /// Nothing is wrong, but some of its chance could not be checked.
    Partial,
    Rejected,
}

/// Prints the report. The rules are not this crate's, so `audit` brings them.
pub fn verify(
    inquiry: &Inquiry,
    audit: impl FnOnce(&Replay) -> Result<Audit, Flaw>,
    host: &mut dyn Host,
    runtime: Handle,
) -> Result<Finding> {
    let profile = inquiry.profile.clone();
    let launch = Launch { invitation: None, server: None, profile, ascii: false, plain: true };
    let mut session = Session::new(&launch, host, runtime)?;
    let (words, look) = (session.words.clone(), session.look());
    let loaded = load(&mut session, &inquiry.source);
    session.report_remarks();
    let replay = loaded
        .and_then(|json| source::read(&json, &words).map_err(|why| anyhow!(why)))
        .map_err(|error| anyhow!(look.text(format!("{}: {error:#}", inquiry.source))))?;

    if replay.sealed_until.is_some() {
        bail!(say!(words, "daily-sealed"));
    }
    let seen = inquiry.commitment.as_deref().map(str::trim);
    let (finding, lines) = match audit(&replay) {
        _ if seen.is_some_and(|seen| !seen.eq_ignore_ascii_case(&replay.fairness.commitment)) => {
            rejection(say!(words, "verify-other-commitment"), &words)
        }
        Ok(audit) => approval(&replay, &audit, seen.is_some(), &words),
        Err(flaw) => rejection(explain(flaw, &words), &words),
    };
    let names = words.seat_names(&replay.seats, |_| true);
    words.scripts.note_replay(&replay);
    let file = replay.setup.script().and_then(|options| options.hash);
    let file = file.map(|hash| say!(words, "script-verify-file", hash = hash.to_string()));
    let heading = [
        format!("{} · {} · {}", words.game_name(&replay.setup), replay.id, words.list(&names)),
        say!(words, "verify-commitment", hash = replay.fairness.commitment.as_str()),
    ];
    let entropy =
        replay.fairness.entropy.iter().map(|text| say!(words, "verify-entropy", text = text.as_str()));
    let heading = heading.into_iter().chain(file).chain(entropy).chain([String::new()]).map(Line::from);
    match heading.chain(lines).try_for_each(|line| look.print(line)) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(finding),
    }
}

fn load(session: &mut Session, source: &str) -> Result<Value> {
    let words = session.words.clone();
    let Some(address) = Address::read(source).filter(|_| !Path::new(source).exists()) else {
        let bytes = std::fs::read(source).context(say!(words, "verify-no-source"))?;
        return serde_json::from_slice(&bytes)
            .map_err(|error| anyhow!(say!(words, "verify-no-replay", detail = error.to_string())));
    };
    match download(session, &address) {
        Ok(json) => Ok(json),
        Err(Stop::Failed(failure)) if failure.is(ProblemCode::WrongStatus) => {
            bail!(say!(words, "replay-unfinished"))
        }
        Err(Stop::Failed(failure)) if failure.has_reason("sealed") => bail!(say!(words, "daily-sealed")),
        Err(Stop::Failed(failure)) if failure.is(ProblemCode::Forbidden) => {
            bail!(say!(words, "replay-private"))
        }
        Err(Stop::Failed(failure)) if failure.is(ProblemCode::Unauthorized) => {
            bail!(say!(words, "refused-invitation_needed"))
        }
        Err(Stop::Failed(failure)) => bail!(failure.explain(&words, None)),
        Err(Stop::Fatal(error)) => Err(error),
        Err(Stop::Back | Stop::Interrupted) => bail!(say!(words, "connection-failed")),
    }
}

/// As a spectator, unless the server is closed, or the replay is only for the owner of its questions.
fn download(session: &mut Session, address: &Address) -> Flow<Value> {
    session.connect(address.of.server.clone().or(session.profile.settings.server.clone()).as_deref())?;
    let fetch = |token: Option<&str>| {
        session.client.wait(source::fetch(&session.client.bearing(token), address.of.id, address.limit))
    };
    let refusal = match fetch(None) {
        Err(failure) if failure.is(ProblemCode::Forbidden) || failure.is(ProblemCode::Unauthorized) => {
            failure
        }
        fetched => return Ok(fetched?),
    };
    for credential in
        session.profile.keyring.read()?.credentials.iter().filter(|it| it.may_go_to(&session.issuer))
    {
        match fetch(Some(&credential.token)) {
            Err(failure) if failure.is(ProblemCode::Forbidden) || failure.is(ProblemCode::Unauthorized) => {}
            fetched => return Ok(fetched?),
        }
    }
    Err(refusal.into())
}

fn explain(flaw: Flaw, words: &Words) -> String {
    match flaw {
        Flaw::Seed => say!(words, "verify-other-seed"),
        Flaw::Differs { path, found, expected } => {
            say!(words, "verify-differs", path = path, found = found, expected = expected)
        }
        Flaw::Impossible { path, why } => say!(words, "verify-impossible", path = path, why = why),
    }
}

fn rejection(why: String, words: &Words) -> (Finding, Vec<Line>) {
    (Finding::Rejected, vec![why.into(), say!(words, "verify-rejected").red().bold().into()])
}

fn approval(
    replay: &Replay,
    audit: &Audit,
    is_commitment_known: bool,
    words: &Words,
) -> (Finding, Vec<Line>) {
    let game = replay.setup.game();
    let (was_played, has_chance) = (audit.steps > 0, !audit.draws.is_empty());
    let is_agreed = replay.result.reason == "agreed";
    let when = |is_so: bool, id: &str| is_so.then(|| say!(words, id));

    let draws = audit.draws.iter().filter(|_| audit.gap.is_none());
    let checked = [when(is_commitment_known, "verify-seen"), when(true, "verify-seed")]
        .into_iter()
        .chain(
            draws.map(|(what, &count)| Some(say!(words, format!("{game}-verified-{what}"), count = count))),
        )
        .chain([
            when(was_played && !has_chance, "verify-no-chance"),
            was_played.then(|| say!(words, "verify-steps", count = audit.steps)),
            when(audit.result_follows, "verify-result"),
        ]);
    let gap = audit.gap.map(|gap| match gap {
        Gap::Scheme => say!(words, "verify-gap-scheme", scheme = replay.fairness.scheme.as_str()),
        Gap::Rules { ours } => say!(words, "verify-gap-rules", theirs = replay.rules_version, ours = ours),
        Gap::Content => say!(words, format!("{game}-unverified")),
    });
    let unchecked = [
        gap,
        when(!is_commitment_known, "verify-unseen"),
        when(has_chance && replay.fairness.entropy.is_empty() && !replay.practice, "verify-no-entropy"),
        when(has_chance && replay.practice, "verify-practice"),
        when(was_played && !audit.result_follows, if is_agreed { "verify-agreed" } else { "verify-forfeit" }),
        when(true, "verify-never"),
    ];
    let (finding, verdict) = match audit.gap {
        None => (Finding::Verified, say!(words, "verify-verified").green()),
        Some(_) => (Finding::Partial, say!(words, "verify-partial").yellow()),
    };

    let mut lines = vec![Line::from(say!(words, "verify-checked"))];
    lines.extend(checked.flatten().map(|text| spans!["  ✓ ", text]));
    lines.push(say!(words, "verify-unchecked").into());
    lines.extend(unchecked.into_iter().flatten().map(|text| spans!["  - ", text]));
    lines.extend([Line::default(), verdict.bold().into()]);
    (finding, lines)
}

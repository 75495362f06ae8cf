//! `tapete verify`.

use std::process::ExitCode;
use std::time::Duration;

use tapete_domain::games::script::{Limits, Program, Scope, Source};
use tapete_domain::matches::{Audit, Flaw, Replay};
use tapete_infrastructure::shipped_content;
use tapete_terminal::{Finding, Inquiry};
use tokio::runtime::Runtime;

use crate::play::ThisComputer;
use crate::settings::{Flags, Settings};

/// 2 is clap's, for a mistake in the arguments.
const PARTLY_VERIFIED: u8 = 3;

#[derive(clap::Args)]
#[command(
    after_help = "Exit status: 0 verified; 1 rejected or unreadable; 3 nothing is wrong, but some of the \
                        chance could not be checked."
)]
pub(crate) struct VerifyFlags {
    /// A saved replay, a match's link or code, or the address of its replay
    #[arg(value_name = "FILE or URL")]
    source: String,
    /// The fingerprint that the match showed before play, which the replay must have too
    #[arg(long, value_name = "HEX")]
    commitment: Option<String>,
    /// Whose language to use, and whose token where a replay is only for the owner of its questions
    #[arg(long, value_name = "NAME", default_value = "default")]
    profile: String,
}

pub(crate) fn run(VerifyFlags { source, commitment, profile }: VerifyFlags) -> anyhow::Result<ExitCode> {
    let runtime = Runtime::new()?;
    let mut computer = ThisComputer::new(Settings::load(&Flags::default())?, runtime.handle().clone());
    let finding = tapete_terminal::verify(
        &Inquiry { source, commitment, profile },
        audit,
        &mut computer,
        runtime.handle().clone(),
    );
    computer.stop()?;
    Ok(match finding? {
        Finding::Verified => ExitCode::SUCCESS,
        Finding::Partial => PARTLY_VERIFIED.into(),
        Finding::Rejected => ExitCode::FAILURE,
    })
}

/// A scripted game's replay is refereed by the file that it carries, whose hash its setup must have.
fn audit(replay: &Replay) -> Result<Audit, Flaw> {
    // Its server may have had higher limits than the usual.
    let (bytes, time) = (16 << 20, Duration::from_secs(10));
    let limits = Limits {
        file_bytes: bytes,
        state_bytes: bytes,
        scene_bytes: bytes,
        time,
        heap_bytes: 512 << 20,
        ..Limits::USUAL
    };
    let mut content = shipped_content();
    if let Some(file) = &replay.script {
        let program = Program::load(Source::new(&file.source), crate::store::sandbox(), limits)
            .map_err(|fault| Flaw::Impossible { path: "script.source".into(), why: fault.to_string() })?;
        content = content.with_program(program.within(Scope::Match(replay.id)));
    }
    replay.audit(&content)
}

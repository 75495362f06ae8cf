//! The real binary, for tests that use it from outside.

// Each test binary uses its own part of this.
#![allow(dead_code)]

pub(crate) mod client;
#[path = "../../infrastructure/tests/stores/mongod.rs"]
pub(crate) mod mongod;
pub(crate) mod wire;

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;

use tempfile::TempDir;

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_tapete");

/// The binary, or the one in `$TAPETE_BIN`, in a working folder and an environment that hold no settings.
pub(crate) fn tapete(folder: &Path) -> Command {
    let mut command = Command::new(std::env::var("TAPETE_BIN").unwrap_or(BINARY.into()));
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("TAPETE_")) {
        command.env_remove(name);
    }
    command.current_dir(folder).env("TAPETE_DATA_DIR", folder).stdin(Stdio::null());
    command
}

/// What the command prints, or its complaint.
pub(crate) fn printed(command: &mut Command) -> Result<String, String> {
    let (output, text) = (command.output().unwrap(), |bytes| String::from_utf8(bytes).unwrap());
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

/// A server on a free loopback port, with a data folder of its own. It is killed when dropped.
pub(crate) struct Server {
    /// With no slash at the end.
    pub url: String,
    pub folder: TempDir,
    flags: Vec<String>,
    pub process: Child,
}

impl Server {
    pub(crate) fn start() -> Self {
        Self::with_flags(&[])
    }

    pub(crate) fn with_flags(flags: &[&str]) -> Self {
        Self::configured("", flags)
    }

    /// With these lines in its `server.properties`.
    pub(crate) fn with_settings(lines: &str) -> Self {
        Self::configured(lines, &[])
    }

    pub(crate) fn configured(lines: &str, flags: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        if !lines.is_empty() {
            std::fs::write(folder.path().join("server.properties"), lines).unwrap();
        }
        Self::in_folder(folder, flags)
    }

    pub(crate) fn in_folder(folder: TempDir, flags: &[&str]) -> Self {
        let flags: Vec<_> = flags.iter().map(ToString::to_string).collect();
        let (process, url) = launch(folder.path(), "0", &flags, Stdio::inherit());
        Self { url, folder, flags, process }
    }

    /// With the lines that it logs at this level.
    pub(crate) fn logging(level: &str) -> (Self, mpsc::Receiver<String>) {
        let (folder, flags) = (TempDir::new().unwrap(), vec![format!("--log-level={level}")]);
        let (mut process, url) = launch(folder.path(), "0", &flags, Stdio::piped());
        let (log, (sender, lines)) = (BufReader::new(process.stderr.take().unwrap()), mpsc::channel());
        std::thread::spawn(move || log.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        (Self { url, folder, flags, process }, lines)
    }

    pub(crate) fn port(&self) -> &str {
        self.url.rsplit(':').next().unwrap()
    }

    /// The processes that run its scripts. Only Linux tells.
    pub(crate) fn workers(&self) -> Vec<u32> {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.process.id())).unwrap();
        let children =
            threads.filter_map(|it| std::fs::read_to_string(it.ok()?.path().join("children")).ok());
        String::from_iter(children).split_whitespace().map(|id| id.parse().unwrap()).collect()
    }

    /// With SIGKILL, so that it has no chance to save anything.
    pub(crate) fn kill(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }

    /// Kills it if it runs, and starts it again on the same port and data.
    pub(crate) fn restart(&mut self) {
        self.kill();
        self.process = launch(self.folder.path(), self.port(), &self.flags, Stdio::inherit()).0;
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

fn launch(folder: &Path, port: &str, flags: &[String], log: Stdio) -> (Child, String) {
    let mut process = tapete(folder)
        .args(["serve", "--port", port])
        .args(flags)
        .stdout(Stdio::piped())
        .stderr(log)
        .spawn()
        .unwrap();
    let mut greeting = String::new();
    BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut greeting).unwrap();
    let url = greeting
        .split_whitespace()
        .find(|word| word.starts_with("http://"))
        .expect("the server did not start");
    (process, url.to_owned())
}

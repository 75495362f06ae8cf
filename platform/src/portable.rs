//! For Windows. `unix.rs` says what each item is for. Files take their folder's permissions, and a user's own
//! folders are private already.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket};
use tokio::signal::windows::{ctrl_c, ctrl_close};

pub fn create_private_file(path: &Path) -> io::Result<()> {
    File::create_new(path).map(drop)
}

pub fn make_private(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn create_private_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

/// A folder cannot be opened as a file.
pub fn sync_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

/// A file that is open cannot be replaced.
pub fn file_identity(_: &Metadata) -> u64 {
    0
}

pub fn dropped_path(typed: &str) -> String {
    typed.into()
}

pub fn most_open_files() -> Option<u64> {
    None
}

/// The option would let two servers share the port.
pub fn reuse_address(_: &TcpSocket) -> io::Result<()> {
    Ok(())
}

pub fn bound_sending(_: &TcpListener, _: Duration) {}

pub fn process_usage() -> Option<(f64, u64)> {
    None
}

/// The system's own libraries look for `SystemRoot`.
pub fn bare_command(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.env_clear().envs(std::env::var_os("SystemRoot").map(|root| ("SystemRoot", root)));
    command
}

pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let (mut interrupt, mut close) = (ctrl_c()?, ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = close.recv() => {}
        }
    })
}

pub async fn told_to_stop() -> io::Result<i32> {
    let (mut interrupt, mut close) = (ctrl_c()?, ctrl_close()?);
    tokio::select! {
        _ = interrupt.recv() => Ok(130),
        _ = close.recv() => Ok(129),
    }
}

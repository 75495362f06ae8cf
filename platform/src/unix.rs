use std::fs::{self, DirBuilder, File, Metadata, Permissions};
use std::io::{self, IsTerminal};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use tokio::net::TcpSocket;
use tokio::signal::unix::{SignalKind, signal};

/// It fails if the file exists.
pub fn create_private_file(path: &Path) -> io::Result<()> {
    File::options().mode(0o600).write(true).create_new(true).open(path).map(drop)
}

pub fn make_private(path: &Path) -> io::Result<()> {
    fs::set_permissions(path, Permissions::from_mode(0o600))
}

/// The store holds every running match's seed, so other users of the machine are kept out.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    DirBuilder::new().mode(0o700).recursive(true).create(path)
}

/// Makes a file's new name last.
pub fn sync_folder(path: &Path) -> io::Result<()> {
    File::open(path)?.sync_all()
}

/// It changes when another file takes this one's name.
pub fn file_identity(file: &Metadata) -> u64 {
    file.ino()
}

/// A terminal escapes the spaces of a file that is dropped on it.
pub fn dropped_path(typed: &str) -> String {
    typed.replace("\\ ", " ")
}

/// Raises the process's limit as far as it may. `None` where there is none.
pub fn most_open_files() -> Option<u64> {
    rlimit::increase_nofile_limit(u64::MAX).ok()
}

/// Lets a restart take the port at once.
pub fn reuse_address(socket: &TcpSocket) -> io::Result<()> {
    socket.set_reuseaddr(true)
}

/// Connections inherit these. Linux would otherwise queue megabytes of stale views for a slow reader, and take a
/// quarter of an hour to give up on a link that has died.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
pub fn bound_sending(listener: &tokio::net::TcpListener, send_time: Duration) {
    let socket = socket2::SockRef::from(listener);
    #[cfg(target_os = "linux")]
    drop((socket.set_tcp_notsent_lowat(32 << 10), socket.set_tcp_user_timeout(Some(send_time))));
}

/// This process's CPU seconds and resident bytes. `None` where there is no Linux `/proc`.
pub fn process_usage() -> Option<(f64, u64)> {
    const TICKS_IN_A_SECOND: f64 = 100.0;
    let (stat, status) =
        (fs::read_to_string("/proc/self/stat").ok()?, fs::read_to_string("/proc/self/status").ok()?);
    let times = stat.rsplit(')').next()?.split_whitespace().skip(11).take(2);
    let ticks: f64 = times.map(|ticks| ticks.parse::<f64>().ok()).sum::<Option<_>>()?;
    let kib: u64 = status.split_once("VmRSS:")?.1.split_whitespace().next()?.parse().ok()?;
    Some((ticks / TICKS_IN_A_SECOND, kib * 1024))
}

/// For a child that must learn nothing from the environment.
pub fn bare_command(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.env_clear();
    command
}

/// Ctrl-C or SIGTERM, for a server.
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    // SIGXFSZ. Once it is handled, a file-size limit fails a write, as a full disk does, and kills nothing.
    drop(signal(SignalKind::from_raw(25))?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

/// For a program in a terminal, which may also be closed. Gives the exit status that shells expect of the signal.
pub async fn told_to_stop() -> io::Result<i32> {
    let mut terminate = signal(SignalKind::terminate())?;
    // Listening would undo `nohup`, which leaves no terminal.
    let has_terminal = io::stdin().is_terminal() || io::stdout().is_terminal();
    let mut hang_up = has_terminal.then(|| signal(SignalKind::hangup())).transpose()?;
    tokio::select! {
        interrupt = tokio::signal::ctrl_c() => interrupt.map(|()| 130),
        _ = terminate.recv() => Ok(143),
        Some(()) = async { hang_up.as_mut()?.recv().await } => Ok(129),
    }
}

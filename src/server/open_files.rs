//! Each connection is an open file, and most systems start a process with room for about a thousand.

/// For the store, the logs and requests that are no stream.
const RESERVE: usize = 256;

/// Raises the process's limit as far as it may, and gives how many live connections fit. Beyond those a
/// client gets a problem reply, where running out of files would leave it hanging and could fail the store.
pub(super) fn make_room_for(max_clients: usize) -> usize {
    let Some(Ok(files)) = tapete_platform::most_open_files().map(usize::try_from) else {
        return max_clients;
    };
    let room = files - RESERVE.min(files / 2);
    if room < max_clients {
        tracing::warn!(
            "max.clients is lowered from {max_clients} to {room}, as this process may open {files} files; \
             raise that with `ulimit -n`, or LimitNOFILE under systemd"
        );
    }
    room.min(max_clients)
}

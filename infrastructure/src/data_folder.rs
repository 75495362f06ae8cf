//! The folder of the default store, which one server holds at a time.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tapete_platform::create_private_folder;

use crate::OpenError;

const LOCK_FILE: &str = "server.lock";
const URL_FILE: &str = "server.url";
const PROBE_TIME: Duration = Duration::from_millis(200);

/// The operating system releases the lock however the process ends.
pub struct DataFolder {
    path: PathBuf,
    _lock: File,
}

impl DataFolder {
    pub fn lock(path: &Path) -> Result<Self, OpenError> {
        let unusable = |cause| OpenError::Folder { path: path.to_owned(), cause };
        create_private_folder(path).map_err(unusable)?;
        let lock = File::options().create(true).append(true).open(path.join(LOCK_FILE)).map_err(unusable)?;
        // `announced_url` holds the lock for an instant, so one refusal does not prove that a server does.
        let try_again = |_| {
            std::thread::sleep(PROBE_TIME);
            lock.try_lock()
        };
        match lock.try_lock().or_else(try_again) {
            Ok(()) => Ok(Self { path: path.to_owned(), _lock: lock }),
            Err(TryLockError::WouldBlock) => Err(OpenError::Locked(path.to_owned())),
            Err(TryLockError::Error(cause)) => Err(unusable(cause)),
        }
    }

    /// Lets a client on this machine find the server that holds the folder.
    pub fn announce(&self, url: &str) -> Result<(), OpenError> {
        fs::write(self.path.join(URL_FILE), url)
            .map_err(|cause| OpenError::Folder { path: self.path.clone(), cause })
    }

    /// What the folder's holder announced. What a killed server left behind may now be another's port.
    pub fn announced_url(path: &Path) -> Option<String> {
        let probe = File::open(path.join(LOCK_FILE)).ok()?.try_lock_shared();
        matches!(probe, Err(TryLockError::WouldBlock)).then_some(())?;
        fs::read_to_string(path.join(URL_FILE)).ok()
    }
}

impl Drop for DataFolder {
    fn drop(&mut self) {
        _ = fs::remove_file(self.path.join(URL_FILE));
    }
}

//! `records.json`, in the data folder.

use std::io;
use std::path::{Path, PathBuf};

use async_trait::async_trait;
use tapete_application::ports::RecordsFile;
use tapete_platform::create_private_folder;

pub struct RecordsJson {
    folder: PathBuf,
}

impl RecordsJson {
    pub fn in_folder(folder: &Path) -> Self {
        Self { folder: folder.to_owned() }
    }
}

#[async_trait]
impl RecordsFile for RecordsJson {
    /// It is not flushed to the disk, as every start writes it anew.
    async fn replace(&self, json: Vec<u8>) -> io::Result<()> {
        let folder = self.folder.clone();
        let write = move || {
            create_private_folder(&folder)?;
            // Nodes on MongoDB, and `tapete rebuild`, may share a folder.
            let draft = folder.join(format!(".records.{}.tmp", std::process::id()));
            let outcome = std::fs::write(&draft, json)
                .and_then(|()| std::fs::rename(&draft, folder.join("records.json")));
            outcome.inspect_err(|_| _ = std::fs::remove_file(&draft))
        };
        tokio::task::spawn_blocking(write).await?
    }
}

//! Questions' pictures. One is stored once for its owner, under a random id that is its only protection: a view holds
//! the id from when its question is asked.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use tapete_domain::questions::Question;
use tapete_domain::{PlayerId, Timestamp};
use tapete_protocol::{FileFault, FileUnit, Problem, ProblemCode, StoredPicture};

use super::Banks;
use super::storage::{BankHead, owned_by};
use crate::kernel::{Admitted, Collection, Command, Document, Filter, Label, Sender, StoreResult};

/// How long a picture waits for the draft that it is in to be saved.
const LONGEST_DRAFT: Duration = Duration::from_hours(7 * 24);
/// What one counts for at least, so that tiny ones cannot be countless.
pub(super) const LEAST_BYTES: usize = 16 << 10;

#[derive(Serialize, Deserialize)]
pub(crate) struct BankPicture {
    id: String,
    digest: String,
    bytes: usize,
    owner_id: Option<PlayerId>,
    written_at: Timestamp,
    base64: String,
}

/// The key has the digest and the size, so that an owner's pictures are compared and counted without being read.
impl Document for BankPicture {
    const COLLECTION: &Collection = &Collection::of::<Self>("bank_pictures", &["id", "digest", "bytes"])
        .indexed_by(&["id", "written_at"])
        .erased_with(&["owner_id"]);
}

/// What a key says.
struct Held {
    id: String,
    digest: String,
    bytes: usize,
}

/// A picture for a question that is being written.
pub struct AddPicture {
    pub bytes: Vec<u8>,
}

impl Command for AddPicture {
    type Room = Banks;
    type Reply = StoredPicture;

    fn label(&self) -> Label {
        Label { name: "add_picture", sender: Sender::Player }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Banks>) -> Result<StoredPicture, Problem> {
        let (owner, redraw) = (caller.player()?.id, room.readers.picture);
        room.kernel.storage.check(owner)?;
        let _turn = room.uploads.take(owner).await;
        let held = room.held(owned_by(Some(owner))).await?;
        // One that comes back from an export would lose a little each time that it was drawn.
        let sent = digest(&self.bytes);
        let picture = match held.iter().any(|it| it.digest == sent) {
            true => self.bytes,
            false => room.kernel.think_for_player(owner, move || redraw(&self.bytes)).await??,
        };
        let digest = digest(&picture);
        let id = match held.iter().find(|it| it.digest == digest) {
            Some(same) => same.id.clone(),
            None => {
                room.check_room(&held, picture.len())?;
                room.new_picture_id()
            }
        };
        // Writing it again gives the draft its full time.
        room.put_picture(Some(owner), &id, &picture).await?;
        Ok(StoredPicture { id })
    }
}

fn digest(picture: &[u8]) -> String {
    hex::encode(&Sha256::digest(picture)[..16])
}

pub(super) fn picture_ids(questions: &[Question]) -> BTreeSet<String> {
    questions.iter().filter_map(|it| Some(it.picture.as_ref()?.id.clone())).collect()
}

impl Banks {
    /// A JPEG or a PNG.
    pub async fn picture(&self, id: &str) -> Result<Arc<[u8]>, Problem> {
        let missing = || ProblemCode::NotFound.because("there is no picture with that id");
        // The store is always asked what exists. A whole class then shares one copy.
        if !id.bytes().all(|it| it.is_ascii_hexdigit()) || self.held(Filter::is("id", id)).await?.is_empty() {
            return Err(missing());
        }
        let read = async {
            let stored = self.picture_as_text(id).await?.ok_or_else(missing)?;
            BASE64_STANDARD.decode(stored).map(Arc::from).map_err(Problem::internal)
        };
        self.library.pictures.get_or_insert_async(id, read).await
    }

    pub(super) async fn picture_as_text(&self, id: &str) -> StoreResult<Option<String>> {
        Ok(self.kernel.documents.find::<BankPicture>(Filter::is("id", id)).await?.pop().map(|it| it.base64))
    }

    /// Gives the questions the ids that their pictures have or will have in the store, and says which are new.
    pub(super) async fn place_pictures(
        &self,
        owner: Option<PlayerId>,
        questions: &mut [Question],
        mut in_file: BTreeMap<String, Vec<u8>>,
    ) -> Result<BTreeMap<String, Vec<u8>>, Problem> {
        let mut fresh = BTreeMap::new();
        if questions.iter().all(|it| it.picture.is_none()) {
            return Ok(fresh);
        }
        let held = self.held(owned_by(owner)).await?;
        let mut by_name: HashMap<_, _> = held.iter().map(|it| (it.id.clone(), it.id.clone())).collect();
        let mut by_digest: HashMap<_, _> = held.into_iter().map(|it| (it.digest, it.id)).collect();
        for (question, number) in questions.iter_mut().zip(1..) {
            let Some(picture) = &mut question.picture else { continue };
            if !by_name.contains_key(&picture.id) {
                let bytes = in_file.remove(&picture.id).ok_or_else(|| {
                    let detail = "its picture is neither in the file nor one of yours; choose it again";
                    FileFault::new("no_such_picture", detail).at(FileUnit::Question, number)
                })?;
                let id = by_digest.entry(digest(&bytes)).or_insert_with(|| {
                    let id = self.new_picture_id();
                    fresh.insert(id.clone(), bytes);
                    id
                });
                by_name.insert(picture.id.clone(), id.clone());
            }
            picture.id = by_name[&picture.id].clone();
        }
        Ok(fresh)
    }

    /// Refuses so many more bytes of pictures, if they would take the player past the quota.
    pub(super) async fn check_room_for_pictures(&self, owner: PlayerId, more: usize) -> Result<(), Problem> {
        if more == 0 { Ok(()) } else { self.check_room(&self.held(owned_by(Some(owner))).await?, more) }
    }

    fn check_room(&self, held: &[Held], more: usize) -> Result<(), Problem> {
        let limit = self.kernel.config.limits.picture_bytes;
        let taken: usize = held.iter().map(|it| it.bytes.max(LEAST_BYTES)).sum();
        if !self.kernel.config.rate_limits || taken + more <= limit.value.bytes {
            return Ok(());
        }
        let problem = ProblemCode::RateLimited.because(format!("your pictures would be too large ({limit})"));
        Err(problem.for_reason("too_many_picture_bytes").retry_in(Duration::from_mins(1)))
    }

    fn new_picture_id(&self) -> String {
        hex::encode(&self.kernel.entropy.secret()[..16])
    }

    pub(super) async fn put_picture(
        &self,
        owner_id: Option<PlayerId>,
        id: &str,
        bytes: &[u8],
    ) -> StoreResult<()> {
        let (base64, written_at) = (BASE64_STANDARD.encode(bytes), self.kernel.clock.now());
        owner_id.inspect(|&owner| self.kernel.storage.charge_address(owner, base64.len()));
        let (id, digest, bytes) = (id.to_owned(), digest(bytes), bytes.len());
        self.kernel.documents.put(&BankPicture { id, digest, bytes, owner_id, written_at, base64 }).await
    }

    async fn held(&self, filter: Filter) -> StoreResult<Vec<Held>> {
        let read = |key: &String| {
            let mut parts = key.split(':');
            Some(Held {
                id: parts.next()?.into(),
                digest: parts.next()?.into(),
                bytes: parts.next()?.parse().ok()?,
            })
        };
        Ok(self.kernel.documents.keys::<BankPicture>(filter).await?.iter().filter_map(read).collect())
    }

    /// Deletes those of the pictures that none of these banks has.
    pub(super) async fn release_pictures(&self, mut ids: BTreeSet<String>, banks: Filter) -> StoreResult<()> {
        if ids.is_empty() {
            return Ok(());
        }
        for head in self.kernel.documents.find_every::<BankHead>(banks).await? {
            ids.retain(|id| !head.pictures.contains(id));
        }
        for id in ids {
            self.kernel.documents.delete::<BankPicture>(Filter::is("id", &id)).await?;
            self.library.pictures.remove(&id);
        }
        Ok(())
    }

    pub(super) async fn delete_unused_pictures(&self) -> StoreResult<()> {
        let old = Filter::Below("written_at", (self.kernel.clock.now() - LONGEST_DRAFT).unix_ms());
        self.release_pictures(self.held(old).await?.into_iter().map(|it| it.id).collect(), Filter::All).await
    }
}

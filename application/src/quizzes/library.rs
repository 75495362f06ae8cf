//! Fetches the stored content that a setup needs, and says who may use it.

use std::sync::Arc;

use async_trait::async_trait;
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use tapete_domain::matches::{NewMatch, Visibility};
use tapete_domain::questions::Question;
use tapete_domain::{BankId, Content, Need, PlayerId};
use tapete_protocol::{Bank, Problem, ProblemCode};
use tokio::sync::Mutex;

use super::Banks;
use super::storage::Shelf;
use crate::content::StoredContent;

const USUAL_BANKS_IN_MEMORY: usize = 32;
const BYTES_IN_MEMORY: u64 = 48 << 20;
const USUAL_PICTURES_IN_MEMORY: usize = 128;
const PICTURE_BYTES_IN_MEMORY: u64 = 16 << 20;

/// A bank, and the revision of its questions.
type Edition = (BankId, BankId);

#[derive(Clone)]
pub(super) struct ByBytes;

impl Weighter<String, Arc<[u8]>> for ByBytes {
    fn weight(&self, _: &String, picture: &Arc<[u8]>) -> u64 {
        picture.len() as u64
    }
}

impl Weighter<Edition, Arc<[Question]>> for ByBytes {
    fn weight(&self, _: &Edition, questions: &Arc<[Question]>) -> u64 {
        let bytes = |it: &Question| {
            let texts =
                [&it.id, &it.category, &it.text].into_iter().chain(&it.options).chain(&it.explanation);
            size_of::<Question>() + texts.map(|text| size_of::<String>() + text.len()).sum::<usize>()
        };
        questions.iter().map(bytes).sum::<usize>() as u64
    }
}

/// What was fetched last. The store is always asked what exists, so another node's change, or the
/// operator's, counts at once; only pictures and the questions of one revision, which never change, come from here.
pub(super) struct Library {
    pool: Mutex<Option<(Vec<Bank>, Arc<Content>)>>,
    banks: Cache<Edition, Arc<[Question]>, ByBytes>,
    pub(super) pictures: Cache<String, Arc<[u8]>, ByBytes>,
}

impl Default for Library {
    fn default() -> Self {
        Self {
            pool: Mutex::default(),
            banks: Cache::with_weighter(USUAL_BANKS_IN_MEMORY, BYTES_IN_MEMORY, ByBytes),
            pictures: Cache::with_weighter(USUAL_PICTURES_IN_MEMORY, PICTURE_BYTES_IN_MEMORY, ByBytes),
        }
    }
}

impl Library {
    pub(super) fn forget(&self, id: BankId) {
        self.banks.retain(|&(known, _), _| known != id);
    }

    pub(super) fn forget_all(&self) {
        self.banks.clear();
        self.pictures.clear();
    }
}

impl Banks {
    async fn content_with_pool(&self) -> Result<Arc<Content>, Problem> {
        let banks = self.banks(Shelf::Pool).await?;
        let mut held = self.library.pool.lock().await;
        if let Some((_, content)) = held.as_ref().filter(|(gathered, _)| *gathered == banks) {
            return Ok(content.clone());
        }
        let content = Arc::new(self.gather_pool(&banks).await?);
        *held = Some((banks, content.clone()));
        Ok(content)
    }

    async fn content_with_bank(&self, id: BankId) -> Result<Arc<Content>, Problem> {
        let Some(head) = self.head(id).await? else { return Ok(self.shipped.clone()) };
        // An error holds what the bank has become meanwhile, which must not be kept under this revision.
        let read = async {
            match self.contents(id).await.map_err(Err)? {
                Some((now, questions)) if now.revision() == head.revision() => Ok(Arc::from(questions)),
                changed => Err(Ok(changed.map(|(_, questions)| Arc::from(questions)))),
            }
        };
        let found = self.library.banks.get_or_insert_async(&(id, head.revision()), read).await;
        Ok(match found.map(Some).or_else(|otherwise| otherwise)? {
            Some(questions) => Arc::new(Content::clone(&self.shipped).with_bank(id, questions)),
            None => self.shipped.clone(),
        })
    }
}

#[async_trait]
impl StoredContent for Banks {
    async fn fetch(&self, need: Need) -> Result<Arc<Content>, Problem> {
        match need {
            Need::QuestionPool => self.content_with_pool().await,
            Need::Bank(id) => self.content_with_bank(id).await,
            Need::Script(_) => Ok(self.shipped.clone()),
        }
    }

    async fn check_may_host(&self, need: Need, request: &NewMatch, host: PlayerId) -> Result<(), Problem> {
        let Need::Bank(id) = need else { return Ok(()) };
        let refuse = |reason, detail| Err(ProblemCode::InvalidRequest.because(detail).for_reason(reason));
        match self.bank(id).await?.and_then(|bank| bank.owner_id) {
            Some(owner) if owner != host => Err(ProblemCode::Forbidden
                .because("only its owner can host with that bank")
                .for_reason("bank_not_yours")),
            Some(_) if request.visibility == Some(Visibility::Public) => refuse(
                "bank_in_public",
                "a match with your own bank must be private: whoever watches it sees the answers",
            ),
            Some(_) if request.practice && request.has_open_seat() => refuse(
                "bank_in_open_practice",
                "practice with your own bank can have no open seats: hints and undo give the answers away",
            ),
            _ => Ok(()),
        }
    }

    /// A replay shows the answers. Whoever hosted with a private bank owns it, or did until it was removed.
    async fn check_may_replay(
        &self,
        need: Need,
        host: PlayerId,
        reader: Option<PlayerId>,
    ) -> Result<(), Problem> {
        let Some(Need::Bank(id)) = Some(need).filter(|_| reader != Some(host)) else { return Ok(()) };
        match self.bank(id).await? {
            Some(Bank { owner_id: None, .. }) => Ok(()),
            _ => Err(ProblemCode::Forbidden
                .because("only the owner of its question bank can read this replay")
                .for_reason("replay_of_a_bank")),
        }
    }
}

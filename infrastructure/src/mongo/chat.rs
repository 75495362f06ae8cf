use std::ops::RangeInclusive;
use std::time::Duration;

use async_trait::async_trait;
use mongodb::bson::{Document, doc};
use tapete_application::ports::{ChatStore, NumberedSaying, Saying, StoreError, StoreResult, readable};
use tapete_domain::{MatchId, PlayerId, Timestamp};

use super::connect::{InTime, patiently};
use super::{MongoStore, collect, failed, is_duplicate, number, one_of, text};
use crate::codec::parse;

/// A rival's message takes a moment to reach a majority, and so to be read.
const RIVAL_DELAY: Duration = Duration::from_millis(10);
const MAX_ATTEMPTS: usize = 500;

/// The `_id` is the unique key, and sorts by number.
fn key(id: MatchId, number: u32) -> String {
    format!("{id}:{number:010}")
}

fn within(id: MatchId, numbers: RangeInclusive<u32>) -> Document {
    doc! {"_id": {"$gte": key(id, *numbers.start()), "$lte": key(id, *numbers.end())}}
}

fn number_and_time(message: &Document) -> StoreResult<(u32, Timestamp)> {
    let place = parse(text(message, "_id")?.rsplit(':').next().unwrap_or_default())?;
    Ok((place, Timestamp::from_unix_ms(number(message, "sent_at")?.cast_signed())))
}

fn message(message: &Document) -> StoreResult<NumberedSaying> {
    let (number, sent_at) = number_and_time(message)?;
    let (speaker, text) = (parse(text(message, "player")?)?, text(message, "text")?.to_owned());
    Ok(NumberedSaying { number, saying: Saying { speaker, text, sent_at } })
}

#[async_trait]
impl ChatStore for MongoStore {
    async fn add_message(&self, id: MatchId, draft: u64, saying: Saying) -> StoreResult<NumberedSaying> {
        let chat = self.collection("chat");
        let same_draft = doc! {"match": id.to_string(), "draft": draft.to_string()};
        for _ in 0..MAX_ATTEMPTS {
            let last = chat.find_one(within(id, 0..=u32::MAX)).sort(doc! {"_id": -1}).in_time().await?;
            let number = last.as_ref().map(number_and_time).transpose()?.map_or(1, |(last, _)| last + 1);
            let mut new = doc! {
                "_id": key(id, number),
                "player": saying.speaker.to_string(),
                "text": &saying.text,
                "sent_at": saying.sent_at.unix_ms(),
            };
            new.extend(same_draft.clone());
            match patiently(chat.insert_one(new)).await? {
                Ok(_) => return Ok(NumberedSaying { number, saying }),
                Err(error) if is_duplicate(&error) => {}
                Err(error) => return Err(failed(error)),
            }
            if let Some(standing) = chat.find_one(same_draft.clone()).in_time().await? {
                let (number, sent_at) = number_and_time(&standing)?;
                return Ok(NumberedSaying { number, saying: Saying { sent_at, ..saying } });
            }
            tokio::time::sleep(RIVAL_DELAY).await;
        }
        Err(StoreError::Failed("a table's chat is too busy to take a message".into()))
    }

    async fn messages(
        &self,
        id: MatchId,
        numbers: RangeInclusive<u32>,
        except: &[PlayerId],
        limit: usize,
    ) -> StoreResult<Vec<NumberedSaying>> {
        let mut query = within(id, numbers);
        query.extend(doc! {"text": {"$type": "string"}, "player": {"$not": one_of(except)}});
        let chat = self.collection("chat");
        Ok(readable(
            collect(chat.find(query).sort(doc! {"_id": -1}).limit(limit as i64), |it| Ok(message(it)))
                .await?,
        ))
    }

    async fn delete_chats(&self, ids: &[MatchId]) -> StoreResult<()> {
        self.collection("chat").delete_many(doc! {"match": one_of(ids)}).in_time().await.map(drop)
    }

    async fn erase_chat(&self, player: PlayerId) -> StoreResult<()> {
        self.erase_messages(doc! {"player": player.to_string()}).await
    }

    async fn erase_message(&self, id: MatchId, number: u32) -> StoreResult<()> {
        self.erase_messages(doc! {"_id": key(id, number)}).await
    }
}

impl MongoStore {
    async fn erase_messages(&self, which: Document) -> StoreResult<()> {
        let blank = doc! {"$set": {"player": null, "text": null}};
        self.collection("chat").update_many(which, blank).in_time().await.map(drop)
    }
}

use async_trait::async_trait;
use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use mongodb::bson::{DateTime, Document, doc};
use tapete_application::ports::{Heard, SignalStore, StoreResult};

use super::connect::InTime;
use super::{MongoStore, inserts, text};

#[async_trait]
impl SignalStore for MongoStore {
    /// An index on the time has MongoDB delete it soon.
    async fn send_signal(&self, text: String) -> StoreResult<()> {
        let signal = doc! {"body": text, "sent_at": DateTime::now()};
        self.collection("signals").insert_one(signal).in_time().await.map(drop)
    }

    async fn signals(&self) -> StoreResult<BoxStream<'static, Heard>> {
        let read = |signal: Document| Some(Heard::Signal(text(&signal, "body").ok()?.into()));
        let signals = inserts::follow(self.collection("signals")).await?;
        Ok(signals.map(move |signal| signal.and_then(read).unwrap_or(Heard::Gap)).boxed())
    }
}

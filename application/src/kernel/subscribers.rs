//! How a room reaches those above it, without knowing them.

use std::sync::Arc;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use tapete_protocol::Problem;

type Subscriber<News> = Arc<dyn Fn(News) -> Option<BoxFuture<'static, Result<(), Problem>>> + Send + Sync>;

pub(crate) struct Subscribers<News>(Mutex<Vec<Subscriber<News>>>);

impl<News> Default for Subscribers<News> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<News: Clone + 'static> Subscribers<News> {
    /// The room is not kept alive by this.
    pub(crate) fn add<R, F>(&self, room: &Arc<R>, hear: impl Fn(Arc<R>, News) -> F + Send + Sync + 'static)
    where
        R: Send + Sync + 'static,
        F: Future<Output = Result<(), Problem>> + Send + 'static,
    {
        let room = Arc::downgrade(room);
        self.0.lock().push(Arc::new(move |news| Some(hear(room.upgrade()?, news).boxed())));
    }

    /// Tells each in the order in which they subscribed, which is from the lowest room up, until one fails.
    pub(crate) async fn publish(&self, news: News) -> Result<(), Problem> {
        let subscribers = self.0.lock().clone();
        for hear in subscribers {
            if let Some(hearing) = hear(news.clone()) {
                hearing.await?;
            }
        }
        Ok(())
    }
}

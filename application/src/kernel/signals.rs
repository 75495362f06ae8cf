//! News that is no commit, for every process on the store: a name has changed, a token is void. A signal can be
//! lost, so it only says where to look: the fact itself is stored first.

use std::collections::BTreeMap;
use std::sync::Arc;

use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use parking_lot::Mutex;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::ports::{Heard, SignalStore, StoreResult};
use super::subscribers::Subscribers;
use super::tasks::retry;
use super::{Kernel, NodeId};

/// Each room declares its own.
pub(crate) trait Signal: Serialize + DeserializeOwned + Send + 'static {
    const NAME: &'static str;
}

/// Any signal may have been missed, so what memory holds must be checked against the store.
#[derive(Serialize, Deserialize)]
pub(crate) struct SignalsMissed;

impl Signal for SignalsMissed {
    const NAME: &str = "missed";
}

#[derive(Serialize, Deserialize)]
struct Envelope {
    /// It has acted on the signal already.
    sender: NodeId,
    name: String,
    body: Value,
}

pub(crate) struct Signals {
    store: Arc<dyn SignalStore>,
    subscribers: Mutex<BTreeMap<&'static str, Arc<Subscribers<Value>>>>,
}

impl Signals {
    pub(super) fn new(store: Arc<dyn SignalStore>) -> Self {
        Self { store, subscribers: Mutex::default() }
    }

    /// The next signal waits for `hear`, so slow work belongs in the background.
    pub(crate) fn on<S: Signal, R, F>(
        &self,
        room: &Arc<R>,
        hear: impl Fn(Arc<R>, S) -> F + Send + Sync + 'static,
    ) where
        R: Send + Sync + 'static,
        F: Future<Output = ()> + Send + 'static,
    {
        self.subscribers.lock().entry(S::NAME).or_default().add(room, move |room, body| {
            // One that cannot be read is a later release's.
            let hearing = serde_json::from_value(body).ok().map(|signal| hear(room, signal));
            async move {
                futures_util::future::OptionFuture::from(hearing).await;
                Ok(())
            }
        });
    }

    async fn deliver(&self, name: &str, body: Value) {
        let subscribers = self.subscribers.lock().get(name).cloned();
        if let Some(subscribers) = subscribers {
            _ = subscribers.publish(body).await;
        }
    }
}

impl Kernel {
    /// Acts on it here, and then tells the other servers, if there can be any.
    pub(crate) async fn signal<S: Signal>(&self, signal: S) -> StoreResult<()> {
        self.send(S::NAME, json!(signal)).await
    }

    /// Signals a change that is stored already, and so must succeed even if the other servers hear of it late.
    pub(crate) async fn spread<S: Signal>(self: &Arc<Self>, signal: S) {
        let body = json!(signal);
        if self.send(S::NAME, body.clone()).await.is_err() {
            let kernel = self.clone();
            self.tasks.spawn(async move {
                retry(|| async { Ok(kernel.send(S::NAME, body.clone()).await?) }).await;
            });
        }
    }

    async fn send(&self, name: &str, body: Value) -> StoreResult<()> {
        self.signals.deliver(name, body.clone()).await;
        if !self.shares_store {
            return Ok(());
        }
        self.signals
            .store
            .send_signal(json!(Envelope { sender: self.node, name: name.into(), body }).to_string())
            .await
    }

    pub(super) fn listen(self: &Arc<Self>, heard: BoxStream<'static, Heard>) {
        let mut first = Some(heard);
        self.tasks.supervise("signals", self, move |kernel| {
            let first = first.take();
            async move {
                let mut heard = match first {
                    Some(heard) => heard,
                    None => match kernel.signals.store.signals().await {
                        Ok(heard) => futures_util::stream::iter([Heard::Gap]).chain(heard).boxed(),
                        Err(_) => return,
                    },
                };
                while let Some(heard) = heard.next().await {
                    kernel.hear(heard).await;
                }
            }
        });
    }

    async fn hear(&self, heard: Heard) {
        match heard {
            Heard::Gap => self.signals.deliver(SignalsMissed::NAME, Value::Null).await,
            Heard::Signal(text) => match serde_json::from_str(&text) {
                Ok(Envelope { sender, name, body }) if sender != self.node => {
                    self.signals.deliver(&name, body).await
                }
                _ => {}
            },
        }
    }
}

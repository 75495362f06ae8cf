use std::time::Duration;

use async_trait::async_trait;
use tapete_domain::{Invalid, Language};
use tapete_protocol::PushTarget;

/// One of the players' messages, by its id and with its variables.
pub type Wording = fn(Language, &str, &[(&str, &str)]) -> Option<String>;

/// The browsers' push services. `secret` is the key that signs for this store.
#[async_trait]
pub trait PushService: Send + Sync {
    /// `None` if the operator allows no service.
    fn public_key(&self, secret: &[u8; 32]) -> Option<String>;

    /// Refuses a target that nothing would be sent to.
    fn check(&self, target: &PushTarget) -> Result<(), Invalid>;

    /// Tries once, since a notice that seems to have failed may have arrived.
    async fn send(&self, secret: &[u8; 32], target: &PushTarget, message: PushMessage) -> Delivery;
}

pub struct PushMessage {
    /// Only the browser can read it.
    pub payload: Vec<u8>,
    /// It replaces an undelivered message with the same one. The service can read it.
    pub topic: String,
    /// How long the service keeps it for a device that is off.
    pub life: Duration,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Delivery {
    Taken,
    /// The subscription is no more.
    Gone,
    /// With a cause that is fit for the log.
    Failed(String),
}

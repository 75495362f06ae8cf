//! Web Push.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tapete_domain::Language;

/// Where a browser takes notices: what its `PushSubscription.toJSON()` gives, and a language.
#[derive(Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PushTarget {
    /// At one of the server's `push.services`, in up to 2,048 characters.
    pub endpoint: String,
    pub keys: PushKeys,
    /// `es` if left out.
    #[serde(default)]
    pub language: Language,
}

/// What a browser's notices are encrypted with (RFC 8291), in Base64 for URLs.
#[derive(Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PushKeys {
    pub p256dh: String,
    pub auth: String,
}

/// Whether the caller gets notices.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct PushStatus {
    /// The `applicationServerKey` to subscribe with, in Base64 for URLs. Null if the server sends no notices.
    pub key: Option<String>,
    /// Whether this token has a subscription.
    pub subscribed: bool,
}

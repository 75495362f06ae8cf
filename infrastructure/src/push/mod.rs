//! Web Push (RFC 8030), encrypted by `web-push-native` (RFC 8291) and signed for this server (RFC 8292).

mod services;

use std::sync::OnceLock;
use std::time::Duration;

use async_trait::async_trait;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use reqwest::redirect::Policy;
use reqwest::{Client, StatusCode, Url, header};
use serde_json::json;
pub use services::PushServices;
use tapete_application::kernel::limits::Turns;
use tapete_application::kernel::{Clock, on_own_thread};
use tapete_application::ports::{Delivery, PushMessage, PushService};
use tapete_domain::Invalid;
use tapete_protocol::{PushKeys, PushTarget};
use tokio::sync::Semaphore;
use web_push_native::Auth;
use web_push_native::p256::PublicKey;
use web_push_native::p256::ecdsa::signature::Signer;
use web_push_native::p256::ecdsa::{Signature, SigningKey};

use crate::SystemClock;

const MAX_ENDPOINT_BYTES: usize = 2_048;
const PATIENCE: Duration = Duration::from_secs(10);
/// For each service, so that a slow one holds up no other.
const POSTS_AT_ONCE: usize = 16;
/// A service takes none of over a day.
const SIGNATURE_LIFE: Duration = Duration::from_hours(12);

pub struct WebPush {
    services: PushServices,
    /// Where a service can find the operator. Apple's insists on it.
    contact: Option<String>,
    /// Loading the certificates is slow, and many servers never post.
    client: OnceLock<reqwest::Result<Client>>,
    turns: Turns<usize>,
}

/// A target that has been read.
struct Recipient {
    endpoint: Url,
    service: usize,
    key: PublicKey,
    auth: Auth,
}

impl WebPush {
    pub fn new(services: PushServices, contact: Option<String>) -> Self {
        Self {
            services,
            contact,
            client: OnceLock::new(),
            turns: Turns::new(POSTS_AT_ONCE, Semaphore::MAX_PERMITS),
        }
    }

    fn read(
        &self,
        PushTarget { endpoint, keys: PushKeys { p256dh, auth }, .. }: &PushTarget,
    ) -> Result<Recipient, Invalid> {
        let url = Url::parse(endpoint).ok().filter(|_| endpoint.len() <= MAX_ENDPOINT_BYTES);
        let (service, endpoint) =
            url.and_then(|url| Some((self.services.place_of(&url)?, url))).ok_or_else(|| {
                Invalid::new("endpoint must be an address at one of the server's push.services")
                    .for_reason("unknown_push_service")
            })?;
        let bytes = |text: &str| {
            BASE64_URL_SAFE_NO_PAD.decode(text.trim_end_matches('=')).ok().filter(|_| text.len() < 100)
        };
        let key = bytes(p256dh).and_then(|key| PublicKey::from_sec1_bytes(&key).ok());
        let auth = bytes(auth).and_then(|auth| <[u8; 16]>::try_from(auth).ok());
        let (key, auth) = key
            .zip(auth)
            .ok_or_else(|| Invalid::new("keys must be a P-256 key and 16 bytes, in Base64 for URLs"))?;
        Ok(Recipient { endpoint, service, key, auth: auth.into() })
    }

    async fn post(
        &self,
        secret: [u8; 32],
        target: &PushTarget,
        message: PushMessage,
    ) -> Result<StatusCode, String> {
        // The setting may have changed since it was stored.
        let Recipient { endpoint, service, key, auth } =
            self.read(target).map_err(|invalid| invalid.to_string())?;
        let (_turn, origin) = (self.turns.take(service).await, endpoint.origin().ascii_serialization());
        let mut claims = json!({"aud": origin, "exp": (SystemClock.now() + SIGNATURE_LIFE).unix_ms() / 1000});
        self.contact.iter().for_each(|contact| claims["sub"] = contact.as_str().into());
        let seal = move || {
            web_push_native::encrypt(message.payload, &key, &auth)
                .ok()
                .zip(vapid(&secret, &claims.to_string()))
        };
        let (body, authorization) =
            on_own_thread(seal).await.ok().flatten().ok_or("it could not be encrypted")?;

        let client = self
            .client
            .get_or_init(|| Client::builder().redirect(Policy::none()).no_proxy().timeout(PATIENCE).build());
        let request = client
            .as_ref()
            .map_err(ToString::to_string)?
            .post(endpoint)
            .header(header::AUTHORIZATION, authorization)
            .header(header::CONTENT_ENCODING, "aes128gcm")
            .header(header::CONTENT_TYPE, "application/octet-stream")
            .header("ttl", message.life.as_secs())
            .header("topic", message.topic)
            .header("urgency", "high");
        // Whoever has the endpoint can post to it, so the log gets only its origin.
        let response =
            request.body(body).send().await.map_err(|error| format!("{origin}: {}", error.without_url()))?;
        match response.status() {
            status @ (StatusCode::NOT_FOUND | StatusCode::GONE) => Ok(status),
            status if status.is_success() => Ok(status),
            status => Err(format!("{origin} answered {status}")),
        }
    }
}

#[async_trait]
impl PushService for WebPush {
    fn public_key(&self, secret: &[u8; 32]) -> Option<String> {
        SigningKey::from_slice(secret).ok().filter(|_| !self.services.is_empty()).as_ref().map(public_key)
    }

    fn check(&self, target: &PushTarget) -> Result<(), Invalid> {
        self.read(target).map(drop)
    }

    async fn send(&self, secret: &[u8; 32], target: &PushTarget, message: PushMessage) -> Delivery {
        match self.post(*secret, target, message).await {
            Ok(status) if status.is_success() => Delivery::Taken,
            Ok(_) => Delivery::Gone,
            Err(cause) => Delivery::Failed(cause),
        }
    }
}

fn public_key(key: &SigningKey) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(key.verifying_key().to_encoded_point(false))
}

/// The `Authorization` header: these claims as a JSON Web Token, and the key that checks it.
fn vapid(secret: &[u8; 32], claims: &str) -> Option<String> {
    let key = SigningKey::from_slice(secret).ok()?;
    let signed =
        [r#"{"typ":"JWT","alg":"ES256"}"#, claims].map(|part| BASE64_URL_SAFE_NO_PAD.encode(part)).join(".");
    let signature: Signature = key.try_sign(signed.as_bytes()).ok()?;
    Some(format!(
        "vapid t={signed}.{}, k={}",
        BASE64_URL_SAFE_NO_PAD.encode(signature.to_bytes()),
        public_key(&key)
    ))
}

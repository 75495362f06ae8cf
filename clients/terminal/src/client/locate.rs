//! Finding where a server really is. This is the only place that follows a redirect, and it has no token.

use std::sync::Arc;

use anyhow::anyhow;
use reqwest::header::LOCATION;
use reqwest::redirect::Policy;
use serde::Deserialize;
use tapete_messages::Language;
use tokio::runtime::Handle;

use super::{Answer, CONNECT_TIMEOUT, Client, Failure, REPLY_TIMEOUT, checked, lenient};
use crate::address::{is_https, is_loopback, server_url};
use crate::words::Words;

const PATH: &str = "/api/v1/server";
const MOST_REDIRECTS: usize = 5;

#[derive(Deserialize)]
struct Facts {
    /// It tells this API from any other that answers in JSON.
    #[serde(rename = "version")]
    _version: String,
    /// The first release gives none.
    store_id: Option<String>,
}

/// The real address of the server at this one, and a client for it that follows no redirect.
pub async fn find_server(url: &str) -> anyhow::Result<(String, reqwest::Client)> {
    let found = async { Client::new(url, Handle::current())?.locate().await };
    match found.await {
        Ok((client, _)) => Ok((client.url, client.http)),
        Err(failure) => Err(anyhow!("{url}: {}", failure.explain(&Words::new(Language::English), None))),
    }
}

pub(super) fn http_client(url: &str) -> Answer<reqwest::Client> {
    let builder = || {
        let builder = reqwest::Client::builder().connect_timeout(CONNECT_TIMEOUT).redirect(Policy::none());
        if is_loopback(url) { builder.no_proxy() } else { builder }
    };
    let without_certificates = || builder().tls_certs_only([]).build();
    if is_https(url) {
        return builder().build().map_err(|error| match without_certificates() {
            Ok(_) => Failure::NoCertificates,
            Err(_) => error.into(),
        });
    }
    if is_loopback(url) {
        return Ok(without_certificates()?);
    }
    // Plain http needs them only for a proxy that is reached by https.
    Ok(builder().build().or_else(|_| without_certificates())?)
}

impl Client {
    /// A client with no token for the address that answers, and the id of the store there.
    pub(crate) async fn locate(&self) -> Answer<(Self, Option<String>)> {
        let mut client = Self { token: None, was_redirected: Arc::default(), ..self.clone() };
        for _ in 0..=MOST_REDIRECTS {
            let request = client.http.get(format!("{}{PATH}", client.url)).timeout(REPLY_TIMEOUT);
            let response = request.send().await.map_err(unsent)?;
            if !response.status().is_redirection() {
                let facts: Facts = lenient::read(&checked(response).await?.bytes().await?)?;
                return Ok((client, facts.store_id));
            }
            let target = || {
                let target = response.url().join(response.headers().get(LOCATION)?.to_str().ok()?).ok()?;
                let target = server_url(target.as_str())?;
                Some(target.strip_suffix(PATH).unwrap_or(&target).to_owned())
            };
            let target = target().ok_or(Failure::Redirected)?;
            if is_https(&client.url) && !is_https(&target) {
                return Err(Failure::Downgraded);
            }
            client = Self::new(&target, client.runtime)?;
        }
        Err(Failure::Redirected)
    }
}

/// reqwest gives no type to tell a bad certificate by.
fn unsent(error: reqwest::Error) -> Failure {
    let cause = anyhow::Error::new(error).root_cause().to_string();
    match cause.strip_prefix("invalid peer certificate: ") {
        Some(flaw) => Failure::Untrusted(flaw.to_owned()),
        None => Failure::unanswered(cause),
    }
}

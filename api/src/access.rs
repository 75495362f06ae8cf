//! Which other sites' pages may call the API, and whose word is taken for a client's address.

use std::net::{IpAddr, SocketAddr};
use std::sync::Once;

use ipnet::IpNet;
use poem::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use poem::{Request, Response};
use tapete_protocol::{Problem, ProblemCode};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Origins(Vec<String>);

impl Origins {
    /// `*`, or a list such as `https://a.example, http://localhost:5173`.
    pub fn read(text: &str) -> Option<Self> {
        let origin = |item: &str| {
            let origin = item.trim().trim_end_matches('/').to_ascii_lowercase();
            let is_host = |host: &str| {
                !host.is_empty() && host.chars().all(|c| c.is_ascii_alphanumeric() || "-_.:[]".contains(c))
            };
            let is_origin =
                origin.split_once("://").is_some_and(|(scheme, host)| is_host(scheme) && is_host(host));
            (is_origin || origin == "*").then_some(origin)
        };
        text.split(',').map(origin).collect::<Option<_>>().map(Self)
    }

    /// The origin of a request that comes from a page on the list.
    pub(crate) fn admit(&self, request: &Request) -> Option<HeaderValue> {
        self.0.iter().find_map(|allowed| {
            request
                .headers()
                .get(header::ORIGIN)
                .filter(|origin| allowed == "*" || *origin == allowed)
                .cloned()
        })
    }

    /// Credentials are never allowed: a token is sent by the page's own code, and no other site may use the cookie.
    pub(crate) fn mark(&self, admitted: Option<HeaderValue>, headers: &mut HeaderMap) {
        if !self.0.is_empty() {
            headers.append(header::VARY, HeaderValue::from_static("origin"));
        }
        if let Some(origin) = admitted {
            headers.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, origin);
            let exposed = HeaderValue::from_static("retry-after, content-disposition, etag");
            headers.insert(header::ACCESS_CONTROL_EXPOSE_HEADERS, exposed);
        }
    }
}

/// Whether a browser says that the request comes from one of this server's own pages.
pub(crate) fn is_from_own_page(request: &Request, public_url: Option<&str>) -> bool {
    if let Some(site) = request.header("sec-fetch-site") {
        return site == "same-origin";
    }
    let Some(origin) = request.header(header::ORIGIN) else { return false };
    let authority = origin.split_once("://").map_or("", |(_, authority)| authority);
    // A proxy may leave the port out.
    let without_port = authority.trim_end_matches(|c: char| c.is_ascii_digit()).strip_suffix(':');
    let hosts = [request.header(header::HOST), request.header("x-forwarded-host")];
    let is_host = |name: &str| hosts.iter().flatten().any(|host| host.eq_ignore_ascii_case(name));
    is_host(authority)
        || without_port.is_some_and(is_host)
        || public_url.is_some_and(|url| url.eq_ignore_ascii_case(origin))
}

pub(crate) fn foreign_origin() -> Problem {
    ProblemCode::Forbidden.because("pages of that origin may not call this server (server.cors_origins)")
}

pub(crate) fn is_preflight(request: &Request) -> bool {
    request.method() == Method::OPTIONS
        && request.headers().contains_key(header::ACCESS_CONTROL_REQUEST_METHOD)
}

pub(crate) fn preflight_reply() -> Response {
    Response::builder()
        .status(StatusCode::NO_CONTENT)
        .header(header::ACCESS_CONTROL_ALLOW_METHODS, "GET, POST, PUT, PATCH, DELETE")
        .header(header::ACCESS_CONTROL_ALLOW_HEADERS, "authorization, *")
        .header(header::ACCESS_CONTROL_MAX_AGE, "7200")
        .finish()
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Proxies(Vec<IpNet>);

impl Proxies {
    /// A list such as `127.0.0.1, 10.0.0.0/8`.
    pub fn read(text: &str) -> Option<Self> {
        let network = |item: &str| item.parse().or_else(|_| item.parse::<IpAddr>().map(IpNet::from)).ok();
        text.split(',').map(|item| network(item.trim())).collect::<Option<_>>().map(Self)
    }

    /// All of loopback is one: a proxy that is given `localhost` may come by IPv4 or by IPv6.
    pub(crate) fn include(&self, address: IpAddr) -> bool {
        let address = address.to_canonical();
        self.0.iter().any(|network| {
            network.contains(&address) || address.is_loopback() && network.addr().is_loopback()
        })
    }

    /// Each proxy appends its own peer to `X-Forwarded-For`. So the header is read from its end, up to the
    /// first address that is no proxy's: what stands before that is the client's own claim.
    pub(crate) fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        static WARNED: Once = Once::new();
        if !self.include(peer) {
            if !WARNED.is_completed() && headers.contains_key("x-forwarded-for") {
                WARNED.call_once(|| {
                    tracing::warn!("X-Forwarded-For from {peer} is ignored; if that is your proxy, add it to server.trusted_proxies, or all players share one address's limits");
                });
            }
            return peer;
        }
        let lines = headers.get_all("x-forwarded-for").into_iter().rev();
        let mut client = peer;
        for hop in lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b',')).map_while(read_hop) {
            client = hop;
            if !self.include(hop) {
                break;
            }
        }
        client
    }
}

/// Some proxies add the port.
fn read_hop(bytes: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(bytes).ok()?.trim();
    text.parse().or_else(|_| text.parse::<SocketAddr>().map(|address| address.ip())).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forwarded_address_is_believed_only_as_far_as_the_proxies_are_trusted() {
        let proxies = Proxies::read("127.0.0.1, 10.0.0.0/8").unwrap();
        let cases: [(&str, &[&str], &str); 8] = [
            ("::1", &["192.0.2.7"], "192.0.2.7"),
            ("192.0.2.1", &["192.0.2.7"], "192.0.2.1"),
            ("127.0.0.1", &[], "127.0.0.1"),
            ("::ffff:127.0.0.1", &["192.0.2.7:4711"], "192.0.2.7"),
            ("127.0.0.1", &["192.0.2.66, 192.0.2.7, 10.1.1.1"], "192.0.2.7"),
            ("127.0.0.1", &["192.0.2.66", "2001:db8::1"], "2001:db8::1"),
            ("127.0.0.1", &["ñ, 192.0.2.7"], "192.0.2.7"),
            ("127.0.0.1", &["192.0.2.66, unknown"], "127.0.0.1"),
        ];
        for (peer, lines, client) in cases {
            let line = |line: &&str| {
                ("x-forwarded-for".parse().unwrap(), HeaderValue::from_bytes(line.as_bytes()).unwrap())
            };
            let headers = lines.iter().map(line).collect();
            assert_eq!(proxies.client(peer.parse().unwrap(), &headers).to_string(), client, "{lines:?}");
        }
    }
}

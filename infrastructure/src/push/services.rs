//! The addresses that the server may post to.

use reqwest::Url;

/// Chrome's, Chromium's, Firefox's, Safari's and Edge's.
const OF_THE_BROWSERS: &str = "https://fcm.googleapis.com, https://jmt17.google.com, \
    https://*.push.services.mozilla.com, https://*.push.apple.com, https://*.notify.windows.com";

#[derive(Clone, Debug, PartialEq)]
pub struct PushServices(Vec<Service>);

#[derive(Clone, Debug, PartialEq)]
struct Service {
    origin: Url,
    /// It stands for the names under its own.
    is_wild: bool,
}

impl Default for PushServices {
    fn default() -> Self {
        Self::read(OF_THE_BROWSERS).unwrap_or(Self(Vec::new()))
    }
}

impl PushServices {
    /// `off`, or a list such as `https://a.example, https://*.b.example`.
    pub fn read(text: &str) -> Option<Self> {
        if text.trim().eq_ignore_ascii_case("off") {
            return Some(Self(Vec::new()));
        }
        let service = |item: &str| {
            let origin = Url::parse(&item.trim().replacen("://*.", "://", 1)).ok()?;
            let is_bare = origin.as_str().strip_suffix('/') == Some(&origin.origin().ascii_serialization());
            (is_bare && matches!(origin.scheme(), "http" | "https") && !origin.as_str().contains('*'))
                .then(|| Service { origin, is_wild: item.contains("://*.") })
        };
        text.split(',').map(service).collect::<Option<_>>().map(Self)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The place in the list of the one that has this address.
    pub(super) fn place_of(&self, endpoint: &Url) -> Option<usize> {
        let has_it = |Service { origin, is_wild }: &Service| {
            let prefix =
                endpoint.host_str().zip(origin.host_str()).and_then(|(host, own)| host.strip_suffix(own));
            (endpoint.scheme(), endpoint.port()) == (origin.scheme(), origin.port())
                && prefix.is_some_and(|it| {
                    if *is_wild { it.len() > 1 && it.ends_with('.') } else { it.is_empty() }
                })
        };
        self.0
            .iter()
            .position(has_it)
            .filter(|_| endpoint.username().is_empty() && endpoint.password().is_none())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_listed_origins_are_posted_to() {
        let allows = |endpoint: &str| PushServices::default().place_of(&endpoint.parse().unwrap()).is_some();
        let listed = "https://fcm.googleapis.com/wp/x https://FCM.googleapis.com:443/x https://web.push.apple.com/x \
            https://updates.push.services.mozilla.com/wpush/v2/x https://wns2-par02p.notify.windows.com/w/?token=x";
        listed.split(' ').for_each(|endpoint| assert!(allows(endpoint), "{endpoint}"));
        let others = "http://fcm.googleapis.com/x https://fcm.googleapis.com:8443/x https://x.fcm.googleapis.com/ \
            https://fcm.googleapis.com.example.org/ https://fcm.googleapis.com@example.org/ https://xpush.apple.com/ \
            https://example.org/.push.apple.com https://example.org\\@web.push.apple.com/ https://a:b@web.push.apple.com/";
        others.split(' ').for_each(|endpoint| assert!(!allows(endpoint), "{endpoint}"));
    }

    #[test]
    fn a_setting_is_a_list_of_origins() {
        assert!(PushServices::read("Off").unwrap().is_empty());
        assert!(PushServices::read("http://127.0.0.1:8080/, https://*.example.org").is_some());
        for text in
            ["example.org", "https://example.org/push", "ftp://example.org", "https://a*.example.org", "*"]
        {
            assert_eq!(PushServices::read(text), None, "{text}");
        }
    }
}

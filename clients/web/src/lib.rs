//! Tapete's web client, built and embedded.

/// One file of the web client.
#[derive(Debug)]
pub struct Asset {
    /// Such as `index.html`. Names under `assets/` hold a hash of their content, so they can be cached for good.
    pub path: &'static str,
    pub content_type: &'static str,
    pub bytes: &'static [u8],
    /// The same bytes compressed, where that makes them fewer.
    pub gzip: Option<&'static [u8]>,
}

/// Every file. After a build without Node.js there is only the icon, and an `index.html` that says what is missing.
pub static ASSETS: &[Asset] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_and_all_that_it_names_are_embedded() {
        let find = |path: &str| ASSETS.iter().find(|asset| asset.path == path);
        let page = find("index.html").unwrap();
        assert_eq!(page.content_type, "text/html; charset=utf-8");
        let quoted = str::from_utf8(page.bytes).unwrap().split('"');
        for path in quoted.filter(|text| text.starts_with("/assets/")) {
            assert!(find(&path[1..]).is_some(), "{path}");
        }
    }
}

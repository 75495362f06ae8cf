//! An XML document as a tree of bounded size and depth.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use tapete_application::kernel::limits::{Limit, Size};
use tapete_protocol::FileFault;

use super::text::{excerpt, without_entities};
use super::workbook::too_large;

const MAX_DEPTH: usize = 64;
/// An element, an attribute or a run of text takes at least this much of a real file.
const BYTES_A_NODE: usize = 24;

/// An element; or, with no name, a run of text.
#[derive(Default)]
pub(super) struct Node {
    /// With no prefix, as the attributes' are.
    pub name: Box<str>,
    pub text: Box<str>,
    attributes: Box<[(Box<str>, Box<str>)]>,
    pub children: Vec<Node>,
}

impl Node {
    pub(super) fn parse(xml: &str, limit: Limit<Size>) -> Result<Self, FileFault> {
        let bad = |why: &str| FileFault::new("bad_xml", format!("not valid XML: {}", excerpt(why)));
        let (mut reader, mut open, mut nodes) = (Reader::from_str(xml), vec![Self::default()], 0);
        reader.config_mut().expand_empty_elements = true;
        let run = |text: &str| Self { text: text.into(), ..Self::default() };
        loop {
            let node = match reader.read_event().map_err(|error| bad(&error.to_string()))? {
                Event::Start(_) if open.len() > MAX_DEPTH => return Err(bad("it is nested too deeply")),
                Event::Start(tag) => {
                    open.push(Self::opened_by(&tag));
                    continue;
                }
                Event::End(_) => open.pop().unwrap_or_default(),
                Event::Text(text) => run(&text),
                Event::CData(text) => run(&text),
                Event::GeneralRef(name) => run(&without_entities(&format!("&{};", &*name))),
                Event::Eof => {
                    return open.pop().filter(|_| open.is_empty()).ok_or_else(|| bad("it is cut short"));
                }
                _ => continue,
            };
            nodes += 1 + node.attributes.len();
            if nodes > limit.value.bytes / BYTES_A_NODE {
                return Err(too_large(limit));
            }
            let parent = open.last_mut().ok_or_else(|| bad("a tag closes nothing"))?;
            // Most elements have one child, and would get room for four.
            parent.children.reserve_exact(usize::from(parent.children.is_empty()));
            parent.children.push(node);
        }
    }

    fn opened_by(tag: &BytesStart) -> Self {
        let attributes = tag.attributes().take(40).map_while(Result::ok);
        let attributes =
            attributes.map(|it| (it.key.local_name().as_ref().into(), without_entities(&it.value).into()));
        Self { name: tag.local_name().as_ref().into(), attributes: attributes.collect(), ..Self::default() }
    }

    /// Empty if there is none.
    pub(super) fn attribute(&self, name: &str) -> &str {
        self.attributes.iter().find(|(key, _)| &**key == name).map_or("", |(_, value)| value)
    }

    pub(super) fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |child| &*child.name == name)
    }

    pub(super) fn at(&self, path: &[&str]) -> Option<&Self> {
        path.iter().try_fold(self, |node, name| node.children.iter().find(|child| &*child.name == *name))
    }

    /// All the text within it.
    pub(super) fn content(&self) -> String {
        self.children.iter().fold(self.text.to_string(), |text, child| text + &child.content())
    }
}

//! A row of styled text. Styles are crossterm's: `"text".red().bold()`.

use std::fmt::{self, Display};

use crossterm::style::{ContentStyle, StyledContent};
use tapete_domain::steers_screen;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Builds a [`Line`] from texts, styled texts and other lines.
macro_rules! spans {
    ($($part:expr),* $(,)?) => { $crate::paint::Line::default()$(.then($part))* };
}
pub(crate) use spans;

/// One row of the screen. Whatever goes in is only text: it cannot move the cursor.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Line(pub(super) Vec<(ContentStyle, String)>);

impl Line {
    pub(crate) fn then(mut self, more: impl Into<Self>) -> Self {
        self.0.extend(more.into().0);
        self
    }

    pub(crate) fn join(parts: impl IntoIterator<Item = impl Into<Self>>, gap: &str) -> Self {
        parts.into_iter().map(Into::into).reduce(|line, part| line.then(gap).then(part)).unwrap_or_default()
    }

    /// `one · two · three`.
    pub(crate) fn dotted(parts: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::join(parts, " · ")
    }

    /// In columns.
    pub(crate) fn width(&self) -> usize {
        self.0.iter().map(|(_, text)| text.width()).sum()
    }

    /// Changes the style of every part: `line.restyle(Stylize::bold)`.
    pub(crate) fn restyle(self, change: impl Fn(ContentStyle) -> ContentStyle) -> Self {
        Self(self.0.into_iter().map(|(style, text)| (change(style), text)).collect())
    }

    /// Exactly `width` columns: cut short, or filled with spaces on the right.
    pub(crate) fn fit(self, width: usize) -> Self {
        let line = self.clip(width);
        let missing = width.saturating_sub(line.width());
        line.then(" ".repeat(missing))
    }

    pub(crate) fn centre(self, width: usize) -> Self {
        spans![" ".repeat(width.saturating_sub(self.width()) / 2), self].fit(width)
    }

    /// Breaks a line of one style into several.
    pub(crate) fn wrap(self, width: usize) -> Vec<Self> {
        let style = self.0.first().map(|part| part.0).unwrap_or_default();
        wrap(&self.to_string(), width).into_iter().map(|line| line.restyle(|_| style)).collect()
    }

    /// At most `width` columns, with dots where it was cut short.
    pub(crate) fn abridge(self, width: usize) -> Self {
        if self.width() > width { self.clip(width.saturating_sub(3)).then("...") } else { self }
    }

    /// At most `width` columns.
    pub(crate) fn clip(mut self, width: usize) -> Self {
        let mut used = 0;
        for (_, text) in &mut self.0 {
            text.retain(|c| {
                used += c.width().unwrap_or(0);
                used <= width
            });
        }
        self
    }
}

impl Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(_, text)| f.write_str(text))
    }
}

impl<Text: Display> From<StyledContent<Text>> for Line {
    fn from(styled: StyledContent<Text>) -> Self {
        Self(vec![(*styled.style(), styled.content().to_string().replace(steers_screen, " "))])
    }
}

impl From<&str> for Line {
    fn from(text: &str) -> Self {
        ContentStyle::new().apply(text).into()
    }
}

impl From<String> for Line {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

/// Puts blocks of lines side by side, `gap` columns apart.
pub(crate) fn beside(blocks: impl IntoIterator<Item = Vec<Line>>, gap: usize) -> Vec<Line> {
    let (mut lines, mut margin) = (Vec::<Line>::new(), 0);
    for block in blocks {
        let width = block.iter().map(Line::width).max().unwrap_or(0);
        lines.resize(lines.len().max(block.len()), Line::default());
        for (line, part) in lines.iter_mut().zip(block) {
            *line = std::mem::take(line).fit(margin).then(part);
        }
        margin += width + gap;
    }
    lines
}

/// Breaks text into lines at its spaces and line ends, and within a word that is longer than a line.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<Line> {
    let options = textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let words = Vec::from_iter(paragraph.split(steers_screen).flat_map(str::split_whitespace)).join(" ");
        if !words.is_empty() {
            lines.extend(textwrap::wrap(&words, &options).iter().map(|line| Line::from(line.as_ref())));
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(lines: &[Line]) -> Vec<String> {
        lines.iter().map(Line::to_string).collect()
    }

    #[test]
    fn text_cannot_steer_the_terminal() {
        assert_eq!(Line::from("a\x1b[2J\n\u{9b}\u{202e}b").to_string(), "a [2J   b");
    }

    #[test]
    fn width_counts_columns_not_characters() {
        assert_eq!(spans!["日本", "語x"].fit(5).to_string(), "日本 ");
        assert_eq!(Line::from("ñ").centre(3).to_string(), " ñ ");
    }

    #[test]
    fn blocks_line_up_and_text_wraps() {
        let blocks = [wrap("one two three", 7), wrap("a\nb\nc", 7)];
        assert_eq!(texts(&beside(blocks, 1)), ["one two a", "three   b", "        c"]);
        assert_eq!(texts(&wrap("a 日本語xy b", 4)), ["a", "日本", "語xy", "b"]);
    }
}

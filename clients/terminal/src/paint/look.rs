//! What the terminal can show: colour or none, Unicode or ASCII.

use std::io::{self, Write};

use crossterm::style::{Color, ContentStyle};

use super::Line;

/// Each group of characters, and the one that stands for it in ASCII. `Ñ` stays a letter of its own.
const STAND_INS: &[(&str, char)] = &[
    ("áàâä", 'a'),
    ("éèêë", 'e'),
    ("íìîï", 'i'),
    ("óòôöº○◯◦", 'o'),
    ("úùûü", 'u'),
    ("ÁÀÂÄ", 'A'),
    ("ÉÈÊË", 'E'),
    ("ÍÌÎÏ", 'I'),
    ("ÓÒÔÖ●◉", 'O'),
    ("ÚÙÛÜ", 'U'),
    ("ñ", 'n'),
    ("Ñ≈", '~'),
    ("ç", 'c'),
    ("♣Ç", 'C'),
    ("♦", 'D'),
    ("♥", 'H'),
    ("♠", 'S'),
    ("×✗✕", 'x'),
    ("─–—−", '-'),
    ("═━", '='),
    ("│║┃", '|'),
    ("┌┐└┘├┤┬┴┼╭╮╰╯╔╗╚╝┏┓┗┛✓±", '+'),
    ("█▓▒■", '#'),
    ("░", ':'),
    ("▁▂▃", '_'),
    ("▄▅", '-'),
    ("▆▇", '='),
    ("\u{a0}", ' '),
    ("🟩", '#'),
    ("🟨", '+'),
    ("⬛", '.'),
    ("·", '.'),
    ("•★✱◆📜🔬⚽🌍🎨🎬💻💡", '*'),
    ("⚑", 'F'),
    ("♛", 'K'),
    ("→▸►▶›", '>'),
    ("←◂◄◀‹", '<'),
    ("↑▲▴", '^'),
    ("↓▼▾", 'v'),
    ("«»“”", '"'),
    ("‘’", '\''),
];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Look {
    pub(crate) colour: bool,
    pub(crate) ascii: bool,
    /// Clues are orange and blue, not green and yellow.
    pub(crate) colour_blind: bool,
}

impl Look {
    /// The line as this terminal will show it.
    pub(crate) fn adapt(self, line: Line) -> Line {
        let adapt = |(mut style, text): (ContentStyle, String)| {
            style.background_color = match style.background_color {
                Some(Color::Green) if self.colour_blind => Some(Color::AnsiValue(208)),
                Some(Color::Yellow) if self.colour_blind => Some(Color::AnsiValue(75)),
                other => other,
            };
            let colourless = ContentStyle { attributes: style.attributes, ..ContentStyle::new() };
            (if self.colour { style } else { colourless }, if self.ascii { to_ascii(&text) } else { text })
        };
        Line(line.0.into_iter().map(adapt).collect())
    }

    /// The text alone, for what inquire or a pipe prints.
    pub(crate) fn text(self, line: impl Into<Line>) -> String {
        self.adapt(line.into()).to_string()
    }

    /// To standard output, as plain text.
    pub(crate) fn print(self, line: impl Into<Line>) -> io::Result<()> {
        writeln!(io::stdout(), "{}", self.text(line).trim_end())
    }
}

fn to_ascii(text: &str) -> String {
    let stand_in = |c: char| STAND_INS.iter().find(|(group, _)| group.contains(c)).map_or('?', |&(_, c)| c);
    let text = text.replace('…', "...").replace('½', "1/2").replace(['¡', '¿'], "");
    text.chars().map(|c| if c.is_ascii() { c } else { stand_in(c) }).collect()
}

#[test]
fn ascii_keeps_the_meaning() {
    assert_eq!(to_ascii("¡Begoña jugó 10♥… ╭─╮ 日"), "Begona jugo 10H... +-+ ?");
}

#[test]
fn every_character_of_a_message_has_a_stand_in() {
    let files = tapete_messages::Language::ALL.into_iter().flat_map(|language| language.files());
    let characters = files.filter(|(name, _)| *name != "web.ftl").flat_map(|(_, text)| text.chars());
    let lost: String = characters.filter(|&c| !c.is_ascii() && to_ascii(&c.to_string()) == "?").collect();
    assert_eq!(lost, "");
}

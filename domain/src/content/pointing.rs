//! Options that speak of other options, and so make sense only where they were written.

use unicode_normalization::UnicodeNormalization;

/// Words that take in several options, or none.
const SWEEPING: &str = "all none both neither either any todas todos ninguna ninguno ambas ambos cualquiera";
/// Words that say where the other options are.
const PLACING: &str = "above below previous preceding foregoing these anterior anteriores arriba estas estos";
/// Words that may stand around those, or around the letters of options.
const FILLING: &str = "of the and or nor only just are is correct right true false wrong incorrect answer answers \
    option options choice choices mentioned listed them de la las los el y o ni solo solamente son es correcta \
    correctas correcto correctos cierta ciertas verdadera verdaderas falsa falsas incorrecta incorrectas respuesta \
    respuestas opcion opciones tanto como dos two ellas ellos";

/// Whether an option is like "All of the above" or "A y B son correctas", in English or Spanish.
pub(super) fn points_at_others(option: &str) -> bool {
    let plain: String =
        option.nfd().filter(|c| !('\u{300}'..='\u{36F}').contains(c)).flat_map(char::to_lowercase).collect();
    let words: Vec<&str> = plain.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    let is_in = |list: &str, word: &str| list.split(' ').any(|listed| listed == word);
    let has = |list: &str| words.iter().any(|word| is_in(list, word));
    let is_letter = |word: &str| matches!(word.as_bytes(), [b'a'..=b'f']);
    let letters = words.iter().filter(|word| is_letter(word)).count();
    let says_no_more = words
        .iter()
        .all(|word| is_letter(word) || [SWEEPING, PLACING, FILLING].iter().any(|it| is_in(it, word)));
    let names_letters = letters > 1 && (words.len() > letters || plain.contains([',', '&']));
    let names_one = letters == 1 && has("only solo solamente option opcion answer respuesta");
    // "None" and "Todos" alone are as often plain answers, and read well anywhere.
    let sweeps = has(SWEEPING) && (words.len() > 1 || has("both neither ambas ambos"));
    let ends_upwards = words.ends_with(&["the", "above"]) || words.ends_with(&["las", "anteriores"]);
    ends_upwards
        || (has(SWEEPING) && has("above anteriores"))
        || (says_no_more && (names_letters || names_one || sweeps || has("above anterior anteriores")))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ordered {
    Soundly,
    /// An option names others by letter, and nothing says which letter each had.
    ByGuess,
}

/// For options that came with the right one first, each with whether it is right. If they will not be shuffled, "All of
/// the above" goes last, and the right one must not always lead.
pub fn give_an_order(options: &mut [(String, bool)]) -> Ordered {
    let mut pointing = options.iter().filter(|(option, _)| points_at_others(option)).peekable();
    if pointing.peek().is_none() {
        return Ordered::Soundly;
    }
    let is_letter = |word: &str| matches!(word.as_bytes(), [b'a'..=b'f' | b'A'..=b'F']);
    let names_letters =
        pointing.any(|(option, _)| option.split(|c: char| !c.is_alphanumeric()).any(is_letter));
    options.sort_by_cached_key(|(option, _)| {
        let is_last = points_at_others(option);
        (is_last, (!is_last && !names_letters).then(|| option.to_lowercase()))
    });
    if names_letters { Ordered::ByGuess } else { Ordered::Soundly }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn options_that_speak_of_others_are_told_from_plain_ones() {
        let pointing = "All of the above|none of these.|Both A and B|A y B|A y B son correctas|a) & c)|A, B, C|Both|\
            Ninguna de las anteriores|Todas son correctas|Sólo la B|Las dos anteriores|Neither A nor B|\
            All of the above are mammals|Tanto A como C|Ninguna de las respuestas anteriores es válida";
        for option in pointing.split('|') {
            assert!(points_at_others(option), "{option}");
        }
        let plain = "Vitamin A and B|A|None|All Saints|Above the clouds|Todos los santos|C|a + b|True|Y|";
        for option in plain.split('|') {
            assert!(!points_at_others(option), "{option}");
        }
    }
}

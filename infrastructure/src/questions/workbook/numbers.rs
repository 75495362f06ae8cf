//! Excel keeps a value and a format. How they show also depends on the language of whoever opens the file.

use calamine::Data;
use ssfmt::{DateSystem, FormatOptions, Locale, NumberFormat};
use tapete_domain::Language;

use super::Shown;

/// Excel's own limit.
const MAX_CODE_BYTES: usize = 255;

pub(super) struct Showing {
    is_spanish: bool,
    options: FormatOptions,
}

impl Showing {
    pub(super) fn new(language: Option<Language>, is_1904: bool) -> Self {
        let is_spanish = language == Some(Language::Es);
        let date_system = if is_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let locale = if is_spanish { spanish() } else { Locale::en_us() };
        Self { is_spanish, options: FormatOptions { date_system, locale } }
    }

    /// `id` names a built-in format, or the one whose `code` the file gives.
    pub(super) fn show(&self, value: &Data, id: u32, code: Option<&str>) -> Shown {
        let number = match value {
            Data::Int(number) => *number as f64,
            Data::Float(number) => *number,
            Data::DateTime(time) => time.as_f64(),
            Data::Bool(is_true) => {
                let words = if self.is_spanish { ["FALSO", "VERDADERO"] } else { ["FALSE", "TRUE"] };
                return words[usize::from(*is_true)].into();
            }
            other => {
                return Shown { text: other.to_string(), is_date: matches!(other, Data::DateTimeIso(_)) };
            }
        };
        let code = match (id, self.is_spanish) {
            (14, true) => Some("dd/mm/yyyy"),
            (14, false) => Some("m/d/yyyy"),
            (22, true) => Some("dd/mm/yyyy h:mm"),
            (22, false) => Some("m/d/yyyy h:mm"),
            _ => code.or_else(|| ssfmt::format_code_from_id(id)),
        };
        let is_own = |code: &&str| {
            code.len() <= MAX_CODE_BYTES && !code.eq_ignore_ascii_case("general") && *code != "@"
        };
        match code.filter(is_own).and_then(|code| NumberFormat::parse(code).ok()) {
            Some(format) => Shown {
                text: format.format(number, &self.options),
                is_date: format.is_date_format() && number >= 1.0,
            },
            None => self.general(number).as_str().into(),
        }
    }

    /// With Excel's fifteen figures, as a wide column shows it.
    fn general(&self, number: f64) -> String {
        let rounded: f64 = format!("{number:.14e}").parse().unwrap_or(number);
        let is_plain = rounded == 0.0 || (1e-9..1e15).contains(&rounded.abs());
        let text = if is_plain { rounded.to_string() } else { format!("{rounded:E}") };
        text.replace('.', &self.options.locale.decimal_separator.to_string())
    }
}

fn spanish() -> Locale {
    Locale {
        decimal_separator: ',',
        thousands_separator: '.',
        currency_symbol: "€",
        am_string: "a. m.",
        pm_string: "p. m.",
        month_names_short: words("ene feb mar abr may jun jul ago sep oct nov dic"),
        month_names_full: words(
            "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
        ),
        day_names_short: words("dom lun mar mié jue vie sáb"),
        day_names_full: words("domingo lunes martes miércoles jueves viernes sábado"),
    }
}

fn words<const COUNT: usize>(list: &'static str) -> [&'static str; COUNT] {
    let mut words = list.split(' ');
    std::array::from_fn(|_| words.next().unwrap_or_default())
}

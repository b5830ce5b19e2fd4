//! The numbers on each line of a table. A comma can mean three things, so each is tried.

use lazy_regex::regex;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    /// `20,0.099`
    CommasPartColumns,
    /// `994,829 0.099`
    CommasPartThousands,
    /// `994.829 0,099`
    DecimalCommas,
}

impl Notation {
    pub const ALL: [Self; 3] =
        [Self::CommasPartColumns, Self::CommasPartThousands, Self::DecimalCommas];
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Figure {
    pub value: f64,
    /// The place of its last digit: 3 for thousandths.
    pub decimals: i32,
    pub is_percent: bool,
}

impl Figure {
    pub fn whole(self) -> Option<u64> {
        (self.value.fract() == 0.0 && self.value < 1e15 && !self.is_percent)
            .then_some(self.value as u64)
    }
}

/// Signs are ignored: in a table, a dash is only ever a separator.
pub fn figures(line: &str, notation: Notation) -> Vec<Figure> {
    let number = match notation {
        Notation::CommasPartColumns => {
            regex!(r"(?i)(\d*\.\d+|\d+)(e[-+]?\d+)?\s?%?|\b(nan|inf|infinity)\b")
        }
        Notation::CommasPartThousands => {
            regex!(
                r"(?i)([1-9]\d{0,2}([,'_\u{a0}\u{202f}]\d{3})+\b|\d*\.\d+|\d+)(e[-+]?\d+)?\s?%?|\b(nan|inf|infinity)\b"
            )
        }
        Notation::DecimalCommas => {
            regex!(
                r"(?i)([1-9]\d{0,2}([. \u{a0}\u{202f}]\d{3})+\b|\d+(,\d+)?|,\d+)(e[-+]?\d+)?\s?%?|\b(nan|inf|infinity)\b"
            )
        }
    };
    let point = if notation == Notation::DecimalCommas { ',' } else { '.' };
    let figure = |written: &str| {
        let kept = written.chars().filter(|&c| c.is_ascii_alphanumeric() || c == point || c == '-');
        let plain = kept.collect::<String>().replace(point, ".").to_lowercase();
        let (digits, exponent) = plain.split_once('e').unwrap_or((&plain, "0"));
        let places = digits.split_once('.').map_or(0, |(_, places)| places.len().min(30) as i32);
        let decimals = places - i32::from(exponent.parse::<i8>().ok()?);
        Some(Figure { value: plain.parse().ok()?, decimals, is_percent: written.ends_with('%') })
    };
    number.find_iter(line).filter_map(|found| figure(found.as_str())).collect()
}

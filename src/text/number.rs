//! Whole numbers as people write them: `10,000,000`, `10 000 000`, `1e7`, `10^7`, `10M`, `10 million`.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::format::grouped;
use super::input::{Refusal, clean, narrowed};

const GROUP_SEPARATORS: [char; 9] =
    ['\'', '’', ',', '.', ' ', '_', '\u{a0}', '\u{2009}', '\u{202f}'];

/// A whole number that is known to lie from `MIN` to `MAX`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bounded<const MIN: u64, const MAX: u64>(u64);

impl<const MIN: u64, const MAX: u64> Bounded<MIN, MAX> {
    /// The value within the bounds that is nearest to `value`.
    pub const fn clamped(value: u64) -> Self {
        Self(if value < MIN {
            MIN
        } else if value > MAX {
            MAX
        } else {
            value
        })
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (MIN..=MAX).map(Self)
    }

    pub const fn get(self) -> u64 {
        self.0
    }

    /// The value as a count of points, sticks or threads.
    pub const fn size(self) -> usize {
        const { assert!(MAX <= u16::MAX as u64) };
        self.0 as usize
    }
}

impl<const MIN: u64, const MAX: u64> FromStr for Bounded<MIN, MAX> {
    type Err = Refusal;

    fn from_str(input: &str) -> Result<Self, Refusal> {
        whole(input, MIN..=MAX).map(Self)
    }
}

impl<const MIN: u64, const MAX: u64> fmt::Display for Bounded<MIN, MAX> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&grouped(self.0))
    }
}

pub fn whole(input: &str, range: RangeInclusive<u64>) -> Result<u64, Refusal> {
    let within = |number: u64| match number {
        _ if number < *range.start() => Err(Fault::TooSmall),
        _ if number > *range.end() => Err(Fault::TooLarge),
        _ => Ok(number),
    };
    signed(&narrowed(clean(input)).to_lowercase()).and_then(within).map_err(|fault| {
        let (least, most) = (grouped(*range.start()), grouped(*range.end()));
        let expected = format!("a whole number from {least} to {most}");
        Refusal::of(input, &fault.to_string(), &expected)
    })
}

#[derive(Debug, strum::Display)]
enum Fault {
    #[strum(to_string = "is not a number")]
    NotANumber,
    #[strum(to_string = "is not a whole number")]
    NotWhole,
    #[strum(to_string = "could be a decimal or thousands")]
    Ambiguous,
    #[strum(to_string = "is too small")]
    TooSmall,
    #[strum(to_string = "is too large")]
    TooLarge,
}

fn signed(text: &str) -> Result<u64, Fault> {
    match text.strip_prefix(['-', '−']) {
        Some(magnitude) => unsigned(magnitude).and(Err(Fault::TooSmall)),
        None => unsigned(text.strip_prefix('+').unwrap_or(text)),
    }
}

fn unsigned(text: &str) -> Result<u64, Fault> {
    let text = with_carets(text);
    let Some((front, exponent)) = text.split_once('^') else { return scaled(&text) };
    let (factor, base) = front.rsplit_once(['*', 'x', '×', '·']).unwrap_or(("1", front));
    let (base, exponent) = (plain(base.trim())?, plain(exponent.trim())?);
    match base {
        10 => shifted(factor.trim(), Some(exponent)),
        _ => {
            let factor = shifted(factor.trim(), None)?;
            let power =
                u32::try_from(exponent).ok().and_then(|exponent| base.checked_pow(exponent));
            power.and_then(|power| power.checked_mul(factor)).ok_or(Fault::TooLarge)
        }
    }
}

/// `10**7` and `10⁷` become `10^7`.
fn with_carets(text: &str) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let lowered = |c: char| {
        RAISED.iter().zip('0'..='9').find(|(raised, _)| **raised == c).map_or(c, |(_, digit)| digit)
    };
    match text.find(RAISED) {
        Some(at) => {
            format!("{}^{}", &text[..at], text[at..].chars().map(lowered).collect::<String>())
        }
        None => text.replace("**", "^"),
    }
}

fn plain(digits: &str) -> Result<u64, Fault> {
    if is_digits(digits) {
        digits.parse().map_err(|_| Fault::TooLarge)
    } else {
        Err(Fault::NotANumber)
    }
}

/// A number that may end in a power of ten, as `2.5M`, `1e7` and `10 million` do.
fn scaled(text: &str) -> Result<u64, Fault> {
    let Some(at) = text.find(char::is_alphabetic) else { return shifted(text, None) };
    let power = match &text[at..] {
        "hundred" => 2,
        "k" | "thousand" | "thousands" => 3,
        "lakh" | "lakhs" => 5,
        "m" | "mil" | "mio" | "mn" | "million" | "millions" => 6,
        "crore" | "crores" => 7,
        "b" | "bn" | "g" | "billion" | "billions" => 9,
        "t" | "tn" | "trillion" | "trillions" => 12,
        suffix => {
            let exponent = suffix.strip_prefix('e').ok_or(Fault::NotANumber)?;
            plain(exponent.strip_prefix('+').unwrap_or(exponent))?
        }
    };
    shifted(text[..at].trim_end(), Some(power))
}

/// The number times ten to the power.
fn shifted(number: &str, power: Option<u64>) -> Result<u64, Fault> {
    let (units, decimals) = split_decimals(number, power.is_some())?;
    let decimals = decimals.trim_end_matches('0');
    let digits =
        if units.is_empty() && number.len() > 1 { "0".to_owned() } else { ungrouped(units)? }
            + decimals;
    let zeros = (power.unwrap_or(0).min(u8::MAX.into()) as usize)
        .checked_sub(decimals.len())
        .ok_or(Fault::NotWhole)?;
    (digits + &"0".repeat(zeros)).parse().map_err(|_| Fault::TooLarge)
}

/// A last point or comma starts the decimals, unless it parts thousands.
fn split_decimals(number: &str, has_a_power: bool) -> Result<(&str, &str), Fault> {
    let Some(at) = number.rfind(['.', ',']) else { return Ok((number, "")) };
    let (units, mark, decimals) = (&number[..at], &number[at..=at], &number[at + 1..]);
    let could_part_thousands = ungrouped(number).is_ok();
    match mark {
        _ if units.contains(mark) => Ok((number, "")),
        "." if could_part_thousands && !has_a_power => Err(Fault::Ambiguous),
        "," if could_part_thousands => Ok((number, "")),
        _ if is_digits(decimals) || (mark, decimals) == (".", "") => Ok((units, decimals)),
        _ => Err(Fault::NotANumber),
    }
}

/// Groups are of three digits or, as in India, of two before the last.
fn ungrouped(text: &str) -> Result<String, Fault> {
    let separator = text.chars().find(|c| GROUP_SEPARATORS.contains(c));
    let groups: Vec<&str> = text.split(separator.unwrap_or(',')).collect();
    let is_regular = match groups[..] {
        [first, ref middle @ .., last] => {
            let all_of = |digits: usize| {
                first.len() <= digits && middle.iter().all(|group| group.len() == digits)
            };
            !first.starts_with('0') && last.len() == 3 && (all_of(3) || all_of(2))
        }
        _ => true,
    };
    (is_regular && groups.iter().all(|group| is_digits(group)))
        .then(|| groups.concat())
        .ok_or(Fault::NotANumber)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_million_has_many_spellings() {
        let spellings = "10000000|10,000,000|10.000.000|10 000 000|10_000_000|1e7|1E+07|10M|10m|\
            +10000000|10 M|10,000k|0.01B|1.0e7| 10000000\r\n|\u{feff}10000000|10\u{a0}000\u{a0}000|\
            10^7|10**7|10⁷|1 x 10^7|0.1×10⁸|10 million|10 Million|0,01 bn|1 crore|100 lakh|10'000'000|10’000’000|1,00,00,000|\
            10000000.0|10000000,00|10,000,000.00|10.000.000,0|10 000 000.|.01B|１０００００００";
        for input in spellings.split('|') {
            assert_eq!(whole(input, 1..=u64::MAX), Ok(10_000_000), "{input:?}");
        }
        for (input, number) in [
            ("2.5M", 2_500_000),
            ("2,5M", 2_500_000),
            ("1.500k", 1500),
            ("1,500k", 1_500_000),
            ("2^20", 1 << 20),
            ("3*2^4", 48),
        ] {
            assert_eq!(whole(input, 1..=u64::MAX), Ok(number), "{input}");
        }
    }

    #[test]
    fn both_ends_of_the_range_are_exact() {
        assert_eq!(whole("0", 0..=u64::MAX), Ok(0));
        assert_eq!(whole("18446744073709551615", 0..=u64::MAX), Ok(u64::MAX));
        assert!(whole("18446744073709551616", 0..=u64::MAX).is_err());
    }

    #[test]
    fn a_refusal_names_its_cause_and_the_range() {
        let causes = [
            ("is too small", "0|-6|−6|0k"),
            ("is too large", "5001|6k|1e999|10^999|9^99|99999999999999999999999"),
            ("is not a whole number", "2.5|1,5|0.500|1.0005k|1,000.5"),
            ("could be a decimal or thousands", "1.000"),
            ("is not a number", "3abc|?|1 2|1,00,0|1^|^2|.|e7|1e|k|+|--1|\u{fffd}|0x10|1,|inf"),
            ("nothing was entered", "| \r\n"),
        ];
        for (cause, inputs) in causes {
            for input in inputs.split('|') {
                let message = whole(input, 1..=5000).unwrap_err().to_string();
                let ending = format!("{cause}; expected a whole number from 1 to 5,000");
                assert!(message.ends_with(&ending), "{input:?}: {message}");
            }
        }
    }
}

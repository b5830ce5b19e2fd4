//! Whole numbers as people write them: `10,000,000`, `10 000 000`, `1e7`, `10M`.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Refusal, clean, grouped};

const GROUP_SEPARATORS: [char; 7] = [',', '.', ' ', '_', '\u{a0}', '\u{2009}', '\u{202f}'];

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
    signed(clean(input)).and_then(within).map_err(|fault| {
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
    let (mantissa, power) = split_power(text)?;
    let (units, decimals) = match mantissa.split_once('.') {
        Some((units, decimals)) if power.is_some() && is_digits(decimals) => (units, decimals),
        _ => (mantissa, ""),
    };
    let decimals = decimals.trim_end_matches('0');
    let digits = ungrouped(units)? + decimals;
    let zeros = power.unwrap_or(0).checked_sub(decimals.len());
    let zeros = "0".repeat(zeros.ok_or(Fault::NotWhole)?);
    (digits + &zeros).parse().map_err(|_| Fault::TooLarge)
}

/// Splits `2.5M` or `1e7` into the number in front and its power of ten.
fn split_power(text: &str) -> Result<(&str, Option<usize>), Fault> {
    let Some(at) = text.find(char::is_alphabetic) else {
        return Ok((text, None));
    };
    let power = match text[at..].to_lowercase().as_str() {
        "k" => 3,
        "m" => 6,
        "b" => 9,
        "t" => 12,
        suffix => {
            let exponent = suffix.strip_prefix('e').ok_or(Fault::NotANumber)?;
            match exponent.strip_prefix('+').unwrap_or(exponent) {
                digits if is_digits(digits) => digits.parse().unwrap_or(u8::MAX),
                _ => return Err(Fault::NotANumber),
            }
        }
    };
    Ok((text[..at].trim_end(), Some(power.into())))
}

fn ungrouped(text: &str) -> Result<String, Fault> {
    let separator = text.chars().find(|c| GROUP_SEPARATORS.contains(c));
    let groups: Vec<&str> = text.split(separator.unwrap_or(',')).collect();
    if !groups.iter().all(|group| is_digits(group)) {
        return Err(Fault::NotANumber);
    }
    let in_threes = groups[0].len() <= 3
        && !groups[0].starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    match (separator, groups.len()) {
        (None, _) => Ok(text.to_owned()),
        (Some('.'), 2) if in_threes => Err(Fault::Ambiguous),
        _ if in_threes => Ok(groups.concat()),
        (Some('.' | ','), 2) => Err(Fault::NotWhole),
        _ => Err(Fault::NotANumber),
    }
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
            +10000000|10 M|10,000k|0.01B|1.0e7| 10000000\r\n|\u{feff}10000000|10\u{a0}000\u{a0}000";
        for input in spellings.split('|') {
            assert_eq!(whole(input, 1..=u64::MAX), Ok(10_000_000), "{input:?}");
        }
        assert_eq!(whole("2.5M", 1..=u64::MAX), Ok(2_500_000));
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
            ("is too large", "5001|6k|1e999|99999999999999999999999"),
            ("is not a whole number", "2.5|1,5|0.500|1.0005k|1,5k"),
            ("could be a decimal or thousands", "1.000"),
            ("is not a number", "3abc|?|1 2|1,000.000|e7|1e|k|+|--1|\u{fffd}|0x10|1,|inf"),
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

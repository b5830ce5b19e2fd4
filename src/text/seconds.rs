//! A length of time, as people write it: `5`, `0.5`, `2,5`, `10s`, `500 ms`.

use std::str::FromStr;
use std::time::Duration;

use super::input::{Refusal, clean};
use super::number::whole;

#[derive(Debug, Clone, Copy, PartialEq, Eq, derive_more::Display)]
#[display("{}", _0.as_secs_f64())]
pub struct Seconds(pub Duration);

impl FromStr for Seconds {
    type Err = Refusal;

    fn from_str(input: &str) -> Result<Self, Refusal> {
        let refusal = |fault| Refusal::of(input, fault, "a number of seconds from 0.1 to 600");
        let text = clean(input).to_lowercase();
        let number = text.trim_end_matches(char::is_alphabetic);
        let unit = match &text[number.len()..] {
            "" | "s" | "sec" | "secs" | "second" | "seconds" => 1.0,
            "ms" => 0.001,
            "m" | "min" | "minute" | "minutes" => 60.0,
            _ => return Err(refusal("is not a time")),
        };
        // Three digits after a comma are thousands. A point always starts the decimals.
        let whole = whole(number, 0..=u64::MAX)
            .ok()
            .filter(|_| !number.contains('.') && !number.starts_with('0'));
        let fraction = || number.trim().replace(',', ".").parse().ok();
        let number: f64 = whole
            .map(|whole| whole as f64)
            .or_else(fraction)
            .ok_or_else(|| refusal("is not a time"))?;
        match number * unit {
            seconds @ 0.1..=600.0 => Ok(Self(Duration::from_secs_f64(seconds))),
            ..0.1 => Err(refusal("is too short")),
            _ => Err(refusal("is too long")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_has_many_spellings_and_two_limits() {
        for input in ["1.5", "1,5", "1.5s", " 1.5 Seconds", "1500ms", "1,500 ms", "1.500"] {
            assert_eq!(input.parse(), Ok(Seconds(Duration::from_millis(1500))), "{input}");
        }
        for (input, cause) in [
            ("0", "too short"),
            ("-1", "too short"),
            ("11 min", "too long"),
            ("1,000", "too long"),
            ("nan", "not a time"),
        ] {
            assert!(input.parse::<Seconds>().unwrap_err().to_string().contains(cause), "{input}");
        }
    }
}

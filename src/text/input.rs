//! Cleaning what was typed, and turning it down.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use strum::VariantNames;

use super::format::list;

/// Why an input was turned down, and what would be accepted.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Refusal(String);

impl Refusal {
    pub fn new(reason: impl Into<String>) -> Self {
        Self(reason.into())
    }

    /// A refusal of the form `"abc" is not a number; expected ...`.
    pub fn of(input: &str, fault: &str, expected: &str) -> Self {
        Self(match clean(input) {
            "" => format!("nothing was entered; expected {expected}"),
            input => format!("{} {fault}; expected {expected}", quoted(input)),
        })
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Refusal {}

/// Drops what editors and shells leave around an answer: spaces, CRLF and a byte-order mark.
pub fn clean(input: &str) -> &str {
    input.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

/// Turns the full-width forms that East Asian keyboards type, such as `２０`, into ASCII.
pub fn narrowed(input: &str) -> String {
    let narrow = |c: char| match c {
        '！'..='～' => {
            char::from_u32(u32::from(c) - u32::from('！') + u32::from('!')).unwrap_or(c)
        }
        _ => c,
    };
    input.chars().map(narrow).collect()
}

/// Spells out control characters and those that reorder text, so that echoing an input cannot drive the terminal.
pub fn escaped(input: &str) -> String {
    let spell = |c: char| match c.is_control()
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    {
        true => c.escape_default().to_string(),
        false => c.to_string(),
    };
    input.chars().map(spell).collect()
}

pub fn escaped_path(path: &Path) -> String {
    escaped(&path.to_string_lossy())
}

fn quoted(input: &str) -> String {
    const LONGEST: usize = 24;
    match input.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("\"{}...\"", escaped(&input[..cut])),
        None => format!("\"{}\"", escaped(input)),
    }
}

/// One of an enum's lower-case names, typed in any case.
pub fn name<T: FromStr + VariantNames>(input: &str) -> Result<T, Refusal> {
    let unknown = |_| Refusal::of(input, "is not known", &list(T::VARIANTS, "or"));
    clean(input).to_lowercase().parse().map_err(unknown)
}

pub fn yes_or_no(input: &str) -> Option<bool> {
    match clean(input).to_lowercase().as_str() {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn yes_and_no_come_in_any_case_and_nothing_else_counts() {
        for yes in ["y", "Y", "yes", " YES\r\n", "\u{feff}y"] {
            assert_eq!(yes_or_no(yes), Some(true), "{yes:?}");
        }
        assert_eq!(yes_or_no("NO"), Some(false));
        for neither in ["", "yeah", "1", "y n"] {
            assert_eq!(yes_or_no(neither), None, "{neither:?}");
        }
    }

    #[test]
    fn a_refusal_repeats_the_input_briefly_and_harmlessly() {
        let refusal = Refusal::of(&format!("\x1b[2J{}", "é".repeat(99)), "is odd", "less");
        let expected = format!("\"\\u{{1b}}[2J{}...\" is odd; expected less", "é".repeat(20));
        assert_eq!(refusal.to_string(), expected);
    }
}

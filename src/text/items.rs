//! Lists as people write them: `1,3,5`, `1 3 5`, `[1; 3; 5]`, `1, 3 or 5`, `1 – 3`, `1..3`.

use super::input::{clean, narrowed};

/// The items, with each range written as `1-3`. A gap between two commas stays, so that it is refused.
pub fn items(input: &str) -> Vec<String> {
    let text = narrowed(clean(input)).to_lowercase();
    let text = text.trim_matches(|c: char| c.is_whitespace() || "[](){}\"'".contains(c));
    let text = [" to ", " through ", "...", "..=", "..", "–", "—", "−", "‐", "‑", "…"]
        .iter()
        .fold(text.to_owned(), |text, dash| text.replace(dash, "-"));
    let text = text.split('-').map(str::trim).collect::<Vec<_>>().join("-");
    let separators = [',', ';', '/', '|', '、'];
    let words = |part: &str| -> Vec<String> {
        let words = part.split_whitespace().filter(|word| !["and", "or", "&"].contains(word));
        if part.trim().is_empty() {
            vec![String::new()]
        } else {
            words.map(str::to_owned).collect()
        }
    };
    text.trim_matches(separators).split(separators).flat_map(words).collect()
}

//! What a question is asking for, where English says so. Other languages are found out by trial.

use super::{pattern, winner};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    Yes,
    No,
    Enter,
    Name,
    MenuChoice,
    Pick,
    Turns,
    Hold,
    Seed,
}

impl Wish {
    /// The answer that gets past a formality.
    pub fn polite_answer(self) -> Option<&'static str> {
        match self {
            Self::Yes => Some("y"),
            Self::No => Some("n"),
            Self::Enter => Some(""),
            Self::Name => Some("Ann"),
            Self::MenuChoice => Some("1"),
            Self::Pick | Self::Turns | Self::Hold | Self::Seed => None,
        }
    }
}

fn formality(text: &str) -> Option<Wish> {
    let line = last_line(text);
    let menu = pattern!(
        r"(?im)^\W*1\W+(to )?(play|start|new|run|simulat|begin)|\b1 (to|for) (play|start|yes|begin)"
    );
    let wishes = [
        (Wish::MenuChoice, menu.is_match(text)),
        (
            Wish::No,
            pattern!(r"(?i)\bfriend\b|multi-?player|(two|2)[- ]players?").is_match(line)
                && winner::offers_another(line),
        ),
        (
            Wish::Yes,
            winner::offers_another(line)
                || pattern!(r"(?i)(would you like|do you want) to (play|start)|\bready\b.*\?")
                    .is_match(line),
        ),
        (
            Wish::Enter,
            pattern!(
                r"(?i)(press|hit) \W?(any key|enter|return)\W? to (start|begin|cont|play|go|try)"
            )
            .is_match(line),
        ),
        (Wish::Name, pattern!(r"(?i)\bname\b").is_match(line)),
    ];
    wishes.into_iter().find_map(|(wish, is_meant)| is_meant.then_some(wish))
}

pub fn in_a_game(text: &str) -> Option<Wish> {
    let pick =
        pattern!(r"(?i)\b(pick|take|remove|choose|select|draw)|\b1\W{1,4}(to |and )?[234]\b");
    formality(text).or(pick.is_match(last_line(text)).then_some(Wish::Pick))
}

pub fn in_pig(text: &str) -> Option<Wish> {
    let line = last_line(text);
    let counted = pattern!(
        r"(?i)(how many|number of|num\b|amount of|#) *(\S+ +){0,3}(turn|simul|trial|time|iter|run|game|round|test|sample)s?"
    );
    let about_points = pattern!(r"(?i)(how many|number of) points");
    let wishes = [
        (Wish::Seed, pattern!(r"(?i)\bseed").is_match(line)),
        (Wish::Turns, counted.is_match(line) && !about_points.is_match(line)),
        (Wish::Turns, pattern!(r"(?i)simulations\W*$").is_match(line)),
        (Wish::Hold, pattern!(r"(?i)hold|target|limit|stop").is_match(line)),
        (Wish::Turns, pattern!(r"(?i)turns|simulations|trials|iterations").is_match(line)),
    ];
    wishes
        .into_iter()
        .find_map(|(wish, is_meant)| is_meant.then_some(wish))
        .or_else(|| formality(text))
}

/// The answers that a question spells out, as in `(s/n)`, `[E]asy` or `type 'go'`.
pub fn offered(text: &str) -> Vec<&str> {
    let option = pattern!(
        r#"([a-zA-Z]+) ?/ ?[a-zA-Z]|[(\['"]([a-zA-Z]+)[)\]'",]|\b([Ee]asy)\b|\b[Tt]ype ([a-z]+)"#
    );
    let lines: Vec<&str> =
        text.lines().rev().filter(|line| !line.trim().is_empty()).take(4).collect();
    let options = lines.into_iter().flat_map(|line| option.captures_iter(line));
    options
        .filter_map(|found| Some(found.iter().skip(1).flatten().next()?.as_str()))
        .take(4)
        .collect()
}

fn last_line(text: &str) -> &str {
    text.lines().rfind(|line| line.contains(char::is_alphabetic)).unwrap_or_default()
}

//! What a question is asking for, where English says so. Other languages are found out by trial.

use lazy_regex::regex;

use super::offers_another;
use crate::check::read::line;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Yes,
    No,
    Enter,
    Name,
    MenuChoice,
    LeastPick,
    Pick,
    Turns,
    Hold,
    Seed,
}

impl Question {
    /// The answer that gets past a formality.
    pub fn polite_answer(self) -> Option<&'static str> {
        match self {
            Self::Yes => Some("y"),
            Self::No => Some("n"),
            Self::Enter => Some(""),
            Self::Name => Some("Ann"),
            Self::MenuChoice | Self::LeastPick => Some("1"),
            Self::Pick | Self::Turns | Self::Hold | Self::Seed => None,
        }
    }
}

fn formality(text: &str) -> Option<Question> {
    let line = last_line(text);
    let menu = regex!(
        r"(?im)^\W*1\W+(to )?(play|start|new|run|simulat|begin)|\b1 (to|for) (play|start|yes|begin)"
    );
    let meanings = [
        (Question::MenuChoice, menu.is_match(text)),
        (
            Question::No,
            regex!(r"(?i)\bfriend\b|multi-?player|(two|2)[- ]players?").is_match(line)
                && offers_another(line),
        ),
        (
            Question::Yes,
            offers_another(line)
                || regex!(r"(?i)(would you like|do you want) to (play|start)|\bready\b.*\?")
                    .is_match(line),
        ),
        (
            Question::Enter,
            regex!(
                r"(?i)(press|hit) \W?(any key|enter|return)\W? to (start|begin|cont|play|go|try)"
            )
            .is_match(line),
        ),
        (Question::Name, regex!(r"(?i)\bname\b").is_match(line)),
    ];
    meanings.into_iter().find_map(|(meaning, is_meant)| is_meant.then_some(meaning))
}

pub fn in_a_game(text: &str) -> Option<Question> {
    let pick = regex!(r"(?i)\b(pick|take|remove|choose|select|draw)|\b1\W{1,4}(to |and )?[234]\b");
    let least = regex!(r"(?i)\bminimum (number|amount).*\btake")
        .is_match(last_line(text))
        .then_some(Question::LeastPick);
    formality(text).or(least).or(pick.is_match(last_line(text)).then_some(Question::Pick))
}

pub fn in_pig(text: &str) -> Option<Question> {
    let line = last_line(text);
    let counted = regex!(
        r"(?i)(how many|number of|num\b|amount of|#) *(\S+ +){0,3}(turn|simul|trial|time|iter|run|game|round|test|sample)s?"
    );
    let about_points = regex!(r"(?i)(how many|number of) points");
    let meanings = [
        (Question::Seed, regex!(r"(?i)\bseed").is_match(line)),
        (Question::Turns, counted.is_match(line) && !about_points.is_match(line)),
        (Question::Turns, regex!(r"(?i)simulations\W*$").is_match(line)),
        (Question::Hold, regex!(r"(?i)hold|target|limit|stop").is_match(line)),
        (Question::Turns, regex!(r"(?i)turns|simulations|trials|iterations").is_match(line)),
    ];
    meanings
        .into_iter()
        .find_map(|(meaning, is_meant)| is_meant.then_some(meaning))
        .or_else(|| formality(text))
}

/// The answers that a question spells out, as in `(s/n)`, `[E]asy` or `type 'go'`.
pub fn offered(text: &str) -> Vec<&str> {
    let option = regex!(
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

pub fn asks_for_a_number(text: &str) -> bool {
    regex!(r"(?i)how many|number of").is_match(last_line(text))
}

/// The numbers of a menu's items: a 1 and those that follow on from it.
pub fn menu_items(text: &str) -> Vec<String> {
    let numbers: Vec<i64> =
        text.lines().flat_map(line::numbers).map(|number| number.value).collect();
    let items: Vec<i64> = (1..=6).take_while(|item| numbers.contains(item)).collect();
    let zero = numbers.contains(&0).then_some(0);
    let items: Vec<String> = items.into_iter().chain(zero).map(|item| item.to_string()).collect();
    if items.len() > 1 { items } else { Vec::new() }
}

fn last_line(text: &str) -> &str {
    text.lines().rfind(|line| line.contains(char::is_alphabetic)).unwrap_or_default()
}

//! How a program is told to roll and to hold.

use lazy_regex::regex;

use crate::check::read::line;
use crate::check::read::vocabulary::question::{self, MENU_LINES};
use crate::check::read::vocabulary::{self, in_digits};

/// Each is a roll and a hold, the commonest first.
const USUAL: [(&str, &str); 12] = [
    ("r", "h"),
    ("y", "n"),
    ("", "h"),
    ("1", "2"),
    ("roll", "hold"),
    ("yes", "no"),
    ("R", "H"),
    ("Y", "N"),
    ("r", "s"),
    ("1", "0"),
    ("s", "n"),
    ("Roll", "Hold"),
];
const MOST_OFFERED: usize = 4;
/// At a question that shows no sign of being a choice.
const MOST_BLIND_TRIES: usize = 4;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Keys {
    /// The words of the question that they answer.
    question: Vec<String>,
    pub roll: String,
    pub hold: String,
    /// Whether the program named them both.
    pub are_offered: bool,
}

impl Keys {
    /// For a question that takes no choice, but the score so far.
    pub fn of_a_question(asked: &str) -> Self {
        Self { question: words(asked), ..Self::default() }
    }

    /// The pairs that the question offers, either way round, and then the usual ones. `before` may explain them.
    pub fn likely(asked: &str, before: &str) -> Vec<Self> {
        let menu = in_digits(&line::last_lines(asked, MENU_LINES / 2));
        let mut offered = options(&line::last_lines(asked, 1));
        let offered_none = offered.is_empty();
        offered.extend(options(&menu));
        offered.extend(
            before.lines().filter(|it| regex!("(?i)hold|stop|bank").is_match(it)).flat_map(options),
        );
        let said = line::words(&line::last_lines(asked, 1));
        offered.extend(
            ["roll", "hold"]
                .map(str::to_owned)
                .into_iter()
                .filter(|it| offered_none && said.contains(it)),
        );
        let mut seen = Vec::new();
        offered.retain(|it| {
            !seen.contains(it) && {
                seen.push(it.clone());
                true
            }
        });
        offered.truncate(MOST_OFFERED);

        let usual =
            USUAL.into_iter().chain(USUAL.map(|(roll, hold)| (hold, roll)).into_iter().take(4));
        let is_offered = |key: &str| offered.iter().any(|it| it == key);
        let (plain, others): (Vec<_>, Vec<_>) =
            usual.partition(|&(roll, hold)| is_offered(roll) && is_offered(hold));
        let keys = || offered.iter().map(String::as_str);
        let pairs = keys().flat_map(|roll| keys().map(move |hold| (roll, hold)));
        let with_enter = keys().take(2).flat_map(|key| [("", key), (key, ""), (key, "n")]);
        let mut all: Vec<Self> = Vec::new();
        for (roll, hold) in plain.into_iter().chain(pairs).chain(others).chain(with_enter) {
            let keys = Self {
                question: words(asked),
                roll: roll.to_owned(),
                hold: hold.to_owned(),
                are_offered: is_offered(roll) && is_offered(hold),
            };
            if roll != hold && !all.contains(&keys) {
                all.push(keys);
            }
        }
        if offered.len() < 2 && !question::asks_to_roll_or_hold(asked) {
            all.truncate(MOST_BLIND_TRIES);
        }
        all
    }

    /// One word may be a name, which differs.
    pub fn are_asked_for(&self, text: &str) -> bool {
        let asked = words(text);
        let differences = asked.iter().zip(&self.question).filter(|(a, b)| a != b).count();
        asked.len() == self.question.len()
            && differences <= usize::from(asked.len() > 2)
            && !vocabulary::offers_another(&line::last_lines(text, 1))
    }

    pub fn in_words(&self) -> String {
        let [roll, hold] =
            [&self.roll, &self.hold].map(|key| if key.is_empty() { "Enter" } else { key });
        format!("It was told to roll with {roll}, and to hold with {hold}.")
    }
}

/// Whether two replies end in the same question, as far as their last lines show.
pub fn ending(text: &str) -> Vec<String> {
    line::shapes(&in_digits(&line::last_lines(text, 2)))
}

fn words(text: &str) -> Vec<String> {
    let question = line::question(&in_digits(&line::last_lines(text, 2)));
    question.split(' ').map(str::to_owned).collect()
}

/// Letters and words that stand out, and the digits of a menu.
fn options(text: &str) -> Vec<String> {
    let digits = regex!(r"(?m)(^\W*|[(\[']|(?i:enter|press|type|or) )(\d)\b").captures_iter(text);
    let digits = digits.map(|found| found[2].to_owned()).filter(|digit| digit.as_str() < "4");
    question::offered(text).into_iter().map(str::to_owned).chain(digits).collect()
}

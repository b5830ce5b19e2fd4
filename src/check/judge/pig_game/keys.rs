//! How a program is told to roll and to hold.

use std::collections::BTreeSet;
use std::iter::repeat;

use lazy_regex::regex;

use crate::check::read::fit::{Form, Slot};
use crate::check::read::line;
use crate::check::read::vocabulary::question::{self, MENU_LINES};
use crate::check::read::vocabulary::{self, in_digits};

/// Each is a roll and a hold, the commonest first.
const USUAL: [(&str, &str); 13] = [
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
    ("roll", "bank"),
];
const ANY_OTHER: &str = "x";
const MOST_OFFERED: usize = 4;
const MOST_MENTIONED: usize = 20;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Keys {
    /// The words of the question that they answer.
    question: Vec<String>,
    /// Whether that is worded like the offer of another game, as `Would you like to play on?` is.
    is_like_an_offer: bool,
    /// Some programs only wait, or show a mark, after whatever they have last said.
    bare_prompt: Option<String>,
    pub roll: String,
    pub hold: String,
    pub source: Source,
    /// Whether the program has named others, or offers these the other way round. They are then no ground for a fault.
    pub are_against_its_words: bool,
}

/// How plainly the program has given a pair of keys.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    #[default]
    Guessed,
    /// Both are among its words or marks.
    Mentioned,
    /// It has said what they do, or they are a usual pair that it offers.
    Offered,
}

impl Keys {
    /// For a question that takes no choice, but the score so far.
    pub fn of_a_question(asked: &str) -> Self {
        Self { question: words(asked), is_like_an_offer: is_an_offer(asked), ..Self::default() }
    }

    /// Those that the question explains, the usual ones that it offers, and then guesses. `before` may explain them.
    pub fn likely(asked: &str, before: &str) -> Vec<Self> {
        let menu = in_digits(&line::last_lines(asked, MENU_LINES / 2));
        let rules = before
            .lines()
            .filter(|it| regex!(r"(?i)hold|stop|bank|\b\w\W{1,4}(to )?roll").is_match(it));
        let texts = Vec::from_iter(
            [line::last_lines(&menu, 1), menu].into_iter().chain(rules.map(str::to_owned)),
        );
        let mut offered = Vec::from_iter(texts.iter().flat_map(|text| options(text)));
        let (words_asked, both) = (line::words(&texts[0]), ["roll", "hold"].map(str::to_owned));
        if options(&texts[0]).is_empty() && both.iter().all(|it| words_asked.contains(it)) {
            offered.extend(both);
        }
        let mut seen = BTreeSet::new();
        offered.retain(|it| seen.insert(it.clone()));
        offered.truncate(MOST_OFFERED);

        // Many a program names a capital, and takes only the small letter.
        let named = texts.iter().find_map(|text| named(text));
        let named =
            named.into_iter().flat_map(|pair| [pair.clone(), pair.map(|key| key.to_lowercase())]);
        let owned = |(roll, hold): (&str, &str)| [roll, hold].map(str::to_owned);
        let is_offered =
            |key: &String| offered.iter().any(|it| it == key || it.to_lowercase() == *key);
        let (plain, others): (Vec<_>, Vec<_>) = USUAL
            .map(owned)
            .into_iter()
            .partition(|pair| pair.iter().all(is_offered) || offered == pair[..1]);
        let asks_to_hold = regex!(
            r"(?i)\b(hold|stop|bank|pass|stay)(ing)?\b|\bend \w+ turn|\bkeep (your|the|it|\d)"
        )
        .is_match(&texts[0])
            && !regex!(r"(?i)roll").is_match(&texts[0]);
        let swapped = plain.iter().filter(|[yes, _]| asks_to_hold && yes.starts_with(['y', 'Y']));
        let plain = [swapped.map(|[yes, no]| [no.clone(), yes.clone()]).collect(), plain].concat();
        let pairs = |keys: Vec<String>| {
            let with = |roll: &String| {
                Vec::from_iter(keys.iter().map(|hold| [roll.clone(), hold.clone()]))
            };
            keys.iter().flat_map(with).collect::<Vec<_>>()
        };
        let mentioned = [offered.clone(), mentioned(asked, before)].concat();
        let any = [mentioned.clone(), others.concat()].concat();
        let sources = [
            (named.chain(plain).collect(), Source::Offered),
            ([pairs(offered), pairs(mentioned)].concat(), Source::Mentioned),
            ([others, pairs(any)].concat(), Source::Guessed),
        ];
        let mut all = Vec::from_iter(
            sources.into_iter().flat_map(|(pairs, source)| pairs.into_iter().zip(repeat(source))),
        );
        let mut seen = BTreeSet::new();
        all.retain(|(pair, _)| pair[0] != pair[1] && seen.insert(pair.clone()));
        let bare_prompt = mark(asked).or_else(|| bare_prompt(asked));
        let here = Self { bare_prompt, ..Self::of_a_question(asked) };
        let keys =
            |([roll, hold], source): ([String; 2], _)| Self { roll, hold, source, ..here.clone() };
        let mut all = Vec::from_iter(all.into_iter().map(keys));
        let offered = Vec::from_iter(all.iter().filter(|it| it.are_offered()).cloned());
        let is_plain = question::asks_to_roll_or_hold(asked);
        for keys in &mut all {
            let rules_them_out = |it: &Self| is_plain || it.names_the_hold() || it.are_like(keys);
            keys.are_against_its_words = offered.iter().any(rules_them_out)
                && offered.iter().all(|it| it.initials() != keys.initials());
        }
        all
    }

    /// `Roll or hold?` may want `r` and `h`.
    fn initials(&self) -> [Option<char>; 2] {
        [&self.roll, &self.hold].map(|key| key.to_lowercase().chars().next())
    }

    /// One word may be a name, which differs, and any words may come before `(r/h)`.
    pub fn are_asked_for(&self, text: &str) -> bool {
        let asked = words(text);
        let mut differences = asked.iter().zip(&self.question).filter(|(a, b)| a != b);
        let is_alike = asked.len() == self.question.len()
            && differences.clone().count() <= usize::from(asked.len() > 2)
            && differences.all(|(word, _)| word != "play");
        let ends_in_them = || {
            let end = text.trim_end_matches(|c: char| !c.is_alphanumeric());
            self.names_the_hold() && end.ends_with(&format!("({}/{}", self.roll, self.hold))
        };
        (is_alike
            || ends_in_them()
            || self.bare_prompt.is_some() && self.bare_prompt == bare_prompt(text))
            && (self.is_like_an_offer && asked == self.question || !is_an_offer(text))
    }

    pub fn are_asked_in(&self, slot: &Slot) -> bool {
        slot.form == Form::Question && self.are_asked_for(&slot.example)
    }

    pub fn are_offered(&self) -> bool {
        self.source == Source::Offered
    }

    /// In either order and either case.
    pub fn are_like(&self, other: &Self) -> bool {
        let both =
            |keys: &Self| BTreeSet::from([&keys.roll, &keys.hold].map(|it| it.to_lowercase()));
        both(self) == both(other)
    }

    /// A no, or a menu's item, may be offered for something else.
    pub fn names_the_hold(&self) -> bool {
        self.are_offered() && !self.hold.starts_with(|c: char| c.is_numeric() || "nN".contains(c))
    }

    /// Whether it offers each of them, and not only the roll.
    pub fn are_both_in(&self, asked: &str) -> bool {
        let is_in = |key: &String| options(asked).iter().any(|it| it.eq_ignore_ascii_case(key));
        self.are_offered() && is_in(&self.roll) && is_in(&self.hold)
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

/// Whether it says what to type to roll, and what to hold.
pub fn are_named_in(text: &str) -> bool {
    text.lines().any(|line| named(line).is_some())
}

/// A last line such as `> `.
fn mark(text: &str) -> Option<String> {
    let last = text.rsplit('\n').next()?.trim();
    (!last.is_empty() && !last.contains(char::is_alphanumeric)).then(|| last.to_owned())
}

/// Its mark, if any, unless it asks in words.
fn bare_prompt(text: &str) -> Option<String> {
    let asks = question::wants_an_answer(text) || question::formality(text).is_some();
    (!asks).then(|| mark(text).unwrap_or_default())
}

fn is_an_offer(text: &str) -> bool {
    vocabulary::offers_another(&line::last_lines(text, 1))
}

fn words(text: &str) -> Vec<String> {
    vocabulary::question_to_anybody(text).split(' ').map(str::to_owned).collect()
}

/// Letters and words that stand out, and the digits of a menu.
fn options(text: &str) -> Vec<String> {
    let digits = regex!(
        r"(?m)(?:^\W*|[(\[']|(?i:enter|press|type|or) )(\d)\b|\b(\d) ?[-=)] ?[a-zA-Z\u{c0}-\u{1fff}]"
    );
    let digits = digits.captures_iter(text).map(|found| found.extract::<1>().1[0].to_owned());
    let digits = digits.filter(|digit| digit.as_str() < "4");
    question::offered(text).into_iter().map(str::to_owned).chain(digits).collect()
}

/// Whatever could be typed from the question's words, and the letters that the rules give. The shortest come first.
fn mentioned(asked: &str, before: &str) -> Vec<String> {
    let pieces = |text: &str| {
        let found = regex!(r"/?[a-zA-Z\u{c0}-\u{1fff}]+|\b\d\b|[+=<>.*]").find_iter(text);
        Vec::from_iter(found.map(|it| it.as_str().to_owned()))
    };
    let in_the_rules =
        pieces(before).into_iter().filter(|it| regex!(r"^(/.*|[a-zA-Z])$").is_match(it));
    let mut seen = BTreeSet::new();
    let all = pieces(&line::last_lines(asked, 3)).into_iter().rev().chain(in_the_rules);
    let mut all =
        Vec::from_iter(all.filter(|it| seen.insert(it.to_lowercase())).take(MOST_MENTIONED));
    all.sort_by_key(|it| it.len() > 1);
    all
}

/// The roll and the hold, as in `1 to roll or 2 to stop`, `a. Roll`, `(r)oll` or `Roll (r)`.
fn named(text: &str) -> Option<[String; 2]> {
    let forms = [
        regex!(r"(?<word>\b(?<key>\w)[)\]>]\w+)"),
        regex!(
            r#"(?i)(?<key>\b\w\b|[+=*/]|enter|return|nothing|any\w*( \w+){0,2}?|key|\w+['"])['")\]>]* (to|for) (?<word>\w+)"#
        ),
        regex!(r"(?i)\b(?<key>\w|enter)[\]>]? ?= ?(?<word>\w+)"),
        regex!(r#"(?m)(^|[,|(\[<]|\s\s)\s*(?<key>\w) ?[-=:.)\]>] *(?<word>\w+)"#),
        regex!(r#"(?i)(?<word>\w+)( again|( the)? dic?e)? ?[(\[]['"]?(?<key>\w)['"]?[)\]]"#),
    ];
    let meanings = [
        regex!("(?i)^(roll|throw|continue|dic?e)"),
        regex!("(?i)^(hold|stop|bank|keep|pass|stay|stand|skip|end)"),
    ];
    forms.into_iter().find_map(|form| {
        let [roll, hold] = meanings.map(|meaning| {
            let found = form
                .captures_iter(text)
                .find(|it| meaning.is_match(&it["word"].replace([')', ']', '>'], "")))?;
            let key = found["key"].trim_end_matches(['\'', '"']);
            let key = regex!("(?i)^(enter|return|nothing)$").replace(key, "");
            Some(regex!("(?i)^(any.*|key)$").replace(&key, ANY_OTHER).into_owned())
        });
        Some([roll?, hold?])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_question_is_known_under_another_name_and_not_when_it_offers_another_game() {
        let keys = &Keys::likely("Tim, roll agian? (yes/no)", "")[0];
        assert!(keys.are_asked_for("Tess, roll agian? (yes/no)"));
        assert!(!keys.are_asked_for("Tim, play agian? (yes/no)"));
    }

    #[test]
    fn the_keys_that_a_question_explains_are_tried_first() {
        for (asked, first) in [
            ("Enter 2 to roll the die or 1 to stop: ", "2 1"),
            ("a. Roll\nb. Hold\nc. Resign\n", "a b"),
            ("(r)oll or (b)ank? ", "r b"),
            ("Hold (k) or roll again (g)?", "g k"),
            ("Type 'more' to roll or 'done' to keep your score.", "more done"),
            ("Press Enter to roll, or s to stay", " s"),
            ("Enter nothing to roll; enter anything to hold.", " x"),
            ("Roll the die (R) or Hold (H)?", "R H"),
            ("Roll again? (y/n) ", "y n"),
            ("Are you holding? yes/no: ", "no yes"),
            ("Keep your 4 points and end the turn? (y/n) ", "n y"),
            ("Keep going? (y/n) ", "y n"),
            ("Bank your 7 points? (y/n) ", "n y"),
            ("Turn total: 4. Roll or hold (r/h)? ", "r h"),
            ("  1 - Roll again, 0 - Hold? ", "1 0"),
            ("Again? 1-yes, 2-no ", "1 2"),
            ("Roll or hold? ", "roll hold"),
        ] {
            let keys = &Keys::likely(asked, "")[0];
            assert_eq!(format!("{} {}", keys.roll, keys.hold), first, "{asked}");
        }
    }
}

//! What to type at a question that is not the exercise's own.

use lazy_regex::regex;

use crate::check::dialogue::State;
use crate::check::read::line;
use crate::check::read::vocabulary::question::{self, MENU_LINES, NAME, Question};

const OFTEN_RIGHT: [&str; 11] = ["1", "y", "", NAME, "yes", "Y", "2", "n", "15", "50", "Ann Lee"];

/// What a question offers, and then what others like it have wanted.
pub fn likely_answers(asked: &str, numbers: Vec<i64>) -> Vec<String> {
    // With one, a computer may be added.
    let numbers = if question::asks_for_the_players(asked) { vec![2, 1] } else { numbers };
    let numbers: Vec<String> = numbers.iter().map(i64::to_string).collect();
    let items = question::menu_items(&line::last_lines(asked, MENU_LINES));
    // Numbered rules look like a menu, but would let a pile of 1 through.
    let likelier = match question::asks_for_a_number(asked) {
        true => [numbers, items].concat(),
        false if !items.is_empty() && question::is_a_menu(asked) => [items, numbers].concat(),
        false => [vec![NAME.to_owned()], items, numbers].concat(),
    };
    // In `Easy or hard (e/h)`, the words only explain the keys.
    let offered = question::offered(asked);
    let has_a_key = |word: &&str| {
        offered.iter().any(|key| {
            key.len() == 1 && word.len() > 1 && word.to_lowercase().starts_with(&key.to_lowercase())
        })
    };
    let (words, keys): (Vec<&str>, Vec<&str>) = offered.iter().copied().partition(has_a_key);
    let quoted = regex!(r#"['"](\d)['"]"#).captures_iter(asked).map(|it| it.extract::<1>().1[0]);
    // A menu's letters may be further up than its last lines, and it may take a word.
    let menu = line::last_lines(asked, MENU_LINES);
    let last_resorts =
        regex!(r"(?m)(?:^|[\s(\[])([a-z.+])[)\]]|^ *([a-zA-Z]) ?[-).:] |\b(play|start)\b")
            .captures_iter(&menu);
    let last_resorts = last_resorts.map(|it| it.extract::<1>().1[0].to_owned());
    let question = line::last_lines(asked, 1);
    let capitals = regex!(r"\b[A-Z]{3,}\b").find_iter(&question).map(|it| it.as_str().to_owned());
    let capitals = capitals.filter(|_| question.contains(char::is_lowercase));
    keys.into_iter()
        .chain(words)
        .chain(quoted)
        .map(str::to_owned)
        .chain(likelier)
        .chain(last_resorts)
        .chain(capitals)
        .chain(OFTEN_RIGHT.map(str::to_owned))
        .collect()
}

/// What to type at a question in the middle of a game, which asks for no move.
pub fn filler(asked: &str) -> String {
    let asked = line::last_lines(asked, 1);
    let polite = question::formality(&asked).and_then(Question::polite_answer);
    // If it does ask for a move after all, what follows a number will show that.
    let only_waits = asked.contains(line::is_letter)
        && !asked.contains(char::is_numeric)
        && !question::asks_for_a_number(&asked)
        && !question::wants_an_answer(&asked);
    let last_resort = if only_waits { "" } else { "1" };
    let offered = question::offered(&asked).first().copied();
    polite
        .or(offered.filter(|_| !question::asks_for_a_number(&asked)))
        .unwrap_or(last_resort)
        .to_owned()
}

pub fn chokes_on_the_answer(state: &State) -> bool {
    let State::Crashes(cause) = state else { return false };
    regex!("ValueError|InputMismatch|NumberFormat|invalid_argument|ParseInt|Index 1 .* length 1$")
        .is_match(cause)
}

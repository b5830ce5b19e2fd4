//! The English of prompts, moves and winners. It only helps: other languages are read by their numbers.

pub mod question;
pub mod winner;

use lazy_regex::regex;

use super::line::Context;
use crate::games::rules::Player;

const COMPUTER: [&str; 9] =
    ["computer", "comp", "cpu", "ai", "pc", "bot", "machine", "program", "opponent"];
const HUMAN: [&str; 4] = ["human", "player", "user", "ann"];
const YOU: [&str; 4] = ["you", "youre", "youve", "u"];
const I: [&str; 3] = ["i", "im", "ive"];

/// Whom a word names, when the computer is speaking.
fn side(word: &str) -> Option<Player> {
    let word = word.strip_suffix('s').filter(|_| word.len() > 4).unwrap_or(word);
    if COMPUTER.contains(&word) || I.contains(&word) || word == "me" {
        Some(Player::Two)
    } else {
        (HUMAN.contains(&word) || YOU.contains(&word)).then_some(Player::One)
    }
}

pub fn means_you(word: &str) -> bool {
    YOU.contains(&word) || word == "your"
}

/// `The computer picks up`, but not `The computer leaves you`.
pub fn sounds_like_a_take(context: &Context) -> bool {
    let is_the_computer = |word: &String| side(word) == Some(Player::Two) || word == "my";
    let Some(subject) = context.before.iter().rposition(is_the_computer) else { return false };
    let since = &context.before[subject + 1..];
    let changes_the_subject = |word: &String| {
        means_you(word)
            || side(word).is_some()
            || regex!("^(left|leav|remain|total)").is_match(word)
    };
    since.iter().any(|word| {
        regex!("^(pick|tak|took|remov|choo?s|choic|select|dr[ae]w|pull|grab|play|move)")
            .is_match(word)
    }) && !since.iter().any(changes_the_subject)
}

/// `The computer took 2`, which can be nothing else, unlike `After the computer's move: 18`.
pub fn is_plainly_a_take(context: &Context) -> bool {
    let verb = regex!(r"\b(took|take|pick(ed)?|removed?|choo?se)( up| away)?$");
    sounds_like_a_take(context)
        && verb.is_match(&context.before.join(" "))
        && !context.after.iter().any(|word| word == "lef" || word == "rem")
}

/// `There are 23 toothpicks left`, or `Sticks remaining: 21`.
pub fn tells_what_is_left(sentence: &str) -> bool {
    regex!(r"(?i)\d\s+(\w+\s+){0,2}(left|remain)|(left|remaining)\W*\d").is_match(sentence)
}

pub fn sounds_like_a_refusal(line: &str) -> bool {
    regex!(r"(?i)invalid|illegal|not (a )?(valid|allowed|enough)|can ?(not|'t) (take|pick|remove)")
        .is_match(line)
}

/// Whether a line asks about another game.
pub fn offers_another(line: &str) -> bool {
    regex!(r"(?i)play(ing)? again|another (game|round|go)|rematch|replay|new game|\by(es)?\s*(/|or|\|)\s*no?\b").is_match(line)
}

/// Whether a sentence is one that ends a program and could never say who won.
pub fn is_farewell(sentence: &str) -> bool {
    let words = super::line::words(sentence).join(" ");
    regex!(r"^(thank(s| you)( for playing)?|(good ?)?bye|(press|hit) (any key|enter).*)$")
        .is_match(&words)
        || offers_another(sentence)
}

pub fn names_nobody(closing: &str) -> bool {
    regex!(r"^(the )?(game (is )?over|end( of (the )?game)?)$")
        .is_match(&super::line::words(closing).join(" "))
}

/// Whether a program plays Pig against a person, where it should simulate turns.
pub fn sounds_like_a_game_of_pig(text: &str) -> bool {
    regex!(r"(?i)\b(roll(s|ed)?|die|dice)\b").is_match(text)
}

pub fn sounds_like_a_take_away(text: &str) -> bool {
    regex!(r"(?i)toothpick|stick|\bmatches\b|\bnim\b").is_match(text)
}

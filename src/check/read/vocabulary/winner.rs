//! Who a game's closing words say has won. This is the one reader that needs English.

use lazy_regex::regex;

use super::line::words;
use crate::game::Player;

const COMPUTER: [&str; 12] = [
    "computer",
    "computers",
    "comp",
    "cpu",
    "ai",
    "pc",
    "bot",
    "robot",
    "machine",
    "program",
    "opponent",
    "system",
];
const HUMAN: [&str; 5] = ["human", "humans", "player", "user", "ann"];
const YOU: [&str; 5] = ["you", "youre", "youve", "youll", "u"];
const I: [&str; 4] = ["i", "im", "ive", "me"];
const WINS: [&str; 11] = [
    "win",
    "wins",
    "won",
    "winner",
    "victory",
    "victorious",
    "beat",
    "beats",
    "beaten",
    "defeated",
    "champion",
];
const LOSES: [&str; 9] =
    ["lose", "loses", "lost", "loser", "loose", "looses", "looser", "loss", "losses"];
const NOT: [&str; 9] = ["not", "no", "never", "cant", "cannot", "didnt", "dont", "wont", "couldnt"];
/// These make a clause a rule or a supposition.
const HEDGES: [&str; 7] = ["who", "whoever", "if", "whenever", "would", "could", "almost"];

/// Whether a program has been seen to use `you` for the computer, or `I` for the person.
#[derive(Debug, Clone, Copy, Default)]
pub struct Pronouns {
    pub you_is_unsure: bool,
    pub i_is_unsure: bool,
}

pub fn means_computer(word: &str) -> bool {
    COMPUTER.contains(&word) || word == "my" || I.contains(&word)
}

pub fn means_you(word: &str) -> bool {
    YOU.contains(&word) || word == "your"
}

/// The winner, if the text names one and never the other.
pub fn declared(text: &str, pronouns: Pronouns) -> Option<Player> {
    let mut named = Vec::new();
    for sentence in text.split_inclusive(['.', '!', '\n']) {
        // `Computer: you lose` and `Computer, you lose` mean opposite things.
        let addressed = regex!(
            r"(?i)\b(computer|cpu)\s*[,:]\s*you\b|\byou (win|won|lose|lost)\W*(computer|cpu)\W*$"
        );
        let pronouns = Pronouns {
            you_is_unsure: pronouns.you_is_unsure || addressed.is_match(sentence),
            ..pronouns
        };
        // `Wins: 0` is a scoreboard, and `Player 2` could be either side.
        let uncertain =
            regex!(r"(?i)(wins|won|losses|lost)\W*\d|\d+\s+(wins|losses)|player\s*#?(\d|one|two)");
        let clauses = sentence
            .split_inclusive([',', ';', '?'])
            .filter(|clause| !clause.ends_with('?') && !uncertain.is_match(clause));
        named.extend(clauses.flat_map(|clause| in_clause(&words(clause), pronouns)));
    }
    named.first().copied().filter(|first| named.iter().all(|other| other == first))
}

fn in_clause(words: &[String], pronouns: Pronouns) -> Vec<Player> {
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let names_a_side =
        |word: &&&str| [&COMPUTER[..], &HUMAN, &YOU, &I].iter().any(|names| names.contains(word));
    let winner = |(at, verb): (usize, &&str)| {
        let (before, after) = (&words[..at], &words[at + 1..]);
        let wins = WINS.contains(verb);
        let is_hedged = before.iter().any(|word| HEDGES.contains(word))
            || matches!(before.last(), Some(&("to" | "we")));
        if is_hedged || !(wins || LOSES.contains(verb)) {
            return None;
        }
        let is_noun = ["winner", "loser", "looser", "victory"].contains(verb);
        let named_after = after.iter().take(4).find(names_a_side).filter(|_| is_noun);
        let subject = match after.first() {
            Some(&("is" | "for" | "goes")) => named_after,
            _ => before.iter().rev().find(names_a_side).or(named_after),
        };
        let side = match subject? {
            word if YOU.contains(word) && pronouns.you_is_unsure => return None,
            word if I.contains(word) && pronouns.i_is_unsure => return None,
            word if means_computer(word) => Player::Two,
            _ => Player::One,
        };
        let near = || before.iter().rev().take(3);
        let negated = near().any(|word| NOT.contains(word));
        let passive = ["beat", "beaten", "defeated"].contains(verb)
            && after.first().is_none_or(|word| !names_a_side(&word) && *word != "the");
        Some(if wins ^ negated ^ passive { side } else { side.other() })
    };
    words.iter().enumerate().filter_map(winner).collect()
}

/// Whether a line asks about another game.
pub fn offers_another(line: &str) -> bool {
    regex!(r"(?i)play(ing)? again|another (game|round|go)|rematch|replay|new game|\by(es)?\s*(/|or|\|)\s*no?\b").is_match(line)
}

/// Whether a sentence is one that ends a program and could never say who won.
pub fn is_farewell(sentence: &str) -> bool {
    let farewell = regex!(
        r"(?i)^\W*((thanks|thank you)( for playing)?|(good ?)?bye|(press|hit) (any key|enter)[\w ]*|y(es)?\s*/\s*no?)?\W*$"
    );
    farewell.is_match(sentence) || offers_another(sentence)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn closing_words_name_a_winner_or_none() {
        let human = "You win!|THE HUMAN WINS!!!|Computer loses we win|oh drat! I lost!|The winner is the player|You beat the computer|\
            The computer has been defeated|Computer took the last one so you won|Winner: you|2 sticksYou have won, play again?|\
            Whoever takes the last loses. Ann wins.|The loser is the computer";
        let computer = "You lost the game|I win|Computer won!|You can't beat me|You were beaten by the computer|U LOOSE|\
            You are the loser|You took the last one and lost|You didn't win. Wins: 0|The computer beat you";
        let neither = "Game over|Du hast verloren|Will you win?|Computer, you lose|Computer: You lose!|Player 2 wins|\
            You win. Computer wins.|Take the last one to win|If you take it you lose|You won 0 games|You have 0 wins";
        for (texts, winner) in
            [(human, Some(Player::One)), (computer, Some(Player::Two)), (neither, None)]
        {
            for text in texts.split('|') {
                assert_eq!(declared(text, Pronouns::default()), winner, "{text}");
            }
        }
    }
}

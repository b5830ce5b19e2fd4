//! Who a game's closing words say has won. Only a plain statement counts as seen.

use lazy_regex::regex;

use super::{I, YOU, side};
use crate::check::read::line::words;
use crate::check::read::reading::Reading;
use crate::games::rules::Player;

const WINS: [&str; 6] = ["win", "wins", "won", "winner", "beat", "beats"];
const LOSES: [&str; 7] = ["lose", "loses", "lost", "loser", "loose", "looses", "looser"];
/// These make a clause a rule or a supposition.
const HEDGES: [&str; 6] = ["who", "whoever", "if", "would", "could", "almost"];
/// Between a subject and its verb, these leave the meaning plain.
const LINKS: [&str; 9] = ["is", "are", "has", "have", "the", "a", "just", "will", "always"];

/// Whether a program has been seen to use `you` for the computer, or `I` for the person.
#[derive(Debug, Clone, Copy, Default)]
pub struct Pronouns {
    pub you_is_unsure: bool,
    pub i_is_unsure: bool,
}

/// The winner, if the text names one and never the other.
pub fn declared(text: &str, pronouns: Pronouns) -> Option<Reading<Player>> {
    let mut named = Vec::new();
    for sentence in text.split_inclusive(['.', '!', '\n']) {
        // `Computer: you lose` and `Computer, you lose` mean opposite things.
        let addressed = regex!(
            r"(?ix) \b(computer|cpu) \s*[,:]\s* you\b
                | (^|congrat\w*|sorry|well\sdone) \W* (computer|cpu) \s+ you\b
                | \byou \s (win|won|lose|lost) \W* (computer|cpu) \W*$"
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
    let best = named.iter().find(|reading| reading.seen().is_some()).or(named.first())?;
    named.iter().all(|other| other.guess() == best.guess()).then_some(*best)
}

fn in_clause(words: &[String], pronouns: Pronouns) -> Vec<Reading<Player>> {
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let is_a_side = |word: &&str| side(word).is_some();
    let winner = |(at, verb): (usize, &&str)| {
        let (before, after, wins) = (&words[..at], &words[at + 1..], WINS.contains(verb));
        let is_hedged = before.iter().any(|word| HEDGES.contains(word))
            || matches!(before.last(), Some(&("to" | "we")));
        if is_hedged || !(wins || LOSES.contains(verb)) {
            return None;
        }
        let named_after = after.iter().take(4).position(is_a_side).filter(|_| verb.ends_with("er"));
        let (subject, between) = match (before.iter().rposition(is_a_side), named_after) {
            (Some(at), _) if after.first() != Some(&"is") => (before[at], &before[at + 1..]),
            (_, at) => (after[at?], &after[..at?]),
        };
        let is_unsure = YOU.contains(&subject) && pronouns.you_is_unsure
            || I.contains(&subject) && pronouns.i_is_unsure;
        let is_negated = between.iter().any(|word| regex!("^(not|never|.*nt)$").is_match(word));
        let winner = side(subject).filter(|_| !is_unsure && !is_negated)?;
        let winner = if wins { winner } else { winner.other() };
        let is_plain = between.iter().all(|word| LINKS.contains(word));
        Some(if is_plain { Reading::Seen(winner) } else { Reading::Inferred(winner) })
    };
    words.iter().enumerate().filter_map(winner).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn closing_words_name_a_winner_or_none() {
        let human = "You win!|THE HUMAN WINS!!!|Computer loses we win|oh drat! I lost!|The winner is the player|You beat the computer|\
            Computer took the last one so you won|Winner: you|2 sticksYou have won, play again?|No way you won|\
            Whoever takes the last loses. Ann wins.|The loser is the computer";
        let computer = "You lost the game|I win|Computer won!|U LOOSE|You are the loser|The computer beat you|Oh no you lose!|Not bad but I win";
        let guessed = "You took the last one and lost|You made the CPU sweat and then win";
        let neither = "Game over|Du hast verloren|Will you win?|Computer, you lose|Computer: You lose!|Player 2 wins|\
            You win. Computer wins.|Take the last one to win|If you take it you lose|You won 0 games|You have 0 wins|\
            You can't beat me|You didn't win. Wins: 0|You were beaten|Congratulations computer you are the winner|CPU you lose";
        for (texts, winner) in [
            (human, Some(Reading::Seen(Player::One))),
            (computer, Some(Reading::Seen(Player::Two))),
            (guessed, Some(Reading::Inferred(Player::Two))),
            (neither, None),
        ] {
            for text in texts.split('|') {
                assert_eq!(declared(text, Pronouns::default()), winner, "{text}");
            }
        }
    }
}

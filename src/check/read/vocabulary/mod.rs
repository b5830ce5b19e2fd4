//! The words of prompts, moves and winners. They only help: a game is read by its numbers.

mod digits;
pub mod question;
pub mod winner;

use lazy_regex::regex;

pub use self::digits::{in_digits, names_one_person, question_to_anybody, quoted};
use super::line;

/// Whether a sentence tells what may be, or a rule, and not what is.
pub fn is_hedged(sentence: &str) -> bool {
    regex!(r"(?i)\b(if|would|could|can|may|might|when|should|must|will be|whoever|until)\b")
        .is_match(sentence)
}

pub fn is_of_the_past(sentence: &str) -> bool {
    regex!(
        r"(?i)\b(was|were|had|before|previous\w*|earlier|old|from|of the|start\w*|beg[aiu]n\w*)\b"
    )
    .is_match(sentence)
}

/// `The computer took 2`, which can be nothing else, unlike `After the computer's move: 18`.
pub fn is_plainly_a_take(before: &str, after: &str) -> bool {
    let takes = regex!(
        r"(?x)\b(comput(er|adora?)|l?ordinateur|comp|cpu|ai|pc|(ro)?bot|machine|opponent|enemy|i|ill)(\ (will|has|now|en|a))?
        \ (took|takes?|pick(s|ed)?|remove[sd]?|choo?ses?|select(s|ed)|draws?|drew|grabs?|pull(s|ed)?
          |nimmt|zieht|prende?|pris|retir[aeé]|(re)?tirou|quita|toma|pakt|neemt)(\ up|\ away|\ out)?(\ the)?$"
    );
    let is_taken =
        regex!(r"\b(taken|picked|removed|choo?sen|selected)( up)? by (the )?comp\w*( is| are)?$");
    let words = line::words(before).join(" ");
    (takes.is_match(&words) || is_taken.is_match(&words))
        && !regex!(r"(?i)^\W*(to|or|-|,|%)\s*$|left|remain|total|in all|so far|second|\bms\b")
            .is_match(after)
}

/// `There are 23 toothpicks left`, or `Sticks remaining: 21`.
pub fn is_plainly_the_pile(before: &str, after: &str) -> bool {
    let names_them = |text: &str| {
        regex!(r"(?i)stick|toothpick|match|stone|marble|coin|chip|token").is_match(text)
    };
    names_them(after) && regex!(r"(?i)^\s*\S+ (\w+ )?(left|remain)").is_match(after)
        || (names_them(after) || regex!(r"(?i)^ (left|remain)").is_match(after))
            && regex!(r"(?i)there (are|is)( now)? $").is_match(before)
        || names_them(before)
            && regex!(r"(?i)\b(left|remaining)\b\W*(\w+\W+){0,2}$").is_match(before)
}

/// `You rolled a 4`, or `Roll: 4`.
pub fn is_plainly_a_roll(before: &str) -> bool {
    regex!(r"(?i)\b((rolled|rolls|threw)( an?)?:?|^\W*(roll|die|dice):) *$").is_match(before)
}

/// `The computer rolled a 4`.
pub fn is_plainly_the_computers_roll(before: &str) -> bool {
    regex!(r"(?i)^\W*(the )?(computer|cpu) (rolled|rolls|threw)( an?)?:? *$").is_match(before)
}

/// `You rolled a 4`.
pub fn is_plainly_the_persons_roll(before: &str) -> bool {
    regex!(r"(?i)\byou (rolled|threw)( an?)?:? *$").is_match(before)
}

/// What follows the number in `It rolled 4 times`.
pub fn counts_times(after: &str) -> bool {
    regex!(r"(?i)^ (times?|rolls?|throws?)\b").is_match(after)
}

/// The goal in `The first to 100 wins`, or `We play to 50`.
pub fn stated_goal(sentence: &str) -> Option<i64> {
    let is_about_it = regex!(r"(?i)\b(first|wins?|winner|goal|target|play(ing|ed)? to)\b")
        .is_match(sentence)
        && !regex!(r"(?i)holds? (at|on|when)|stops?|rounds|games|turns\W*$|%").is_match(sentence);
    let numbers = line::numbers(sentence).into_iter().map(|it| it.value);
    numbers.filter(|_| is_about_it).rfind(|it| (10..=1000).contains(it))
}

/// What follows the number in `Bob has 30 points to beat`.
pub fn is_a_target(after: &str) -> bool {
    regex!(r"(?i)^ (points? )?to \w").is_match(after)
}

pub fn names_a_count(text: &str) -> bool {
    regex!(r"(?i)score|total|point|bank|\bha(s|ve)\b").is_match(text)
}

/// What is said of a 1 in Pig.
pub fn sounds_like_a_loss(sentence: &str) -> bool {
    regex!(r"(?i)^\W*pig\W*$|\b(pigged|a pig|bust(s|ed)?|oops|no points|los[et]s? (\w+ )?(turn|points))\b").is_match(sentence) && !is_hedged(sentence)
}

/// `New score: 45`, or `Your total score is 45`.
pub fn is_plainly_a_score(before: &str, after: &str) -> bool {
    regex!(r"(?i)\b(new|total|your|computer'?s?|player\w*'?s?) score( is)?( now)?\W*$")
        .is_match(before)
        && !regex!(r"(?i)high|best|need|average|%").is_match(&[before, after].concat())
        && !opens_a_sum(after)
}

/// `Turn total: 9`, or `Your score for this round is 9`.
pub fn is_plainly_a_total(before: &str, after: &str) -> bool {
    regex!(r"(?i)\b((turn|round) ((sub)?total|score|points|sum)|(total|score|points) (for )?this (turn|round))( is)?( now)?\W*$")
        .is_match(before)
        && !opens_a_sum(after)
}

/// In `Total: 4 + 5 = 9` and `Score: 4 -> 9`, the words are the last number's.
fn opens_a_sum(after: &str) -> bool {
    regex!(r"^\s*(\+|[-=]+>|→)\s*$").is_match(after)
}

/// `It is Bob's turn`, unlike `Bob's turn is over`.
pub fn announces_a_turn(sentence: &str) -> bool {
    regex!(r"(?i)\bturn\W*$|^\W*turno?\b").is_match(sentence)
        && !regex!(r"(?i)\b(over|end\w*|los[et]\w*|this|for)\b").is_match(sentence)
}

/// The most that a move may take, as in `1-3`, `1, 2 o 3` or `up to 3`. The last that is given counts.
pub fn stated_limit(text: &str) -> Option<i64> {
    let range = regex!(r"^\s*(-+|–|~|\.\.+|[^\d\s,.:;()\[\]=-]{1,7})\s*$");
    let list = regex!(r"^[\s,/|']*([^\d\s,.:;()\[\]=-]{1,5})?[\s,']*$");
    let in_line = |line: &str| {
        let (line, mut found, mut so_far) = (in_digits(line), None, 0);
        for number in line::numbers(&line) {
            let value = number.value.abs();
            let goes_on = so_far > 0 && value == so_far + 1 && list.is_match(number.before)
                || so_far > 0 && value > so_far && number.before.contains("..")
                || so_far == 1 && value > 1 && range.is_match(number.before);
            let is_a_bound = (regex!(r"(?i)\b(up to|at most|maximum of|no more than) $")
                .is_match(number.before)
                || (2..10).contains(&value)
                    && regex!(r"(?i)\b(m[aá]x|l[ií]mit)[^.!?]*$").is_match(number.before))
                && found.is_none_or(|found| value == found + 1)
                && !regex!(r"(?i)left|remain|^ (game|round|player|time)s").is_match(number.after);
            if goes_on || is_a_bound {
                found = Some(value);
            }
            so_far = if goes_on || value == 1 { value } else { 0 };
        }
        found
    };
    text.lines().rev().find_map(in_line)
}

/// As in `at most half of the marbles`.
pub fn states_half(text: &str) -> bool {
    regex!(r"(?i)\b(most|than|to|and|exceed) (one )?half\b").is_match(text)
}

pub fn sounds_like_a_refusal(sentence: &str) -> bool {
    regex!(r"(?i)inv[aá]lid|illegal|not (a )?(valid|allowed)").is_match(sentence)
        && !is_hedged(sentence)
}

/// `It is Ann's turn`, `Ann to play`, or only `-- Player 2 --`.
pub fn heads_a_turn(sentence: &str) -> bool {
    let calls = line::words(sentence).len() == 1
        || regex!(r"(?i)\b(start(s|ed)|begins|choose|to (play|move)|is up)\W*$|^\W*(now playing|current player)\b").is_match(sentence);
    announces_a_turn(sentence) || calls && names_one_person(sentence)
}

/// Whether a line asks in so many words about another game.
pub fn offers_another(line: &str) -> bool {
    regex!(r"(?i)(play(ing)? again|another (game|round|go)|rematch|replay|new game|like to play|want to play|otra partida|jugar (de nuevo|otra vez)|jogar (de novo|novamente)|rejouer|noch eine? (runde|spiel)|nochmal spielen).*(\?|\by(es)?\b)|\by(es)?\W? to play again")
        .is_match(line) && !offers_a_look(line)
}

/// Once a game is over, `Go again?` can be about nothing else.
pub fn offers_another_at_the_end(line: &str) -> bool {
    offers_another(line) || regex!(r"(?i)\b(again|one more|restart|nochmal|otra vez|de nuevo|de novo|novamente)\b.*(\?|\by/n)|\b(do|would) you\b.*\bagain\b|\b(to play again|for (a new|another) game)\b").is_match(line) && !offers_a_look(line)
}

/// `See the moves again?`, or `Watch a replay?`
fn offers_a_look(line: &str) -> bool {
    regex!(r"(?i)\b(see|show|view|watch|read|print|list)\b[^.!?,]*\b(again|replay)\b")
        .is_match(line)
        && !regex!(r"(?i)\bplay\b").is_match(line)
}

/// In Pig, `another round` and `like to play` may be about the next turn.
pub fn offers_another_game(text: &str) -> bool {
    regex!(r"(?i)play(ing)? again|(another|more) game|rematch|replay|new game").is_match(text)
}

/// Whether a sentence is one that ends a program and could never say who won.
pub fn is_farewell(sentence: &str) -> bool {
    regex!(r"^(thank(s| you)( for playing)?|(good ?)?bye|end of (the )?program|(press|hit) (any key|enter).*|y n)$")
        .is_match(&line::words(sentence).join(" "))
        || offers_another(sentence) && !winner::tells_an_outcome(sentence)
}

/// What a runtime says of a crash is none of the program's own words.
pub fn before_the_crash(text: &str) -> &str {
    let report = regex!(
        r"(?m)Traceback \(most|Exception in thread|thread '.*panicked|terminate called|^(\w+\(\): |corrupted |double free|Fatal glibc|\*\*\* .* detected)"
    );
    report.find(text).map_or(text, |report| &text[..report.start()])
}

pub fn names_nobody(closing: &str) -> bool {
    regex!(r"^(the )?(game (is )?over|end( of (the )?game)?)$")
        .is_match(&line::words(closing).join(" "))
}

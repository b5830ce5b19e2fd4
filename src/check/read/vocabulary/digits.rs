//! Numbers that are written as words, and numbers that are a part of a name.

use std::cell::RefCell;
use std::num::NonZero;
use std::sync::LazyLock;

use lazy_regex::{Captures, Regex, regex};
use lru::LruCache;

use super::question::{NAME, SECOND_NAME};
use crate::check::findings::clipped;
use crate::check::read::line;

const RECENT_LINES: NonZero<usize> = NonZero::new(1000).unwrap();
const NUMBERS: [&str; 11] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const FACES: [&str; 6] = ["⚀", "⚁", "⚂", "⚃", "⚄", "⚅"];
const PLAYER: &str = r"player|user|jugador|jogador|joueur|spieler|speler|spelare|spiller|giocatore|gracz|pemain|oyuncu|[Ии]грок|玩家|\b[jp]";

static SEAT: LazyLock<Regex> =
    LazyLock::new(|| after_a_player(r"(?:  ?number:?| n[o°]?[.:]?)?[ _]{0,2}#?(\d|one|two)"));
static JOINED_SEAT: LazyLock<Regex> =
    LazyLock::new(|| after_a_player(&format!("({})", NUMBERS.join("|"))));

static PERSON: LazyLock<Regex> = LazyLock::new(|| {
    let (seat, names) = (JOINED_SEAT.as_str(), [NAME, SECOND_NAME].join("|"));
    Regex::new(&format!(r"\b({names}|(?i:player)[ab])\b|{seat}")).expect("the pattern is valid")
});

thread_local! {
    /// A game prints the same lines again and again.
    static RECENT: RefCell<LruCache<String, String>> = RefCell::new(LruCache::new(RECENT_LINES));
}

fn after_a_player(number: &str) -> Regex {
    Regex::new(&format!(r"(?i)({PLAYER}){number}\b")).expect("the pattern is valid")
}

fn value_of(word: &str) -> Option<usize> {
    NUMBERS.iter().position(|name| name.eq_ignore_ascii_case(word))
}

/// With a number for `three` or `⚂`, and a name in one word for `Player 2` or `2nd player`.
pub fn in_digits(text: &str) -> String {
    let of_a_line = |line: &str| {
        RECENT.with_borrow_mut(|it| it.get_or_insert_ref(line, || line_in_digits(line)).clone())
    };
    text.split_inclusive('\n').map(of_a_line).collect()
}

fn line_in_digits(line: &str) -> String {
    let ordinal = regex!(r"(?i)\b([12])(?:(?:st|nd) (player)|(?:-?й)? (игрок))([ ,:.!]|$)");
    let line = ordinal.replace_all(line, "$2$3$1$4");
    let lettered = |found: &Captures| found[1].to_owned() + &found[2].to_lowercase();
    let line = regex!(r"\b((?i:player)) ([AB])\b").replace_all(&line, lettered);
    let line = SEAT.replace_all(&line, |found: &Captures| {
        let number = found[2].parse().map_or(&found[2], |digit: usize| NUMBERS[digit]);
        format!("{}{}", &found[1], number.to_lowercase())
    });
    let word = regex!(
        r"(?i)\b((?:last|final|the|no|each|which|that|this) )?(zero|one|two|three|four|five|six|seven|eight|nine|ten)\b"
    );
    let in_digits = |found: &Captures| {
        // To the pattern, a word also begins after a letter that is not ASCII.
        let is_a_word = !line[..found.get(0).map_or(0, |it| it.start())].ends_with(line::is_letter);
        let value = value_of(&found[2]).filter(|_| found.get(1).is_none() && is_a_word);
        value.map_or(found[0].to_owned(), |it| it.to_string())
    };
    let line = word.replace_all(&line, in_digits);
    let pips =
        |face: &Captures| (FACES.iter().take_while(|&&it| it != &face[0]).count() + 1).to_string();
    regex!("[⚀-⚅]").replace_all(&line, pips).into_owned()
}

/// Whether text that has been put [`in_digits`] names one of two people, and not the other.
pub fn names_one_person(text: &str) -> bool {
    PERSON.find_iter(text).count() == 1
}

/// The same for either person, where the text has been put [`in_digits`].
fn without_names(text: &str) -> String {
    PERSON.replace_all(text, "Player").into_owned()
}

/// The last words of a reply, which are the same whichever player is asked.
pub fn question_to_anybody(text: &str) -> String {
    line::question(&without_names(&in_digits(&line::last_lines(text, 2))))
}

/// Text that has been put [`in_digits`], with its players' numbers apart again.
pub fn quoted(text: &str) -> String {
    let apart = JOINED_SEAT.replace_all(text, |found: &Captures| {
        format!("{} {}", &found[1], value_of(&found[2]).unwrap_or_default())
    });
    let lettered = |found: &Captures| format!("{} {}", &found[1], found[2].to_uppercase());
    let apart = regex!(r"\b((?i:player))([ab])\b").replace_all(&apart, lettered);
    format!("\"{}\"", clipped(&apart))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_players_number_is_no_count_and_is_quoted_as_a_number() {
        for seat in ["Player 2", "Player  2", "Player two", "Player #2", "Player  number: 2"] {
            let read = in_digits(&format!("{seat} takes three"));
            assert_eq!(Vec::from_iter(line::numbers(&read).iter().map(|it| it.value)), [3]);
            assert_eq!(quoted(&read), "\"Player 2 takes 3\"");
        }
    }

    #[test]
    fn a_face_is_its_pips() {
        assert_eq!(in_digits("Rolls: ⚀ ⚃ ⚅"), "Rolls: 1 4 6");
    }
}

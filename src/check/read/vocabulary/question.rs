//! What a question is asking for, where English says so. Other languages are found out by trial.

use lazy_regex::regex;

use crate::check::read::line;

/// How far above its prompt a menu may begin.
pub const MENU_LINES: usize = 10;
/// Each word is held against all those before it, and a flood may have no line breaks.
const LONGEST_QUESTION: usize = 300;
pub const NAME: &str = "Ann";
/// With one name for both sides, it could not say who has won.
pub const SECOND_NAME: &str = "Bob";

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
    Goal,
    Players,
    Computers,
    Dice,
    Sides,
}

impl Question {
    /// The answer that gets past a formality.
    pub fn polite_answer(self) -> Option<&'static str> {
        match self {
            Self::Yes => Some("y"),
            Self::No => Some("n"),
            Self::Enter => Some(""),
            Self::Name => Some(NAME),
            Self::MenuChoice | Self::LeastPick | Self::Dice => Some("1"),
            Self::Players => Some("2"),
            Self::Computers => Some("0"),
            Self::Sides => Some("6"),
            Self::Pick | Self::Turns | Self::Hold | Self::Seed | Self::Goal => None,
        }
    }
}

fn is_yes_or_no(line: &str) -> bool {
    super::offers_another(line) || regex!(r"(?i)\by(es)?\s*(/|or|\|)\s*no?\b").is_match(line)
}

pub fn formality(text: &str) -> Option<Question> {
    let line = last_line(text);
    let menu = regex!(
        r"(?im)^\W*1\W+(to )?(play|start|new|run|simulat|begin)|\b1 (to|for) (play|start|yes|begin)"
    );
    let meanings = [
        (Question::MenuChoice, menu.is_match(text)),
        (
            Question::No,
            regex!(r"(?i)\bfriend\b|multi-?player|(two|2)[- ]players?").is_match(line)
                && is_yes_or_no(line),
        ),
        (
            Question::Yes,
            is_yes_or_no(line)
                || regex!(r"(?i)(would you like|do you want) to (play|start)|\bready\b.*\?")
                    .is_match(line),
        ),
        (
            Question::Enter,
            regex!(
                r"(?i)((press|hit|puls\w+|press?ion\w+|appuy\w+ sur|drück\w+|premi|[Нн]ажми(те)?) (the )?\W?|^\W*[\[<(])(any key|enter|entrée|return)(\W? key)?(\W? (to|para|pour|per) \w|\W*$)"
            )
            .is_match(line)
                && !regex!(r"(?i)\b(type|enter|input|number)\b.*(\band|\bthen|&) (press|hit)").is_match(line),
        ),
        (Question::Name, regex!(r"(?i)\b((user|nick)?names?|nome?|naam|called)\b|имя").is_match(line)),
    ];
    meanings.into_iter().find_map(|(meaning, is_meant)| is_meant.then_some(meaning))
}

pub fn in_a_game(text: &str) -> Option<Question> {
    let pick = regex!(r"(?i)\b(pick|take|remove|choose|select|draw)|\b1\W{1,4}(to |and )?[234]\b");
    let least = regex!(r"(?i)\bminimum (number|amount).*\btake|^\D*\bm[ií]nim\D*$")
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

pub fn before_a_game_of_pig(text: &str) -> Option<Question> {
    let line = last_line(text);
    let meanings = [
        (Question::Computers, regex!(r"(?i)(how many|number of) (computer|cpu|ai|bot)")),
        (Question::Players, regex!(r"(?i)(how many|number of) (\w+ )?(players|people)")),
        (Question::Dice, regex!(r"(?i)(how many|number of) dice\b")),
        (Question::Sides, regex!(r"(?i)\b(sides|faces)\b")),
        (
            Question::Goal,
            regex!(
                r"(?i)\bgoal\W*$|play(ing)? (up )?to\b|(winning|target|goal|max\w*) score|(points|score) .*to win"
            ),
        ),
        (Question::Hold, regex!(r"(?i)^(.*hold(ing)? (value|threshold|limit).*|.*hold at\W*)$")),
    ];
    let found =
        meanings.into_iter().find(|(_, words)| words.is_match(line) && offered(line).len() < 2);
    found.map(|(meaning, _)| meaning).or_else(|| formality(text))
}

pub fn asks_for_the_players(text: &str) -> bool {
    before_a_game_of_pig(text) == Some(Question::Players)
}

pub fn asks_to_roll_or_hold(text: &str) -> bool {
    regex!(
        r"(?i)roll.*(hold|again|stop|bank)|(hold|bank).*roll|(keep|continue) rolling|another roll"
    )
    .is_match(last_line(text))
}

/// Whether it asks for more than a key to go on.
pub fn wants_an_answer(text: &str) -> bool {
    let line = last_line(text);
    let asks = regex!(r"[?:>]\s*$").is_match(line) || offers_a_choice(line);
    asks_to_roll_or_hold(text) || asks && formality(line) != Some(Question::Enter)
}

/// The answers that a question spells out in any script, as in `(s/n)`, `[E]asy`, `"да"` or `press S`.
pub fn offered(text: &str) -> Vec<&str> {
    let lines = text.lines().rev().filter(|line| !line.trim().is_empty()).take(4);
    let lines = lines.map(|line| {
        let start = line.char_indices().rev().nth(LONGEST_QUESTION);
        start.map_or(line, |(at, _)| &line[at..])
    });
    lines.flat_map(offered_in_line).take(6).collect()
}

fn offered_in_line(line: &str) -> impl Iterator<Item = &str> {
    let stands_out = |before: &str, word: &str, after: &str| {
        let is_enclosed = regex!(r#"([(\[<"«“‘´`]|[(\[] |\B'|[(\[][^)\]]*, ?)$"#).is_match(before)
            && regex!(r#"^( [)\]]|[)\]>"»”’´`',])"#).is_match(after);
        let is_an_option = regex!(r"/ ?$|\b[Tt]ype $|[a-z] (or|ou|oder|или) (e[mn] )?$")
            .is_match(before)
            || regex!(r"^ ?/ ?[^\s(]|^ (or|ou|oder|или) [a-z]").is_match(after)
            || word.eq_ignore_ascii_case("easy");
        let is_a_key = regex!(r"^[B-HJ-Z]$").is_match(word) && !after.starts_with(['\'', '’'])
            || word.len() == 1 && before.trim().is_empty() && regex!(r"^ ?[-).:]").is_match(after)
            || word.len() == 1 && regex!(r"^ (to |for |= )").is_match(after)
            || word.len() == 1 && regex!(r"[>=] ?$").is_match(before) && !after.starts_with(' ')
            || word == "yes" && after.starts_with(" to ");
        is_enclosed || is_an_option || is_a_key
    };
    let words = regex!(r"[a-zA-Z\u{c0}-\u{1fff}\u{3040}-\u{d7ff}\u{fffd}]+").find_iter(line);
    words
        .filter(move |word| stands_out(&line[..word.start()], word.as_str(), &line[word.end()..]))
        .map(|word| word.as_str())
}

/// The answer that declines an offer, as in `(y/n)` or `0 to quit`.
pub fn way_to_say_no(text: &str) -> Option<String> {
    let word = offered(text)
        .into_iter()
        .find(|it| regex!("(?i)^(no?|non|nein|nee|n[aã]o|нет|q|quit)$").is_match(it));
    let digit = regex!(r"(?i)\b(\d)(\W{1,3}| for | to )(no|quit|exit)\b").captures(text);
    word.or(digit.map(|it| it.extract::<3>().1[0])).map(str::to_owned)
}

pub fn offers_a_choice(text: &str) -> bool {
    let may_be_a_menu = !asks_for_a_number(text) && formality(text) != Some(Question::Enter);
    matches!(in_a_game(text), Some(Question::Yes | Question::No))
        || !offered(text).is_empty()
        || may_be_a_menu && !menu_items(&line::last_lines(text, MENU_LINES)).is_empty()
}

pub fn asks_for_a_level(text: &str) -> bool {
    regex!(
        r"(?i)\b(level|diff?[ií]c|easy|hard|smart|nive(au|l)|f[aá]cil|leicht|schw(er|ierig))|сложн"
    )
    .is_match(&line::last_lines(text, MENU_LINES))
}

pub fn asks_for_the_limit(text: &str) -> bool {
    regex!(r"(?i)\b(m[aá]x|l[ií]mit|most)").is_match(last_line(text))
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

/// Whether its numbers are set out as a menu's are, and not only mentioned, as in the rules.
pub fn is_a_menu(text: &str) -> bool {
    !menu_items(&line::last_lines(text, 2)).is_empty()
        || regex!(r"(?m)^\W*2\b|\b2\W*$").is_match(&line::last_lines(text, MENU_LINES))
}

/// Whether a line is one of a menu's, or the whole of one.
pub fn has_items(line: &str) -> bool {
    regex!(r"^\W*\w ?[-.):=\]]").is_match(line)
        || !menu_items(line).is_empty()
        || offered(line).len() > 1
}

/// Whether it ends in a numbered list, and then a prompt.
pub fn lists_its_items(text: &str) -> bool {
    let is_an_item = |line: &&str| regex!(r"^\W*\d\W+\w").is_match(line);
    let mut lines = text.lines().rev().filter(|line| line.contains(char::is_alphanumeric));
    let last = lines.by_ref().take(MENU_LINES / 2 - 1).find(is_an_item);
    let items = last.into_iter().chain(lines.take_while(is_an_item));
    let numbers = Vec::from_iter(items.map(|item| line::numbers(item)[0].value));
    numbers.windows(2).any(|pair| pair == [2, 1])
}

/// Whether `reply` only repeats what was `asked`. One menu may follow another with the same prompt.
pub fn is_asked_again(reply: &str, asked: &str) -> bool {
    let is_new = |item: &str| {
        let mut items = regex!(r"(?m)^\W*([12])\D.*").captures_iter(reply);
        items.any(|found| &found[1] == item && !asked.contains(found[0].trim()))
    };
    let last_words = |text| line::question(&super::in_digits(last_line(text)));
    let has_the_same_words = reply.trim().is_empty() || last_words(reply) == last_words(asked);
    has_the_same_words && !(is_new("1") && is_new("2"))
}

fn last_line(text: &str) -> &str {
    line::asking(text.lines()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_end_of_an_endless_line_offers_anything() {
        let flood = format!("Again (a/b) {} go on (y/n)", "try once more: ".repeat(4000));
        assert_eq!(offered(&flood), ["y", "n"]);
    }

    #[test]
    fn the_answers_that_a_question_offers_are_found_in_any_script() {
        for (question, answers) in [
            ("Zu zweit? (Ja/Nein): ", "Ja Nein"),
            ("Level: [E]asy or [H]ard", "E H"),
            ("Who starts (c,h)? ", "c h"),
            ("Throw [ t ], keep [ k ] ", "t k"),
            ("Начнём? Введите \"да\" или \"нет\"", "да нет"),
            ("Pulsa S para empezar, o N", "S N"),
            ("a) me\nb) you\n> ", "b a"),
            ("Which (g or t) > ", "g t"),
            ("Go first/ (Y/n)", "Y n"),
            ("Who starts (me->m,you=y)", "m y"),
            ("Enter r to roll, h to hold", "r h"),
            ("Now type go, or 'stop'", "go stop"),
            ("Say ´roll´, and later ‘stop’", "roll stop"),
            ("C'est l'heure, d'accord. I need a number, please:", ""),
        ] {
            assert_eq!(offered(question).join(" "), answers, "{question}");
        }
    }
}

//! A line of a game's output, as words and numbers.

use std::mem;

use lazy_regex::regex;

/// Where a number stands: the words around it. The same place means the same thing each round.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Context {
    pub before: Vec<String>,
    pub after: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Number {
    pub context: Context,
    pub value: i64,
}

#[derive(Debug, Clone, PartialEq, Eq)]
enum Token {
    Word(String),
    Number(i64),
    /// The end of a sentence.
    Stop,
}

/// Text in an old code page arrives as replacement marks, whose runs still tell its words apart.
pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER
}

/// Lower-case words. A missing line break, as in `sticksYou lost`, still parts two.
pub fn words(text: &str) -> Vec<String> {
    let mut words = vec![String::new()];
    let mut previous = ' ';
    for letter in text.chars().filter(|&c| c != '\'' && c != '’') {
        if !is_letter(letter) || (previous.is_lowercase() && letter.is_uppercase()) {
            words.push(String::new());
        }
        if let Some(word) = words.last_mut().filter(|_| is_letter(letter)) {
            word.extend(letter.to_lowercase());
        }
        previous = letter;
    }
    words.retain(|word| !word.is_empty());
    words
}

/// One form for the singular and the plural, which change with the number.
fn stem(word: &str) -> String {
    match word {
        "is" | "are" => "is",
        _ if word.ends_with("ches") => &word[..word.len() - 2],
        _ => word.strip_suffix('s').unwrap_or(word),
    }
    .to_owned()
}

fn tokens(line: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut rest = line;
    while !rest.is_empty() {
        let (text, tail) =
            rest.split_at(rest.find(|c: char| c.is_ascii_digit()).unwrap_or(rest.len()));
        for sentence in text.split_inclusive(['.', '!', '?']) {
            tokens.extend(
                words(sentence)
                    .iter()
                    .map(|word| token(word))
                    .filter(|word| *word != Token::Word(String::new())),
            );
            tokens.extend(sentence.ends_with(['.', '!', '?']).then_some(Token::Stop));
        }
        let (digits, tail) =
            tail.split_at(tail.find(|c: char| !c.is_ascii_digit()).unwrap_or(tail.len()));
        // In `1-3` and `left-5` the dash is no minus.
        let negative =
            text.strip_suffix('-').is_some_and(|before| match before.chars().next_back() {
                Some(neighbour) => !neighbour.is_alphanumeric(),
                None => tokens.is_empty(),
            });
        if !digits.is_empty() {
            let size = digits.parse().unwrap_or(i32::MAX);
            tokens.push(Token::Number(i64::from(size) * if negative { -1 } else { 1 }));
            // A line break is missing in `takes 2You win`.
            tokens.extend(tail.starts_with(char::is_uppercase).then_some(Token::Stop));
        }
        rest = tail;
    }
    tokens
}

fn token(word: &str) -> Token {
    let spelled =
        ["zero", "one", "two", "three", "four"].iter().zip(0..).find(|(name, _)| **name == word);
    spelled.map_or_else(|| Token::Word(stem(word)), |(_, value)| Token::Number(value))
}

pub fn numbers(line: &str) -> Vec<Number> {
    let tokens = tokens(line);
    let word =
        |token: &Token| if let Token::Word(word) = token { Some(word.clone()) } else { None };
    let number = |(at, token): (usize, &Token)| {
        let &Token::Number(value) = token else { return None };
        let mut before: Vec<String> = tokens[..at].iter().rev().map_while(word).take(5).collect();
        before.reverse();
        let after =
            tokens[at + 1..].iter().map_while(word).take(if before.len() < 2 { 3 } else { 1 });
        // In many languages a noun's ending changes with the number before it.
        let after: Vec<String> = after.map(|word| word.chars().take(3).collect()).collect();
        if before.is_empty() && after.is_empty() {
            before.push(shape(line));
        }
        Some(Number { context: Context { before, after }, value })
    };
    tokens.iter().enumerate().filter_map(number).collect()
}

/// How many sticks a line draws, if it is one mark over and over, such as `| | | |`.
pub fn drawn(line: &str) -> Option<Number> {
    let (label, picture) = line.rsplit_once(':').unwrap_or(("", line));
    let marks: Vec<char> = picture.chars().filter(|c| !c.is_whitespace()).collect();
    let mark = *marks
        .first()
        .filter(|mark| !mark.is_ascii_digit() && marks.iter().all(|other| other == *mark))?;
    Some(Number {
        context: Context { before: words(label), after: vec![mark.to_string()] },
        value: marks.len() as i64,
    })
}

/// A line with its numbers left out, which is the same from round to round.
pub fn shape(line: &str) -> String {
    let mut words = Vec::new();
    for token in &mut tokens(line) {
        if let Token::Word(word) = token
            && word != "or"
        {
            words.push(mem::take(word));
        }
    }
    if !words.is_empty() {
        return words.join(" ");
    }
    // A minus belongs to its number.
    marks(&regex!(r"-\d").replace_all(line, "")).into_iter().collect()
}

/// Without repeats, since a rule or a row of sticks is the same line at any length.
pub fn marks(line: &str) -> Vec<char> {
    let mut marks: Vec<char> =
        line.chars().filter(|c| !c.is_whitespace() && !c.is_ascii_digit()).collect();
    marks.dedup();
    marks
}

/// Each line, cut again after every sentence, since line breaks are often left out.
pub fn sentences(text: &str) -> impl Iterator<Item = &str> {
    let sentences = text.lines().flat_map(|line| line.split_inclusive(". "));
    let sentences = sentences
        .flat_map(|part| part.split_inclusive("! "))
        .flat_map(|part| part.split_inclusive("? "));
    sentences.map(str::trim).filter(|sentence| !sentence.is_empty())
}

pub fn shapes(text: &str) -> Vec<String> {
    sentences(text).map(shape).filter(|shape| !shape.is_empty()).collect()
}

/// The shape of the last sentence that has any.
pub fn last_words(text: &str) -> Option<String> {
    text.lines()
        .rev()
        .find_map(|line| shapes(line).into_iter().rfind(|shape| shape.contains(is_letter)))
}

/// The last few words of a reply, by which a question is known when it comes again.
pub fn question(text: &str) -> String {
    last_words(text).unwrap_or_default().rsplit(' ').take(3).collect::<Vec<_>>().join(" ")
}

/// Blank lines do not count.
pub fn last_lines(text: &str, count: usize) -> String {
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    lines[lines.len().saturating_sub(count)..].join("\n")
}

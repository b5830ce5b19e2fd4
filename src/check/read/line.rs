//! A line of a game's output, as sentences, words and numbers.

use lazy_regex::regex;

/// A number, with the text back to the one before it and up to the one after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Number<'a> {
    pub before: &'a str,
    pub value: i64,
    pub after: &'a str,
}

/// Text in an old code page arrives as replacement marks, whose runs still tell its words apart.
pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER
}

/// In lower case, and without apostrophes.
pub fn words(text: &str) -> Vec<String> {
    let text = text.replace(['\'', '’'], "").to_lowercase();
    text.split(|c| !is_letter(c)).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Words in one form for the singular and the plural, which change with the number.
pub fn stems(text: &str) -> Vec<String> {
    let stem = |word: &str| match word {
        "is" | "are" => "is".to_owned(),
        "st" | "nd" | "rd" => "th".to_owned(),
        _ if word.ends_with("ches") => word[..word.len() - 2].to_owned(),
        _ => word.strip_suffix('s').unwrap_or(word).to_owned(),
    };
    // A pile that is drawn in one letter is another length in each round.
    let is_a_row = |word: &str| word.len() > 2 && word.bytes().all(|it| it == word.as_bytes()[0]);
    let stems = words(text).into_iter().map(|word| stem(&word));
    let mut stems =
        Vec::from_iter(stems.filter(|it| !it.is_empty() && it != "or" && !is_a_row(it)));
    stems.dedup();
    stems
}

pub fn numbers(text: &str) -> Vec<Number<'_>> {
    // In `1-3` and `left:-5` the dash is no minus.
    let spans = regex!(r"\d+").find_iter(text).map(|digits| {
        let lead = text[..digits.start()].strip_suffix('-');
        let is_negative = lead.is_some_and(|lead| {
            !lead.ends_with(|c: char| c.is_alphanumeric() || c == ':' || c == '-')
        });
        digits.start() - usize::from(is_negative)..digits.end()
    });
    let spans: Vec<_> = spans.collect();
    let number = |at: usize| Number {
        before: &text[at.checked_sub(1).map_or(0, |last| spans[last].end)..spans[at].start],
        value: text[spans[at].clone()].parse().unwrap_or(i32::MAX).into(),
        after: &text[spans[at].end..spans.get(at + 1).map_or(text.len(), |next| next.start)],
    };
    (0..spans.len()).map(number).collect()
}

/// What a line draws at its end, such as `| | | . .`.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Picture<'a> {
    /// The words of its sentence that come before it.
    pub label: &'a str,
    /// Each mark, and how many of it there are.
    pub marks: Vec<(char, i64)>,
}

/// After a colon, or alone, a picture may be made of one letter.
pub fn picture(line: &str) -> Picture<'_> {
    let last = sentences(line).pop().unwrap_or(line);
    let after_a_colon = last.rfind(':').map_or(0, |at| at + 1);
    let words = last.trim_end_matches(|c: char| !is_letter(c) && !c.is_numeric());
    let after_the_words = last[words.len()..].starts_with(' ').then_some(words.len());
    let drawn = |at: usize| Some(Picture { label: &last[..at], marks: drawn(&last[at..])? });
    drawn(after_a_colon).or_else(|| drawn(after_the_words?)).unwrap_or_default()
}

/// Words in an old code page may look like one.
pub fn is_a_picture(line: &str) -> bool {
    drawn(line).is_some() && !line.contains(char::REPLACEMENT_CHARACTER)
}

fn drawn(text: &str) -> Option<Vec<(char, i64)>> {
    const MOST_MARKS: usize = 5;
    // A frame may be drawn in the same mark as the sticks. A narrow one is a die's.
    let frame = regex!(r"^\s*\| +(\|\|+ +|\|? {9,})\|\s*$").captures(text);
    let text = frame.and_then(|it| it.get(1)).map_or(text, |inside| inside.as_str());
    let mut marks: Vec<char> = text.chars().filter(|c| !c.is_whitespace()).collect();
    marks.sort_unstable();
    let counts = marks.chunk_by(|a, b| a == b).map(|run| (run[0], run.len() as i64));
    let counts: Vec<_> = counts.collect();
    let letters = counts.iter().filter(|(mark, _)| is_letter(*mark)).count();
    // In an old code page all letters look alike, but words are not all as long.
    let groups = Vec::from_iter(text.split_whitespace().map(str::len));
    let is_ragged = groups.iter().rev().skip(1).any(|&length| length != groups[0])
        || groups.last() > groups.first();
    let is_text = letters > 1
        || letters == 1 && is_ragged
        || counts.iter().any(|(mark, _)| mark.is_ascii_digit());
    let is_a_rule = regex!("[-=_~─═━][-=_~─═━]").is_match(text);
    (!is_text && !is_a_rule && counts.len() <= MOST_MARKS).then_some(counts)
}

/// A line with its numbers left out, which is the same from round to round.
pub fn shape(line: &str) -> String {
    match stems(line) {
        // A minus belongs to its number.
        none if none.is_empty() => marks(&regex!(r"-\d").replace_all(line, "")),
        words => words.join(" "),
    }
}

/// Without repeats, since a rule or a row of sticks is the same line at any length.
pub fn marks(line: &str) -> String {
    let mut marks: Vec<char> =
        line.chars().filter(|c| !c.is_whitespace() && !c.is_ascii_digit()).collect();
    marks.dedup();
    marks.into_iter().collect()
}

/// Line breaks are often left out, as in `2 sticksYou lost`.
pub fn sentences(line: &str) -> Vec<&str> {
    let pairs = line.chars().zip(line.char_indices().skip(1));
    let parts = |&(last, (_, next)): &(char, (usize, char))| match last {
        '.' | '!' | '?' => next.is_whitespace() || next.is_uppercase(),
        _ => (last.is_lowercase() || last.is_ascii_digit()) && next.is_uppercase(),
    };
    // The answers that a question offers are a part of it, as is a colon.
    let is_an_offer = |at: usize| {
        regex!(r"^\s*([(\[](\w+ ?/ ?\w+|\d+\W+\d+)[)\]]\W*|:\s*)$").is_match(&line[at..])
    };
    // As an ordinal is, in `2. Spieler`, and a label in `Left ... 23`.
    let is_suspended = |at: usize| {
        let leads_to_a_number =
            line[..at].ends_with("..") && line[at..].trim().parse::<i64>().is_ok();
        leads_to_a_number || regex!(r" is\.\.\.$|^\s*\d\.$").is_match(&line[..at])
    };
    // A row of matchsticks may be drawn as `! ! !`.
    let is_a_row =
        |at: usize| line[..at].ends_with('!') && line[at..].trim_start().starts_with('!');
    let cuts = pairs
        .filter(parts)
        .map(|(_, (at, _))| at)
        .filter(|&at| !is_an_offer(at) && !is_suspended(at) && !is_a_row(at));
    let cuts: Vec<usize> = [0].into_iter().chain(cuts).chain([line.len()]).collect();
    cuts.windows(2).map(|cut| line[cut[0]..cut[1]].trim()).filter(|it| !it.is_empty()).collect()
}

pub fn shapes(text: &str) -> Vec<String> {
    text.lines().flat_map(sentences).map(shape).filter(|shape| !shape.is_empty()).collect()
}

/// The last words of a reply, by which a question is known when it comes again.
pub fn question(text: &str) -> String {
    let lines = last_lines(text, 2);
    let asked = asking(lines.lines().flat_map(sentences));
    asked.map_or_else(|| shape(&last_lines(text, 1)), shape)
}

/// The last of some lines or sentences that has words, or the question that it only prompts for.
pub fn asking<'a>(parts: impl DoubleEndedIterator<Item = &'a str>) -> Option<&'a str> {
    let mut parts = parts.rev().filter(|part| part.contains(is_letter));
    let last = parts.next()?;
    let only_prompts = is_a_prompt(last) && last.trim_end().ends_with([':', '>']);
    Some(parts.next().filter(|asked| only_prompts && asked.contains('?')).unwrap_or(last))
}

/// Whether it says as little as `Input:` or `Enter your choice >`, which may follow any question.
pub fn is_a_prompt(text: &str) -> bool {
    let is_idle = |word: &&String| regex!("^(please|enter|your|an?)$").is_match(word);
    let words = words(text);
    let (all, idle) = (words.len(), words.iter().filter(is_idle).count());
    (all <= 2 || all == idle + 1) && !text.contains(|c: char| c.is_numeric() || "?/".contains(c))
}

/// Blank lines do not count.
pub fn last_lines(text: &str, count: usize) -> String {
    let mut lines: Vec<&str> =
        text.lines().rev().filter(|line| !line.trim().is_empty()).take(count).collect();
    lines.reverse();
    lines.join("\n")
}

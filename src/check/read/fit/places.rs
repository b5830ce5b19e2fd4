//! Which parts of a reply belong together, and what makes two numbers or two questions the same slot.

use lazy_regex::regex;

use crate::check::read::line::{self, Number, Picture};
use crate::check::read::vocabulary::{self, question};

/// A flood has begun by this line.
const LATEST_FLOOD: usize = 200;
/// A loop may print no line break.
const LONGEST_LINE: usize = 500;
const LINES_OF_A_LOOP: usize = 8;

/// What the numbers of a line are known by.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Setting {
    TheirWords,
    /// The shape of the line above, if there is one.
    Below(Option<String>),
    /// A table's earlier rows may be old news.
    InATable {
        headings: String,
        is_last: bool,
    },
}

impl Setting {
    pub fn of_each(lines: &[&str]) -> Vec<Self> {
        let mut headings = None;
        let setting = |at: usize| {
            let line = lines[at];
            if line.contains(line::is_letter) {
                headings = Some(line).filter(|it| !it.contains(char::is_numeric) && cells(it) > 1);
            }
            let is_a_row = |line: &&str| {
                !line.contains(line::is_letter)
                    && line.contains(char::is_numeric)
                    && headings.map(cells) == Some(cells(line))
            };
            match headings.filter(|_| is_a_row(&line)) {
                Some(headings) => {
                    let next = lines[at + 1..].iter().find(|it| it.contains(char::is_alphanumeric));
                    Self::InATable {
                        headings: line::shape(headings),
                        is_last: !next.is_some_and(is_a_row),
                    }
                }
                None if has_only_numbers(line) => {
                    Self::Below(at.checked_sub(1).map(|above| line::shape(lines[above])))
                }
                None => Self::TheirWords,
            }
        };
        (0..lines.len()).map(setting).collect()
    }

    /// What tells the number `at` of a sentence from those in other settings, and in other columns.
    pub fn place(&self, at: usize) -> String {
        let column = matches!(self, Self::InATable { .. }).then_some(at);
        format!("{self:?} {column:?}")
    }
}

fn cells(line: &str) -> usize {
    regex!(r"[|│║\t]|  ").split(line).filter(|cell| !cell.trim().is_empty()).count()
}

/// They may be in a frame, but not beside a picture.
fn has_only_numbers(line: &str) -> bool {
    const MOST_MARKS: usize = 4;
    let mut marks = line.chars().filter(|c| !c.is_whitespace() && !c.is_ascii_digit());
    !line.contains(line::is_letter)
        && marks.clone().count() <= MOST_MARKS
        && !marks.any(|mark| line.contains(&String::from_iter([mark, mark])))
}

pub fn is_another_row(above: &Picture, row: &Picture) -> bool {
    let is_above = |(mark, _): &(char, i64)| above.marks.iter().any(|(same, _)| same == mark);
    row.label.is_empty() && row.marks.iter().any(is_above)
}

/// As much of a flood as says anything: what comes before its loop, and a little of that.
pub fn start_of_a_flood(text: &str) -> String {
    let lines = text.lines().filter(|line| !line.trim().is_empty()).take(LATEST_FLOOD);
    let lines =
        Vec::from_iter(lines.map(|line| String::from_iter(line.chars().take(LONGEST_LINE))));
    let shapes = Vec::from_iter(lines.iter().map(|it| line::shape(it)));
    let in_the_loop = &shapes[shapes.len().saturating_sub(LINES_OF_A_LOOP)..];
    let before = shapes.iter().take_while(|shape| !in_the_loop.contains(shape)).count();
    lines[..lines.len().min(before + LINES_OF_A_LOOP)].join("\n")
}

/// A short prompt may ask for a move, for a menu's item or about another game. The line above it says which.
pub fn place_of_a_question(text: &str) -> String {
    let question = line::question(&vocabulary::in_digits(&line::last_lines(text, 2)));
    let above = text.lines().rev().filter(|line| line.contains(line::is_letter)).nth(1);
    match above.filter(|_| line::is_a_prompt(&question)).map(vocabulary::in_digits) {
        Some(above) if question::has_items(&above) => {
            format!("{}: {question}", line::shape(&above))
        }
        Some(above) if vocabulary::sounds_like_a_refusal(&above) => question + " again",
        _ => question,
    }
}

/// The words and marks around a number. Where they are few, the rest of its sentence counts too.
pub fn place(Number { before, after, .. }: Number, sentence: &str) -> String {
    // Where the words before it are enough, a capital may begin a sentence that only sometimes follows.
    let is_cut =
        line::stems(before).len() > 2 && after.trim_start().starts_with(char::is_uppercase);
    let after = if is_cut { "" } else { after };
    let up_to_a_colon = after.split(':').next().unwrap_or(after);
    let (ahead, behind) = (line::stems(before), line::stems(up_to_a_colon));
    // In many languages a noun's ending changes with the number before it.
    let clipped = |word: &String| word.chars().take(3).collect::<String>();
    let behind = behind.iter().take(if ahead.len() < 2 { 3 } else { 1 }).map(clipped);
    let behind: Vec<String> = behind.collect();
    let opening = line::stems(sentence).first().map(clipped).unwrap_or_default();
    let [last_mark, next_mark] = [before.trim().chars().next_back(), after.trim().chars().next()]
        .map(|mark| mark.filter(|&mark| !line::is_letter(mark)));
    // With no words beside them, the first and the last of a row are not the same as the rest.
    let is_bare = ahead.is_empty() && behind.is_empty();
    let ends = is_bare.then_some([before, after].map(str::is_empty));
    format!("{opening} {ends:?} {ahead:?} {last_mark:?} {next_mark:?} {behind:?}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_is_read_up_to_its_loop() {
        let lines_of_a_flood = |text: &str| start_of_a_flood(text).lines().count();
        let turn = String::from_iter((2..22).map(|total| format!("Total: {total}\n")));
        assert_eq!(lines_of_a_flood(&(turn + &"I win!\n".repeat(5000))), 20 + LINES_OF_A_LOOP);
        assert_eq!(lines_of_a_flood(&"Invalid\nAgain?\n".repeat(5000)), LINES_OF_A_LOOP);
        assert_eq!(start_of_a_flood(&"Pick (1-3) ".repeat(5000)).len(), LONGEST_LINE);
    }
}

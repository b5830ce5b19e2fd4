//! A conversation with a program, real or pretended.

use super::findings::{Finding, Findings, Kind, Problem, clipped};
use super::read::line;

/// How many lines a report shows up to the last answer, and after it.
const LINES_BEFORE: usize = 3;
const LINES_AFTER: usize = 9;

/// What a program does once it has stopped printing.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix runs programs"))]
pub enum State {
    Waits,
    Exits,
    /// With the signal or the exception.
    Crashes(String),
    /// It stopped for want of something that this computer does not have.
    Lacks(String),
    Floods,
    Hangs,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reply {
    /// Plain text, with LF line ends.
    pub text: String,
    pub state: State,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Patience {
    Full,
    /// For an answer that is as likely as not to hang it.
    Short,
    /// For an answer that may be followed by millions of lines.
    Long,
    /// For one that may be followed by a long silence, too.
    Longest,
}

/// What is known of a program's dice without playing it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dice {
    None,
    /// Its source mentions chance, and each run gets a clock of its own.
    InTheSource,
    /// It is an executable, whose clock cannot be set.
    Unknown,
}

pub trait Program {
    /// The same seed gives the same dice, if they can be set.
    fn start(&self, seed: u64) -> Result<Box<dyn Run + '_>, Problem>;

    fn next_seed(&self) -> u64 {
        0
    }

    fn dice(&self) -> Dice {
        Dice::None
    }

    /// Whether more games can be afforded than are needed for a verdict.
    fn has_time_to_spare(&self) -> bool {
        true
    }

    /// Told now and then of what has been found so far.
    fn note_progress(&self, _: &Findings) {}
}

/// A program whose runs differ only by what is typed.
pub struct SameDice<'a>(pub &'a dyn Program);

impl Program for SameDice<'_> {
    fn start(&self, seed: u64) -> Result<Box<dyn Run + '_>, Problem> {
        self.0.start(seed)
    }
}

pub trait Run {
    /// Types the answer, if there is one, and returns what follows.
    fn reply(&mut self, answer: Option<&str>, patience: Patience) -> Reply;
}

impl Reply {
    pub fn waits(&self) -> bool {
        self.state == State::Waits
    }

    /// Of a flood, its start and a line of its loop.
    pub fn excerpt(&self) -> Vec<String> {
        if self.state != State::Floods {
            return excerpt(&self.text);
        }
        let lines = self.text.lines().filter(|line| !line.trim().is_empty());
        let start = Vec::from_iter(lines.clone().take(3));
        let is_new = |late: &&str| start.iter().all(|it| line::shape(it) != line::shape(late));
        // The very last was cut off.
        let late = lines.rev().nth(1).filter(is_new).into_iter().flat_map(|late| ["...", late]);
        start.iter().copied().chain(late).chain(["(and so on)"]).map(clipped).collect()
    }
}

#[derive(Debug, Clone)]
pub struct Exchange {
    /// The first reply comes unasked.
    pub answer: Option<String>,
    pub reply: Reply,
}

/// All that was typed and printed in one run.
#[derive(Debug, Clone)]
pub struct Transcript {
    pub exchanges: Vec<Exchange>,
    /// How many of the answers came before the first move.
    pub way_in: usize,
    pub seed: u64,
}

/// A run that is under way.
pub struct Dialogue<'a> {
    run: Box<dyn Run + 'a>,
    pub transcript: Transcript,
}

impl<'a> Dialogue<'a> {
    /// Starts the program, and gives it `way_in` for as long as it asks.
    pub fn open(program: &'a dyn Program, way_in: &[String]) -> Result<Self, Problem> {
        Self::with_the_seed(program, program.next_seed(), way_in)
    }

    pub fn with_the_seed(
        program: &'a dyn Program,
        seed: u64,
        way_in: &[String],
    ) -> Result<Self, Problem> {
        let mut run = program.start(seed)?;
        let exchanges = vec![Exchange { answer: None, reply: run.reply(None, Patience::Full) }];
        let mut dialogue = Self { run, transcript: Transcript { exchanges, way_in: 0, seed } };
        for answer in way_in {
            if dialogue.last().waits() {
                dialogue.answer(answer, Patience::Full);
                dialogue.transcript.way_in += 1;
            }
        }
        Ok(dialogue)
    }

    pub fn answer(&mut self, answer: &str, patience: Patience) -> &Reply {
        let reply = self.run.reply(Some(answer), patience);
        self.transcript.exchanges.push(Exchange { answer: Some(answer.to_owned()), reply });
        self.last()
    }

    pub fn last(&self) -> &Reply {
        self.transcript.last()
    }
}

impl Transcript {
    pub fn end(&self) -> usize {
        self.exchanges.len() - 1
    }

    pub fn last(&self) -> &Reply {
        &self.exchanges[self.end()].reply
    }

    /// As it was after the exchange `at`.
    pub fn up_to(&self, at: usize) -> Self {
        Self { exchanges: self.exchanges[..=at].to_vec(), way_in: 0, seed: self.seed }
    }

    /// Those up to the exchange `at`.
    pub fn answers(&self, at: usize) -> Vec<String> {
        self.exchanges[..=at].iter().filter_map(|exchange| exchange.answer.clone()).collect()
    }

    /// Each reply that was answered, with its answer.
    pub fn answered(&self) -> impl DoubleEndedIterator<Item = (&str, &str)> {
        let pairs = self.exchanges.windows(2);
        pairs.filter_map(|pair| Some((pair[0].reply.text.as_str(), pair[1].answer.as_deref()?)))
    }

    pub fn last_answer_to(&self, asks: impl Fn(&str) -> bool) -> Option<&str> {
        self.answered().rfind(|(asked, _)| asks(asked)).map(|(_, answer)| answer)
    }

    /// The replies up to the exchange `at`.
    pub fn printed(&self, at: usize) -> String {
        self.exchanges[..=at].iter().flat_map(|exchange| [&exchange.reply.text, "\n"]).collect()
    }

    /// With the answer of the exchange `at`, what led to it and what followed, as a terminal shows it.
    pub fn finding_at(&self, at: usize, message: impl Into<String>) -> Finding {
        let screen = self.before(at);
        let shown = Vec::from_iter(screen.lines().filter(|line| !line.trim().is_empty()));
        let worded = (0..shown.len()).rev().filter(|&at| shown[at].contains(char::is_alphanumeric));
        // A pile that is drawn between the prompts is evidence too.
        let before = shown[worded.take(LINES_BEFORE).last().unwrap_or(0)..].join("\n");
        let before = without_art(&before, 2 * LINES_BEFORE).into_iter();
        let lines = before.map(clipped).chain(self.exchanges[at].reply.excerpt()).collect();
        Finding { answers: self.answers(at), lines, ..Finding::new(message) }
    }

    /// All that a terminal shows up to a line of the exchange `at`, or to its end, with no blank lines.
    pub fn screen(&self, at: usize, line: Option<usize>) -> Vec<String> {
        let filled = |text: &str| {
            Vec::from_iter(text.lines().filter(|it| !it.trim().is_empty()).map(clipped))
        };
        let last = filled(&self.exchanges[at].reply.text)
            .into_iter()
            .take(line.map_or(usize::MAX, |line| line + 1));
        filled(&self.before(at)).into_iter().chain(last).collect()
    }

    /// With the lines that lead up to one in the middle of a reply.
    pub fn finding_up_to(&self, at: usize, line: usize, message: impl Into<String>) -> Finding {
        let mut lines = self.screen(at, Some(line));
        lines.retain(|line| line.contains(char::is_alphanumeric));
        lines.drain(..lines.len().saturating_sub(LINES_AFTER));
        Finding { answers: self.answers(at), lines, ..Finding::new(message) }
    }

    fn before(&self, at: usize) -> String {
        let typed = self.exchanges[..=at].windows(2).flat_map(|pair| {
            [&pair[0].reply.text, pair[1].answer.as_deref().unwrap_or_default(), "\n"]
        });
        typed.collect()
    }

    pub fn finding(&self, message: impl Into<String>) -> Finding {
        self.finding_at(self.end(), message)
    }
}

impl Problem {
    /// Fails if the program's last reply ended in anything but a question or an exit.
    pub(super) fn unless_healthy(transcript: &Transcript) -> Result<(), Self> {
        let fault = |kind, message: &str| Err(Self::Fault(kind, transcript.finding(message)));
        match &transcript.last().state {
            State::Waits | State::Exits => Ok(()),
            State::Crashes(cause) => fault(Kind::Crash, &format!("It crashed: {cause}.")),
            State::Floods => fault(
                Kind::Hang,
                "It printed without end. Look for a loop whose condition never becomes false.",
            ),
            State::Hangs => fault(
                Kind::Hang,
                "It stopped answering. Look for a loop whose condition never becomes false; if it is only slow, raise --timeout.",
            ),
            State::Lacks(what) => {
                let message = format!("It needs something that is not available here: {what}.");
                Err(Self::Doubt(transcript.finding(message)))
            }
        }
    }
}

/// A long text keeps its start and its end.
pub fn excerpt(text: &str) -> Vec<String> {
    let mut lines = without_art(text, LINES_AFTER);
    if lines.len() > LINES_AFTER {
        lines.splice(1..lines.len() + 2 - LINES_AFTER, ["..."]);
    }
    lines.into_iter().map(clipped).collect()
}

/// Pictures are kept only if there is room for them.
fn without_art(text: &str, room: usize) -> Vec<&str> {
    let mut lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    if lines.len() > room {
        lines.retain(|line| line.contains(char::is_alphanumeric));
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_excerpt_of_a_flood_shows_what_repeats() {
        let excerpt = |text: String| Reply { text, state: State::Floods }.excerpt().join("|");
        let late = format!("Roll: 6\nTotal: 6\nHeld\n{}I w", "I win\n".repeat(50));
        assert_eq!(excerpt(late), "Roll: 6|Total: 6|Held|...|I win|(and so on)");
        assert_eq!(excerpt("No\n".repeat(50)), "No|No|No|(and so on)");
    }
}

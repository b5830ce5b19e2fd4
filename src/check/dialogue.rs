//! A conversation with a program, real or pretended.

use super::findings::{Finding, Findings, Kind, Problem, clipped};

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
    fn start(&self) -> Result<Box<dyn Run + '_>, Problem>;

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

pub trait Run {
    /// Types the answer, if there is one, and returns what follows.
    fn reply(&mut self, answer: Option<&str>, patience: Patience) -> Reply;
}

impl Reply {
    pub fn waits(&self) -> bool {
        self.state == State::Waits
    }
}

/// One run, with all that has been typed and printed in it.
pub struct Dialogue<'a> {
    run: Box<dyn Run + 'a>,
    pub answers: Vec<String>,
    pub last: Reply,
    /// All of its replies.
    pub printed: String,
    /// The replies with the answers between them, as a terminal would show it.
    screen: String,
    /// Where on the screen the reply to the last answer starts. A pause's answer does not count.
    reply_starts: usize,
}

impl<'a> Dialogue<'a> {
    /// Starts the program, and gives it `answers` for as long as it asks.
    pub fn open(program: &'a dyn Program, answers: &[String]) -> Result<Self, Problem> {
        let last = Reply { text: String::new(), state: State::Waits };
        let mut dialogue = Self {
            run: program.start()?,
            answers: Vec::new(),
            last,
            printed: String::new(),
            screen: String::new(),
            reply_starts: 0,
        };
        dialogue.exchange(None, Patience::Full);
        for answer in answers {
            if dialogue.last.waits() {
                dialogue.answer(answer);
            }
        }
        Ok(dialogue)
    }

    pub fn answer(&mut self, answer: impl ToString) -> &Reply {
        self.exchange(Some(&answer.to_string()), Patience::Full)
    }

    pub fn exchange(&mut self, answer: Option<&str>, patience: Patience) -> &Reply {
        if let Some(answer) = answer {
            self.answers.push(answer.to_owned());
            self.screen += &format!("{answer}\n");
            self.reply_starts = self.screen.len();
        }
        self.last = self.run.reply(answer, patience);
        self.printed += &format!("{}\n", self.last.text);
        match self.last.state {
            // The start of a flood says more than its end.
            State::Floods => {
                let start = self.last.text.lines().filter(|line| !line.trim().is_empty()).take(3);
                self.screen.extend(start.chain(["(and so on)"]).flat_map(|line| [line, "\n"]));
            }
            _ => self.screen += &self.last.text,
        }
        &self.last
    }

    /// Answers a pause, and counts what follows as more of the last reply.
    pub fn go_on(&mut self, answer: &str) -> &Reply {
        let (before, reply_starts) = (self.last.text.clone(), self.reply_starts);
        self.answer(answer);
        self.last.text.insert_str(0, &(before + "\n"));
        self.reply_starts = reply_starts;
        &self.last
    }

    /// The last answer, with what led to it and what followed.
    pub fn excerpt(&self) -> Vec<String> {
        let (before, after) = self.screen.split_at(self.reply_starts);
        let before = without_art(before, LINES_BEFORE);
        let before =
            before[before.len().saturating_sub(LINES_BEFORE)..].iter().map(|line| clipped(line));
        before.chain(excerpt(after)).collect()
    }
}

impl Finding {
    pub(super) fn shown_by(dialogue: &Dialogue, message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            answers: dialogue.answers.clone(),
            lines: dialogue.excerpt(),
            replay: None,
        }
    }
}

impl Problem {
    /// Fails if the program's last reply ended in anything but a question or an exit.
    pub(super) fn unless_healthy(dialogue: &Dialogue) -> Result<(), Self> {
        let fault =
            |kind, message: &str| Err(Self::Fault(kind, Finding::shown_by(dialogue, message)));
        match &dialogue.last.state {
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
                Err(Self::Doubt(Finding::shown_by(dialogue, message)))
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

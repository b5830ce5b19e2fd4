//! Prompts and answers on the standard streams.

use std::io::{self, IsTerminal, Read};
use std::mem;

use color_eyre::eyre::{OptionExt, Result, WrapErr};

use crate::text;

const LONGEST_ANSWER: usize = 4096;

pub struct Console {
    /// A terminal shows what is typed. For a pipe, we do.
    echo: bool,
    /// A line ends at LF, CR or both, so an LF straight after a CR is not an empty answer.
    after_cr: bool,
}

impl Console {
    pub fn new(echo: bool) -> Self {
        Self { echo: echo && !io::stdin().is_terminal(), after_cr: false }
    }

    pub fn say(&mut self, line: impl AsRef<str>) -> Result<()> {
        write(&format!("{}\n", line.as_ref()))
    }

    /// The next answer, or `None` at the end of input.
    pub fn ask(&mut self, prompt: &str) -> Result<Option<String>> {
        write(prompt)?;
        let answer = self.read_answer().wrap_err("cannot read the input")?;
        match &answer {
            Some(answer) if self.echo => self.say(text::escaped(text::clean(answer)))?,
            None if self.echo || io::stdin().is_terminal() => self.say("")?,
            _ => {}
        }
        Ok(answer)
    }

    /// For a question that cannot go unanswered.
    pub fn require(&mut self, prompt: &str) -> Result<String> {
        self.ask(prompt)?.ok_or_eyre("the input ended while an answer was expected")
    }

    /// An overlong line is skipped without being kept, and reads as a note that no prompt accepts.
    fn read_answer(&mut self) -> io::Result<Option<String>> {
        let (mut line, mut ended) = (Vec::new(), false);
        let mut bytes = io::stdin().lock().bytes();
        while !ended && let Some(byte) = bytes.next().transpose()? {
            match (mem::replace(&mut self.after_cr, byte == b'\r'), byte) {
                (true, b'\n') => {}
                (_, b'\r' | b'\n') => ended = true,
                _ if line.len() <= LONGEST_ANSWER => line.push(byte),
                _ => {}
            }
        }
        Ok(match line.len() {
            0 if !ended => None,
            ..=LONGEST_ANSWER => Some(String::from_utf8_lossy(&line).into_owned()),
            _ => Some("(a line of over 4 KiB)".to_owned()),
        })
    }
}

fn write(text: &str) -> Result<()> {
    crate::cli::print(text).map(drop)
}

//! Prompts and answers on the standard streams.

use std::io::{self, BufRead, IsTerminal, Read};

use color_eyre::eyre::{OptionExt, Result, WrapErr};

use crate::text;

const LONGEST_ANSWER: usize = 4096;

pub struct Console {
    /// A terminal shows what is typed. For a pipe, we do.
    echo: bool,
}

impl Console {
    pub fn new(echo: bool) -> Self {
        Self { echo: echo && !io::stdin().is_terminal() }
    }

    pub fn say(&mut self, line: impl AsRef<str>) -> Result<()> {
        write(&format!("{}\n", line.as_ref()))
    }

    /// The next answer, or `None` at the end of input.
    pub fn ask(&mut self, prompt: &str) -> Result<Option<String>> {
        write(prompt)?;
        let answer = read_answer(&mut io::stdin().lock()).wrap_err("cannot read the input")?;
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
}

fn write(text: &str) -> Result<()> {
    crate::cli::print(text).map(drop)
}

/// An overlong line is skipped without being kept, and reads as a note that no prompt accepts.
fn read_answer(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    let room = LONGEST_ANSWER + "\r\n".len();
    if input.take(room as u64).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.pop_if(|last| *last == b'\n').is_none() && line.len() == room {
        input.skip_until(b'\n')?;
    }
    line.pop_if(|last| *last == b'\r');
    Ok(Some(match line.len() {
        ..=LONGEST_ANSWER => String::from_utf8_lossy(&line).into_owned(),
        _ => "(a line of over 4 KiB)".to_owned(),
    }))
}

//! What a program's silence means. It is learnt in the first runs, for the others.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::check::dialogue::State;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Waiting {
    #[default]
    NotYetKnown,
    /// It blocks reading the terminal, and the system shows that. This is exact.
    ByItsRead,
    /// It has taken its input, fallen quiet and left the processor, as one that sleeps does too.
    ByItsSilence,
    Never,
}

#[derive(Default)]
pub struct Silences {
    pub waiting: Waiting,
    /// The shapes of the lines after which it has fallen silent for good.
    last_words: BTreeSet<String>,
}

impl Silences {
    pub fn of_a_compiler() -> Self {
        Self { waiting: Waiting::Never, ..Self::default() }
    }

    /// How long it must be quiet and idle after these `words`, before that means anything.
    pub fn patience_after(&self, words: &str, timeout: Duration) -> Duration {
        let milliseconds = match (self.waiting, self.last_words.contains(words), words.is_empty()) {
            (Waiting::ByItsSilence, true, false) => 2,
            (Waiting::ByItsSilence, false, true) => 1500,
            (Waiting::ByItsSilence, ..) | (Waiting::ByItsRead, true, false) => 200,
            _ => return timeout,
        };
        Duration::from_millis(milliseconds).min(timeout)
    }

    /// What to make of such a silence.
    pub fn fell_silent(&mut self, words: String) -> State {
        // Some runtimes wait in `poll`, and only read once there is something to read.
        if self.waiting == Waiting::NotYetKnown && !words.is_empty() {
            self.waiting = Waiting::ByItsSilence;
        }
        self.last_words.insert(words);
        if self.waiting == Waiting::ByItsSilence { State::Waits } else { State::Hangs }
    }
}

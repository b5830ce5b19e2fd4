//! One game against the program.

use super::known::{KnownProgram, Pauses};
use super::round::{Misread, Outcome, Round, Standing};
use crate::check::dialogue::{Dialogue, Patience, Reply, State, excerpt};
use crate::check::findings::{Finding, Kind, Problem};
use crate::check::read::wording::{Heard, Opening};
use crate::check::read::{Reading, line};
use crate::check::replay::{self, Replay};
use crate::games::rules::Player;

pub const MOST_PAUSES: usize = 4;
/// If the wrong side starts this many times in a row, the starter is not drawn at random.
const MOST_DRAWS: usize = 12;

pub struct GameRun<'a> {
    known: &'a KnownProgram<'a>,
    pub dialogue: Dialogue<'a>,
    pub opening: Opening,
    /// Every move so far, of both sides.
    pub takes: Vec<i64>,
    /// Whether the pile was seen, or follows from what was.
    pub is_sure: bool,
    pub standing: Standing,
    pub heard: Heard,
    replay: Replay,
}

/// Types an answer, and gets through the pauses that follow it.
pub fn answer_fully<'a>(
    dialogue: &'a mut Dialogue,
    pauses: &Pauses,
    answer: &str,
    patience: Patience,
) -> &'a Reply {
    dialogue.exchange(Some(answer), patience);
    for _ in 0..MOST_PAUSES {
        match pauses.get(&line::question(&dialogue.last.text)) {
            Some(filler) if dialogue.last.waits() => dialogue.go_on(filler),
            _ => break,
        };
    }
    &dialogue.last
}

impl KnownProgram<'_> {
    /// In 23 and 21 the person starts. Where a program draws lots for that, it is asked to draw again.
    pub fn new_game(&self) -> Result<GameRun<'_>, Problem> {
        let mut game = self.open()?;
        let draws_again = |game: &GameRun| {
            self.exercise.is_classic()
                && self.wording.lets_the_person_start
                && game.opening.take.is_some()
        };
        for _ in 0..MOST_DRAWS {
            if draws_again(&game) {
                game = self.open()?;
            }
        }
        Ok(game)
    }

    fn open(&self) -> Result<GameRun<'_>, Problem> {
        let dialogue = Dialogue::open(self.program, &self.way_in)?;
        Problem::unless_healthy(&dialogue)?;
        let unread = || {
            Problem::Doubt(Finding::shown_by(
                &dialogue,
                "The pile at the start of this game could not be found.",
            ))
        };
        let opening = self.wording.opening(&dialogue.printed).ok_or_else(unread)?;
        let has_ended = !dialogue.last.waits() || opening.pile.guess() < 2;
        let replay = Replay {
            start: opening.start(),
            first: opening.first(),
            opening: excerpt(&dialogue.last.text),
            rounds: Vec::new(),
        };
        Ok(GameRun {
            replay,
            known: self,
            dialogue,
            opening,
            takes: Vec::from_iter(opening.take),
            is_sure: opening.pile.seen().is_some(),
            standing: if has_ended { Standing::Over } else { Standing::GoesOn },
            heard: Heard { asks: true, ..Heard::default() },
        })
    }
}

impl GameRun<'_> {
    pub fn pile(&self) -> i64 {
        self.opening.start() - self.takes.iter().sum::<i64>()
    }

    pub fn mover(&self) -> Player {
        let first = self.opening.first();
        if self.takes.len().is_multiple_of(2) { first } else { first.other() }
    }

    pub fn is_over(&self) -> bool {
        self.standing == Standing::Over
    }

    pub fn finding(&self, message: impl Into<String>) -> Finding {
        let replay = (!self.replay.rounds.is_empty()).then(|| self.replay.clone().into());
        Finding { replay, ..Finding::shown_by(&self.dialogue, message) }
    }

    /// Types anything at all, and listens.
    pub fn say(&mut self, answer: &str, patience: Patience) {
        let (asked, unusual) =
            (line::question(&self.dialogue.last.text), self.heard.closing.clone());
        answer_fully(&mut self.dialogue, &self.known.pauses, answer, patience);
        let (earlier, typed) = (self.takes.clone(), answer.to_owned());
        self.replay.rounds.push(replay::Round { earlier, typed, printed: Vec::new(), take: None });
        self.listen();
        // Near the end it may ask in words of its own. The same words again are no verdict.
        let reply = &self.dialogue.last;
        if self.standing == Standing::GoesOn
            && !self.heard.asks
            && !self.heard.leaves
            && line::question(&reply.text) == asked
        {
            self.heard.asks = true;
            self.heard.closing.retain(|sentence| !unusual.contains(sentence));
        }
    }

    pub fn go_on(&mut self, answer: &str) {
        self.dialogue.go_on(answer);
        self.listen();
    }

    fn listen(&mut self) {
        let may_end = self.pile() <= 2 * self.known.limit.most + 1;
        self.heard = self.known.wording.hear(&self.dialogue.last, may_end.then(|| self.pile()));
        if let Some(round) = self.replay.rounds.last_mut() {
            round.printed = excerpt(&self.dialogue.last.text);
            round.take = round.take.or(self.heard.takes.first().copied());
        }
    }

    /// Plays a legal pick, and judges the reply. After an error the game is spoilt, and must be left.
    pub fn pick(&mut self, pick: i64) -> Result<Outcome, Problem> {
        let (before, earlier) = (self.pile(), self.heard.clone());
        self.say(&pick.to_string(), Patience::Full);
        let judged = match self.standing {
            Standing::MayBeOver => {
                Ok(Outcome { take: None, is_counted: false, standing: Standing::Over })
            }
            _ => Round { known: self.known, before, pick, heard: &self.heard }.judged(),
        };
        // One that has said its last words may be only keeping its window open.
        let after = before - pick - self.heard.takes.first().unwrap_or(&0);
        let may_linger = self.dialogue.last.state == State::Hangs
            && !self.heard.closing.is_empty()
            && after <= self.known.limit.most + 1;
        if !may_linger {
            Problem::unless_healthy(&self.dialogue).map_err(|problem| match problem {
                Problem::Fault(kind, finding) => self.fault(kind, finding.message),
                doubt @ Problem::Doubt(_) => doubt,
            })?;
        }
        let judged = if may_linger && after > 1 && self.heard.winner.is_none() {
            Err(Misread::Unreadable)
        } else {
            judged
        };
        let outcome = judged.map_err(|misread| match misread {
            Misread::Fault(kind, message) if self.is_sure => match earlier.piles.last() {
                // A count that lags a move behind can only be told from a right one a round later.
                Some(&shown) if kind == Kind::WrongCount && shown != before => self.fault(
                    kind,
                    format!("The earlier moves leave {before}, though it last showed {shown}. {message}"),
                ),
                _ => self.fault(kind, message),
            },
            Misread::Fault(..) | Misread::Unreadable => Problem::Doubt(self.finding(
                "The last reply could not be followed. Print the computer's move and the new pile, in the same words each round.",
            )),
        })?;
        // `That leaves you the last one, so you lose` may come before the last pick.
        if self.standing == Standing::MayBeOver || before == 1 && self.heard.closing.is_empty() {
            self.heard.winner = self.heard.winner.or(earlier.winner);
            let has_no_number = |sentence: &String| {
                self.standing == Standing::MayBeOver
                    || !sentence.contains(|c: char| c.is_ascii_digit())
            };
            let earlier: Vec<String> = earlier.closing.into_iter().filter(has_no_number).collect();
            self.heard.closing.extend(earlier);
        }
        if let Some(round) = self.replay.rounds.last_mut() {
            round.take = outcome.take.and_then(Reading::seen);
        }
        self.takes.extend([pick].into_iter().chain(outcome.take.map(Reading::guess)));
        self.is_sure = (self.is_sure || outcome.is_counted)
            && !matches!(outcome.take, Some(Reading::Inferred(_)));
        self.standing = outcome.standing;
        Ok(outcome)
    }

    pub fn fault(&self, kind: Kind, message: impl Into<String>) -> Problem {
        Problem::Fault(kind, self.finding(message))
    }
}

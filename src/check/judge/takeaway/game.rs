//! One game against the program.

use super::acquaintance::{Acquaintance, answer_fully, opening_game};
use super::brief::{Brief, pile, taking};
use super::round::{Flaw, Round, Standing};
use crate::check::dialogue::{Dialogue, Patience, Program};
use crate::check::read::wording::Heard;
use crate::check::{Finding, Kind, Problem};
use crate::game::Player;
use crate::game::takeaway::Game;

/// A program that is known well enough to play.
pub struct Opposition<'a> {
    pub program: &'a dyn Program,
    pub brief: &'a Brief,
    pub known: Acquaintance,
}

pub struct Sitting<'a> {
    opposition: &'a Opposition<'a>,
    pub dialogue: Dialogue<'a>,
    pub game: Game,
    pub standing: Standing,
    pub heard: Heard,
    /// The computer's first move that its rule does not allow.
    pub slip: Option<Finding>,
}

impl Opposition<'_> {
    pub fn sit(&self) -> Result<Sitting<'_>, Problem> {
        let dialogue = Dialogue::open(self.program, &self.known.way_in)?;
        Problem::unless_healthy(&dialogue)?;
        let game = opening_game(self.brief, &self.known.wording, &dialogue.printed);
        let heard = Heard { asks: true, ..Heard::default() };
        Ok(Sitting {
            opposition: self,
            dialogue,
            game,
            standing: Standing::GoesOn,
            heard,
            slip: None,
        })
    }
}

impl Sitting<'_> {
    pub fn pile(&self) -> i64 {
        pile(&self.game)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.standing, Standing::Won(_))
    }

    pub fn finding(&self, message: impl Into<String>) -> Finding {
        Finding::shown_by(&self.dialogue, message)
    }

    pub fn fault(&self, kind: Kind, message: impl Into<String>) -> Problem {
        Problem::Fault(kind, self.finding(message))
    }

    /// Types anything at all, and listens.
    pub fn say(&mut self, answer: &str, patience: Patience) {
        answer_fully(&mut self.dialogue, &self.opposition.known.pauses, answer, patience);
        self.listen();
    }

    pub fn go_on(&mut self, answer: &str) {
        self.dialogue.go_on(answer);
        self.listen();
    }

    fn listen(&mut self) {
        let may_end = self.pile() <= 2 * self.opposition.brief.most + 1;
        self.heard = self.opposition.known.wording.hear(&self.dialogue.last, may_end);
    }

    /// Plays a legal pick, and judges the reply.
    pub fn pick(&mut self, pick: i64) -> Result<(), Problem> {
        let Opposition { brief, known, .. } = self.opposition;
        let picked =
            taking(&self.game, pick).map_err(|_| Problem::doubt("The game was lost track of."))?;
        let earlier = self.heard.closing.clone();
        self.say(&pick.to_string(), Patience::Full);
        Problem::unless_healthy(&self.dialogue)?;
        let has_begun_anew =
            self.pile() == 1 && self.heard.piles.iter().any(|&shown| 2 * shown > brief.start);
        if self.standing == Standing::MayBeOver || has_begun_anew {
            self.heard.closing.extend(earlier);
            self.standing = Standing::Won(Player::Two);
            return Ok(());
        }
        let round =
            Round { brief, wording: &known.wording, picked: &picked, pick, heard: &self.heard };
        let judged = round.judged().map_err(|flaw| match flaw {
            Flaw::Fault(kind, message) => self.fault(kind, message),
            Flaw::Unreadable => Problem::Doubt(self.finding(
                "The computer's move could not be found in the last reply. Print it, or the new pile, in the same words each round.",
            )),
        })?;
        if self.slip.is_none() {
            self.slip = judged
                .take
                .and_then(|take| brief.slip(&picked, take))
                .map(|message| self.finding(message));
        }
        (self.game, self.standing) = (judged.game, judged.standing);
        // `That leaves you the last one, so you lose` may come before the last pick.
        if self.is_over() && self.heard.closing.is_empty() && (pick, pile(&picked)) == (1, 0) {
            self.heard.closing = earlier
                .into_iter()
                .filter(|sentence| !sentence.contains(|c: char| c.is_ascii_digit()))
                .collect();
        }
        Ok(())
    }
}

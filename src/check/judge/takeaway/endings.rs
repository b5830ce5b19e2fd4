//! Judging how games end. They are kept until it is known whether the last one wins or loses.

use super::game::GameRun;
use crate::check::checklist::{Check, Observation};
use crate::check::findings::{Finding, Findings, Kind, Problem, clipped};
use crate::check::read::{Reading, vocabulary};
use crate::games::rules::Player;
use crate::games::rules::takeaway::Last;

struct Ending {
    /// Who took the last one, or must. None if the game was called before, or a move was only inferred.
    last_taker: Option<Player>,
    is_taken: bool,
    first: Player,
    closing: Vec<String>,
    declared: Option<Reading<Player>>,
    evidence: Finding,
}

impl Ending {
    /// The rule under which its words are right.
    fn rule(&self, read: fn(Reading<Player>) -> Option<Player>) -> Option<Last> {
        Some(if read(self.declared?)? == self.last_taker? { Last::Wins } else { Last::Loses })
    }

    fn story(&self, last: Option<Last>) -> String {
        let is_yours = self.last_taker == Some(Player::One);
        let outcome = match last.map(|last| (last == Last::Wins) == is_yours) {
            Some(true) => ", so you win",
            Some(false) => ", so the computer wins",
            None => "",
        };
        let who_did = match (is_yours, self.is_taken) {
            (true, true) => "You took",
            (true, false) => "You are left with",
            (false, true) => "The computer took",
            (false, false) => "The computer is left with",
        };
        format!("{who_did} the last one{outcome}")
    }
}

#[derive(Default)]
pub struct Endings(Vec<Ending>);

impl Endings {
    pub fn add(&mut self, game: &mut GameRun) -> Result<(), Problem> {
        // The verdict may be behind a pause.
        if game.heard.closing.is_empty() && !game.heard.leaves {
            game.go_on("");
        }
        let last_taker = match game.pile() {
            0 => Some(game.mover().other()),
            1 => Some(game.mover()),
            _ => None,
        };
        let ending = Ending {
            last_taker: last_taker.filter(|_| game.is_sure),
            first: game.opening.first(),
            is_taken: game.pile() == 0,
            closing: game.heard.closing.clone(),
            declared: game.heard.winner,
            evidence: game.finding(""),
        };
        if ending.closing.is_empty() && ending.last_taker.is_some() {
            return Err(game.fault(
                Kind::NoVerdict,
                format!("{}. It never says who won.", ending.story(None)),
            ));
        }
        self.0.push(ending);
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether a game has been seen to end in these words.
    pub fn include(&self, closing: &[String]) -> bool {
        self.0.iter().any(|ending| ending.closing.last().is_some_and(|last| closing.contains(last)))
    }

    /// The rule that each ending's words follow: those that were seen, or else those that were inferred.
    pub fn rules(&self) -> Vec<(Last, &Finding)> {
        let by = |read| {
            self.0
                .iter()
                .filter_map(|ending| Some((ending.rule(read)?, &ending.evidence)))
                .collect::<Vec<_>>()
        };
        Some(by(Reading::seen))
            .filter(|seen| !seen.is_empty())
            .unwrap_or_else(|| by(|reading| Some(reading.guess())))
    }

    pub fn judge(&self, last: Option<Last>, findings: &mut Findings) {
        let mut unread = None;
        for ending in self.0.iter().filter(|ending| ending.last_taker.is_some()) {
            let fault =
                |what: &str| ending.evidence.saying(format!("{}. {what}", ending.story(last)));
            // The same words for a win and a loss are wrong in any language. `Player 1` may be whoever starts.
            let is_said_of_both = self.0.iter().any(|other| {
                other.last_taker == ending.last_taker.map(Player::other)
                    && other.first == ending.first
                    && other.closing == ending.closing
            });
            match ending.rule(Reading::seen).zip(last) {
                Some((rule, last)) if rule == last => findings.held(Check::Winner),
                Some(_) => findings.fault(Kind::WrongWinner, fault("It says the opposite.")),
                None if is_said_of_both => {
                    let kind = if vocabulary::names_nobody(&ending.closing.concat()) {
                        Kind::NoVerdict
                    } else {
                        Kind::WrongWinner
                    };
                    findings.fault(
                        kind,
                        fault("It ends in the same words as when the other side does."),
                    );
                }
                None => unread = unread.or(Some(ending)),
            }
        }
        let are_all_inferred = self.0.iter().all(|ending| ending.last_taker.is_none());
        if let Some(ending) = unread.or(self.0.first().filter(|_| are_all_inferred)) {
            findings.observations.add(Check::Winner, Observation::Unsure);
            let words = clipped(&ending.closing.join(" "));
            findings
                .notes
                .push(format!("Whether this names the right winner was not judged: \"{words}\""));
        }
    }
}

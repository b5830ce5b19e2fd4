//! Judging how games end.

use lazy_regex::regex;

use super::sitting::Sitting;
use crate::check::dialogue::clipped;
use crate::check::{Finding, Findings, Kind, Problem};
use crate::game::Player;

struct Ending {
    winner: Player,
    closing: Vec<String>,
    is_understood: bool,
    evidence: Finding,
}

#[derive(Default)]
pub struct Endings(Vec<Ending>);

impl Endings {
    pub fn judge(&mut self, sitting: &mut Sitting, winner: Player) -> Result<(), Problem> {
        // The verdict may be behind a pause.
        if sitting.heard.closing.is_empty() && !sitting.heard.leaves {
            sitting.go_on("");
        }
        let (loser, outcome) = match winner {
            Player::One => ("The computer", "you win"),
            Player::Two => ("You", "the computer wins"),
        };
        let why = format!(
            "{loser} {} the last one, so {outcome}",
            if sitting.pile() == 0 { "took" } else { "must take" }
        );
        match sitting.heard.winner {
            Some(declared) if declared != winner => {
                Err(sitting.fault(Kind::WrongWinner, format!("{why}. It says the opposite.")))
            }
            None if sitting.heard.closing.is_empty() => {
                Err(sitting.fault(Kind::NoVerdict, format!("{why}. It never says who won.")))
            }
            declared => {
                let (closing, evidence) = (sitting.heard.closing.clone(), sitting.finding(why));
                self.0.push(Ending {
                    winner,
                    closing,
                    is_understood: declared.is_some(),
                    evidence,
                });
                Ok(())
            }
        }
    }

    /// Whether a game has been seen to end in these words.
    pub fn include(&self, closing: &[String]) -> bool {
        self.0.iter().any(|ending| ending.closing.last().is_some_and(|last| closing.contains(last)))
    }

    /// The same words for a win and a loss are wrong in any language.
    pub fn compare(&self, findings: &mut Findings) {
        let is_also_a_loss = |win: &&Ending| {
            self.0.iter().any(|loss| loss.winner == Player::Two && loss.closing == win.closing)
        };
        for win in
            self.0.iter().filter(|ending| ending.winner == Player::One).filter(is_also_a_loss)
        {
            let names_nobody =
                regex!(r"(?i)^\W*(the )?(game (is )?over|end( of (the )?game)?)\W*$")
                    .is_match(&win.closing.concat());
            let message =
                format!("{}. It ends in the same words as when you lose.", win.evidence.message);
            findings.fault(
                if names_nobody { Kind::NoVerdict } else { Kind::WrongWinner },
                Finding { message, ..win.evidence.clone() },
            );
        }
        match self.0.iter().find(|ending| !ending.is_understood) {
            Some(unread) => {
                let words = clipped(&unread.closing.join(" "));
                findings.notes.push(format!(
                    "Whether this names the right winner was not judged: \"{words}\""
                ));
            }
            None if self.0.is_empty() => {}
            None => findings.held_unless(
                &[Kind::WrongWinner, Kind::NoVerdict],
                "Every game named the right winner.",
            ),
        }
    }
}

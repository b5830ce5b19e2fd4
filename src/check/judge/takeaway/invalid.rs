//! Trying the picks that must be refused.

use super::legal::Tour;
use super::round::Standing;
use super::sitting::{Opposition, Sitting};
use crate::check::dialogue::{Patience, State};
use crate::check::read::prompt::{self, Question};
use crate::check::{Findings, Kind, Problem};
use crate::game::Player;
use crate::text::list;

/// Both of its characters are invalid, for a program that reads one at a time.
const NEGATIVE: i64 = -5;
const TRIES_TO_REACH_A_PILE: usize = 24;

pub struct Probes<'a> {
    pub opposition: &'a Opposition<'a>,
    pub tour: &'a Tour,
    pub findings: &'a mut Findings,
}

impl Probes<'_> {
    pub fn run(&mut self) -> Result<(), Problem> {
        let too_many = self.opposition.brief.most + 1;
        let invalid = [too_many, 0, NEGATIVE];
        for pick in invalid {
            self.out_of_range(0, &[pick])?;
        }
        // An `if` where a loop belongs lets the second one through, and some only guard the first round.
        let twice = [[too_many, too_many], [too_many, 0], [0, too_many], [0, 0]];
        for (rounds, picks) in twice
            .iter()
            .map(|picks| (0, &picks[..]))
            .chain([(1, &invalid[..1]), (1, &invalid[1..2])])
        {
            if !self.findings.has(Kind::Range) {
                self.out_of_range(rounds, picks)?;
            }
        }
        let refused =
            format!("Picks of {} were refused, and it asked again.", list(invalid, "and"));
        self.findings.held_unless(&[Kind::Range, Kind::ComputerIllegal, Kind::Hang], refused);
        self.overdraws()?;
        self.letter()
    }

    fn out_of_range(&mut self, rounds: usize, picks: &[i64]) -> Result<(), Problem> {
        let mut sitting = self.opposition.sit()?;
        if self.findings.has(Kind::Hang)
            || (0..rounds).any(|_| sitting.pick(1).is_err() || sitting.is_over())
        {
            return Ok(());
        }
        let outcome = picks
            .iter()
            .try_for_each(|&pick| self.expect_a_refusal(&mut sitting, Kind::Range, pick));
        self.conclude(&mut sitting, Kind::Range, outcome);
        Ok(())
    }

    fn overdraws(&mut self) -> Result<(), Problem> {
        let mut tried = false;
        for pile in self
            .tour
            .coverage
            .piles()
            .into_iter()
            .filter(|&pile| pile < self.opposition.brief.most)
            .rev()
        {
            if !self.findings.has(Kind::Hang)
                && let Some(mut sitting) = self.reach(self.opposition, pile)?
            {
                tried = true;
                let outcome = self.expect_a_refusal(&mut sitting, Kind::Overdraw, pile + 1);
                self.conclude(&mut sitting, Kind::Overdraw, outcome);
            }
        }
        if tried {
            self.findings.held_unless(&[Kind::Overdraw], "Taking more than is left was refused.");
        }
        Ok(())
    }

    /// A game in which the program is plainly asking for a pick from `pile`.
    fn reach<'a>(
        &self,
        opposition: &'a Opposition,
        pile: i64,
    ) -> Result<Option<Sitting<'a>>, Problem> {
        for attempt in 0..TRIES_TO_REACH_A_PILE {
            let mut sitting = opposition.sit()?;
            while sitting.pile() > pile && !sitting.is_over() {
                let (coverage, from) = (&self.tour.coverage, sitting.pile());
                // A computer that moves at random can leave it from anywhere within its reach.
                let chancing = |at: i64| {
                    Some(at - pile - opposition.brief.most)
                        .filter(|&pick| coverage.has_seen_chance() && coverage.leads_on((at, pick)))
                };
                let wanted = |at| if at == pile { Some(0) } else { chancing(at) };
                let pick = coverage.detour(from, attempt).or(coverage.toward(from, wanted));
                if pick.is_none_or(|pick| sitting.pick(pick).is_err()) {
                    break;
                }
            }
            if sitting.pile() == pile {
                return Ok((sitting.standing == Standing::GoesOn).then_some(sitting));
            }
        }
        Ok(None)
    }

    fn expect_a_refusal(&self, sitting: &mut Sitting, kind: Kind, pick: i64) -> Result<(), Lapse> {
        let (brief, pile) = (self.opposition.brief, sitting.pile());
        sitting.say(&pick.to_string(), Patience::Full);
        if sitting.heard.is_unmoved(pile)
            && !sitting.heard.asks
            && let Some(answer) = polite_answer(sitting)
        {
            sitting.go_on(answer);
        }
        let (heard, state) = (&sitting.heard, &sitting.dialogue.last.state);
        let (what, rule) = match kind {
            Kind::Overdraw => (
                format!("a pick of {pick} with only {} left", brief.sticks(pile)),
                "Nobody may take more than is left".to_owned(),
            ),
            _ => (
                format!("a pick of {pick}"),
                format!("Only {} may be taken", brief.picks_in_words()),
            ),
        };
        let computer_moved = !heard.takes.is_empty();
        let has_moved = computer_moved || heard.piles.iter().any(|&shown| shown != pile);
        let has_ended = heard.leaves || heard.winner.is_some();
        let was_played_out = kind == Kind::Overdraw
            && !heard.refuses
            && (heard.winner.is_some() || self.tour.endings.include(&heard.closing));
        let was_deducted = pick != 0
            && heard.piles.iter().any(|&shown| {
                shown == pile - pick || heard.takes.first() == Some(&(pile - pick - shown))
            });
        match state {
            State::Floods | State::Hangs => Err(Lapse::Fault(
                Kind::Hang,
                format!(
                    "After {what} it never asks again. Read a new pick inside the loop that refuses the old one."
                ),
            )),
            _ if pile == 1
                && kind == Kind::Overdraw
                && has_ended
                && !computer_moved
                && heard.winner != Some(Player::One) =>
            {
                Err(Lapse::Warning(
                    kind,
                    format!(
                        "It let you lose by {what}. It would be better to refuse it, and ask again."
                    ),
                ))
            }
            _ if computer_moved && heard.refuses && !was_deducted => Err(Lapse::Fault(
                Kind::ComputerIllegal,
                format!(
                    "It refused {what}, and then the computer moved. It is still your turn, so it should ask again."
                ),
            )),
            _ if has_moved || was_played_out => Err(Lapse::Fault(
                kind,
                format!("It acted on {what}. {rule}: it should refuse, and ask again."),
            )),
            _ if has_ended => Err(Lapse::Warning(
                Kind::Range,
                format!("It ended the game on {what}. It would be better to ask again."),
            )),
            _ => Ok(()),
        }
    }

    /// After a refusal, a legal pick shows whether the pile was really left alone.
    fn conclude(&mut self, sitting: &mut Sitting, kind: Kind, outcome: Result<(), Lapse>) {
        let is_known_to_work =
            self.tour.coverage.leads_on((sitting.pile(), 1)) && self.findings.faults.is_empty();
        match outcome {
            Err(Lapse::Fault(kind, message)) => self.findings.fault(kind, sitting.finding(message)),
            Err(Lapse::Warning(kind, message)) => {
                self.findings.warn(kind, sitting.finding(message))
            }
            Ok(()) if is_known_to_work => self.confirm(sitting, kind),
            Ok(()) => {}
        }
    }

    fn confirm(&mut self, sitting: &mut Sitting, kind: Kind) {
        let was_asked = sitting.heard.asks;
        let mut outcome = sitting.pick(1);
        // Where the pile is never shown, a miscount only comes out at the end.
        while outcome.is_ok()
            && !sitting.is_over()
            && !self.opposition.known.wording.shows_the_pile()
        {
            outcome = sitting.pick(1);
        }
        let after = |message: &str| {
            format!("An invalid pick seemed to be refused, but changed what followed. {message}")
        };
        match outcome {
            Err(Problem::Fault(Kind::RefusesLegal, _)) if !was_asked => {
                self.findings.warn(
                    Kind::RefusesLegal,
                    sitting.finding(
                        "After an invalid pick, it ignored the next answer, which was legal.",
                    ),
                );
            }
            Err(Problem::Fault(Kind::WrongCount, finding)) => {
                self.findings.fault(kind, sitting.finding(after(&finding.message)))
            }
            Err(Problem::Fault(other, finding)) => {
                self.findings.fault(other, sitting.finding(after(&finding.message)))
            }
            Err(doubt) => self.findings.add(doubt),
            Ok(()) => {
                if let Some(slip) = &sitting.slip {
                    self.findings.fault(Kind::Strategy, sitting.finding(after(&slip.message)));
                }
            }
        }
    }

    fn letter(&mut self) -> Result<(), Problem> {
        let mut sitting = self.opposition.sit()?;
        sitting.say("z", Patience::Short);
        let lapse = match sitting.dialogue.last.state {
            State::Floods | State::Hangs => "loops for ever",
            State::Crashes(_) => "crashes",
            _ if sitting.heard.leaves => "ends the game",
            _ if !sitting.heard.is_unmoved(sitting.pile()) => "makes a move",
            _ => {
                self.findings.held.push("A letter was refused.".to_owned());
                return Ok(());
            }
        };
        let message = format!(
            "Given a letter, it {lapse}. It would be better to discard the line, and ask again."
        );
        self.findings.warn(Kind::Letter, sitting.finding(message));
        Ok(())
    }
}

enum Lapse {
    Fault(Kind, String),
    Warning(Kind, String),
}

/// For a refusal that ends in `Press Enter to try again`.
fn polite_answer(sitting: &Sitting) -> Option<&'static str> {
    prompt::in_a_game(&sitting.dialogue.last.text)
        .filter(|&meaning| meaning == Question::Enter)?
        .polite_answer()
}

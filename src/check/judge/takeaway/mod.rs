//! Judging a program that plays 23, 21 or any other game with one pile.
//!
//! [`trial`] finds the way in, and [`record`] plays the games of [`plans`]. The rest is a pure function of the transcripts:
//! [`fitting`] fits the [`game`] to them, [`teller`] tells each game as it then went,
//! [`rules`] fits the rules to the stories, and [`judging`] says where they depart.

mod blame;
mod coverage;
mod endings;
mod exercise;
mod fitting;
mod game;
mod games;
mod handout;
mod judging;
mod lapse;
mod limit;
mod meaning;
mod moment;
mod plans;
mod record;
mod rematch;
mod rules;
mod start;
mod story;
mod strategy;
mod strays;
mod teller;
mod trial;

pub use self::exercise::{Exercise, Rules, Variant};
pub use self::limit::Limit;
use crate::check::assignment::{Assignment, Handout};
use crate::check::checklist::Check;
use crate::check::dialogue::Program;
use crate::check::findings::{Findings, Problem};
use crate::check::judge::modes::{self, Judged};

impl Assignment for Exercise {
    fn name(&self) -> &'static str {
        match self.variant {
            Variant::TwentyThree => "23 toothpicks",
            Variant::TwentyOne => "21 matchsticks",
            Variant::Nim => "Nim with one pile",
        }
    }

    fn words(&self) -> String {
        self.with_its_flags()
    }

    fn checklist(&self) -> Vec<(Check, String)> {
        self.lines()
    }

    fn handout(&self) -> Handout {
        handout::of(self)
    }

    fn judge(
        &self,
        program: &dyn Program,
        answers: &[String],
        findings: &mut Findings,
    ) -> Result<(), Problem> {
        let ways = trial::find_the_game(program, self, answers)?;
        modes::judge_each(program, ways, findings, |mut recorder, so_far| {
            let mut outcome = recorder.record(so_far);
            let mut case = recorder.case();
            if outcome.is_ok() {
                match case.replay(program, &mut recorder.runs) {
                    Ok(true) => case = recorder.case(),
                    other => outcome = other.map(drop),
                }
            }
            Judged { way_in: recorder.way_in, runs: recorder.runs, case, outcome }
        })
    }

    fn telltale(&self) -> Check {
        Check::Count
    }
}

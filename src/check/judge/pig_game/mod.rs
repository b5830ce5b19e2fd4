//! Judging a program that shows a game of Pig, or a turn of one, die by die.
//!
//! [`trial`] finds the way in, [`key_search`] the [`keys`], and [`record`] plays. The rest is a pure function of the transcripts:
//! [`fitting`] fits the [`game`] to them, [`story`] tells each game as it then went, and
//! [`judging`] says where they depart from the rules. Any fault must then survive an [`appeal`].

mod appeal;
mod calls;
mod dice;
mod effects;
mod exercise;
mod fitting;
mod game;
mod goal;
mod handout;
mod judging;
mod key_search;
mod keys;
mod lapse;
mod meaning;
mod miscount;
mod moment;
mod naming;
mod overrun;
mod record;
mod rematch;
mod response;
mod revision;
mod rolls;
mod scores;
mod seeds;
mod story;
mod strategy;
mod summaries;
mod trial;
mod trouble;
mod unattended;
mod weakness;
mod winners;

pub use self::exercise::{Exercise, Variant};
use self::fitting::{Effort, Fits};
use self::game::Pig;
use self::judging::Hearing;
use self::keys::Keys;
use self::record::{MOST_ANSWERS, Plan, Recorder};
use self::trial::Found;
use crate::check::assignment::{Assignment, Handout};
use crate::check::checklist::Check;
use crate::check::dialogue::{Patience, Program, State, Transcript};
use crate::check::findings::{Findings, Problem};
use crate::check::judge::charges::Case;
use crate::check::judge::modes::{self, Judged};
use crate::check::read::fit::Reader;
use crate::check::read::vocabulary::winner::tells_a_win;

/// They show its wording and its goal, so that the others can be followed.
const FIRST_GAMES: usize = 3;
/// A computer that holds at 19 or at 21 shows that in one turn of ten, and here it plays about 250.
const GAMES: usize = 24;
const TURNS: usize = 200;
const PLANS: [fn(i64) -> Plan; 4] =
    [Plan::ToTheGoal, Plan::OntoTheGoal, Plan::Timid, Plan::OntoTheGoal];

impl Assignment for Exercise {
    fn name(&self) -> &'static str {
        match self.variant {
            Variant::Game => "The game of Pig",
            Variant::Turn => "One turn of Pig",
            Variant::Solo => "Pig for one computer",
            Variant::Duel => "Pig for two computers",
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
        modes::judge_each(program, ways, findings, |found, _| self.play(program, &found))
    }

    fn telltale(&self) -> Check {
        Check::Count
    }
}

impl Exercise {
    fn play(&self, program: &dyn Program, Found { way_in, keys, seats }: &Found) -> Judged {
        let mut recorder = Recorder { program, way_in, keys, patience: Patience::Full };
        let (way_in, mut runs) = (recorder.first_questions(), Vec::new());
        let learnt = self.record(&mut recorder, *seats, &mut runs);
        let mut case = if runs.is_empty() { Case::default() } else { self.case(&runs, keys) };
        // Only a game that was followed to its end can be followed by another.
        let has_ended = case.doubt.is_none() && case.observations.was_right(Check::Rules);
        let outcome = learnt.and_then(|(goal, mut reader)| {
            if has_ended && self.variant == Variant::Game {
                let sequels = rematch::record(&recorder, &runs, goal, &mut reader)?;
                rematch::judge(sequels, keys, &mut runs, &mut case);
            }
            Ok(())
        });
        Judged { way_in, runs, case, outcome }
    }

    fn case(&self, runs: &[Transcript], keys: &Keys) -> Case {
        let fits = match self.variant {
            Variant::Game => fitting::as_set(runs, keys, self),
            _ => fitting::fit(runs, keys, (self.seats().0, self.holder()), Effort::Full),
        };
        appeal::case(fits, runs, self)
    }

    /// Adds to `runs`, and returns the goal and the wording that the first of them showed.
    fn record<'a>(
        &self,
        recorder: &mut Recorder<'a>,
        seats: moment::Seats,
        runs: &mut Vec<Transcript>,
    ) -> Result<(i64, Reader<Pig<'a>>), Problem> {
        let mut reader = record::unread(recorder.keys);
        let mut goal = self.holder().goal.get() as i64;
        let count = if self.variant == Variant::Turn { TURNS } else { GAMES };
        for at in 0..count {
            if at == FIRST_GAMES && self.variant == Variant::Game {
                let fit =
                    |effort| fitting::fit(runs, recorder.keys, (&[seats], self.holder()), effort);
                let fits = Some(fit(Effort::Quick)).filter(Fits::is_faultless);
                let fits = fits.unwrap_or_else(|| fit(Effort::Full));
                goal = Hearing::new(&fits, runs, self).referee.goal;
                reader = fits.reader();
            }
            let plan = match self.variant {
                Variant::Game if at < FIRST_GAMES => Plan::Blind(MOST_ANSWERS),
                Variant::Game => PLANS[at % PLANS.len()](goal),
                // Two turns in three are far from the goal, and the others can land on it.
                _ => Plan::From([0, goal / 3, goal - 4 - at as i64 % 13][at % 3].max(0)),
            };
            let run = recorder.play(plan, at, &mut reader)?;
            let has_hung = run.last().state == State::Hangs;
            let is_endless =
                run.end() >= MOST_ANSWERS || has_hung && !tells_a_win(&run.last().text);
            runs.push(run);
            if has_hung {
                recorder.patience = Patience::Short;
            }
            if at >= FIRST_GAMES && (is_endless || !recorder.program.has_time_to_spare()) {
                break;
            }
        }
        Ok((goal, reader))
    }
}

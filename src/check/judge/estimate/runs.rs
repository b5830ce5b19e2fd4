//! The runs that test a figure: a long one, and some of very few games.

use super::Exercise;
use super::figure::{Asked, OneGame, TOO_SURPRISING};
use super::place::{Place, Reading};
use crate::check::checklist::{Check, Observation};
use crate::check::dialogue::{Dialogue, Patience, Program, State, Transcript};
use crate::check::findings::{Findings, Kind, Problem, clipped};
use crate::check::judge::pig_rules::{self, Holder};
use crate::check::judge::way_in::{self, Goal, Trial};
use crate::games::rules::pig::Hold;
use crate::games::solve::alone::TurnsNeeded;
use crate::text::{counted, grouped, list};

/// Primes, so that a mean of so many games is never a short decimal.
const TRIAL_GAMES: u64 = 1009;
const LONG_GAMES: u64 = 100_003;
const FEW_GAMES: [u64; 3] = [7, 13, 31];
const SINGLE_GAMES: usize = 12;
const MOST_LATER_QUESTIONS: usize = 3;

const NO_FIGURE: &str = "No answer led to a figure. If it asks other questions before the number of games, give their answers, as in --answers y,Ann.";

struct Search<'a> {
    program: &'a dyn Program,
    exercise: Exercise,
    exact: OneGame,
    /// What went wrong when the first question was given a number of games.
    trouble: Option<Problem>,
}

struct Found {
    way_in: Transcript,
    asks: bool,
    place: Place,
    trial: Transcript,
}

pub fn judge(
    program: &dyn Program,
    exercise: Exercise,
    answers: &[String],
    findings: &mut Findings,
) -> Result<(), Problem> {
    let exact = exercise.asked.of(&TurnsNeeded::new(exercise.holder.hold, exercise.holder.goal));
    let mut search = Search { program, exercise, exact, trouble: None };
    let Some(found) = way_in::find(program, answers, &mut search)?.pop() else {
        let opening = Dialogue::open(program, answers)?.transcript;
        return Err(search.trouble.unwrap_or(Problem::Doubt(opening.finding(NO_FIGURE))));
    };
    findings.held(Check::Runs);
    match found.asks {
        true => search.few_games(&found, findings)?,
        false => findings
            .fault(Kind::Turns, found.trial.finding("It never asks how many games to play.")),
    }
    // Of a program that plays its own number of games, only a figure that is far off is surely wrong.
    let (mut games, mut run, mut place) = (TRIAL_GAMES, found.trial.clone(), found.place.clone());
    if findings.has(Kind::Turns) {
        games = FEW_GAMES[2];
    } else if program.has_time_to_spare() {
        let long = search.run(&found.way_in, LONG_GAMES, Patience::Longest)?;
        if matches!(long.last().state, State::Crashes(_)) {
            return Problem::unless_healthy(&long);
        } else if place.read(&long, LONG_GAMES).is_some() {
            // In a short run, the second player's share may have been the closer.
            place = search.closest_figure(&long, LONG_GAMES).unwrap_or(place);
            (games, run) = (LONG_GAMES, long);
        }
    }
    let seen = place.read(&run, games.max(TRIAL_GAMES)).ok_or(Problem::doubt(NO_FIGURE))?;
    let example = place.line(&run);
    findings
        .readings
        .extend(example.map(|it| format!("The figure was read from \"{}\"", clipped(it.trim()))));
    if let Some(message) = search.mistake(seen, games) {
        findings.fault(Kind::Estimate, run.finding(message));
        return Ok(());
    }
    if games >= TRIAL_GAMES {
        findings.held(Check::Estimate);
    }
    if games == LONG_GAMES {
        findings.notes.extend(search.holds_alike());
    } else {
        findings.observations.add(Check::Estimate, Observation::Unsure);
    }
    if games == TRIAL_GAMES {
        let all = grouped(LONG_GAMES);
        return Err(Problem::doubt(format!(
            "It did not finish {all} games, and fewer cannot show that a figure is right. Raise --timeout."
        )));
    }
    Ok(())
}

impl Goal for Search<'_> {
    type Found = Found;

    fn plain_answer(&self, asked: &str) -> Option<String> {
        pig_rules::plain_answer(asked, self.exercise.holder)
    }

    fn numbers(&self, _: &str, _: &[String]) -> Vec<i64> {
        self.exercise.holder.numbers()
    }

    fn trial(&mut self, here: &Transcript, is_sure: bool) -> Result<Option<Trial<Found>>, Problem> {
        let asks = here.last().waits();
        let trial =
            self.run(here, TRIAL_GAMES, if is_sure { Patience::Long } else { Patience::Short })?;
        if is_sure && self.trouble.is_none() {
            self.trouble = Problem::unless_healthy(&trial).err();
        }
        let Some(place) = self.closest_figure(&trial, TRIAL_GAMES) else { return Ok(None) };
        let found = Found { way_in: here.clone(), asks, place, trial };
        Ok(Some(Trial { found, flaws: u32::from(!asks), is_here: true, mode: None }))
    }
}

impl Search<'_> {
    fn run(
        &self,
        way_in: &Transcript,
        games: u64,
        patience: Patience,
    ) -> Result<Transcript, Problem> {
        let mut dialogue = way_in::follow(self.program, way_in)?;
        let mut answer = Some(games.to_string());
        for _ in 0..=MOST_LATER_QUESTIONS {
            let Some(typed) = answer.filter(|_| dialogue.last().waits()) else { break };
            dialogue.answer(&typed, patience);
            let is_done = self.closest_figure(&dialogue.transcript, games).is_some();
            answer = self.plain_answer(&dialogue.last().text).filter(|_| !is_done);
        }
        Ok(dialogue.transcript)
    }

    fn closest_figure(&self, run: &Transcript, games: u64) -> Option<Place> {
        Place::closest(run, games, self.exercise, self.exact.mean())
    }

    /// The mean of 7 games is a multiple of 1/7, and single games are no longer than any others.
    fn few_games(&self, found: &Found, findings: &mut Findings) -> Result<(), Problem> {
        let mut miscounts = Vec::new();
        for games in FEW_GAMES {
            let run = self.run(&found.way_in, games, Patience::Long)?;
            let Some(Reading { value, slack }) = found.place.read(&run, games) else { continue };
            let sum = value * games as f64;
            if (sum - sum.round()).abs() > (slack + 1e-5) * games as f64 {
                miscounts.push(run.finding(format!("This cannot be the figure of {games} games, which would be a multiple of 1/{games}. Play as many games as were asked for, and divide by that.")));
            } else if 2.0 * slack * (games as f64) < 1.0 {
                findings.held(Check::Turns);
            }
        }
        let mut singles = Vec::new();
        for _ in 0..SINGLE_GAMES {
            let run = self.run(&found.way_in, 1, Patience::Long)?;
            singles.extend(found.place.read(&run, 1).map(|seen| (seen.value, run)));
        }
        // With a fixed seed, they are all one game.
        singles.dedup_by_key(|(value, _)| *value);
        let mean = singles.iter().map(|(value, _)| value).sum::<f64>() / singles.len() as f64;
        let is_a_share = self.exercise.asked == Asked::First;
        if let Some((_, run)) = singles.iter().find(|(value, _)| match is_a_share {
            true => *value > 1.0,
            false => {
                *value < 1.0 || self.exact.surprise(singles.len() as u64, mean) > TOO_SURPRISING
            }
        }) {
            let trial = found.place.read(&found.trial, TRIAL_GAMES);
            let is_right_at_length =
                trial.is_some_and(|seen| self.mistake(seen, TRIAL_GAMES).is_none());
            let message = "Asked for 1 game, it does not play just one. Check where the loop starts and stops.";
            miscounts.extend(is_right_at_length.then(|| run.finding(message)));
        }
        miscounts.into_iter().for_each(|finding| findings.fault(Kind::Turns, finding));
        Ok(())
    }

    /// The neighbouring hold values whose figures are so close that they would often pass.
    fn holds_alike(&self) -> Option<String> {
        let Holder { hold, goal } = self.exercise.holder;
        let is_alike = |&other: &Hold| {
            let figure = self.exercise.asked.of(&TurnsNeeded::new(other, goal)).mean();
            other != hold && self.exact.surprise(LONG_GAMES, figure) < 2.0 * TOO_SURPRISING
        };
        let neighbours = [hold.get() - 1, hold.get() + 1].map(Hold::clamped);
        let alike = Vec::from_iter(neighbours.into_iter().filter(is_alike));
        (!alike.is_empty()).then(|| {
            let others = list(alike, "or");
            format!(
                "Holding at {others} gives nearly the same figure, so it could have passed too."
            )
        })
    }

    fn mistake(&self, Reading { value, slack }: Reading, games: u64) -> Option<String> {
        let (exact, error) = (self.exact.mean(), self.exact.error(games));
        let should = format!("It should be near {exact:.4}.");
        if slack > self.exact.error(1) / 20.0 {
            return Some(format!(
                "Its figure has too few decimals, as when one whole number is divided by another. {should}"
            ));
        }
        if !value.is_finite() {
            return Some(format!("Its figure is no number. {should}"));
        }
        if self.exact.surprise(games, exact.clamp(value - slack, value + slack)) <= TOO_SURPRISING {
            return None;
        }
        let mistakes = self.exercise.asked.mistakes(self.exercise.holder).into_iter();
        let gaps = mistakes.map(|(figure, cause)| ((figure - value).abs(), cause));
        let closest = gaps.min_by(|a, b| a.0.total_cmp(&b.0));
        let cause = closest.filter(|(gap, _)| *gap < slack + 5.0 * error && games == LONG_GAMES);
        let cause =
            cause.map(|(_, cause)| format!(" The figure fits {cause}.")).unwrap_or_default();
        let played = if games < TRIAL_GAMES {
            String::new()
        } else {
            format!(" for {}", counted(games, "game"))
        };
        Some(format!(
            "It gives {value:.4}{played}, which is too far off for chance. {should}{cause}"
        ))
    }
}

//! Finding the figure, and the runs that test it: a long one, and some of very few games.

use lazy_regex::regex;

use super::Exercise;
use super::figure::{Asked, OneGame, TOO_SURPRISING};
use crate::check::checklist::{Check, Observation};
use crate::check::dialogue::{Dialogue, Patience, Program, State, Transcript};
use crate::check::findings::{Findings, Kind, Problem, clipped};
use crate::check::judge::pig_rules;
use crate::check::judge::way_in::{self, Goal, Trial};
use crate::check::read::grid::{Figure, Notation, figures};
use crate::check::read::{line, vocabulary};
use crate::games::solve::alone::TurnsNeeded;
use crate::text::{counted, grouped};

/// Primes, so that a mean of so many games is never a short decimal.
const TRIAL_GAMES: u64 = 1009;
const LONG_GAMES: u64 = 100_003;
const FEW_GAMES: [u64; 3] = [7, 13, 31];
const SINGLE_GAMES: usize = 12;
const MOST_LATER_QUESTIONS: usize = 3;
const LAST_LINES: usize = 8;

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
    /// The shape of the figure's line, and its place there.
    place: (String, usize),
    /// What it prints for 1, such as 100 for a percentage. With none, it is a count of games.
    unit: Option<f64>,
    trial: Transcript,
}

/// A figure, and one unit of its last digit.
#[derive(Clone, Copy)]
struct Reading {
    value: f64,
    slack: f64,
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
    let (mut games, mut run) = (TRIAL_GAMES, found.trial.clone());
    if findings.has(Kind::Turns) {
        games = FEW_GAMES[2];
    } else if program.has_time_to_spare() {
        let long = search.run(&found.way_in, LONG_GAMES, Patience::Longest)?;
        if matches!(long.last().state, State::Crashes(_)) {
            return Problem::unless_healthy(&long);
        } else if found.read(&long, LONG_GAMES).is_some() {
            (games, run) = (LONG_GAMES, long);
        }
    }
    let seen = found.read(&run, games.max(TRIAL_GAMES)).ok_or(Problem::doubt(NO_FIGURE))?;
    let example = run.last().text.lines().rfind(|it| line::shape(it) == found.place.0);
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
    if games < LONG_GAMES {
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
        let Some((place, unit)) = self.closest_figure(&trial) else { return Ok(None) };
        let found = Found { way_in: here.clone(), asks, place, unit, trial };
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
            let is_done = self.closest_figure(&dialogue.transcript).is_some();
            answer = self.plain_answer(&dialogue.last().text).filter(|_| !is_done);
        }
        Ok(dialogue.transcript)
    }

    /// Of the last decimals that it prints, or else of the whole numbers on its last line.
    fn closest_figure(&self, run: &Transcript) -> Option<((String, usize), Option<f64>)> {
        let text = line::last_lines(&run.last().text, LAST_LINES);
        let each =
            |line| on(line).into_iter().enumerate().map(move |(at, figure)| (line, at, figure));
        let all: Vec<(&str, usize, Figure)> = text.lines().flat_map(each).collect();
        let is_a_decimal = |figure: Figure| figure.decimals > 0 || figure.is_percent;
        let has_decimals = all.iter().any(|&(_, _, figure)| is_a_decimal(figure));
        let is_given = |value: f64| {
            value == TRIAL_GAMES as f64 || self.exercise.holder.numbers().contains(&(value as i64))
        };
        let candidates = all.iter().filter(|&&(_, _, figure)| match run.last().state {
            State::Waits | State::Exits if has_decimals => is_a_decimal(figure),
            State::Exits => all.len() <= LAST_LINES && !is_given(figure.value),
            _ => false,
        });
        let units = |figure: Figure| match self.exercise.asked {
            Asked::First if figure.is_percent => vec![Some(100.0)],
            Asked::First
                if figure.decimals == 0 && (101.0..TRIAL_GAMES as f64).contains(&figure.value) =>
            {
                vec![None]
            }
            Asked::First => vec![Some(1.0), Some(100.0)],
            Asked::Average => vec![Some(1.0)],
        };
        let readings = candidates.flat_map(|&(line, at, figure)| {
            units(figure).into_iter().map(move |unit| {
                let gap = (Reading::of(figure, unit, TRIAL_GAMES).value - self.exact.mean()).abs();
                (gap, ((line::shape(line), at), unit))
            })
        });
        readings.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, found)| found)
    }

    /// The mean of 7 games is a multiple of 1/7, and single games are no longer than any others.
    fn few_games(&self, found: &Found, findings: &mut Findings) -> Result<(), Problem> {
        let mut miscounts = Vec::new();
        for games in FEW_GAMES {
            let run = self.run(&found.way_in, games, Patience::Long)?;
            let Some(Reading { value, slack }) = found.read(&run, games) else { continue };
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
            singles.extend(found.read(&run, 1).map(|seen| (seen.value, run)));
        }
        // With a fixed seed, they are all one game.
        singles.dedup_by_key(|(value, _)| *value);
        let mean = singles.iter().map(|(value, _)| value).sum::<f64>() / singles.len() as f64;
        let is_a_share = self.exercise.asked == Asked::First;
        if let Some((_, run)) = singles.iter().find(|(value, _)| match is_a_share {
            true => *value > 1.0,
            false => self.exact.surprise(singles.len() as u64, mean) > TOO_SURPRISING,
        }) {
            let trial = found.read(&found.trial, TRIAL_GAMES);
            let is_right_at_length =
                trial.is_some_and(|seen| self.mistake(seen, TRIAL_GAMES).is_none());
            let message = "Asked for 1 game, it does not play just one. Check where the loop starts and stops.";
            miscounts.extend(is_right_at_length.then(|| run.finding(message)));
        }
        miscounts.into_iter().for_each(|finding| findings.fault(Kind::Turns, finding));
        Ok(())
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

impl Found {
    fn read(&self, run: &Transcript, games: u64) -> Option<Reading> {
        let (shape, at) = &self.place;
        let text = line::last_lines(&run.last().text, LAST_LINES);
        let line = text.lines().rfind(|line| line::shape(line) == *shape)?;
        let has_finished = matches!(run.last().state, State::Waits | State::Exits);
        on(line).get(*at).filter(|_| has_finished).map(|&it| Reading::of(it, self.unit, games))
    }
}

impl Reading {
    fn of(figure: Figure, unit: Option<f64>, games: u64) -> Self {
        let slack = unit.map_or(0.0, |unit| 10_f64.powi(-figure.decimals) / unit);
        Self { value: figure.value / unit.unwrap_or(games as f64), slack }
    }
}

fn on(line: &str) -> Vec<Figure> {
    let has_a_point = regex!(r"\.\d").is_match(line);
    let notation =
        if has_a_point { Notation::CommasPartThousands } else { Notation::DecimalCommas };
    figures(&vocabulary::in_digits(line), notation)
}

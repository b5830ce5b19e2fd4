//! Finding a figure among a program's last lines, and reading it again in other runs.

use lazy_regex::regex;

use super::Exercise;
use super::figure::Asked;
use crate::check::dialogue::{State, Transcript};
use crate::check::read::grid::{Figure, Notation, figures};
use crate::check::read::{line, vocabulary};

const LAST_LINES: usize = 8;

/// Where the figure stands in a program's last lines.
#[derive(Clone)]
pub struct Place {
    /// The shape of its line, and how many lines of that shape follow.
    shape: String,
    from_the_end: usize,
    at: usize,
    /// What it prints for 1, such as 100 for a percentage. With none, it is a count of games.
    unit: Option<f64>,
}

/// A figure, and one unit of its last digit.
#[derive(Clone, Copy)]
pub struct Reading {
    pub value: f64,
    pub slack: f64,
}

impl Place {
    /// Of the last decimals that it prints, or else of the whole numbers on its last line.
    pub fn closest(run: &Transcript, games: u64, exercise: Exercise, exact: f64) -> Option<Self> {
        let text = line::last_lines(&run.last().text, LAST_LINES);
        let lines = Vec::from_iter(text.lines());
        let each =
            |row: usize| on(lines[row]).into_iter().enumerate().map(move |(at, it)| (row, at, it));
        let all: Vec<(usize, usize, Figure)> = (0..lines.len()).flat_map(each).collect();
        let is_a_decimal = |figure: Figure| figure.decimals > 0 || figure.is_percent;
        let has_decimals = all.iter().any(|&(_, _, figure)| is_a_decimal(figure));
        let is_given = |value: f64| {
            value == games as f64 || exercise.holder.numbers().contains(&(value as i64))
        };
        let candidates = all.iter().filter(|&&(_, _, figure)| match run.last().state {
            State::Waits | State::Exits if has_decimals => is_a_decimal(figure),
            State::Exits => all.len() <= LAST_LINES && !is_given(figure.value),
            _ => false,
        });
        let units = |figure: Figure| match exercise.asked {
            Asked::First if figure.is_percent => vec![Some(100.0)],
            Asked::First
                if figure.decimals == 0 && (101.0..games as f64).contains(&figure.value) =>
            {
                vec![None]
            }
            // A share that is a little too large is no percentage.
            Asked::First if figure.value >= 10.0 => vec![Some(100.0)],
            Asked::First | Asked::Average => vec![Some(1.0)],
        };
        let readings = candidates.flat_map(|&(row, at, figure)| {
            units(figure).into_iter().map(move |unit| {
                let gap = (Reading::of(figure, unit, games).value - exact).abs();
                (gap, row, at, unit)
            })
        });
        let (_, row, at, unit) = readings.min_by(|a, b| a.0.total_cmp(&b.0))?;
        let shape = line::shape(lines[row]);
        let from_the_end = lines[row + 1..].iter().filter(|it| line::shape(it) == shape).count();
        Some(Self { shape, from_the_end, at, unit })
    }

    pub fn line<'a>(&self, run: &'a Transcript) -> Option<&'a str> {
        let lines = run.last().text.lines().rev().filter(|line| !line.trim().is_empty());
        lines.take(LAST_LINES).filter(|it| line::shape(it) == self.shape).nth(self.from_the_end)
    }

    pub fn read(&self, run: &Transcript, games: u64) -> Option<Reading> {
        let has_finished = matches!(run.last().state, State::Waits | State::Exits);
        let figure = on(self.line(run)?).get(self.at).copied().filter(|_| has_finished)?;
        Some(Reading::of(figure, self.unit, games))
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

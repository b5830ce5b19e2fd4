//! Comparing a table's digits with those that a C library's dice give.

use super::fit::Shares;
use crate::check::findings::Problem;
use crate::games::dice::{CLibrary, CRand};
use crate::games::rules::pig::{Hold, finish_turn};
use crate::text::grouped;

/// About half a minute's rolling.
const MOST_TURNS: u64 = 1_000_000_000;
const TURNS_SHOWN: usize = 3;

pub fn difference(
    shares: &Shares,
    hold: Hold,
    library: CLibrary,
    seed: u32,
) -> Result<Option<String>, Problem> {
    if shares.turns > MOST_TURNS {
        return Err(Problem::doubt(format!(
            "--seed can follow at most {} turns.",
            grouped(MOST_TURNS)
        )));
    }
    let mut rand = CRand::new(library, seed);
    let mut counts = vec![0_u64; hold.size() + 6];
    for _ in 0..shares.turns {
        counts[finish_turn(0, hold, || rand.die())] += 1;
    }
    let mut expected = counts.iter().map(|&count| count as f64 / shares.turns as f64).enumerate();
    // A `float` holds about seven digits, however many are printed.
    let differs = |&(score, right): &(usize, f64)| {
        (shares.of(score).value - right).abs() > shares.of(score).slack.max(1e-7 * right) * 1.001
    };
    Ok(expected.find(differs).map(|(score, right)| {
        format!(
            "After srand({seed}), {library}'s rand() % 6 + 1 gives a score of {score} a share of {right:.6}, and not {:.6}. \
             Print your dice, and compare them with its first turns: {}.",
            shares.of(score).value,
            first_turns(hold, CRand::new(library, seed)),
        )
    }))
}

fn first_turns(hold: Hold, mut rand: CRand) -> String {
    let turn = |_| {
        let mut dice = Vec::new();
        let score = finish_turn(0, hold, || {
            let die = rand.die();
            dice.push(die.pips().to_string());
            die
        });
        format!("{} (scores {score})", dice.join(" "))
    };
    (0..TURNS_SHOWN).map(turn).collect::<Vec<_>>().join("; ")
}

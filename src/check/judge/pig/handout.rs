//! The simulation as it is set.

use std::collections::BTreeMap;

use super::exercise::Exercise;
use crate::check::assignment::{Handout, ONLY_A_WARNING};
use crate::check::checklist::Check;
use crate::games::dice::{CLibrary, CRand};
use crate::games::rules::pig::finish_turn;

const SAMPLE_TURNS: u32 = 100_000;

pub fn of(pig: &Exercise) -> Handout {
    Handout {
        title: format!("Pig: holding at {}", pig.hold),
        rules: rules(pig),
        sample: sample(pig),
        warnings: vec![(Check::Letter, ONLY_A_WARNING), (Check::Fractions, ONLY_A_WARNING)],
    }
}

fn rules(pig: &Exercise) -> String {
    let seed = pig.seed.map(|(library, seed)| format!(" Call `srand({seed})` once, and roll with `rand() % 6 + 1`. The digits below are those of {library}."));
    format!(
        "In a turn of Pig, you roll one die again and again, and add up the rolls. A 1 ends the turn with a score of 0. \
         Otherwise you hold as soon as the total is {} or more, and score that total.\n\n\
         Write a program that asks how many turns to play, plays them, and prints each score with the share of the turns that ended on it. \
         The table earns its points only if the turns are really played.{}",
        pig.hold,
        seed.unwrap_or_default()
    )
}

fn sample(pig: &Exercise) -> String {
    let (library, seed) = pig.seed.unwrap_or((CLibrary::Glibc, 1));
    let (mut rand, mut counts) = (CRand::new(library, seed), BTreeMap::<usize, u32>::new());
    for _ in 0..SAMPLE_TURNS {
        *counts.entry(finish_turn(0, pig.hold, || rand.die())).or_default() += 1;
    }
    let row = |(score, count): (usize, u32)| {
        format!("{score}\t{:.6}\n", f64::from(count) / f64::from(SAMPLE_TURNS))
    };
    format!(
        "How many turns? {SAMPLE_TURNS}\nScore\tEstimated Probability\n{}",
        counts.into_iter().map(row).collect::<String>()
    )
}

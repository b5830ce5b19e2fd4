//! The tables that the usual mistakes give, computed, so that a wrong table can be traced to one.

use super::fit::{Distribution, Shares};
use crate::games::rules::pig::Hold;
use crate::games::solve::one_turn;

/// What one roll does to a turn.
#[derive(Clone, Copy)]
enum Roll {
    Adds(usize),
    ScoresNothing,
    ScoresTheTotal,
    /// It adds 1, which is kept only if that reaches the goal.
    LosesUnlessEnough,
}

pub fn fair(hold: Hold) -> Distribution {
    one_turn::outcomes(hold).iter().map(|outcome| (outcome.score, outcome.chance)).collect()
}

pub fn likely_cause(shares: &Shares, hold: Hold) -> Option<String> {
    let seen: Vec<usize> = shares
        .rows
        .iter()
        .filter(|(_, share)| share.value > 0.0)
        .map(|(&score, _)| score)
        .collect();
    let most = shares.rows.values().map(|share| share.value).fold(0.0, f64::max);
    match seen[..] {
        [] => return Some("Every share is 0, as happens when one whole number is divided by another. Convert the count to a decimal first.".to_owned()),
        [_] | [0, _] if most > 0.99 || shares.turns >= 1000 && seen.len() == 1 => {
            let other = if seen == [0] { "" } else { " Otherwise, set the turn total back to 0 for each turn." };
            return Some(format!("Every turn scores the same. If the generator is seeded inside the loop, seed it once.{other}"));
        }
        _ => {}
    }
    let distance = |(table, _): &(Distribution, String)| shares.distance(table);
    let closest = known(hold).into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    let fits = shares.worst_row(&closest.0).is_none() || distance(&closest) < 0.01;
    match fits && distance(&closest) < shares.distance(&fair(hold)) / 2.0 {
        true => Some(format!("The table fits {}", closest.1)),
        false if seen.len() <= 4 && shares.turns >= 1000 && hold.get() > 3 => {
            Some("So few different scores suggest that the generator is seeded inside the loop. Seed it once.".to_owned())
        }
        false => None,
    }
}

fn known(hold: Hold) -> Vec<(Distribution, String)> {
    let goal = hold.size();
    let die = |one: Roll, highest: usize| -> Vec<Roll> {
        [one].into_iter().chain((2..=highest).map(Roll::Adds)).collect()
    };
    let two_rolls: Vec<Roll> = (1..=6)
        .flat_map(|first| {
            (1..=6).map(
                move |second| if first == 1 { Roll::ScoresNothing } else { Roll::Adds(second) },
            )
        })
        .collect();
    let mut without_zeros = fair(hold);
    let held = 1.0 - without_zeros.remove(&0).unwrap_or(0.0);
    without_zeros.values_mut().for_each(|chance| *chance /= held);
    let mut one_roll_more: Distribution =
        fair(hold).into_iter().map(|(score, chance)| (score, chance * 5.0 / 6.0)).collect();
    *one_roll_more.entry(0).or_default() += 1.0 / 6.0;
    let mistakes = [
        (
            one_roll_more,
            "one more roll after the total is high enough, which can still be a 1. Test the total before rolling.",
        ),
        (
            turn(0, goal, &die(Roll::ScoresNothing, 5)),
            "a die of 0 to 5 or 1 to 5, which never shows a 6. It should give 1 to 6.",
        ),
        (
            turn(0, goal, &die(Roll::LosesUnlessEnough, 6)),
            "a 1 that is added, and banked if it reaches the hold value. Test for a 1 before you test the total.",
        ),
        (
            turn(0, goal, &[&die(Roll::ScoresNothing, 6)[..], &[Roll::ScoresNothing]].concat()),
            "a die of 0 to 6, on which a 0 ends the turn too. It should give 1 to 6.",
        ),
        (
            turn(0, goal, &[&die(Roll::ScoresNothing, 5)[..], &[Roll::ScoresNothing]].concat()),
            "a die of 0 to 5, on which a 0 ends the turn too. It should give 1 to 6.",
        ),
        (
            turn(0, goal, &die(Roll::ScoresTheTotal, 6)),
            "a 1 that ends the turn but keeps its total. That turn should score 0.",
        ),
        (
            turn(0, goal, &die(Roll::Adds(1), 6)),
            "a 1 that is added like any other roll. It should end the turn with a score of 0.",
        ),
        (
            turn(0, goal, &die(Roll::ScoresNothing, 6)[1..]),
            "a 1 that is ignored or never rolled. It should end the turn with a score of 0.",
        ),
        (
            without_zeros,
            "turns that go on after a 1, or are not counted. A 1 should end the turn, and count as a score of 0.",
        ),
        (
            turn(0, goal, &two_rolls),
            "rolling once to test for a 1, and again for the value to add. Roll once, and keep the value.",
        ),
        (
            never_reset(goal, &die(Roll::ScoresNothing, 6)),
            "a turn total that is not set back to 0 when a turn starts.",
        ),
    ];
    let other_hold = |other: Hold| match other.get() == hold.get() + 1 {
        true => (
            fair(other),
            format!(
                "holding only above {hold}. Hold as soon as the total reaches {hold}: roll while total < {hold}, not <= {hold}."
            ),
        ),
        false => (
            fair(other),
            format!(
                "holding at {other}, and not at {hold}. If that is the exercise, check with --hold {other}."
            ),
        ),
    };
    let others = Hold::all().filter(|&other| other != hold).map(other_hold);
    let other_dice = (3..=20).filter(|&sides| sides != 6).flat_map(|sides| {
        [(goal, String::new()), (goal + 1, format!(", and holding only above {hold}"))].map(
            |(goal, more)| {
                let cause = format!("a die of 1 to {sides}{more}. It should give 1 to 6.");
                (turn(0, goal, &die(Roll::ScoresNothing, sides)), cause)
            },
        )
    });
    let mistakes = mistakes.into_iter().map(|(table, cause)| (table, cause.to_owned()));
    mistakes.chain(others).chain(other_dice).collect()
}

/// The scores of a turn that starts from `start` and rolls at least once. Each roll is as likely.
fn turn(start: usize, goal: usize, rolls: &[Roll]) -> Distribution {
    let (mut open, mut scores) = (Distribution::from([(start, 1.0)]), Distribution::new());
    while let Some((total, chance)) = open.pop_first() {
        for roll in rolls {
            let (table, score) = match *roll {
                Roll::Adds(pips) if total + pips < goal => (&mut open, total + pips),
                Roll::Adds(pips) => (&mut scores, total + pips),
                Roll::LosesUnlessEnough if total + 1 == goal => (&mut scores, goal),
                Roll::ScoresNothing | Roll::LosesUnlessEnough => (&mut scores, 0),
                Roll::ScoresTheTotal => (&mut scores, total),
            };
            *table.entry(score).or_default() += chance / rolls.len() as f64;
        }
    }
    scores
}

/// The scores in the long run, when each turn starts from the last one's score.
fn never_reset(goal: usize, rolls: &[Roll]) -> Distribution {
    const TURNS_TO_SETTLE: usize = 60;
    let next = |scores: Distribution, _| {
        let mut next = Distribution::new();
        for (start, weight) in scores {
            for (score, chance) in turn(start, goal, rolls) {
                *next.entry(score).or_default() += weight * chance;
            }
        }
        next
    };
    (0..TURNS_TO_SETTLE).fold(Distribution::from([(0, 1.0)]), next)
}

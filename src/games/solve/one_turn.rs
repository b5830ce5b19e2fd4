//! The exact distribution of a single hold-at-K turn.

use crate::games::rules::pig::Hold;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Outcome {
    pub score: usize,
    pub chance: f64,
}

/// Every score that the turn can end on, rising from 0.
pub fn outcomes(hold: Hold) -> Vec<Outcome> {
    outcomes_of_a_die(hold, 6)
}

/// The same for a die with these sides, 6 at most.
pub fn outcomes_of_a_die(hold: Hold, sides: u8) -> Vec<Outcome> {
    let hold = hold.size();
    let mut reached = vec![0.0; hold + 6];
    reached[0] = 1.0;
    let mut pig = 0.0;
    for total in 0..hold {
        let each_face = reached[total] / f64::from(sides);
        pig += each_face;
        (2..=sides.into()).for_each(|pips: usize| reached[total + pips] += each_face);
    }
    reached[0] = pig;
    let scores = std::iter::once(0).chain(hold..hold + 6);
    let outcomes = scores.map(|score| Outcome { score, chance: reached[score] });
    outcomes.filter(|outcome| outcome.chance > 0.0).collect()
}

pub fn mean(hold: Hold) -> f64 {
    outcomes(hold).iter().map(|outcome| outcome.score as f64 * outcome.chance).sum()
}

/// The hold values that tie for the highest merit, which is given for 1, 2 and so on.
pub fn best(merits: impl Iterator<Item = f64> + Clone) -> Vec<Hold> {
    let highest = merits.clone().fold(f64::MIN, f64::max);
    Hold::all()
        .zip(merits)
        .filter(|(_, merit)| highest - merit < 1e-9)
        .map(|(hold, _)| hold)
        .collect()
}

/// The chance that two runs of so many turns have the same number of pigs.
pub fn runs_agree(hold: Hold, turns: i32) -> f64 {
    let pig = outcomes(hold)[0].chance;
    let ways =
        |pigs: i32| (0..pigs).map(|at| f64::from(turns - at) / f64::from(at + 1)).product::<f64>();
    (0..=turns)
        .map(|pigs| (ways(pigs) * pig.powi(pigs) * (1.0 - pig).powi(turns - pigs)).powi(2))
        .sum()
}

pub fn variance(hold: Hold) -> f64 {
    let mean = mean(hold);
    let spread = |outcome: &Outcome| (outcome.score as f64 - mean).powi(2) * outcome.chance;
    outcomes(hold).iter().map(spread).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::rules::pig::USUAL_HOLD;

    #[test]
    fn hold_at_20_has_the_published_distribution() {
        let printed =
            outcomes(USUAL_HOLD).into_iter().map(|o| format!("{} {:.9}", o.score, o.chance));
        assert_eq!(
            printed.collect::<Vec<_>>().join(", "),
            "0 0.624540834, 20 0.099712987, 21 0.094990627, 22 0.074188849, \
             23 0.054196085, 24 0.035198092, 25 0.017172526"
        );
    }

    #[test]
    fn holding_at_20_or_21_has_the_best_mean() {
        let best = 492_303_203.0 / 60_466_176.0;
        let at_least_best = Hold::all().filter(|&hold| mean(hold) > best - 1e-12);
        assert_eq!(at_least_best.map(Hold::get).collect::<Vec<_>>(), [20, 21]);
        assert!(mean(USUAL_HOLD) < best + 1e-12);
    }

    #[test]
    fn chances_sum_to_one_and_impossible_scores_are_left_out() {
        for hold in Hold::all() {
            let sum: f64 = outcomes(hold).iter().map(|outcome| outcome.chance).sum();
            assert!((sum - 1.0).abs() < 1e-12, "hold at {hold}");
        }
        let scores =
            |hold| outcomes(Hold::clamped(hold)).iter().map(|o| o.score).collect::<Vec<_>>();
        assert_eq!(scores(1), [0, 2, 3, 4, 5, 6]);
        assert_eq!(scores(2), [0, 2, 3, 4, 5, 6]);
        assert!((variance(Hold::clamped(1)) - 35.0 / 9.0).abs() < 1e-12);
    }
}

//! How a slot changes from the first half of a game to the second.

use super::Said;

const MARGIN: i64 = 10;
const LEAST_ADDITIONS: usize = 4;

/// Whether a slot holds a record of all the moves so far: it comes ever more often, by more than chance or by adding to its last list.
pub fn is_a_history(slot: usize, runs: &[Vec<Said>]) -> bool {
    let lists = |run: &Vec<Said>| {
        let lists = run.iter().map(|said| Vec::from_iter(said.values(slot)));
        Vec::from_iter(lists.filter(|list| !list.is_empty()))
    };
    let runs = Vec::from_iter(runs.iter().map(lists));
    let counts = runs.iter().map(|lists| lists.iter().map(|it| it.len() as i64).collect());
    let (Trend { early, late, .. }, mut pairs) =
        (Trend::of(counts), runs.iter().flat_map(|lists| lists.windows(2)));
    let additions = pairs.clone().filter(|pair| pair[1].len() > pair[0].len()).count();
    late > 2 * early + MARGIN
        || additions >= LEAST_ADDITIONS.max(pairs.clone().count() / 2)
            && pairs.all(|pair| pair[1].starts_with(&pair[0]))
}

/// Sums over the runs, of as many early readings as late ones.
#[derive(Default)]
pub struct Trend {
    pub early: i64,
    pub late: i64,
    pub pairs: i64,
}

impl Trend {
    pub fn of_its_values(slot: usize, runs: &[Vec<Said>]) -> Self {
        Self::of(runs.iter().map(|run| run.iter().flat_map(|said| said.values(slot)).collect()))
    }

    fn of(runs: impl Iterator<Item = Vec<i64>>) -> Self {
        let mut trend = Self::default();
        for readings in runs {
            let pairs = readings.iter().zip(readings.iter().rev());
            for (early, late) in pairs.take(readings.len() / 2) {
                trend.early += early;
                trend.late += late;
                trend.pairs += 1;
            }
        }
        trend
    }
}

#[cfg(test)]
mod tests {
    use super::super::Slots;
    use super::*;
    use crate::check::dialogue::{Exchange, Reply, State};

    fn is_one(replies: &str) -> bool {
        let mut slots = Slots::default();
        let said = |rolls: &str| {
            let text = String::from_iter(rolls.chars().map(|it| format!("Roll: {it}\n")));
            slots.of(&Exchange { answer: None, reply: Reply { text, state: State::Waits } })
        };
        let run = Vec::from_iter(replies.split(' ').map(said));
        is_a_history(run[0].tokens[0].slot, &[run])
    }

    #[test]
    fn a_list_that_is_added_to_is_a_history_unless_that_is_seldom() {
        assert!(is_one("3 31 312 312 3122 31221"));
        assert!(!is_one("3 41 312 2122 51221"));
        assert!(!is_one("1 1 1 11 11 11 111 111 111 1111 1111 1111 11111"));
    }
}

//! What the exercises that play whole games of Pig have in common.

use crate::check::read::vocabulary::question::{self, Question};
use crate::games::dice::FairRng;
use crate::games::rules::pig::{Die, Goal, Hold, USUAL_GOAL, USUAL_HOLD, finish_turn};

/// A player who holds at a fixed total, or as soon as that wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Holder {
    pub hold: Hold,
    pub goal: Goal,
}

impl Holder {
    pub const USUAL: Self = Self { hold: USUAL_HOLD, goal: USUAL_GOAL };

    /// Those that differ from the usual, each after a space.
    pub fn flags(self) -> String {
        let hold = (self.hold != USUAL_HOLD).then(|| format!(" --hold {}", self.hold));
        let goal = (self.goal != USUAL_GOAL).then(|| format!(" --goal {}", self.goal));
        hold.into_iter().chain(goal).collect()
    }

    pub fn in_words(self) -> String {
        format!(
            "Here a player holds once the turn total is {} or more, or as soon as that wins.",
            self.hold
        )
    }

    /// What to try where a program wants a number, and does not plainly say which.
    pub fn numbers(self) -> Vec<i64> {
        vec![self.goal.get() as i64, self.hold.get() as i64]
    }

    pub fn turns_to_the_goal(self, rng: &mut FairRng) -> u32 {
        let (mut turns, mut left) = (0, self.goal.size());
        while left > 0 {
            let hold = self.hold.min(Hold::clamped(left as u64));
            left = left.saturating_sub(finish_turn(0, hold, || Die::from_remainder(rng.below(6))));
            turns += 1;
        }
        turns
    }
}

pub fn in_words(goal: Option<Goal>) -> String {
    let goal =
        goal.map_or("a goal of your choice, such as 100,".to_owned(), |goal| goal.to_string());
    format!(
        "In a turn of Pig, a player rolls one die again and again. A 2 to 6 adds to the turn total. A 1 ends the turn, which then \
         scores nothing. Holding ends it too, and adds the turn total to the player's score. The first to reach {goal} wins."
    )
}

pub fn plain_answer(asked: &str, Holder { hold, goal }: Holder) -> Option<String> {
    match question::before_a_game_of_pig(asked)? {
        Question::Hold => Some(hold.to_string()),
        Question::Goal => Some(goal.to_string()),
        other => other.polite_answer().map(str::to_owned),
    }
}

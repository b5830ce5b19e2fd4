//! The list of exercises. Each is a value that implements [`Assignment`].

use super::assignment::Assignment;
use super::checklist::Check;
use super::judge::pig_rules::Holder;
use super::judge::{estimate, pig, pig_game, takeaway};
use crate::games::rules::pig::USUAL_HOLD;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Exercise {
    Takeaway(takeaway::Exercise),
    Pig(pig::Exercise),
    PigGame(pig_game::Exercise),
    Estimate(estimate::Exercise),
}

impl Exercise {
    /// As they are with no flags.
    pub const ALL: [Self; 10] = [
        Self::Takeaway(takeaway::Exercise::TWENTY_THREE),
        Self::Takeaway(takeaway::Exercise::TWENTY_ONE),
        Self::Takeaway(takeaway::Exercise::NIM),
        Self::Pig(pig::Exercise { hold: USUAL_HOLD, seed: None }),
        Self::PigGame(pig_game::Exercise::GAME),
        Self::PigGame(pig_game::Exercise::of(pig_game::Variant::Turn, Holder::USUAL)),
        Self::PigGame(pig_game::Exercise::of(pig_game::Variant::Solo, Holder::USUAL)),
        Self::PigGame(pig_game::Exercise::of(pig_game::Variant::Duel, Holder::USUAL)),
        Self::Estimate(estimate::Exercise {
            asked: estimate::Asked::Average,
            holder: Holder::USUAL,
        }),
        Self::Estimate(estimate::Exercise { asked: estimate::Asked::First, holder: Holder::USUAL }),
    ];

    pub fn assignment(&self) -> &dyn Assignment {
        match self {
            Self::Takeaway(it) => it,
            Self::Pig(it) => it,
            Self::PigGame(it) => it,
            Self::Estimate(it) => it,
        }
    }

    /// Each check, and the sentence that is true when it holds.
    pub fn checklist(&self) -> Vec<(Check, String)> {
        let own = self.assignment().checklist();
        let runs = match own.iter().any(|(check, _)| *check == Check::Letter) {
            true => "Given numbers, it does not crash or hang.",
            false => "It neither crashes nor hangs.",
        };
        let before = [(Check::Build, "It builds."), (Check::Runs, runs)];
        let before = before.map(|(check, words)| (check, words.to_owned()));
        before.into_iter().chain(own).collect()
    }
}

//! Putting a wrong count of Pig into words, with its likely cause.

use super::lapse::Referee;
use super::meaning::Meaning;
use super::moment::{Event, Moment, Stage};
use super::story::{Act, Deed};

impl Referee {
    pub fn miscount(self, earlier: &[Act], now: Moment, meaning: Meaning, shown: i64) -> String {
        // A score is often shown when the next turn has begun.
        let has_begun = |act: &&Act| {
            act.deed == Deed::Does(Event::TurnBegins) && act.before.stage != Stage::Opening
        };
        let is_its_own = |turn: &Moment| meaning.side().is_none_or(|side| side == turn.mover);
        let last = earlier.iter().filter(has_begun).map(|act| act.before).rfind(is_its_own);
        let is_of_the_last = now.stage == Stage::Rolling && now.total == 0 || !is_its_own(&now);
        let turn = match last.filter(|_| is_of_the_last) {
            None if !is_its_own(&now) => {
                return format!(
                    "It shows {shown} for {}, who has not played yet.",
                    self.name(now.mover.other())
                );
            }
            last => last.unwrap_or(now),
        };
        let (name, total, score) = (self.name(turn.mover), turn.total, turn.score());
        let truth = match (turn.stage, meaning) {
            (Stage::Rolling | Stage::Banked, Meaning::Total(_)) => {
                format!("The dice of this turn add up to {total}.")
            }
            (Stage::Rolling, _) => {
                format!("With a turn total of {total}, {name} should have a score of {score}.")
            }
            (Stage::Lost, _) => {
                format!(
                    "A 1 lost a turn total of {total}, which should leave {name} a score of {score}."
                )
            }
            _ => {
                format!(
                    "A turn total of {total} was held, which should give {name} a score of {score}."
                )
            }
        };
        let cause = match turn.stage {
            Stage::Lost if total > 0 && [total, score + total].contains(&shown) => {
                " A 1 should lose the turn total."
            }
            Stage::Lost if score > 0 && shown == 0 && !matches!(meaning, Meaning::Total(_)) => {
                " A 1 should lose no more than the turn total."
            }
            Stage::Banked if shown == total && !matches!(meaning, Meaning::Total(_)) => {
                " A hold should add to the score, and not replace it."
            }
            _ => "",
        };
        format!("{truth} It shows {shown}.{cause}")
    }
}

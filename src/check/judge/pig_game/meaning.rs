//! What a number or a sentence can stand for in a game of Pig.

use super::moment::{Event, Moment, Seats, Stage};
use super::seeds::is_called_a_roll;
use crate::check::read::fit::{Form, Slot};
use crate::check::read::vocabulary::question::wants_an_answer;
use crate::check::read::vocabulary::{
    announces_a_turn, is_hedged, is_plainly_a_roll, is_plainly_a_score, is_plainly_a_total,
    is_plainly_the_computers_roll, sounds_like_a_loss,
};
use crate::games::rules::Player;

/// A side is given where the words are only ever that side's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Die(Option<Player>),
    /// One of this turn's, as in a list of them.
    EarlierDie,
    /// A side's own stands as it was while the other plays.
    Total(Option<Player>),
    Score(Option<Player>),
    /// What a side would have if it held now.
    Stake(Option<Player>),
    /// Also while a hold is not yet added.
    EarlierScore,
    /// One of the above at one time, and another at another.
    Count,
    /// What is said of a 1.
    Loss(Option<Player>),
    /// What is said when somebody has won.
    Verdict,
}

impl Meaning {
    pub fn is_a_score(self) -> bool {
        matches!(self, Self::Score(_) | Self::Stake(_))
    }

    pub fn is_a_count(self) -> bool {
        self.is_a_score() || matches!(self, Self::Total(_) | Self::EarlierScore | Self::Count)
    }

    pub fn side(self) -> Option<Player> {
        match self {
            Self::Die(side)
            | Self::Total(side)
            | Self::Score(side)
            | Self::Stake(side)
            | Self::Loss(side) => side,
            Self::EarlierDie | Self::EarlierScore | Self::Count | Self::Verdict => None,
        }
    }

    /// The same, of either side.
    pub fn of_either(self) -> Self {
        match self {
            Self::Die(_) => Self::Die(None),
            Self::Score(_) => Self::Score(None),
            Self::Stake(_) => Self::Stake(None),
            Self::Loss(_) => Self::Loss(None),
            other => other,
        }
    }

    /// Of those that fit equally well, the first is taken.
    pub fn all_for(slot: &Slot, seats: Seats) -> Vec<Meaning> {
        use Meaning::{Die, Loss};
        let example = &slot.example;
        match slot.form {
            Form::Number => Self::of_a_number(slot, seats),
            // A row of a die's pips is no die.
            Form::Picture if slot.range.1 > 3 => vec![Die(None)],
            Form::Picture => Vec::new(),
            _ if slot.tells_a_win => vec![Meaning::Verdict],
            // A 1 that nothing shows can be made to come before any sentence, so it must be a likely one.
            _ if !sounds_like_a_loss(example)
                && (!slot.is_verbatim || announces_a_turn(example) || wants_an_answer(example)) =>
            {
                Vec::new()
            }
            Form::Sentence | Form::Question => {
                vec![Loss(Some(Player::One)), Loss(Some(Player::Two)), Loss(None)]
            }
        }
    }

    fn of_a_number(slot: &Slot, seats: Seats) -> Vec<Meaning> {
        use Meaning::{Count, Die, EarlierDie, Total};
        let [one, two] = Player::BOTH.map(Some);
        let ((least, most), has_a_computer) = (slot.range, seats == Seats::AgainstTheComputer);
        // One that goes between 0 and 1 is a flag, as for whose turn it is.
        if (least, most) == (0, 1) || slot.counts_up() {
            return Vec::new();
        }
        // A computer whose dice are not shown could gain its whole score again in each turn.
        if has_a_computer && slot.only_rises() && !is_plainly_a_total(&slot.before, &slot.after) {
            return Self::scores();
        }
        // A 1 could otherwise be given to a person who is never asked before the first roll.
        if has_a_computer && most <= 6 && is_plainly_the_computers_roll(&slot.before) {
            return vec![Die(two)];
        }
        // A die with too many faces has a 1 among them, or is called one.
        let may_be_a_die = least <= 1 || most <= 7 || is_plainly_a_roll(&slot.before);
        let dice = if may_be_a_die { vec![Die(one), Die(two), Die(None)] } else { Vec::new() };
        let vague =
            [Count, Total(one), Total(two)].into_iter().chain((most <= 6).then_some(EarlierDie));
        [dice, vec![Total(None)], Self::scores(), vague.collect()].concat()
    }

    fn scores() -> Vec<Meaning> {
        use Meaning::{EarlierScore, Score, Stake};
        let [one, two] = Player::BOTH.map(Some);
        vec![Score(one), Score(two), Stake(one), Stake(two), Score(None), Stake(None), EarlierScore]
    }

    pub fn suggested_by(slot: &Slot) -> Option<Self> {
        let Slot { form, example, before, after, range, tells_a_win, .. } = slot;
        if *form == Form::Sentence {
            return tells_a_win.then_some(Self::Verdict);
        }
        // A smaller number may be a count of games won.
        let is_a_count = *form == Form::Number && range.1 > 12 && !is_hedged(example);
        // The first of a list may be an earlier one.
        let is_a_die = range.0 <= 2 && range.1 == 6 && after.trim() != ",";
        match () {
            () if is_a_die && is_called_a_roll(slot) => Some(Self::Die(None)),
            () if is_a_count && is_plainly_a_total(before, after) => Some(Self::Total(None)),
            () if is_a_count && is_plainly_a_score(before, after) => Some(Self::Score(None)),
            () => None,
        }
    }

    /// Unless that cannot be told.
    pub fn is_true(self, value: i64, moment: Moment, seats: Seats) -> Option<bool> {
        let Moment { stage, total, .. } = moment;
        let is_the_others = seats.has_two() && value == moment.other_score();
        let is_for_the_other = self.side() == Some(moment.mover.other());
        let is_a_score = value == moment.score() || is_the_others;
        let is_a_stake = value == moment.stake() || is_the_others;
        let is_the_total = match stage {
            // With no next turn, this is all that shows whether a 1 has lost the total.
            Stage::Lost if seats == Seats::OneTurn => value == 0,
            _ if stage == Stage::Rolling || seats == Seats::OneTurn => value == total,
            // Some add the 1, and only then drop the total.
            Stage::Lost => value == total || value == 0 || value == total + 1,
            _ => value == total || value == 0,
        };
        Some(match self {
            _ if stage == Stage::Opening => return None,
            Self::Verdict => stage == Stage::Over,
            // What follows a game, such as a record of its turns, is not held to it. A die is more play.
            Self::Score(_) | Self::Stake(_) if stage == Stage::Over && is_a_score => true,
            Self::Die(_) if stage == Stage::Over => false,
            _ if stage == Stage::Over => return None,
            // A display of the last die may be cleared for each turn.
            Self::Die(_) if value == 0 && moment.event == Event::TurnBegins => true,
            Self::Total(_) if is_for_the_other => value == 0 || value == moment.last_total,
            Self::Score(_) | Self::Stake(_) if is_for_the_other => value == moment.other_score(),
            _ if is_for_the_other => false,
            Self::Die(_) => matches!(moment.event, Event::Rolls(die, _) if die == value),
            Self::EarlierDie => moment.faces.get(value as usize) == Some(&true),
            Self::Total(_) => is_the_total,
            Self::Score(Some(_)) => value == moment.score(),
            Self::Stake(Some(_)) => value == moment.stake(),
            Self::Score(None) => is_a_score,
            Self::Stake(None) => is_a_stake,
            Self::EarlierScore => {
                is_a_score || stage == Stage::Banked && value == moment.score() - total
            }
            // Each side may have a total of its own.
            Self::Count => is_the_total || is_a_score || is_a_stake || value == 0,
            Self::Loss(_) => stage == Stage::Lost,
        })
    }

    /// The moment as it would be if this were true.
    pub fn made_true(self, value: i64, moment: Moment) -> Option<Moment> {
        match (self, moment.stage == Stage::Rolling) {
            (Self::Die(_) | Self::EarlierDie | Self::Loss(_) | Self::Verdict, _) => None,
            (Self::Count, true) => None,

            _ if matches!(moment.stage, Stage::Opening | Stage::Over) => None,
            _ if self.side() == Some(moment.mover.other()) => {
                self.is_a_score().then(|| moment.with_the_other_score(value))
            }
            (Self::Total(_), true) => Some(Moment { total: value, ..moment }),
            (Self::Total(_), false) => {
                Some(Moment { total: value, ..moment }).filter(|_| moment.stage == Stage::Lost)
            }
            (Self::Stake(_), true) => Some(moment.with_the_score(value - moment.total)),
            _ => Some(moment.with_the_score(value)),
        }
    }
}

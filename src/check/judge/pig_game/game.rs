//! A game of Pig as a program may play it: what can happen next, and how much that needs explaining.

use super::keys::Keys;
use super::meaning::Meaning;
use super::moment::{Event, LARGEST_DIE, Moment, Seats, Shown, Slip, Stage};
use crate::check::judge::pig_rules::Holder;
use crate::check::read::fit::weights::{self, Cost};
use crate::check::read::fit::{Game, Next, Rest, Role, Slot};
use crate::games::rules::Player;
use crate::games::rules::pig::Choice;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pig<'a> {
    pub seats: Seats,
    pub keys: &'a Keys,
    /// For each side and [`Moment::kind_of_roll`], the least that it says of one.
    pub shows: [[Shown; 4]; 2],
    /// Whether a person's turn opens with a roll that was not asked for, as far as is known.
    pub opens_unasked: bool,
    pub slip: Option<Slip>,
    /// Where nothing shows when a computer held, it is taken to have held as this one would.
    pub holder: Holder,
    /// Whether the holder's goal has been learnt from the games, so that an earlier end is odd.
    pub is_goal_known: bool,
    /// Whether events are looked for before a number that is true without them, too.
    pub is_thorough: bool,
}

impl<'a> Pig<'a> {
    pub fn new(seats: Seats, keys: &'a Keys, holder: Holder) -> Self {
        Self {
            seats,
            keys,
            shows: [[Shown::Not; 4]; 2],
            opens_unasked: false,
            slip: None,
            holder,
            is_goal_known: false,
            is_thorough: false,
        }
    }

    /// Without the slip and the goal that a reading has given it.
    pub fn afresh(self, holder: Holder) -> Self {
        Self {
            shows: self.shows,
            opens_unasked: self.opens_unasked,
            ..Self::new(self.seats, self.keys, holder)
        }
    }

    fn cost_of_choosing(self, choice: Choice, moment: Moment) -> Cost {
        let Holder { hold, goal } = self.holder;
        let past = (moment.total - hold.get() as i64).max(moment.stake() - goal.get() as i64);
        // A bold computer departs from the rule once in a turn, and not with every roll.
        let departs = if choice == Choice::Hold { past < 0 } else { (0..6).contains(&past) };
        Cost::from(departs) * weights::OTHER_CHOICE
    }

    fn next_turns(self, moment: Moment, next: &mut Next<Moment>) {
        let Moment { stage, mover, total, .. } = moment;
        let total = if self.slip == Some(Slip::CarriesTheTotal(stage)) { total } else { 0 };

        let mut begins = |mover, event, is_a_slip: bool| {
            let keeps_it =
                [None, Some(stage)].map(|it| Some(Slip::KeepsTheTurn(it))).contains(&self.slip);
            let is_odd = is_a_slip != keeps_it;
            next.push((
                Moment { total, ..moment.turn_of(mover, event) },
                Cost::from(is_odd) * weights::PASSES,
            ));
        };
        if self.seats != Seats::OneTurn {
            begins(
                if self.seats.has_two() { mover.other() } else { mover },
                Event::TurnBegins,
                false,
            );
        }
        if self.seats != Seats::Alone {
            begins(mover, Event::TurnBeginsAgain, true);
        }
    }

    fn rolled(self, mut moment: Moment, die: i64, shown: Shown) -> Moment {
        let event = Event::Rolls(die, shown);
        if let Some(face) = moment.faces.get_mut(die as usize).filter(|_| shown == Shown::ByTheDie)
        {
            *face = true;
        }
        let is_lost = die == if self.slip == Some(Slip::SixLosesTheTurn) { 6 } else { 1 };
        match is_lost {
            true => moment.then(event, Stage::Lost),
            false => Moment { total: moment.total + die, ..moment }.then(event, Stage::Rolling),
        }
    }

    /// Adds a roll or a hold, and the wrong counts that a slip could make of it.
    fn add_a_move(self, before: Moment, after: Moment, cost: Cost, next: &mut Next<Moment>) {
        next.push((after, cost));
        // A computer whose dice are not shown could gain again whatever a slip has lost.
        let is_seen = self.seats.is_a_person(before.mover)
            || matches!(before.event, Event::Rolls(_, Shown::ByTheDie))
            || matches!(after.event, Event::Rolls(_, Shown::ByTheDie | Shown::InWords));
        if self.slip == Some(Slip::ForgetsTheTotal)
            && matches!(after.event, Event::Rolls(2.., Shown::ByTheDie))
        {
            next.push((Moment { total: after.total - before.total, ..after }, cost));
        }
        if self.slip == Some(Slip::Misbanks) && is_seen {
            let wrong = before.wrong_scores(after.stage).into_iter();
            // One score for both looks the same whoever's it is, and is most often the first player's.
            let cost = |it: Moment| {
                let is_to_the_second =
                    before.mover == Player::One && it.other_score() != after.other_score();
                cost + weights::MISBANKS + Cost::from(is_to_the_second) * weights::OTHER_CHOICE
            };
            next.extend(wrong.map(|scores| Moment { scores, ..after }).map(|it| (it, cost(it))));
        }
    }

    fn rolls(self, moment: Moment, told: Option<(Meaning, i64)>, next: &mut Next<Moment>) {
        let is_a_person = self.seats.is_a_person(moment.mover);
        let choosing = match is_a_person {
            true => Cost::from(moment.would_roll_unasked(self.seats)) * weights::PASSES,
            false => self.cost_of_choosing(Choice::Roll, moment),
        };
        let mut roll = |die: i64, shown: Shown, cost: Cost| {
            if shown >= self.shows[moment.mover as usize][moment.kind_of_roll(die)] {
                self.add_a_move(moment, self.rolled(moment, die, shown), cost + choosing, next);
            }
        };
        let (to_the_total, to_the_stake) = (moment.total, moment.stake());
        let bases: &[i64] = match told {
            Some((meaning, _)) if meaning.side() == Some(moment.mover.other()) => &[],
            Some((Meaning::Die(_), die)) if die <= LARGEST_DIE => {
                let is_a_face = (1..=6).contains(&die);
                roll(
                    die,
                    Shown::ByTheDie,
                    weights::TOLD_MOVE + if is_a_face { 0 } else { weights::ILLEGAL },
                );
                &[]
            }
            Some((Meaning::Loss(_), _)) => return roll(1, Shown::InWords, weights::TOLD_MOVE),
            Some((Meaning::Total(_) | Meaning::Count, 0))
                if moment.total > 0 || moment.is_to_roll =>
            {
                return roll(1, Shown::InWords, weights::TOLD_MOVE);
            }
            Some((Meaning::Total(_), _)) => &[to_the_total],
            Some((Meaning::Count, _)) => &[to_the_total, to_the_stake],
            Some((Meaning::Die(_) | Meaning::EarlierDie | Meaning::Verdict, _)) | None => &[],
            Some(_) => &[to_the_stake],
        };
        let gains = bases.iter().filter_map(|base| Some(told?.1 - base));
        for gain in gains.filter(|&gain| gain > 1 && (gain <= 6 || !is_a_person)) {
            roll(gain, Shown::InWords, weights::INFERRED_MOVE);
        }
        // A turn that is only summed up is about as often lost as held.
        let is_summed_up = !is_a_person && matches!(moment.event, Event::Rolls(_, Shown::InWords));
        roll(
            1,
            Shown::Not,
            if is_summed_up { weights::INFERRED_MOVE } else { weights::HIDDEN_MOVE },
        );
    }
}

impl Game for Pig<'_> {
    type Moment = Moment;
    type Meaning = Meaning;

    fn meanings(self, slot: &Slot) -> Vec<Meaning> {
        Meaning::all_for(slot, self.seats)
    }

    fn suggested(slot: &Slot) -> Option<Role<Meaning>> {
        Meaning::suggested_by(slot).map(Role::Tells)
    }

    fn bears_out(meaning: Meaning, suggested: Meaning) -> bool {
        meaning.of_either() == suggested
            || (meaning, suggested) == (Meaning::EarlierDie, Meaning::Die(None))
    }

    fn is_news(meaning: Meaning) -> bool {
        matches!(meaning, Meaning::Die(_) | Meaning::Loss(_))
    }

    fn is_told_once(meaning: Meaning) -> bool {
        matches!(meaning, Meaning::Die(_))
    }

    fn needs_one_slot(_: Meaning) -> bool {
        false
    }

    fn is_vague(meaning: Meaning) -> bool {
        meaning.is_a_score() && meaning.side().is_none()
            || matches!(
                meaning,
                Meaning::Die(None) | Meaning::EarlierDie | Meaning::EarlierScore | Meaning::Count
            )
    }

    fn is_unfinished(self, moment: Moment) -> bool {
        moment.is_to_roll || self.is_thorough
    }

    fn is_out_of_turn(moment: Moment) -> bool {
        moment.event == Event::TurnBeginsAgain
    }

    fn cost(meaning: Meaning) -> Cost {
        Cost::from(matches!(meaning, Meaning::Count | Meaning::Total(Some(_)))) * weights::DERIVED
    }

    fn shows(self, moment: Moment, meaning: Meaning, value: i64) -> Option<bool> {
        meaning.is_true(value, moment, self.seats)
    }

    fn corrected(self, moment: Moment, meaning: Meaning, value: i64) -> Option<Moment> {
        meaning.made_true(value, moment)
    }

    fn answered(self, moment: Moment, answer: &str, next: &mut Next<Moment>) {
        if moment.stage == Stage::Opening {
            let start = moment.with_the_score(answer.parse().unwrap_or(0));
            next.push((start.turn_of(Player::One, Event::TurnBegins), 0));
        } else if answer == self.keys.roll {
            next.push((moment.then(Event::AsksToRoll, Stage::Rolling), 0));
        } else if answer == self.keys.hold {
            // A turn starts with a roll, so an early hold may be refused.
            let refusing =
                if moment.total == 0 { weights::OTHER_CHOICE } else { weights::REFUSES_LEGAL };
            self.add_a_move(moment, moment.banked(Event::Holds), 0, next);
            next.push((moment.then(Event::Ignores(Choice::Hold), Stage::Rolling), refusing));
        } else {
            next.push((moment.then(Event::Nothing, Stage::Rolling), weights::PAUSE));
        }
    }

    fn resumed(moment: Moment) -> Moment {
        Moment { is_decided: moment.stage == Stage::Over, ..moment }
    }

    fn goes_on(self, moment: Moment, told: Option<(Meaning, i64)>, next: &mut Next<Moment>) {
        let Moment { stage, mover, total, .. } = moment;
        let goal = self.holder.goal.get() as i64;
        let is_won = moment.is_won(goal);
        let is_called = matches!(told, Some((Meaning::Verdict, _)));
        let may_end = told.is_none() || is_called;
        let over =
            Moment { is_decided: is_won || is_called, ..moment.then(Event::Ends, Stage::Over) };
        let ends = |cost| (over, cost);
        match stage {
            Stage::Opening => {
                let starters = if self.seats == Seats::AgainstTheComputer { 2 } else { 1 };
                let begins = |&first| (moment.turn_of(first, Event::TurnBegins), 0);
                next.extend(Player::BOTH[..starters].iter().map(begins));
            }
            Stage::Rolling => {
                self.rolls(moment, told, next);
                let stopped = |cost| (moment.banked(Event::IsStopped), cost);
                match self.seats.is_a_person(mover) {
                    true if moment.is_to_roll || total == 0 => next.push(stopped(weights::MISS)),
                    true if self.is_goal_known && moment.stake() < goal => {
                        next.push(stopped(weights::PASSES))
                    }
                    true => next.push(stopped(weights::IS_STOPPED)),
                    false if total == 0 => {
                        next.push((moment.banked(Event::Holds), weights::HOLDS_AT_ONCE))
                    }
                    false => {
                        let cost = self.cost_of_choosing(Choice::Hold, moment);
                        self.add_a_move(moment, moment.banked(Event::Holds), cost, next)
                    }
                }
                if may_end {
                    next.push(ends(weights::ENDS_EARLY));
                }
                if told.is_none() && moment.is_to_roll {
                    next.push((
                        moment.then(Event::Ignores(Choice::Roll), stage),
                        weights::IGNORES_A_ROLL,
                    ));
                }
            }
            Stage::Lost | Stage::Banked => {
                self.next_turns(moment, next);

                let cost = match self.seats {
                    Seats::OneTurn => may_end.then_some(0),
                    _ if !is_won && !may_end => None,
                    _ if !is_won && self.is_goal_known => Some(weights::ENDS_EARLY),
                    _ => Some(Cost::from(stage == Stage::Lost) * weights::ENDS_IN_WORDS),
                };
                next.extend(cost.map(ends));
            }
            Stage::Over if self.seats == Seats::OneTurn || !moment.is_decided => {}
            Stage::Over => {
                next.push((Moment { is_a_rematch: true, ..Moment::default() }, weights::RESTARTS));
                let mover = if self.seats.has_two() { mover.other() } else { mover };
                next.push((moment.turn_of(mover, Event::TurnBegins), weights::PLAYS_ON));
            }
        }
    }

    fn rests(self, moment: Moment, rest: Rest) -> Option<Cost> {
        let can_be_asked = match moment.stage {
            Stage::Opening => self.seats == Seats::OneTurn,
            Stage::Rolling => self.seats.is_a_person(moment.mover) && !moment.is_to_roll,
            Stage::Lost | Stage::Banked | Stage::Over => false,
        };
        match rest {
            Rest::Asks => {
                let is_early = self.opens_unasked && moment.event == Event::TurnBegins;
                can_be_asked.then_some(Cost::from(is_early) * weights::ASKS_EARLY)
            }
            Rest::Exits => (moment.stage == Stage::Over).then_some(0),
            // It is only known to be over when it exits.
            Rest::Pauses | Rest::Breaks => Some(Cost::from(moment.stage == Stage::Over)),
        }
    }
}

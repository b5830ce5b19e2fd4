//! A game of Pig as a program may play it: what can happen, and what a number can stand for.

use super::keys::Keys;
use crate::check::judge::pig_rules::Holder;
use crate::check::read::fit::weights::{self, Cost};
use crate::check::read::fit::{Form, Game, Next, Rest, Role, Slot};
use crate::check::read::vocabulary::question::wants_an_answer;
use crate::check::read::vocabulary::winner::tells_a_win;
use crate::check::read::vocabulary::{
    announces_a_turn, is_hedged, is_plainly_a_score, sounds_like_a_loss,
};
use crate::games::rules::Player;
use crate::games::rules::pig::Choice;

/// No slip makes a die show more.
pub const LARGEST_DIE: i64 = 12;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Seats {
    OneTurn,
    Alone,
    TwoComputers,
    /// The person is [`Player::One`]. Elsewhere, that is whoever starts.
    AgainstTheComputer,
    TwoPeople,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pig<'a> {
    pub seats: Seats,
    pub keys: &'a Keys,
    /// For each [`Moment::kind_of_roll`], whether it shows the die. Such a roll cannot go unseen.
    pub shows: [bool; 8],
    /// Whether a person's turn opens with a roll that was not asked for, as far as is known.
    pub opens_unasked: bool,
    pub slip: Option<Slip>,
    /// Where nothing shows when a computer held, it is taken to have held as this one would.
    pub holder: Holder,
    /// The holder's goal has then been learnt from the games, and the search takes no short cuts.
    pub is_on_appeal: bool,
}

/// Each comes in half of all turns, so it is fitted as a rule, and not as many departures.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slip {
    OneBanksTheTotal,
    OneLosesTheScore,
    /// A 1 is then added.
    SixLosesTheTurn,
    /// After a turn that ends in that way.
    KeepsTheTurn(Stage),
    CarriesTheTotal(Stage),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    /// Of that side, or of either.
    Die(Option<Player>),
    /// One of this turn's, as in a list of them.
    EarlierDie,
    Total,
    /// Of either side. A wrong score is seldom the other's.
    Score,
    /// What a side would have if it held now.
    Stake,
    /// Also while a hold is not yet added.
    EarlierScore,
    /// One of the above at one time, and another at another.
    Count,
    /// What is said of a 1.
    Loss(Option<Player>),
    /// What is said when somebody has won.
    Verdict,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Moment {
    pub stage: Stage,
    pub event: Event,
    pub mover: Player,
    pub scores: [i64; 2],
    /// It stands until the next turn, after a 1 too.
    pub total: i64,
    /// For each face, whether it has been rolled in this turn.
    pub faces: [bool; 7],
    /// Whether a person has asked for a roll that has not come yet.
    pub is_to_roll: bool,
    /// Whether it is over at the goal or with a verdict, so that something may follow.
    pub is_decided: bool,
    /// Whether another game came before this one.
    pub is_a_rematch: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Opening,
    Rolling,
    Lost,
    Banked,
    Over,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Nothing,
    TurnBegins,
    /// For the side whose turn has just ended.
    TurnBeginsAgain,
    AsksToRoll,
    /// With whether the die was shown. If not, it may be the sum of several.
    Rolls(i64, bool),
    Holds,
    /// A person's turn is banked unasked.
    IsStopped,
    Ignores(Choice),
    Ends,
}

impl Default for Moment {
    fn default() -> Self {
        let (stage, event, mover) = (Stage::Opening, Event::Nothing, Player::One);
        Self {
            stage,
            event,
            mover,
            scores: [0; 2],
            total: 0,
            faces: [false; 7],
            is_to_roll: false,
            is_decided: false,
            is_a_rematch: false,
        }
    }
}

impl Meaning {
    pub fn is_a_count(self) -> bool {
        matches!(self, Self::Total | Self::Score | Self::Stake | Self::EarlierScore | Self::Count)
    }
}

impl Event {
    pub fn is_no_face(self) -> bool {
        matches!(self, Self::Rolls(die, true) if !(1..=6).contains(&die))
    }
}

impl Slip {
    pub const ALL: [Self; 7] = [
        Self::OneBanksTheTotal,
        Self::OneLosesTheScore,
        Self::SixLosesTheTurn,
        Self::KeepsTheTurn(Stage::Lost),
        Self::KeepsTheTurn(Stage::Banked),
        Self::CarriesTheTotal(Stage::Lost),
        Self::CarriesTheTotal(Stage::Banked),
    ];
}

impl Seats {
    pub fn is_a_person(self, side: Player) -> bool {
        self == Self::TwoPeople || self == Self::AgainstTheComputer && side == Player::One
    }

    pub fn has_two(self) -> bool {
        !matches!(self, Self::OneTurn | Self::Alone)
    }
}

impl Moment {
    pub fn score(self) -> i64 {
        self.scores[self.mover as usize]
    }

    pub fn other_score(self) -> i64 {
        self.scores[self.mover.other() as usize]
    }

    pub fn stake(self) -> i64 {
        self.score() + if self.stage == Stage::Rolling { self.total } else { 0 }
    }

    /// The most that the mover can have, if the game ends here. A winning roll may go unshown.
    pub fn reach(self) -> i64 {
        self.stake() + if self.is_to_roll { 6 } else { 0 }
    }

    /// A person's first roll of a turn may come unasked, but no other.
    pub fn would_roll_unasked(self, seats: Seats) -> bool {
        seats.is_a_person(self.mover)
            && self.total > 0
            && !self.is_to_roll
            && self.event != Event::TurnBegins
    }

    /// Programs often tell a side's first roll of a turn, or its 1, in another way than the rest.
    pub fn kind_of_roll(self, die: i64) -> usize {
        4 * self.mover as usize + 2 * usize::from(self.total == 0) + usize::from(die == 1)
    }

    fn then(self, event: Event, stage: Stage) -> Self {
        Self { event, stage, is_to_roll: event == Event::AsksToRoll, ..self }
    }

    fn with_the_score(mut self, score: i64) -> Self {
        self.scores[self.mover as usize] = score;
        self
    }

    fn banked(self, event: Event) -> Self {
        self.with_the_score(self.stake()).then(event, Stage::Banked)
    }

    fn turn_of(self, mover: Player, event: Event) -> Self {
        Self { mover, total: 0, faces: [false; 7], is_decided: false, ..self }
            .then(event, Stage::Rolling)
    }
}

impl<'a> Pig<'a> {
    pub fn new(seats: Seats, keys: &'a Keys, holder: Holder) -> Self {
        Self {
            seats,
            keys,
            shows: [false; 8],
            opens_unasked: false,
            slip: None,
            holder,
            is_on_appeal: false,
        }
    }

    fn cost_of_choosing(self, choice: Choice, moment: Moment) -> Cost {
        let holds = moment.total >= self.holder.hold.get() as i64
            || moment.stake() >= self.holder.goal.get() as i64;
        Cost::from(holds != (choice == Choice::Hold)) * weights::OTHER_CHOICE
    }

    fn next_turns(self, moment: Moment, next: &mut Next<Moment>) {
        let Moment { stage, mover, total, .. } = moment;
        let total = if self.slip == Some(Slip::CarriesTheTotal(stage)) { total } else { 0 };

        let mut begins = |mover, event, is_a_slip: bool| {
            let is_odd = is_a_slip != (self.slip == Some(Slip::KeepsTheTurn(stage)));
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

    /// With the slip too, if it could spoil this roll. It may be only one side's, so the right way comes first.
    fn rolled(self, mut moment: Moment, die: i64, is_shown: bool) -> impl Iterator<Item = Moment> {
        let event = Event::Rolls(die, is_shown);
        if let Some(face) = moment.faces.get_mut(die as usize).filter(|_| is_shown) {
            *face = true;
        }
        let is_lost = die == if self.slip == Some(Slip::SixLosesTheTurn) { 6 } else { 1 };
        let right = match is_lost {
            true => moment.then(event, Stage::Lost),
            false => Moment { total: moment.total + die, ..moment }.then(event, Stage::Rolling),
        };
        let score = match self.slip {
            Some(Slip::OneBanksTheTotal) if is_lost => Some(moment.stake()),
            Some(Slip::OneLosesTheScore) if is_lost => Some(0),
            _ => None,
        };
        [right].into_iter().chain(score.map(|score| right.with_the_score(score)))
    }

    fn rolls(self, moment: Moment, told: Option<(Meaning, i64)>, next: &mut Next<Moment>) {
        let is_a_person = self.seats.is_a_person(moment.mover);
        let choosing = match is_a_person {
            true => Cost::from(moment.would_roll_unasked(self.seats)) * weights::PASSES,
            false => self.cost_of_choosing(Choice::Roll, moment),
        };
        let mut roll = |die: i64, is_shown: bool, cost: Cost| {
            if is_shown || !self.shows[moment.kind_of_roll(die)] {
                next.extend(self.rolled(moment, die, is_shown).map(|it| (it, cost + choosing)));
            }
        };
        let (to_the_total, to_the_stake) = (moment.total, moment.stake());
        let bases: &[i64] = match told {
            Some((Meaning::Die(Some(side)) | Meaning::Loss(Some(side)), _))
                if side != moment.mover =>
            {
                &[]
            }
            Some((Meaning::Die(_), die)) if die <= LARGEST_DIE => {
                let is_a_face = (1..=6).contains(&die);
                roll(die, true, weights::TOLD_MOVE + if is_a_face { 0 } else { weights::ILLEGAL });
                &[]
            }
            Some((Meaning::Loss(_), _)) => return roll(1, false, weights::TOLD_MOVE),
            Some((Meaning::Total | Meaning::Count, 0)) if moment.total > 0 || moment.is_to_roll => {
                return roll(1, false, weights::TOLD_MOVE);
            }
            Some((Meaning::Total, _)) => &[to_the_total],
            Some((Meaning::Count, _)) => &[to_the_total, to_the_stake],
            Some((Meaning::Die(_) | Meaning::EarlierDie | Meaning::Verdict, _)) | None => &[],
            Some(_) => &[to_the_stake],
        };
        let gains = bases.iter().filter_map(|base| Some(told?.1 - base));
        for gain in gains.filter(|&gain| gain > 1 && (gain <= 6 || !is_a_person)) {
            roll(gain, false, weights::INFERRED_MOVE);
        }
        roll(1, false, weights::HIDDEN_MOVE);
    }
}

impl Game for Pig<'_> {
    type Moment = Moment;
    type Meaning = Meaning;

    fn meanings(self, slot: &Slot) -> &'static [Meaning] {
        use Meaning::{Count, Die, EarlierDie, EarlierScore, Loss, Score, Stake, Total};
        use Player::{One, Two};
        const NUMBERS: &[Meaning] = &[
            Die(Some(One)),
            Die(Some(Two)),
            Die(None),
            Total,
            Score,
            Stake,
            EarlierScore,
            Count,
            EarlierDie,
        ];
        match slot.form {
            // Only a face can be an earlier die.
            Form::Number if slot.range.1 > 6 => &NUMBERS[..NUMBERS.len() - 1],
            Form::Number => NUMBERS,
            // A row of a die's pips is no die.
            Form::Picture if slot.range.1 > 3 => &[Die(None)],
            Form::Picture => &[],
            _ if tells_a_win(&slot.example) => &[Meaning::Verdict],
            // A 1 that nothing shows can be made to come before any sentence, so it must be a likely one.
            _ if !sounds_like_a_loss(&slot.example)
                && (!slot.is_verbatim
                    || announces_a_turn(&slot.example)
                    || wants_an_answer(&slot.example)) =>
            {
                &[]
            }
            Form::Sentence | Form::Question => &[Loss(Some(One)), Loss(Some(Two)), Loss(None)],
        }
    }

    fn suggested(Slot { form, example, before, after, range, .. }: &Slot) -> Option<Role<Meaning>> {
        if *form == Form::Sentence {
            return tells_a_win(example).then_some(Role::Tells(Meaning::Verdict));
        }
        // A smaller number may be a count of games won.
        let is_a_score = *form == Form::Number && range.1 > 12 && !is_hedged(example);
        (is_a_score && is_plainly_a_score(before, after)).then_some(Role::Tells(Meaning::Score))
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
        matches!(meaning, Meaning::Die(None) | Meaning::EarlierDie)
    }

    fn is_unfinished(self, moment: Moment) -> bool {
        moment.is_to_roll || self.is_on_appeal
    }

    fn is_out_of_turn(moment: Moment) -> bool {
        moment.event == Event::TurnBeginsAgain
    }

    fn cost(meaning: Meaning) -> Cost {
        Cost::from(meaning == Meaning::Count) * weights::DERIVED
    }

    fn shows(self, moment: Moment, meaning: Meaning, value: i64) -> Option<bool> {
        let Moment { stage, total, .. } = moment;
        let is_the_others = self.seats.has_two() && value == moment.other_score();
        let is_a_score = value == moment.score() || is_the_others;
        let is_a_stake = value == moment.stake() || is_the_others;
        let is_the_total = match stage {
            // With no next turn, this is all that shows whether a 1 has lost the total.
            Stage::Lost if self.seats == Seats::OneTurn => value == 0,
            _ if stage == Stage::Rolling || self.seats == Seats::OneTurn => value == total,
            // Some add the 1, and only then drop the total.
            Stage::Lost => value == total || value == 0 || value == total + 1,
            _ => value == total || value == 0,
        };
        Some(match meaning {
            _ if stage == Stage::Opening => return None,
            Meaning::Verdict => stage == Stage::Over,
            // What follows a game, such as a record of its turns, is not held to it. A die is more play.
            Meaning::Score | Meaning::Stake if stage == Stage::Over && is_a_score => true,
            Meaning::Die(_) if stage == Stage::Over => false,
            _ if stage == Stage::Over => return None,
            Meaning::Die(Some(side)) | Meaning::Loss(Some(side)) if side != moment.mover => false,
            Meaning::Die(_) => matches!(moment.event, Event::Rolls(die, _) if die == value),
            Meaning::EarlierDie => moment.faces.get(value as usize) == Some(&true),
            Meaning::Total => is_the_total,
            Meaning::Score => is_a_score,
            Meaning::Stake => is_a_stake,
            Meaning::EarlierScore => {
                is_a_score || stage == Stage::Banked && value == moment.score() - total
            }
            // Each side may have a total of its own.
            Meaning::Count => is_the_total || is_a_score || is_a_stake || value == 0,
            Meaning::Loss(_) => stage == Stage::Lost,
        })
    }

    fn corrected(self, moment: Moment, meaning: Meaning, value: i64) -> Option<Moment> {
        match (meaning, moment.stage == Stage::Rolling) {
            (Meaning::Die(_) | Meaning::EarlierDie | Meaning::Loss(_) | Meaning::Verdict, _) => {
                None
            }
            (Meaning::Count, true) => None,
            _ if matches!(moment.stage, Stage::Opening | Stage::Over) => None,
            (Meaning::Total, true) => Some(Moment { total: value, ..moment }),
            (Meaning::Total, false) => {
                Some(Moment { total: value, ..moment }).filter(|_| moment.stage == Stage::Lost)
            }
            (Meaning::Stake, true) => Some(moment.with_the_score(value - moment.total)),
            _ => Some(moment.with_the_score(value)),
        }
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
            next.push((moment.banked(Event::Holds), 0));
            next.push((moment.then(Event::Ignores(Choice::Hold), Stage::Rolling), refusing));
        } else {
            next.push((moment.then(Event::Nothing, Stage::Rolling), weights::PAUSE));
        }
    }

    fn goes_on(self, moment: Moment, told: Option<(Meaning, i64)>, next: &mut Next<Moment>) {
        let Moment { stage, mover, total, .. } = moment;
        let is_won = moment.scores.iter().any(|&score| score >= self.holder.goal.get() as i64);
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
                next.push(match self.seats.is_a_person(mover) {
                    true if moment.is_to_roll || total == 0 => {
                        (moment.banked(Event::IsStopped), weights::MISS)
                    }
                    true => (moment.banked(Event::IsStopped), weights::IS_STOPPED),
                    false if total == 0 => (moment.banked(Event::Holds), weights::HOLDS_AT_ONCE),
                    false => {
                        (moment.banked(Event::Holds), self.cost_of_choosing(Choice::Hold, moment))
                    }
                });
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
                    _ if !is_won && self.is_on_appeal => Some(weights::ENDS_EARLY),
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

//! A game of one pile as a program may play it: what can happen, and what a number can stand for.

use super::limit::{Limit, NO_LIMIT};
use crate::check::read::fit::weights::{self, Cost};
use crate::check::read::fit::{Form, Game, Next, Rest, Role, Slot};
use crate::check::read::vocabulary::question::{self, Question};
use crate::check::read::vocabulary::winner::tells_an_outcome;
use crate::check::read::vocabulary::{
    is_hedged, is_plainly_a_take, is_plainly_the_pile, offers_another, sounds_like_a_refusal,
};
use crate::games::rules::Player;

/// No larger move is looked for where nothing shows it.
const LARGEST_HIDDEN_MOVE: i64 = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sticks {
    /// Unless it changes from game to game.
    pub start: Option<i64>,
    /// As far as it is known. It only makes some events likelier than others.
    pub limit: Limit,
    pub is_for_two: bool,
    /// Whether a refusal has been seen to cost the turn, so that it is likely to again.
    pub forfeits: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Pile,
    /// The computer's last move.
    Take,
    /// A person's last move.
    Pick,
    /// The last move of either side, in the same words.
    Move,
    PileBeforeTheMove,
    /// As in `Take up to 22`, or `At most 22 will be left`.
    AllButOne,
    /// As in `Take 1 to 11`, from 23.
    HalfThePile,
    /// As in `Take 1 to 2`, where the limit is 3 and 2 are left.
    Most,
    Gone,
    Refusal,
    Ending,
    /// What is said when it is that person's turn.
    Turn(Player),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Moment {
    pub phase: Phase,
    pub event: Event,
    pub start: Option<i64>,
    gone: i64,
    last_pick: i64,
    last_take: i64,
    /// Whether a question has been answered since the game's end.
    has_asked: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Opening,
    Moves(Player),
    Over,
    /// After one game, and before any other.
    Between,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Event {
    #[default]
    Nothing,
    Begins,
    Picks(i64),
    /// A number, or something else.
    Refuses(Option<i64>),
    Takes(i64, Shown),
    /// The turn goes to the other side, with no move.
    Passes,
    Ends,
    /// It ends, where it should ask again.
    Quits,
}

/// How the computer's move is known.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shown {
    InWords,
    ByThePile,
    Not,
}

impl Moment {
    pub fn pile(self) -> Option<i64> {
        Some(self.start? - self.gone)
    }

    pub fn is_near_the_end(self) -> bool {
        matches!(self.phase, Phase::Over | Phase::Between) || self.pile().is_some_and(|it| it <= 1)
    }

    /// Whether the computer has moved in this round.
    fn has_taken(self) -> bool {
        self.last_take != 0 || matches!(self.event, Event::Takes(..))
    }

    pub fn has_taken_from_nothing(self) -> bool {
        self.has_taken() && self.pile().is_some_and(|pile| pile + self.last_take <= 0)
    }

    fn last_move(self) -> i64 {
        if self.has_taken() { self.last_take } else { self.last_pick }
    }

    /// Whether `pile` implies a start that a game can have.
    fn could_have_started(self, pile: i64) -> bool {
        let least = if self.gone > 0 { 3 } else { 1 };
        pile + self.gone >= least
    }

    fn has_just_emptied(self) -> bool {
        let round = self.last_pick + self.last_take;
        self.pile().is_some_and(|pile| pile <= 0 && pile + round > 0)
            && !matches!(self.event, Event::Refuses(_))
    }

    fn then(self, event: Event, phase: Phase) -> Self {
        Self { event, phase, ..self }
    }

    fn moved(self, event: Event, amount: i64, mover: Player) -> Self {
        let moment = Self { gone: self.gone + amount, ..self };
        let moment = match event {
            Event::Takes(..) => Self { last_take: amount, ..moment },
            _ => Self { last_pick: amount, last_take: 0, ..moment },
        };
        moment.then(event, Phase::Moves(mover.other()))
    }
}

impl Sticks {
    /// The largest legal move.
    fn most(self, moment: Moment) -> i64 {
        let pile = moment.pile().unwrap_or(NO_LIMIT.at(0, None));
        self.limit.at(pile, None).min(pile)
    }

    fn is_the_computers_turn(self, moment: Moment) -> bool {
        moment.phase == Phase::Moves(Player::Two) && !self.is_for_two
    }

    fn computer_moves(self, moment: Moment, told: Option<(Meaning, i64)>, next: &mut Next<Moment>) {
        let (pile, most) = (moment.pile(), self.most(moment));
        let mut takes = |amount: i64, shown, cost: Cost| {
            let is_legal = (1..=most).contains(&amount);
            let cost = cost + if is_legal { 0 } else { weights::ILLEGAL };
            next.push((moment.moved(Event::Takes(amount, shown), amount, Player::Two), cost));
        };
        let fall = match (told, pile) {
            (Some((Meaning::Take | Meaning::Move, amount)), _) => {
                return takes(amount, Shown::InWords, weights::TOLD_MOVE);
            }
            (Some((Meaning::Pile, shown)), Some(pile)) => pile - shown,
            (Some((Meaning::Gone, shown)), _) => shown - moment.gone,
            _ => 0,
        };
        if fall > 0 && pile.is_none_or(|pile| fall <= pile + LARGEST_HIDDEN_MOVE) {
            // A first pile that is smaller may only have been drawn by lot.
            let is_first = moment.event == Event::Begins;
            let cost = if is_first { weights::HIDDEN_MOVE } else { weights::INFERRED_MOVE };
            return takes(fall, Shown::ByThePile, cost);
        }
        let most = if moment.event == Event::Begins { 0 } else { most };
        let hidden = (1..=most).filter(|&it| it <= LARGEST_HIDDEN_MOVE || pile == Some(it + 1));
        hidden.for_each(|amount| takes(amount, Shown::Not, weights::HIDDEN_MOVE));
    }
}

impl Game for Sticks {
    type Moment = Moment;
    type Meaning = Meaning;

    fn meanings(self, slot: &Slot) -> Vec<Meaning> {
        use Meaning::{
            AllButOne, Ending, Gone, HalfThePile, Most, Move, Pick, Pile, PileBeforeTheMove,
            Refusal, Take, Turn,
        };
        match (slot.form, self.is_for_two) {
            (Form::Picture, _) => vec![Pile],
            (Form::Number, false) => {
                vec![Pile, Take, Pick, Move, PileBeforeTheMove, Gone, AllButOne, HalfThePile, Most]
            }
            (Form::Number, true) => {
                vec![Pile, Pick, PileBeforeTheMove, Gone, AllButOne, HalfThePile, Most]
            }
            _ if !slot.is_in_play => vec![],
            _ if tells_an_outcome(&slot.example) => vec![Ending],
            // What is said once a game may fall on the same person's turn by chance.
            (_, true) if !slot.is_on_the_way_in && slot.recurs => {
                vec![Refusal, Ending, Turn(Player::One), Turn(Player::Two)]
            }
            _ => vec![Refusal, Ending],
        }
    }

    fn suggested(Slot { form, example, before, after, .. }: &Slot) -> Option<Role<Meaning>> {
        match form {
            Form::Number if is_hedged(example) => None,
            Form::Number if is_plainly_a_take(before, after) => Some(Role::Tells(Meaning::Take)),
            Form::Number if is_plainly_the_pile(before, after) => Some(Role::Tells(Meaning::Pile)),
            Form::Sentence if offers_another(example) => Some(Role::Tells(Meaning::Ending)),
            Form::Sentence if sounds_like_a_refusal(example) => Some(Role::Tells(Meaning::Refusal)),
            Form::Number | Form::Picture | Form::Sentence => None,
            Form::Question => match question::in_a_game(example) {
                Some(Question::Pick) => Some(Role::Ends(Rest::Asks)),
                None if question::offered(example).len() < 2
                    || example
                        .contains(|c: char| c.is_numeric() || c == char::REPLACEMENT_CHARACTER) =>
                {
                    None
                }
                _ => Some(Role::Ends(Rest::Pauses)),
            },
        }
    }

    fn is_news(meaning: Meaning) -> bool {
        matches!(meaning, Meaning::Take | Meaning::Pick | Meaning::Move)
    }

    fn is_vague(meaning: Meaning) -> bool {
        meaning == Meaning::Move
    }

    fn is_out_of_turn(moment: Moment) -> bool {
        moment.event == Event::Passes
    }

    fn cost(meaning: Meaning) -> Cost {
        Cost::from(matches!(
            meaning,
            Meaning::AllButOne
                | Meaning::HalfThePile
                | Meaning::Most
                | Meaning::PileBeforeTheMove
                | Meaning::Move
        )) * weights::DERIVED
    }

    fn shows(self, moment: Moment, meaning: Meaning, value: i64) -> Option<bool> {
        let Moment { phase, event, .. } = moment;
        match meaning {
            // Where lots are drawn, only this says who starts.
            Meaning::Turn(_) if phase == Phase::Opening => Some(false),
            _ if matches!(phase, Phase::Opening | Phase::Between) => None,
            Meaning::Pile if moment.start.is_none() && !moment.could_have_started(value) => {
                Some(false)
            }
            // A pile that is overdrawn may lose its sign. It may show as empty, as may a last one that is left to the loser.
            Meaning::Pile => moment.pile().map(|pile| {
                pile.abs() == value
                    || pile == value
                    || value == 0 && (pile < 0 || pile == 1 && phase == Phase::Over)
            }),
            // After a refusal it may only be said again.
            Meaning::Take if moment.last_take == value && matches!(event, Event::Refuses(_)) => {
                None
            }
            // A move is told before the end, so this one opens another game.
            Meaning::Take if phase == Phase::Over && !moment.has_asked => Some(false),
            Meaning::Take => Some(moment.last_take == value && !self.is_the_computers_turn(moment)),
            Meaning::Pick => {
                Some(moment.last_pick == value || event == Event::Refuses(Some(value)))
            }
            Meaning::PileBeforeTheMove => {
                moment.pile().map(|pile| pile + moment.last_move() == value)
            }
            Meaning::AllButOne => {
                moment.pile().map(|pile| pile - 1 == value || pile <= 1 && value == pile)
            }
            Meaning::HalfThePile => moment
                .pile()
                .map(|pile| [pile / 2, Limit::HalfRoundedUp.at(pile, None)].contains(&value)),
            Meaning::Most => moment.pile().map(|_| self.most(moment) == value),
            Meaning::Move => Some(moment.last_move() == value),
            Meaning::Gone => Some(moment.gone == value),
            Meaning::Refusal => Some(matches!(event, Event::Refuses(_) | Event::Quits)),
            Meaning::Ending if event == Event::Quits => None,
            Meaning::Ending => Some(moment.is_near_the_end()),
            Meaning::Turn(_) if phase == Phase::Over => None,
            Meaning::Turn(side) => Some(phase == Phase::Moves(side)),
        }
    }

    fn corrected(self, moment: Moment, meaning: Meaning, value: i64) -> Option<Moment> {
        let pile = match meaning {
            _ if matches!(moment.phase, Phase::Opening | Phase::Between) => return None,
            Meaning::Gone => return Some(Moment { gone: value, ..moment }),
            Meaning::Pile => value,
            Meaning::AllButOne => value + 1,
            Meaning::PileBeforeTheMove => value - moment.last_move(),
            _ => return None,
        };
        match moment.start {
            Some(start) => Some(Moment { gone: start - pile, ..moment }),
            None => Some(Moment { start: Some(pile + moment.gone), ..moment }),
        }
    }

    fn answered(self, moment: Moment, answer: &str, next: &mut Next<Moment>) {
        let Phase::Moves(mover) = moment.phase else { return };
        let pick = answer.parse().ok();
        let most = self.most(moment);
        let is_legal = pick.is_some_and(|pick| (1..=most).contains(&pick));
        let [taking, refusing] = match is_legal {
            true if pick > Some(1) && (pick == moment.pile() || self.limit == NO_LIMIT) => {
                [0, weights::MAY_REFUSE]
            }
            // Otherwise a pick could be taken for a move that nothing showed, and a refusal.
            true if matches!(moment.event, Event::Takes(_, Shown::Not)) => {
                [0, weights::REFUSES_LEGAL + weights::HIDDEN_MOVE]
            }
            true => [0, weights::REFUSES_LEGAL],
            false => [weights::TAKES_INVALID, 0],
        };
        next.extend(pick.map(|pick| (moment.moved(Event::Picks(pick), pick, mover), taking)));
        next.push((moment.then(Event::Refuses(pick), moment.phase), refusing));
    }

    fn resumed(moment: Moment) -> Moment {
        Moment { has_asked: matches!(moment.phase, Phase::Over | Phase::Between), ..moment }
    }

    fn goes_on(self, moment: Moment, told: Option<(Meaning, i64)>, next: &mut Next<Moment>) {
        match moment.phase {
            Phase::Opening | Phase::Between => {
                let fresh = Moment { start: self.start, ..Moment::default() };
                let is_shown = moment.phase == Phase::Opening
                    || matches!(told, Some((Meaning::Pile | Meaning::Take, _)));
                let cost = match (is_shown, moment.has_asked) {
                    (true, _) => 0,
                    (false, true) => weights::BEGINS_UNSHOWN,
                    (false, false) => weights::BEGINS_UNASKED,
                };
                next.extend(
                    Player::BOTH
                        .map(|first| (fresh.then(Event::Begins, Phase::Moves(first)), cost)),
                );
            }
            Phase::Moves(mover) => {
                if self.is_the_computers_turn(moment) {
                    self.computer_moves(moment, told, next);
                }
                let cost = match moment.event {
                    Event::Refuses(_) if self.forfeits => weights::FORFEITS_AGAIN,
                    Event::Refuses(_) => weights::FORFEITS,
                    _ => weights::PASSES,
                };
                next.push((moment.then(Event::Passes, Phase::Moves(mover.other())), cost));
                let (event, cost) = match (moment.event, moment.pile()) {
                    (Event::Refuses(_), _) => (Event::Quits, weights::QUITS),
                    (_, Some(..=1)) => (Event::Ends, 0),
                    // Its last move may be told in words alone.
                    (_, Some(pile))
                        if self.is_the_computers_turn(moment) && pile <= self.most(moment) + 1 =>
                    {
                        (Event::Ends, weights::ENDS_IN_WORDS)
                    }
                    _ => (Event::Ends, weights::ENDS_EARLY),
                };
                next.push((moment.then(event, Phase::Over), cost));
            }
            // What comes before the first answer is all one game's.
            Phase::Over if moment.last_pick == 0 && moment.event == Event::Ends => {}
            Phase::Over => {
                // With some left and not a word said, a move is this game's, however wrong.
                let is_unfinished = !moment.has_asked
                    && moment.pile() > Some(0)
                    && matches!(told, Some((Meaning::Take, _)));
                let cost = weights::RESTARTS
                    + Cost::from(is_unfinished) * weights::BEGINS_UNASKED
                    + Cost::from(moment.event == Event::Quits) * weights::ENDS_EARLY;
                let between = Moment { has_asked: moment.has_asked, ..Moment::default() };
                next.push((between.then(Event::Nothing, Phase::Between), cost));
            }
        }
    }

    fn rests(self, moment: Moment, rest: Rest) -> Option<Cost> {
        match (moment.phase, rest) {
            (Phase::Opening, _) | (Phase::Moves(_), Rest::Exits) => None,
            (Phase::Over | Phase::Between, Rest::Asks) => None,
            (Phase::Over, Rest::Pauses) if moment.event == Event::Quits => Some(weights::RESTARTS),
            // Otherwise a whole game could pass for the pauses after one that had no pick.
            (Phase::Over, Rest::Pauses) if moment.last_pick == 0 => Some(weights::MISS),
            (Phase::Over | Phase::Between, _) => Some(0),
            (Phase::Moves(_), Rest::Asks) if self.is_the_computers_turn(moment) => None,
            (Phase::Moves(_), Rest::Breaks) => Some(weights::BREAKS),
            (Phase::Moves(_), _) => Some(match moment.pile() {
                None => weights::UNKNOWN_PILE,
                Some(..=1) if rest == Rest::Pauses && !self.is_the_computers_turn(moment) => {
                    weights::BREAKS
                }
                Some(_) if rest == Rest::Asks && moment.has_just_emptied() => weights::PLAYS_ON,
                Some(_) => 0,
            }),
        }
    }

    fn in_hindsight(earlier: Moment, later: Moment) -> Moment {
        let is_in_play = matches!(earlier.phase, Phase::Moves(_));
        Moment { start: earlier.start.or(later.start.filter(|_| is_in_play)), ..earlier }
    }
}

//! What a number or a sentence can stand for in a game of one pile.

use super::game::Sticks;
use super::limit::Limit;
use super::moment::{Event, Moment, Phase};
use crate::check::read::fit::{Form, Rest, Role, Slot};
use crate::check::read::vocabulary::question::{self, Question};
use crate::check::read::vocabulary::winner::tells_an_outcome;
use crate::check::read::vocabulary::{
    is_hedged, is_plainly_a_take, is_plainly_the_pile, offers_another, sounds_like_a_refusal,
};
use crate::games::rules::Player;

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

impl Meaning {
    pub fn all_for(slot: &Slot, is_for_two: bool) -> Vec<Meaning> {
        use Meaning::{
            AllButOne, Ending, Gone, HalfThePile, Most, Move, Pick, Pile, PileBeforeTheMove,
            Refusal, Take, Turn,
        };
        match (slot.form, is_for_two) {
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

    pub fn is_a_pile(self) -> bool {
        matches!(self, Self::Pile | Self::PileBeforeTheMove)
    }

    /// Whether it only repeats what is known, so that a wrong one accuses nobody.
    pub fn is_a_reminder(self) -> bool {
        matches!(self, Self::Pick | Self::HalfThePile | Self::Most)
    }

    pub fn suggested_by(Slot { form, example, before, after, .. }: &Slot) -> Option<Role<Meaning>> {
        match form {
            Form::Number if is_hedged(example) => None,
            Form::Number if is_plainly_a_take(before, after) => Some(Role::Tells(Self::Take)),
            Form::Number if is_plainly_the_pile(before, after) => Some(Role::Tells(Self::Pile)),
            Form::Sentence if offers_another(example) => Some(Role::Tells(Self::Ending)),
            Form::Sentence if sounds_like_a_refusal(example) => Some(Role::Tells(Self::Refusal)),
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

    /// Unless that cannot be told.
    pub fn is_true(self, value: i64, moment: Moment, game: Sticks) -> Option<bool> {
        let Moment { phase, event, .. } = moment;
        match self {
            // Where lots are drawn, only this says who starts.
            Self::Turn(_) if phase == Phase::Opening => Some(false),
            // Only an answer can be refused.
            Self::Refusal if phase == Phase::Between && !moment.has_asked => Some(false),
            _ if matches!(phase, Phase::Opening | Phase::Between) => None,
            Self::Pile if moment.start.is_none() && !moment.could_have_started(value) => {
                Some(false)
            }
            // A pile that is overdrawn may lose its sign. It may show as empty, as may a last one that is left to the loser.
            Self::Pile => moment.pile().map(|pile| {
                pile.abs() == value
                    || pile == value
                    || value == 0 && (pile < 0 || pile == 1 && phase == Phase::Over)
            }),
            // After a refusal it may only be said again, or cleared.
            Self::Take
                if [moment.last_take, 0].contains(&value) && matches!(event, Event::Refuses(_)) =>
            {
                None
            }
            // A move is told before the end, so this one opens another game.
            Self::Take if phase == Phase::Over && !moment.has_asked => Some(false),
            Self::Take => Some(moment.last_take == value && !game.is_the_computers_turn(moment)),
            Self::Pick => Some(moment.last_pick == value || event == Event::Refuses(Some(value))),
            Self::PileBeforeTheMove => moment.pile().map(|pile| pile + moment.last_move() == value),
            Self::AllButOne => {
                moment.pile().map(|pile| pile - 1 == value || pile <= 1 && value == pile)
            }
            Self::HalfThePile => moment
                .pile()
                .map(|pile| [pile / 2, Limit::HalfRoundedUp.at(pile, None)].contains(&value)),
            Self::Most => moment.pile().map(|_| game.most(moment) == value),
            Self::Move => Some(moment.last_move() == value),
            Self::Gone => Some(moment.gone == value),
            Self::Refusal => Some(matches!(event, Event::Refuses(_) | Event::Quits)),
            Self::Ending if event == Event::Quits => None,
            Self::Ending => Some(moment.is_near_the_end()),
            Self::Turn(_) if phase == Phase::Over => None,
            Self::Turn(side) => Some(phase == Phase::Moves(side)),
        }
    }

    /// The moment as it would be if this were true.
    pub fn made_true(self, value: i64, moment: Moment) -> Option<Moment> {
        let pile = match self {
            _ if matches!(moment.phase, Phase::Opening | Phase::Between) => return None,
            Self::Gone => return Some(Moment { gone: value, ..moment }),
            Self::Pile => value,
            Self::AllButOne => value + 1,
            Self::PileBeforeTheMove => value - moment.last_move(),
            _ => return None,
        };
        match moment.start {
            Some(start) => Some(Moment { gone: start - pile, ..moment }),
            None => Some(Moment { start: Some(pile + moment.gone), ..moment }),
        }
    }
}

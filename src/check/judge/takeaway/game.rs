//! A game of one pile as a program may play it: what can happen next, and how much that needs explaining.

use super::limit::{Limit, NO_LIMIT};
use super::meaning::Meaning;
use super::moment::{Event, Moment, Phase, Shown};
use crate::check::read::fit::weights::{self, Cost};
use crate::check::read::fit::{Game, Next, Rest, Role, Slot};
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

impl Sticks {
    /// The largest legal move.
    pub fn most(self, moment: Moment) -> i64 {
        let pile = moment.pile().unwrap_or(NO_LIMIT.at(0, None));
        self.limit.at(pile, None).min(pile)
    }

    pub fn is_the_computers_turn(self, moment: Moment) -> bool {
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
        Meaning::all_for(slot, self.is_for_two)
    }

    fn suggested(slot: &Slot) -> Option<Role<Meaning>> {
        Meaning::suggested_by(slot)
    }

    fn is_news(meaning: Meaning) -> bool {
        matches!(meaning, Meaning::Take | Meaning::Move)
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
        meaning.is_true(value, moment, self)
    }

    fn corrected(self, moment: Moment, meaning: Meaning, value: i64) -> Option<Moment> {
        meaning.made_true(value, moment)
    }

    fn answered(self, moment: Moment, answer: &str, next: &mut Next<Moment>) {
        let Phase::Moves(mover) = moment.phase else { return };
        let pick = answer.parse().ok();
        let most = self.most(moment);
        let is_legal = pick.is_some_and(|pick| (1..=most).contains(&pick));
        let is_open = [NO_LIMIT, Limit::AsStated].contains(&self.limit);
        let [taking, refusing] = match is_legal {
            true if pick > Some(1) && (pick == moment.pile() || is_open) => {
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
        // Near the end, this could make a verdict of any refusal.
        let others = [1, most].into_iter().filter(|it| !is_legal && moment.pile() > Some(it + 1));
        let instead = |amount| Some(moment.moved(Event::Picks(pick?), amount, mover));
        next.extend(others.filter_map(instead).map(|it| (it, weights::TAKES_ANOTHER)));
        next.push((moment.then(Event::Refuses(pick), moment.phase), refusing));
    }

    fn resumed(moment: Moment) -> Moment {
        Moment { has_asked: matches!(moment.phase, Phase::Over | Phase::Between), ..moment }
    }

    fn goes_on(self, moment: Moment, told: Option<(Meaning, i64)>, next: &mut Next<Moment>) {
        match moment.phase {
            Phase::Opening | Phase::Between => {
                // The next game of a series may be larger. One that is smaller has not started afresh.
                let is_larger =
                    matches!(told, Some((Meaning::Pile, pile)) if Some(pile) > self.start);
                let start = self.start.filter(|_| !is_larger || moment.phase == Phase::Opening);
                let fresh = Moment { start, ..Moment::default() };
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
                } else if self.most(moment) == 1 && moment.pile() > Some(1) {
                    next.push((moment.moved(Event::IsForced, 1, mover), weights::INFERRED_MOVE));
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
                Some(pile)
                    if rest == Rest::Pauses
                        && matches!(moment.event, Event::Refuses(Some(pick)) if pick > pile) =>
                {
                    weights::PAUSES_AFTER_TOO_MANY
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

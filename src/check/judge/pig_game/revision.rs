//! Trying other meanings for a program's numbers, on the games of Pig that seem to go wrong.

use std::cmp::Reverse;

use super::fitting::{Fits, cost, on_all_runs, up_to};
use super::game::Pig;
use super::meaning::Meaning;
use super::moment::{Event, Moment, Seats, Shown};
use crate::check::findings::Kind;
use crate::check::judge::charges::Charge;
use crate::check::read::fit::weights::{Cost, SPOILT_GAME};
use crate::check::read::fit::{
    Change, Fit, Mark, Role, Said, Slot, Step, false_leads, learn, revised,
};
use crate::games::rules::Player;
use crate::games::rules::pig::Goal;

/// The starts of those games are taken, with about so many tokens in all.
const TOKENS: usize = 700;
const REPLIES_AFTER_A_FAULT: usize = 8;
const MOST_SLOTS: usize = 14;

/// The cheapest fit near the best one, now that the goal is known.
pub fn revision<'a>(
    fits: &Fits<'a>,
    charges: &[Charge],
    goal: i64,
    seats: &[Seats],
) -> Fit<Pig<'a>> {
    let Fits { said, slots, best, calls, .. } = fits;
    let mut game = Pig { is_goal_known: true, is_thorough: true, ..best.hypothesis.game };
    game.holder.goal = Goal::clamped(goal as u64);
    let as_it_was = learn(best.hypothesis.with_the_game(game), said, slots);

    let witnesses = witnesses(fits, charges);
    let changes = [false_leads(best, said, slots), other_meanings(&witnesses, &slots.all)].concat();
    // Turns out of order may only show that it has other players, as may any fault of two whom it never calls.
    let is_in_doubt = game.seats == Seats::TwoPeople
        || charges.iter().any(|charge| charge.kind == Kind::TurnOrder);
    let others = calls.seats(seats).iter().filter(|&&seats| seats != game.seats && is_in_doubt);
    let games = others.map(|&seats| Pig { seats, slip: None, ..game }).chain([game]);
    let revised = games.map(|game| {
        // Which dice it shows was learnt from the fit that is in doubt.
        let doubted = best.hypothesis.with_the_game(Pig { shows: [[Shown::Not; 4]; 2], ..game });
        let fit = revised(learn(doubted, &witnesses, slots), &changes, &witnesses, slots, price);
        on_all_runs(&fit, said, slots)
    });
    revised.fold(as_it_was, |best, other| std::cmp::min_by_key(best, other, price))
}

/// Of two readings that are about as good, the one in which fewer games go wrong is believed.
fn price(fit: &Fit<Pig>) -> Cost {
    let goal = fit.hypothesis.game.holder.goal.get() as i64;
    let is_wrong = |Step { moment, mark, .. }: &Step<Moment>| match (mark, moment.event) {
        (Mark::Mistold(_), _) => true,
        (_, Event::TurnBegins) => moment.is_won(goal),
        (_, Event::Ends | Event::IsStopped) => !moment.is_won(goal),
        (_, event) => event.is_no_face(),
    };
    // A second game counts too, or a turn after the verdict could pass for one.
    let goes_wrong = |course: &&Vec<Step<Moment>>| course.iter().any(is_wrong);
    cost(fit) + fit.courses.iter().filter(goes_wrong).count() as Cost * SPOILT_GAME
}

/// The starts of the games that go wrong soonest.
fn witnesses(Fits { said, runs, .. }: &Fits, charges: &[Charge]) -> Vec<Vec<Said>> {
    let start = |(said, &run): (&Vec<Said>, &usize)| {
        let faults = charges.iter().filter(|it| it.run == run && !it.is_a_warning);
        let at = faults.map(|charge| charge.at).min();
        let replies = at.map_or(said.len(), |at| said.len().min(at + REPLIES_AFTER_A_FAULT));
        (at.is_none(), said[..replies].to_vec())
    };
    let mut starts = Vec::from_iter(said.iter().zip(runs).map(start));
    starts.sort_by_key(|(is_sound, start)| (*is_sound, start.len()));
    up_to(TOKENS, starts.into_iter().map(|(_, start)| start))
}

/// The plainest ones, for the commonest slots. The others follow, once these have set the game on its course.
fn other_meanings<'a>(witnesses: &[Vec<Said>], slots: &[Slot]) -> Vec<Change<Pig<'a>>> {
    let mut counts = vec![0; slots.len()];
    witnesses.iter().flatten().flat_map(|said| &*said.tokens).for_each(|it| counts[it.slot] += 1);
    let is_open = |&(at, slot): &(usize, &Slot)| {
        let may_tell = slot.varies() && !slot.counts_up() || slot.range == (1, 1);
        slot.form.has_a_value() && counts[at] > 0 && !slot.is_settled && may_tell
    };
    let mut open = Vec::from_iter(slots.iter().enumerate().filter(is_open));
    open.sort_by_key(|&(at, _)| Reverse(counts[at]));
    let roles = |(at, slot): (usize, &Slot)| {
        let meanings: &[Meaning] = match slot.range.1 {
            ..=7 => &[Meaning::Die(None)],
            _ => &[
                Meaning::Score(None),
                Meaning::Total(None),
                Meaning::Stake(None),
                Meaning::Total(Some(Player::One)),
                Meaning::Total(Some(Player::Two)),
            ],
        };
        meanings.iter().map(|&it| Role::Tells(it)).chain([Role::Noise]).map(move |role| (at, role))
    };
    open.into_iter().take(MOST_SLOTS).flat_map(roles).collect()
}

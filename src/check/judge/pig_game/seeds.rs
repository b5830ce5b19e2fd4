//! What each slot is first taken for, before any fit has improved on that.

use std::collections::BTreeSet;

use super::game::Pig;
use super::keys::Keys;
use super::meaning::Meaning;
use super::moment::LARGEST_DIE;
use crate::check::dialogue::State;
use crate::check::read::fit::{Form, Game, Rest, Role, Said, Slot, Slots, Trend};
use crate::check::read::line;
use crate::check::read::vocabulary::{
    announces_a_turn, counts_times, is_hedged, is_plainly_a_roll, is_plainly_a_total,
    names_a_count, offers_another_game, sounds_like_a_loss,
};

const MOST_SLOTS: usize = 8;
/// So many are more than a chance.
pub const MANY: usize = 2;
/// A computer seldom loses so many turns in a row.
const SURE: usize = 8;
/// No turn total is so large on average.
pub const LARGE_TOTAL: i64 = 15;

/// Settles the questions that are, or cannot be, a choice, and what cannot tell of a die.
pub fn known_roles(slots: &mut Slots, said: &[Vec<Said>], keys: &Keys) -> Vec<Role<Meaning>> {
    let is_a_key =
        |answer: &Option<String>| [&keys.roll, &keys.hold].map(Some).contains(&answer.as_ref());
    let pairs = said.iter().flat_map(|run| run.windows(2));
    let took_a_key =
        BTreeSet::from_iter(pairs.filter(|it| is_a_key(&it[1].answer)).map(|it| it[0].question));
    let by_chance = by_chance(slots, said, keys);
    let role = |(at, slot): (usize, &Slot)| match slot.form {
        _ if keys.are_asked_in(slot) => Some(Role::Ends(Rest::Asks)),
        Form::Question => (!took_a_key.contains(&at)).then_some(Role::Ends(Rest::Pauses)),
        Form::Number
            if slot.is_settled
                || counts_down(at, said)
                || echoes_the_answer(at, said)
                    && !is_called_a_roll(slot)
                    && !sounds_like_a_loss(&slot.example) =>
        {
            Some(Role::Noise)
        }
        Form::Sentence if slot.tells_a_win && comes_early(at, said, &slots.all) => {
            Some(Role::Noise)
        }
        Form::Number if slot.is_bare() && comes_only_last(at, said) => Some(Role::Noise),
        _ => (!by_chance[at] && slot.range.1 < 7).then_some(Role::Noise),
    };
    let roles = Vec::from_iter(slots.all.iter().enumerate().map(role));
    for (slot, role) in slots.all.iter_mut().zip(&roles) {
        slot.is_settled = role.is_some();
    }
    roles.into_iter().map(|role| role.unwrap_or(Role::Noise)).collect()
}

fn echoes_the_answer(slot: usize, runs: &[Vec<Said>]) -> bool {
    let echoes = |said: &Said| {
        Vec::from_iter(said.values(slot).map(|it| Some(it.to_string()) == said.answer))
    };
    let all = Vec::from_iter(runs.iter().flatten().flat_map(echoes));

    all.len() >= SURE && !all.contains(&false)
}

/// As the points that are still needed do. No score or total is that much smaller late in a game.
fn counts_down(slot: usize, runs: &[Vec<Said>]) -> bool {
    let Trend { early, late, pairs } = Trend::of_its_values(slot, runs);
    pairs >= SURE as i64 && 4 * early > 5 * late && early > LARGE_TOTAL * pairs
}

/// Whether it often comes in the first quarter of a game that does end, as no verdict does.
fn comes_early(slot: usize, runs: &[Vec<Said>], slots: &[Slot]) -> bool {
    let has_it = |replies: &[Said]| replies.iter().any(|said| said.values(slot).count() > 0);
    let is_early = |run: &&Vec<Said>| {
        let last = &run[run.len() - 1];
        (last.state == State::Exits || offers_another_game(&slots[last.question].example))
            && has_it(&run[..run.len() / 4])
    };
    3 * runs.iter().filter(is_early).count() > runs.iter().filter(|run| has_it(run)).count()
}

/// As a table of a game's turns does, after a person's last answer.
fn comes_only_last(slot: usize, runs: &[Vec<Said>]) -> bool {
    let mut earlier = runs.iter().flat_map(|run| &run[..run.len() - 1]);
    runs.iter().all(|run| run.len() > MANY) && earlier.all(|said| said.values(slot).count() == 0)
}

/// For each slot, whether it comes as the dice fall. Lots for who starts and a record of the turns
/// come only before a game or after it, and other things are the same in every run, or after every hold.
fn by_chance(slots: &Slots, said: &[Vec<Said>], keys: &Keys) -> Vec<bool> {
    let is_a_choice = Vec::from_iter(slots.all.iter().map(|it| keys.are_asked_in(it)));
    let in_play = BTreeSet::from_iter(said.iter().flat_map(|run| {
        let first_choice = run.windows(2).position(|pair| is_a_choice[pair[0].question]);
        before_the_verdict(&run[first_choice.map_or(0, |at| at + 1)..], slots)
    }));
    let values = |replies: &[Said]| {
        let mut values = vec![Vec::new(); slots.all.len()];
        replies
            .iter()
            .flat_map(|it| it.tokens.iter())
            .for_each(|it| values[it.slot].push(it.value));
        values
    };
    let of_runs = Vec::from_iter(said.iter().map(|run| values(run)));
    let is_a_hold = |pair: &&[Said]| {
        is_a_choice[pair[0].question] && pair[1].answer.as_ref() == Some(&keys.hold)
    };
    let holds = said.iter().flat_map(|run| run[..run.len() - 1].windows(2)).filter(is_a_hold);
    let of_holds = Vec::from_iter(holds.map(|pair| values(&pair[1..])));
    let is_by_chance = |(at, slot): (usize, &Slot)| {
        let is_in_every_run =
            said.len() > MANY && of_runs.iter().all(|it| it[at] == of_runs[0][at]);
        let after_a_hold = of_holds.iter().filter(|it| !it[at].is_empty()).count();
        let follows_every_hold =
            !slot.varies() && after_a_hold >= SURE && 10 * after_a_hold > 9 * of_holds.len();
        in_play.contains(&at) && !follows_every_hold && (!is_in_every_run || slot.tells_a_win)
    };
    slots.all.iter().enumerate().map(is_by_chance).collect()
}

fn before_the_verdict(run: &[Said], slots: &Slots) -> Vec<usize> {
    let mut all = Vec::from_iter(run.iter().flat_map(|said| said.tokens.iter().map(|it| it.slot)));
    let last_reply = all.len() - run[run.len() - 1].tokens.len();
    let is_a_verdict =
        |&at: &usize| slots.all[at].form == Form::Sentence && slots.all[at].tells_a_win;
    let verdict = all[last_reply..].iter().rposition(is_a_verdict).filter(|_| run.len() > 1);
    all.truncate(verdict.map_or(usize::MAX, |at| last_reply + at + 1));
    all
}

/// The numbers that look like dice, with all of the larger ones as counts, with none, and with each as a score.
pub fn seeds(slots: &Slots, dice: &[usize], known: &[Role<Meaning>]) -> Vec<Vec<Role<Meaning>>> {
    let is_large = |slot: &Slot| {
        slot.form == Form::Number && slot.varies() && slot.range.0 >= 0 && slot.range.1 > 7
    };
    let with = |large: &dyn Fn(usize, Role<Meaning>) -> Role<Meaning>| {
        let role = |(at, slot): (usize, &Slot)| match Pig::suggested(slot).unwrap_or(Role::Noise) {
            _ if slot.is_settled => known[at],
            _ if dice.contains(&at) => Role::Tells(Meaning::Die(None)),
            plain if is_large(slot) => large(at, plain),
            verdict @ Role::Tells(Meaning::Verdict) => verdict,
            _ => Role::Noise,
        };
        slots.all.iter().enumerate().map(role).collect::<Vec<_>>()
    };
    let mut seeds = vec![
        with(&|_, _| Role::Tells(Meaning::Count)),
        with(&|_, _| Role::Noise),
        with(&|_, plain| plain),
    ];
    // Where no die shows a 1, some words tell of it. One that starts at 0 may not show it either.
    let never_shows_a_one = dice.iter().all(|&at| slots.all[at].range.0 != 1);
    let sentences = (0..slots.all.len()).filter(|&at| {
        never_shows_a_one && slots.all[at].form == Form::Sentence && !slots.all[at].is_settled
    });
    let (plain, mut others): (Vec<usize>, Vec<usize>) =
        sentences.partition(|&at| sounds_like_a_loss(&slots.all[at].example));
    others.sort_by_key(|&at| !slots.all[at].is_in_play || announces_a_turn(&slots.all[at].example));
    let with_a_loss = |&at: &usize| {
        let mut seed = seeds[0].clone();
        for &at in plain.iter().chain([&at]) {
            seed[at] = Role::Tells(Meaning::Loss(None));
        }
        seed
    };
    let losses = plain.first().into_iter().chain(&others).take(MOST_SLOTS).map(with_a_loss);
    seeds.extend(Vec::from_iter(losses));
    if !plain.is_empty() {
        seeds.swap(0, 3);
    }
    // Other small numbers may repeat the dice, as a list of the turn's rolls does.
    let (called, others): (Vec<usize>, Vec<usize>) =
        dice.iter().partition(|&&at| is_called_a_roll(&slots.all[at]));
    if !called.is_empty() && !others.is_empty() {
        seeds.insert(1, seeds[0].clone());
        others.into_iter().for_each(|at| seeds[1][at] = Role::Noise);
    }
    let large = (0..slots.all.len()).filter(|&at| is_large(&slots.all[at])).take(MOST_SLOTS);
    for one in large {
        // With no die, only the total tells of the rolls.
        let meaning = if dice.is_empty() {
            &[Meaning::Total(None), Meaning::Score(None)][..]
        } else {
            &[Meaning::Score(None)]
        };
        for &meaning in meaning {
            seeds.push(with(&|at, _| if at == one { Role::Tells(meaning) } else { Role::Noise }));
        }
    }
    // A small number that is no die spoils them all.
    for &left_out in dice.iter().take(MOST_SLOTS) {
        seeds.push(seeds[0].clone());
        seeds.last_mut().into_iter().for_each(|roles| roles[left_out] = Role::Noise);
    }
    seeds
}

/// The slots that look like dice. One that only repeats the die before it is settled as noise.
pub fn dice(slots: &mut Slots, said: &[Vec<Said>]) -> Vec<usize> {
    let replies = || said.iter().flatten().map(|said| &said.tokens);
    let mut counts = vec![0; slots.all.len()];
    replies().flat_map(|tokens| tokens.iter()).for_each(|token| counts[token.slot] += 1);
    let likely = Vec::from_iter(slots.all.iter().filter(|slot| is_like_a_die(slot)));
    let is_missing = |face: i64| likely.iter().all(|it| !(it.range.0..=it.range.1).contains(&face));
    let is_a_face = |slot: &Slot| match slot.range {
        (1, 1) if is_called_a_roll(slot) || sounds_like_a_loss(&slot.before) => true,
        (1, 1) => is_missing(1) && slot.form == Form::Number && slot.before.ends_with(" a "),
        (6, 6) if !likely.is_empty() && is_missing(6) => {
            slot.form == Form::Number && !slot.is_settled
        }
        _ => false,
    };
    let is_a_die = |(slot, &count): (&Slot, &usize)| {
        // A number that comes once in every run is a rule.
        let is_no_rule = count != said.len();
        is_like_a_die(slot) || is_no_rule && (other_faces(slot, slots).is_some() || is_a_face(slot))
    };
    let is_a_die = Vec::from_iter(slots.all.iter().zip(&counts).map(is_a_die));
    let mut echoes = vec![0; slots.all.len()];
    for tokens in replies() {
        let dice = Vec::from_iter(tokens.iter().filter(|token| is_a_die[token.slot]));
        let repeats = dice
            .windows(2)
            .filter(|pair| pair[0].slot != pair[1].slot && pair[0].value == pair[1].value);
        repeats.for_each(|pair| echoes[pair[1].slot] += 1);
    }
    let all = (0..slots.all.len()).filter(|&at| is_a_die[at]);
    let (dice, repeats): (Vec<_>, Vec<_>) =
        all.partition(|&at| echoes[at] < counts[at] || counts[at] < MANY);
    for at in repeats {
        // So does the total of turns that never get past one roll.
        slots.all[at].is_settled = !names_a_count(&slots.all[at].before);
    }
    dice
}

/// A count may be the total, and so would hide a score that has become 0.
pub fn with_its_scores(seed: &[Role<Meaning>], slots: &Slots) -> Vec<Role<Meaning>> {
    let role = |(&role, slot): (&Role<Meaning>, &Slot)| match role {
        Role::Tells(Meaning::Count) => Pig::suggested(slot).unwrap_or(role),
        // One that is forgotten stays as small as a die.
        Role::Noise if !slot.is_settled && is_plainly_a_total(&slot.before, &slot.after) => {
            Role::Tells(Meaning::Total(None))
        }
        _ => role,
    };
    seed.iter().zip(&slots.all).map(role).collect()
}

pub fn is_called_a_roll(slot: &Slot) -> bool {
    is_plainly_a_roll(&slot.before) && !is_hedged(&slot.example) && !counts_times(&slot.after)
}

fn is_like_a_die(slot: &Slot) -> bool {
    let (least, most) = slot.range;
    let is_in_range = (4..=7).contains(&most) || is_called_a_roll(slot) && most <= LARGEST_DIE;
    slot.form.has_a_value()
        && slot.varies()
        && least >= 0
        && is_in_range
        && !slot.is_settled
        && !slot.counts_up()
        && !counts_times(&slot.after)
}

/// One face, such as the 1, may be followed by other words than the rest are, and so have a slot of its own.
pub fn other_faces(one: &Slot, slots: &Slots) -> Option<usize> {
    let start =
        |it: &Slot| (it.form, line::stems(&it.example).into_iter().next(), line::shape(&it.before));
    let starts_alike = |other: &Slot| {
        one.form == Form::Number && is_like_a_die(other) && start(other) == start(one)
    };
    let is_a_face = one.range.0 == one.range.1 && (1..=6).contains(&one.range.0);
    slots.all.iter().position(|other| is_a_face && starts_alike(other))
}

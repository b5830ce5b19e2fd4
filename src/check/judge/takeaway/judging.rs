//! From transcripts to a case, by way of the best fits.

use std::collections::{BTreeSet, HashMap};

use super::endings::{self, Ending};
use super::exercise::{Exercise, Rules};
use super::fitting::{self, Fits};
use super::game::Sticks;
use super::games::Games;
use super::lapse::{Account, Lapse, Referee};
use super::limit::{Limit, NO_LIMIT};
use super::meaning::Meaning;
use super::moment::{Event, Shown};
use super::rematch;
use super::rules::{self, only};
use super::start;
use super::story::{Act, Deed, Story};
use super::strategy::{self, Take};
use crate::check::checklist::Check;
use crate::check::dialogue::Transcript;
use crate::check::findings::{Kind, typed};
use crate::check::judge::charges::{Case, Charge};
use crate::check::judge::first;
use crate::check::read::fit::{Fit, Reader, Rest, Role};
use crate::check::read::vocabulary::winner::Names;
use crate::games::rules::Player;
use crate::text::counted;

const NOT_FOLLOWED: &str = "The last reply could not be followed. Print the computer's move and the new pile, in the same words each round.";
const ALONE: &str = "No computer was seen to move, and nothing tells two people apart. Print the computer's move, or whose turn it is.";
const MISCOUNTS: &str = "It miscounts the pile, so nothing that rests on the count was judged.";

pub struct Judgement {
    pub case: Case,
    /// What there is to go on with, for more games.
    pub reader: Reader<Sticks>,
    pub limits: Vec<Limit>,
}

pub fn judge(runs: &[Transcript], exercise: &Exercise) -> Judgement {
    let fits = fitting::fit(runs, exercise);
    let mut cases = fits
        .best
        .iter()
        .map(|fit| Hearing::new(&fits, fit, exercise))
        .map(|hearing| (hearing.case(), hearing.limits));
    let (case, limits) = cases.next().expect("there is a best fit");
    let case = cases.fold(case, |case, (rival, _)| case.shared_with(&rival));
    let hypothesis = fits.best[0].hypothesis.clone();
    Judgement { case, limits, reader: Reader { slots: fits.slots, hypothesis } }
}

/// All that one fit says.
struct Hearing<'a> {
    fits: &'a Fits<'a>,
    fit: &'a Fit<Sticks>,
    exercise: &'a Exercise,
    stories: Vec<Story<'a>>,
    /// Those that fit equally well.
    limits: Vec<Limit>,
    verdicts: BTreeSet<&'a str>,
}

impl<'a> Hearing<'a> {
    fn new(fits: &'a Fits, fit: &'a Fit<Sticks>, exercise: &'a Exercise) -> Self {
        let mut stories = fits.stories(fit);
        // In 23 and 21 the person starts, so where lots are drawn only those games count.
        if exercise.is_classic() && stories.iter().any(|story| story.first == Player::One) {
            stories.retain(|story| story.first == Player::One || story.is_a_rematch);
        }
        let is_odd = |act: &Act| {
            matches!(act.deed, Deed::Does(Event::Refuses(_))) || act.amount() > Some(act.pile)
        };
        let plain = stories.iter().filter(|story| !story.acts.iter().any(is_odd));
        let verdicts = plain.flat_map(|story| story.closing.iter().copied()).collect();
        Self { fits, fit, exercise, limits: rules::limits(&stories, exercise), stories, verdicts }
    }

    fn referee<'b>(&'b self, story: &'b Story, limit: Limit) -> Referee<'b> {
        Referee {
            story,
            limit,
            exercise: self.exercise,
            is_for_two: self.fit.hypothesis.game.is_for_two,
            verdicts: &self.verdicts,
        }
    }

    /// How a game went, unless a fault in it depends on a limit or a pile that is not known.
    fn account(&self, story: &Story, from: usize) -> Result<Account, usize> {
        let account = self.referee(story, self.limits[0]).account(from);
        let others =
            self.limits[1..].iter().map(|&limit| self.referee(story, limit).account(from).lapse);
        let disputed = others
            .filter(|&lapse| lapse != account.lapse)
            .filter_map(|lapse| lapse.or(account.lapse));
        let is_unsure = |&(lapse, index): &(Lapse, usize)| {
            let rests_on_a_guess =
                account.probes.is_empty() || story.acts[..index].iter().any(|act| act.is_hidden());
            !story.acts[index].is_sure && lapse != Lapse::Breaks && rests_on_a_guess
        };
        match disputed.chain(account.lapse.filter(is_unsure)).next() {
            Some((_, index)) => Err(story.acts[index].at),
            None => Ok(account),
        }
    }

    fn case(&self) -> Case {
        let mut case = Case {
            readings: self.readings(),
            has_seen_chance: self.has_seen_chance(),
            ..Case::default()
        };
        let is_for_two = self.fit.hypothesis.game.is_for_two;
        let games = Games::new(&self.stories, |story, from| self.account(story, from).ok());
        let names =
            Names::of(is_for_two, games.all.iter().flat_map(|story| story.mentions.clone()));
        let (endings, takes) = (games.endings(&names), games.takes());
        let own = self.own_rules(&games, &endings, &takes);
        let given = Rules {
            first: self.exercise.rules.first.filter(|_| !is_for_two),
            ..self.exercise.rules
        };

        let its_own_exercise = Some(rules::command(own, is_for_two));
        if !self.exercise.allows(is_for_two) {
            let who = if is_for_two { "for two people" } else { "against the computer" };
            let doubt = Some(self.fits.runs[0].finding(format!("It seems to be a game {who}.")));
            return Case { doubt, its_own_exercise, ..Case::default() };
        }
        if let Some(doubt) = start::off_by_a_move(&games.all, given.start) {
            return Case { doubt: Some(doubt), ..Case::default() };
        }
        let difference = rules::differences(&games.all, own, self.limits[0], given);
        if let Some(charge) = difference.filter(|_| !games.miscount()) {
            return Case { charges: vec![charge], its_own_exercise, ..case };
        }
        if (Rules { first: given.first, ..own }) != given
            || own.first != Some(given.first.unwrap_or(Player::One))
        {
            case.readings.insert(0, rules::described(&games.all, own, &self.limits, is_for_two));
        }

        if self.exercise.is_classic() && own.first == Some(Player::Two) {
            let opening = (games.all[0].run, games.all[0].transcript.way_in);
            let charge = Charge::new(Kind::Rules, opening, first::is_not(Player::One));
            case.charges.push(Charge { is_a_warning: true, ..charge });
        }
        self.judge_the_moves(&games, &mut case);
        endings::judge(&endings, (self.limits[0], own.last), &names, &mut case);
        let is_faultless = case.charges.iter().all(|charge| charge.is_a_warning);
        if is_for_two && is_faultless && !self.tells_turns() && endings::are_all_alike(&endings) {
            case.doubt = Some(self.fits.runs[0].finding(ALONE));
        }
        if games.miscount() {
            case.notes.push(MISCOUNTS.to_owned());
        } else {
            strategy::judge(&takes, own, self.exercise, &mut case);
            rematch::judge(&self.stories, |story| self.is_fresh(story, &games.usual), &mut case);
            if !endings.is_empty() && own.or(given) == own && !case.has(Kind::WrongWinner) {
                case.held(Check::Rules);
            }
        }
        let knows_the_pile = games.all.iter().any(|story| story.start.is_some());
        self.say_what_is_open(
            &games.all,
            knows_the_pile && games.have_rounds() && !endings.is_empty(),
            &mut case,
        );
        start::weighed(case, &games.all, self.exercise.rules.start)
    }

    fn own_rules(&self, games: &Games, endings: &[Ending], takes: &[Take]) -> Rules {
        let limit = only(self.limits.iter().copied()).filter(|limit| limit.amounts().is_some());
        let played_for = strategy::played_for(takes, limit.and_then(Limit::fixed).unwrap_or(0));
        let opening = self.fits.runs[0].printed(self.fits.runs[0].way_in);
        let first = only(games.all.iter().map(|story| story.first));
        Rules {
            start: only(games.all.iter().filter_map(|story| story.start)),
            limit,
            last: endings::rule(endings, played_for, &opening, self.exercise),
            first: first.filter(|_| !self.fit.hypothesis.game.is_for_two),
        }
    }

    fn tells_turns(&self) -> bool {
        self.fit.hypothesis.roles.iter().copied().any(fitting::is_a_turn)
    }

    fn judge_the_moves(&self, games: &Games, case: &mut Case) {
        let is_for_two = self.fit.hypothesis.game.is_for_two;
        let (have_rounds, tells_turns) = (games.have_rounds(), self.tells_turns());
        let is_shown = |line: &&Check| match line {
            Check::LegalPicks => have_rounds && !games.miscount(),
            Check::Count => have_rounds,
            Check::TurnOrder => tells_turns || !is_for_two,
            _ => true,
        };
        // Of the limits that fit, only the widest is surely no less than its own.
        let widest = self.limits[self.limits.len() - 1];
        for (story, account) in &games.followed {
            case.charges.extend(games.charge(&self.referee(story, widest), account));
            account.held.iter().filter(is_shown).for_each(|&line| case.held(line));
            if !is_for_two && matches!(account.lapse, Some((Lapse::Passes, _))) {
                case.unsure(Check::TurnOrder);
            }
        }
    }

    fn is_fresh(&self, story: &Story, usual: &[Lapse]) -> bool {
        let lapse = self.account(story, 0).ok().and_then(|account| account.lapse);
        // A smaller pile can pass for a first move that the computer did not tell.
        let starts_untold = |story: &Story| {
            let first = story.acts.iter().find(|act| act.amount().is_some() || act.is_a_count());
            first.is_some_and(|act| {
                matches!(act.deed, Deed::Does(Event::Takes(_, Shown::ByThePile)))
            })
        };
        let tells_its_moves = self.fit.hypothesis.roles.contains(&Role::Tells(Meaning::Take));
        lapse.is_none_or(|(lapse, _)| usual.contains(&lapse))
            && story.acts.iter().any(|act| act.amount().is_some())
            && !(tells_its_moves
                && starts_untold(story)
                && self.fit.hypothesis.game.start.is_some())
    }

    fn say_what_is_open(&self, stories: &[&Story], has_ended: bool, case: &mut Case) {
        let lost = Vec::from_iter(
            stories
                .iter()
                .filter_map(|story| Some((self.account(story, 0).err()?, story.transcript))),
        );
        if self.limits.len() > 1 || self.limits == [NO_LIMIT] {
            case.unsure(Check::Range);
            case.notes.push(
                "Its limit could not be told from its games. --take enforces one.".to_owned(),
            );
        }
        let shortest = lost.iter().min_by_key(|(at, _)| *at);
        let (at, run) = shortest.copied().unwrap_or((self.fits.runs[0].end(), &self.fits.runs[0]));
        if 5 * lost.len() > stories.len()
            || !has_ended && case.charges.iter().all(|charge| charge.is_a_warning)
        {
            case.doubt = Some(run.finding_at(at, NOT_FOLLOWED));
        } else if !lost.is_empty() {
            let (lost, all) = (counted(lost.len() as u64, "game"), stories.len());
            let example = match &run.answers(at)[..] {
                [] => String::new(),
                answers => format!(", as after the answers {}", typed(answers)),
            };
            case.notes.push(format!("{lost} of {all} could not be followed to the end{example}."));
        }
        let is_unseen = |acts: &[Act]| {
            acts[0].is_hidden() && !acts[0].is_sure && acts[1].deed == Deed::Rests(Rest::Asks)
        };
        let is_unread = |story: &Story| {
            let is_its_turn = |end: &Act| end.mover == Player::Two && end.pile > 1;
            story.end().is_some_and(is_its_turn)
                && story.closing.iter().any(|it| it.contains(char::is_numeric))
        };
        let is_for_two = self.fit.hypothesis.game.is_for_two;
        if !is_for_two
            && stories.iter().any(|story| story.acts.windows(2).any(is_unseen) || is_unread(story))
        {
            case.unsure(Check::ComputerMoves);
            case.notes.push("Some of the computer's moves are told in words of their own, so they could not be checked.".to_owned());
        }
        if !stories.iter().flat_map(|story| &story.acts).any(|act| act.deed == Deed::Counts) {
            case.notes
                .push("It does not show the pile, so that was followed from the moves.".to_owned());
        }
    }

    fn readings(&self) -> Vec<String> {
        let example = |(what, meaning)| {
            self.fits.slots.example(&self.fit.hypothesis.roles, what, |it| it == meaning)
        };
        [("The pile", Meaning::Pile), ("The computer's move", Meaning::Take)]
            .into_iter()
            .filter_map(example)
            .collect()
    }

    fn has_seen_chance(&self) -> bool {
        let mut replies = HashMap::new();
        let differs = |story: &Story| {
            story.acts.iter().enumerate().any(|(index, act)| match act.deed {
                Deed::Does(Event::Takes(take, _)) if act.is_sure => {
                    *replies.entry((act.pile, story.moves(index).last().copied())).or_insert(take)
                        != take
                }
                _ => false,
            })
        };
        let firsts = || self.stories.iter().filter(|story| !story.is_a_rematch);
        firsts().any(differs) || only(firsts().map(|story| (story.start, story.first))).is_none()
    }
}

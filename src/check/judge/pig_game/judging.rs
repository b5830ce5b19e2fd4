//! From transcripts of Pig to a case, by way of the best fit.

use super::exercise::Exercise;
use super::fitting::Fits;
use super::goal::Stated;
use super::lapse::{Account, Lapse, Referee};
use super::meaning::Meaning;
use super::moment::{Event, Seats, Shown, Slip, Stage};
use super::overrun;
use super::seeds::MANY;
use super::story::{self, Act, Deed, Story};
use super::strategy;
use crate::check::checklist::Check;
use crate::check::dialogue::Transcript;
use crate::check::findings::Kind;
use crate::check::judge::charges::{Case, Charge};
use crate::games::rules::Player;
use crate::games::rules::pig::Choice;
use crate::text::capitalised;

const NOT_FOLLOWED: &str = "No game could be followed to its end. Print each roll, the turn total and the scores, in the same words each time.";
const ASTRAY: &str = "Its scores or turns go wrong, so nothing that rests on them was judged.";
const NEVER_ENDS: &str = " No game ended, and no number that it shows adds the turns up. Is each hold added to the score?";
const UNSHOWN_SCORE: &str = "By its dice, a game should have ended elsewhere, but no score bears that out. Print each side's score after its turn.";

/// All that the fit says.
pub struct Hearing<'a, 'b> {
    pub fits: &'a Fits<'b>,
    pub runs: &'a [Transcript],
    pub exercise: &'a Exercise,
    pub stories: Vec<Story<'a>>,
    pub stated: Stated,
    pub referee: Referee,
}

impl<'a, 'b> Hearing<'a, 'b> {
    pub fn new(fits: &'a Fits<'b>, runs: &'a [Transcript], exercise: &'a Exercise) -> Self {
        let (mut stories, seats) = (story::tell(fits, runs), fits.best.hypothesis.game.seats);
        stories.iter_mut().for_each(|story| story.swap = story.naming.swapped_score(seats));
        let referee = Referee { seats, goal: 0, skips: skips(&stories), sums_up: false };
        let stated = Stated::of(&stories[0]);
        let mut hearing = Self { fits, runs, exercise, stories, stated, referee };
        hearing.referee.sums_up =
            referee.seats == Seats::AgainstTheComputer && !hearing.shows_the_rolls_of(Player::Two);
        hearing.referee.goal = hearing.goal();
        hearing
    }

    /// Whether no game goes wrong, and most that were played out end where their dice say.
    pub fn adds_up(&self) -> bool {
        let accounts = Vec::from_iter(self.stories.iter().map(|it| self.referee.account(it)));
        // Play that goes on without a word can always be taken for another game.
        let games = self.stories.iter().zip(&accounts);
        let games =
            games.map(|(story, it)| (it.winner.is_some(), story.best_at_the_end().is_some()));
        let borne_out = games.clone().filter(|&(is_won, has_ended)| is_won && has_ended).count();
        let belied = games.filter(|(is_won, has_ended)| is_won != has_ended).count();
        accounts.iter().all(|it| it.lapse.is_none())
            && (borne_out > belied || self.referee.seats == Seats::OneTurn)
    }

    pub fn case(&self) -> Case {
        if let Some(message) = self.reason_not_to_judge() {
            return Case { doubt: Some(self.runs[0].finding_at(0, message)), ..Case::default() };
        }
        let accounts =
            Vec::from_iter(self.stories.iter().map(|story| (story, self.referee.account(story))));
        let is_astray = count(&accounts, Kind::TurnOrder) + count(&accounts, Kind::WrongCount) > 0;
        let is_won =
            |(_, account): &(&Story, Account)| account.winner.is_some() && account.lapse.is_none();
        let has_an_end = self.referee.seats == Seats::OneTurn || accounts.iter().any(is_won);
        let goal = Some(self.referee.goal).filter(|_| has_an_end);
        let readings = self.readings(goal.filter(|_| !is_astray));
        let mut case = Case { has_seen_chance: true, readings, ..Case::default() };

        let firsts = Vec::from_iter(self.stories.iter().filter_map(Story::first));
        let own = self.exercise.as_played(self.referee.seats, goal, &firsts);
        if let Some(message) = self.exercise.differences(&own).filter(|_| !is_astray) {
            let charges = vec![Charge::new(Kind::Rules, (0, 0), message)];
            return Case { charges, its_own_exercise: Some(own.with_its_flags()), ..case };
        }

        self.judge_the_lapses(&accounts, is_astray, &mut case);
        self.judge_the_dice(is_astray, &mut case);
        if is_astray {
            if self.is_sure_of_the_goal() {
                case.charges.extend(overrun::charges(self.fits, self.runs, self.referee.goal));
            }
            case.notes.push(ASTRAY.to_owned());
            return case;
        }
        let sound = accounts.iter().map(|(story, account)| {
            (*story, account.lapse.as_ref().map_or(story.acts.len(), |it| it.index))
        });
        strategy::judge(self.referee, &Vec::from_iter(sound), self.exercise, &mut case);
        // A hold that nothing shows was placed by the rule, which it does not keep.
        if !case.has(Kind::Strategy) {
            self.judge_the_winners(&accounts, &mut case);
        }
        if has_an_end {
            case.held(Check::Rules);
        }
        // What was said of its endings rests on the reading that is in doubt.
        if case.doubt.is_some() {
            case.charges.retain(|it| !(it.kind == Kind::WrongWinner && it.is_a_warning));
        }
        // With nothing but dice, games that end at the goal that it states bear the dice out.
        let is_borne_out = || {
            self.fits.unread().next().is_none()
                && self.is_sure_of_the_goal()
                && !self.referee.sums_up
                && self.adds_up()
        };
        let is_followed = has_an_end && (self.fits.shows_a_count() || is_borne_out());
        if case.charges.iter().all(|charge| charge.is_a_warning) && !is_followed {
            case.doubt.get_or_insert_with(|| self.runs[0].finding(NOT_FOLLOWED));
        }
        case
    }

    fn judge_the_lapses(&self, accounts: &[(&Story, Account)], is_astray: bool, case: &mut Case) {
        // A miscount can be told as a turn out of order, and the reverse, so only the commoner is believed.
        // Once a slip accounts for every number, a rarer kind that recurs is a fault of its own.
        let rarer =
            std::cmp::min_by_key(Kind::TurnOrder, Kind::WrongCount, |&it| count(accounts, it));
        let doubted =
            Some(rarer).filter(|&it| count(accounts, it) < MANY || !self.fits.is_explained());
        if let Some(doubted) = doubted.filter(|&it| count(accounts, it) > 0) {
            case.unsure(doubted.check());
        }
        let hides_a_score = self.hides_a_score();
        // No misreading of the dice accounts for play that far past the goal.
        let runs_on = |story: &Story| {
            story.transcript.last().waits()
                && story.acts.last().is_some_and(|it| it.after.is_won(3 * self.referee.goal / 2))
        };
        let never_ends = !self.referee.sums_up && self.stories.iter().all(runs_on);
        for (story, account) in accounts {
            let charge = |it: &Lapse| {
                self.referee.charge(story, it.index, it.kind, capitalised(&it.message))
            };
            account.held.iter().for_each(|&line| case.held(line));
            case.charges.extend(account.breakdown.as_ref().map(charge));
            let Some(lapse) = account.lapse.as_ref().filter(|it| Some(it.kind) != doubted) else {
                continue;
            };
            // No way of sharing out too few pips can reach the goal, unless a computer plays unseen.
            let may_reach_it = story.pips() + 6 >= self.referee.goal || self.may_hide_a_computer();
            let needs_the_score = hides_a_score && may_reach_it;
            match lapse.kind {
                Kind::WrongWinner if is_astray => {}
                // A roll that no die has is sometimes read as a miscount.
                Kind::WrongCount
                    if count(accounts, Kind::Dice) > count(accounts, Kind::WrongCount) =>
                {
                    case.unsure(Check::Count)
                }
                Kind::Dice if !self.shows_the_rolls_of(story.acts[lapse.index].before.mover) => {}
                Kind::WrongWinner if needs_the_score && never_ends => {
                    let charge = charge(lapse);
                    case.charges.push(Charge { message: charge.message + NEVER_ENDS, ..charge });
                }
                Kind::WrongWinner if needs_the_score => {
                    let at = story.acts[lapse.index].at;
                    case.doubt
                        .get_or_insert_with(|| story.transcript.finding_at(at, UNSHOWN_SCORE));
                    case.unsure(Check::Winner);
                }
                _ => case.charges.push(charge(lapse)),
            }
        }
    }

    /// Whether most games have a score that was only worked out, or a computer that may have one.
    fn hides_a_score(&self) -> bool {
        let hides_one = |story: &&Story| {
            story.hides_a_score()
                || self.referee.sums_up && !story.bears_out_the_score_of(Player::Two)
        };
        2 * self.stories.iter().filter(hides_one).count() > self.stories.len()
    }

    /// With none of its dice shown, nothing that was understood need tell of its turns.
    fn may_hide_a_computer(&self) -> bool {
        let is_shown = |act: &Act| matches!(act.deed, Deed::Does(Event::Rolls(_, Shown::ByTheDie)));
        let is_unclear = !self.stories.iter().flat_map(|story| &story.acts).any(is_shown)
            || self.fits.unread().any(|slot| slot.range.1 > 6);
        self.referee.sums_up || !self.fits.shows_a_score() && is_unclear
    }

    /// Whether a person was seen to make each choice, if there is one.
    pub fn has_seen_both_choices(&self) -> bool {
        let seats = self.referee.seats;
        let is_seen = |choice| {
            self.stories.iter().flat_map(|it| it.obedience(seats)).any(|it| it == (choice, true))
        };
        !seats.is_a_person(Player::One) || is_seen(Choice::Roll) && is_seen(Choice::Hold)
    }

    fn reason_not_to_judge(&self) -> Option<String> {
        let game = self.fits.best.hypothesis.game;
        let choices =
            Vec::from_iter(self.stories.iter().flat_map(|story| story.obedience(game.seats)));
        let count = |choice| choices.iter().filter(|&&it| it == choice).count();
        let ignored = [Choice::Roll, Choice::Hold]
            .into_iter()
            .find(|&it| count((it, false)) > count((it, true)));
        match ignored {
            _ if game.slip == Some(Slip::SixLosesTheTurn) => Some("It seems to be a game in which a 6 loses the turn, and only Pig with a 1 can be checked.".to_owned()),
            Some(choice) => Some(format!("{} It would not {choice}. If another answer does that, name it in the question.", game.keys.in_words())),
            None => None,
        }
    }

    /// Leaves out the games whose turns or counts go wrong.
    pub fn without_the_odd_games(mut self) -> Self {
        let is_odd = |it: Lapse| matches!(it.kind, Kind::TurnOrder | Kind::WrongCount);
        self.stories.retain(|story| !self.referee.account(story).lapse.is_some_and(is_odd));
        self
    }

    fn readings(&self, goal: Option<i64>) -> Vec<String> {
        let seats = self.referee.seats;
        let to = goal.map(|goal| format!(" to {goal},")).unwrap_or_default();
        let against =
            if seats == Seats::TwoPeople { "for two people" } else { "against the computer" };
        let game = [
            format!("It was played as a game{to} {against}."),
            self.fits.best.hypothesis.game.keys.in_words(),
        ];
        let example = |(what, meaning): (_, Meaning)| {
            self.fits
                .slots
                .example(&self.fits.best.hypothesis.roles, what, |it| it.of_either() == meaning)
        };
        let numbers = [
            ("The die", Meaning::Die(None)),
            ("The turn total", Meaning::Total(None)),
            ("A score", Meaning::Score(None)),
        ];
        game.into_iter()
            .filter(|_| seats.is_a_person(Player::One))
            .chain(numbers.into_iter().filter_map(example))
            .collect()
    }
}

/// How many games first go wrong in this way.
fn count(accounts: &[(&Story, Account)], kind: Kind) -> usize {
    accounts.iter().filter_map(|(_, it)| it.lapse.as_ref()).filter(|it| it.kind == kind).count()
}

/// A computer may hold before it has rolled, but not whenever the turn before it ended in one way.
fn skips(stories: &[Story]) -> [bool; 2] {
    [Stage::Lost, Stage::Banked].map(|after| {
        let openings = stories.iter().flat_map(|story| story.second_sides_openings(after));
        let (empty, played): (Vec<_>, Vec<_>) =
            openings.partition(|&it| it == Deed::Does(Event::Holds));
        empty.len() > 10 * (played.len() + 1)
    })
}

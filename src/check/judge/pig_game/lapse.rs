//! Following one game of Pig to its first departure from the rules.

use super::meaning::Meaning;
use super::moment::{Event, Moment, Seats, Shown, Stage};
use super::story::{Act, Deed, Story};
use crate::check::checklist::Check;
use crate::check::dialogue::State;
use crate::check::findings::{Kind, Problem};
use crate::check::judge::charges::Charge;
use crate::check::judge::way_in::chokes_on_the_answer;
use crate::check::read::fit::Rest;
use crate::check::read::vocabulary::winner::tells_a_win;
use crate::check::replay::Replay;
use crate::games::rules::Player;
use crate::games::rules::pig::Choice;

/// A computer hardly ever gains more.
const LARGEST_TURN: i64 = 40;

pub struct Lapse {
    pub kind: Kind,
    /// The act that it is in.
    pub index: usize,
    pub message: String,
}

/// How a game went.
#[derive(Default)]
pub struct Account {
    pub held: Vec<Check>,
    pub lapse: Option<Lapse>,
    pub breakdown: Option<Lapse>,
    /// With the act in which the goal was reached.
    pub winner: Option<(Player, usize)>,
    /// The act in which the other side began a last turn, to finish the round.
    pub last_turn: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Referee {
    pub seats: Seats,
    pub goal: i64,
    /// Whether the computer never gets to roll after a person's 1, and after a hold.
    pub skips: [bool; 2],
    /// Whether the computer only sums up its turns.
    pub sums_up: bool,
}

impl Referee {
    pub fn name(self, side: Player) -> &'static str {
        match (self.seats, side) {
            (Seats::OneTurn | Seats::Alone, _) => "the player",
            (Seats::AgainstTheComputer, Player::One) => "the person",
            (Seats::AgainstTheComputer, Player::Two) => "the computer",
            (_, Player::One) => "the first player",
            (_, Player::Two) => "the second player",
        }
    }

    pub fn charge(self, story: &Story, index: usize, kind: Kind, message: String) -> Charge {
        // What a 1 has done to a score is seen when that is next shown.
        let is_shown = |act: &&Act| {
            !matches!(act.deed, Deed::Does(_) | Deed::Rests(_) | Deed::Counts(Meaning::Total(_)))
        };
        let shown = story.acts[index..].iter().find(is_shown).filter(|_| kind == Kind::WrongCount);
        let Act { at, line, .. } = *shown.unwrap_or(&story.acts[index]);
        let replay = Replay::Pig(story.replay(
            index,
            story.transcript.screen(at, line),
            self.seats,
            self.goal,
        ));
        let Act { deed, before, .. } = story.acts[index];
        let is_early = !before.is_won(self.goal) && before.reach() < self.goal;
        Charge {
            replay: Some(replay),
            up_to: line,
            cuts_the_game_short: deed == Deed::Does(Event::Ends) && is_early,
            ..Charge::new(kind, (story.run, at), message)
        }
    }

    pub fn account(self, story: &Story) -> Account {
        let account = self.up_to_a_lapse(story);
        Account { breakdown: breakdown(story, account.winner.is_some()), ..account }
    }

    fn up_to_a_lapse(self, story: &Story) -> Account {
        let mut account = Account::default();
        for (index, act) in story.acts.iter().enumerate() {
            if self.may_have_been_asked(&story.acts[index..]) {
                break;
            }
            let lapse = match (account.winner, act.deed) {
                _ if story.swap.is_some_and(|(at, _)| at == index) => {
                    story.swap.map(|(_, side)| (Kind::WrongCount, self.given_away(side, act)))
                }
                // It may be a menu, which happens to take the same keys.
                (Some(_), Deed::Rests(Rest::Asks)) if !story.is_the_choice(act) => break,
                (Some((winner, _)), Deed::Does(Event::Rolls(..)) | Deed::Rests(Rest::Asks))
                    if self.seats != Seats::OneTurn =>
                {
                    // A round that ends in a draw may be followed by another.
                    let is_a_move = |it: &&Act| {
                        matches!(it.deed, Deed::Does(Event::Rolls(..)) | Deed::Rests(Rest::Asks))
                    };
                    let next = story.acts[index..]
                        .iter()
                        .skip_while(|it| it.deed != Deed::Does(Event::TurnBegins))
                        .find(is_a_move);
                    let is_called =
                        story.acts[..index].iter().any(|it| it.deed == Deed::Does(Event::Ends));
                    let has_a_last_word = story.closing.iter().any(|it| tells_a_win(it));
                    if story.first() == Some(winner)
                        && (has_a_last_word || !is_called)
                        && act.before.mover != winner
                        && next.is_none_or(|it| it.before.score() == it.before.other_score())
                    {
                        return Account { last_turn: Some(index), ..account };
                    }
                    Some((Kind::WrongWinner, self.goes_on(winner, act)))
                }
                (Some(_), Deed::Does(_)) => None,
                (None, Deed::Does(Event::Ends))
                    if self.may_have_won_unseen(&story.acts[..index], act) =>
                {
                    None
                }
                _ => self.lapse(&story.acts[..index], act),
            };
            if let Some((kind, message)) = lapse {
                return Account { lapse: Some(Lapse { kind, index, message }), ..account };
            }
            match act.deed {
                Deed::Counts(_) if act.after.stake() > 0 => account.held.push(Check::Count),
                Deed::Does(Event::TurnBegins)
                    if act.before.stage != Stage::Opening && account.winner.is_none() =>
                {
                    account.held.extend([Check::TurnOrder, Check::Runs]);
                }
                Deed::Does(Event::Ends) if self.seats == Seats::OneTurn => {
                    account.held.extend([Check::TurnOrder, Check::Runs])
                }
                Deed::Does(Event::Holds | Event::IsStopped | Event::Ends)
                    if act.before.reach() >= self.goal =>
                {
                    account.winner = account.winner.or(Some((act.after.mover, index)));
                }
                _ => {}
            }
        }
        account
    }

    /// A question in the middle of a person's turn that was taken for a pause may have been the choice, in other words.
    fn may_have_been_asked(self, acts: &[Act]) -> bool {
        let Act { deed, before, .. } = acts[0];
        let is_a_move = |act: &&Act| matches!(act.deed, Deed::Does(_) | Deed::Rests(Rest::Asks));
        deed == Deed::Rests(Rest::Pauses)
            && before.would_roll_unasked(self.seats)
            && before.stage == Stage::Rolling
            && before.stake() < self.goal
            && acts.iter().find(is_a_move).is_some_and(|act| act.deed != Deed::Rests(Rest::Asks))
    }

    /// The computer's winning turn may be told by the verdict alone.
    fn may_have_won_unseen(self, earlier: &[Act], end: &Act) -> bool {
        let is_shown = |act: &&Act| {
            matches!(act.deed, Deed::Does(Event::Rolls(2.., _) | Event::Rolls(_, Shown::ByTheDie)))
        };
        let last_roll =
            earlier.iter().rfind(|act| is_shown(act) || act.deed == Deed::Rests(Rest::Asks));
        self.sums_up
            && last_roll.is_some_and(|act| act.before.mover == Player::One)
            && end.before.scores[Player::Two as usize] + LARGEST_TURN >= self.goal
    }

    fn given_away(self, side: Player, act: &Act) -> String {
        let (name, other) = (self.name(side), self.name(side.other()));
        let score = act.after.scores[side as usize];
        format!("{name} had banked {score}. It shows that as the score of {other}.")
    }

    pub fn goes_on(self, winner: Player, act: &Act) -> String {
        let (name, score) = (self.name(winner), act.before.scores[winner as usize]);
        format!("The game went on after {name} had banked {score}. It should end at {}.", self.goal)
    }

    fn lapse(
        self,
        earlier: &[Act],
        &Act { deed, before, after, .. }: &Act,
    ) -> Option<(Kind, String)> {
        let (name, total) = (self.name(before.mover), before.total);
        let cause = |moment: Moment| if moment.stage == Stage::Lost { "a 1" } else { "a hold" };
        let is_a_person = self.seats.is_a_person(before.mover);
        let out_of_turn = match deed {
            Deed::Does(Event::Rolls(die, Shown::ByTheDie)) if !(1..=6).contains(&die) => {
                return Some((Kind::Dice, format!("It rolled a {die}. A die gives 1 to 6.")));
            }
            Deed::Does(Event::Rolls(die, _))
                if after.stage == Stage::Rolling && after.total != total + die =>
            {
                let message = format!(
                    "The dice of this turn add up to {}, and it counts only the last. Set the turn total to 0 once, before the loop.",
                    total + die
                );
                return Some((Kind::WrongCount, message));
            }
            Deed::Does(Event::Rolls(..)) if after.scores != before.scores => {
                let truth = Moment { scores: before.scores, ..after };
                return Some((
                    Kind::WrongCount,
                    self.miscount(earlier, truth, Meaning::Score(None), after.score()),
                ));
            }
            Deed::Does(Event::Holds) if after.other_score() != before.other_score() => {
                let message = format!(
                    "A turn total of {total} was held, and went to the same score as the other side's holds. Each side needs its own."
                );
                return Some((Kind::WrongCount, message));
            }
            Deed::Does(Event::Holds) if after.score() != before.stake() => {
                let truth = before.banked(Event::Holds);
                return Some((
                    Kind::WrongCount,
                    self.miscount(earlier, truth, Meaning::Score(None), after.score()),
                ));
            }
            Deed::Does(Event::TurnBegins) if after.total > 0 => {
                let message = format!(
                    "After {}, the next turn went on from the last one's total of {total}. Set the turn total to 0 when a turn starts.",
                    cause(before)
                );
                return Some((Kind::WrongCount, message));
            }
            Deed::Miscounts(meaning, shown) => {
                return Some((Kind::WrongCount, self.miscount(earlier, before, meaning, shown)));
            }
            Deed::Does(Event::Ends)
                if self.seats != Seats::OneTurn && self.reach(earlier, before) < self.goal =>
            {
                let best = before.stake().max(before.other_score());
                return Some((
                    Kind::WrongWinner,
                    format!(
                        "The game ended when the best score was {best}. It should go on until one is {}.",
                        self.goal
                    ),
                ));
            }
            Deed::Does(Event::TurnBeginsAgain) => {
                format!("After {}, {name} played on. That should end the turn.", cause(before))
            }
            Deed::Does(Event::Rolls(..)) if before.would_roll_unasked(self.seats) => {
                format!("With a turn total of {total}, it rolled for {name} unasked.")
            }
            Deed::Does(Event::IsStopped) if after.score() < self.goal => {
                format!(
                    "With a turn total of {total}, it ended the turn of {name}, who had neither held nor rolled a 1."
                )
            }
            Deed::Does(Event::Ignores(choice)) if total > 0 || choice == Choice::Roll => {
                format!("With a turn total of {total}, it was told to {choice}, and did not.")
            }
            Deed::Does(Event::Holds) if !is_a_person && total == 0 => {
                let last =
                    earlier.iter().rfind(|act| act.deed == Deed::Does(Event::TurnBegins))?.before;
                self.skips[usize::from(last.stage == Stage::Banked)].then_some(())?;
                format!("After {}, {name} did not get its turn.", cause(last))
            }
            _ => return None,
        };
        Some((Kind::TurnOrder, out_of_turn))
    }

    /// A computer's winning roll may go unshown too, unless a count has followed its last die.
    fn reach(self, earlier: &[Act], end: Moment) -> i64 {
        let is_unseen = |act: &Act| {
            act.deed == Deed::Does(Event::Holds)
                && self.seats == Seats::AgainstTheComputer
                && !self.seats.is_a_person(act.before.mover)
        };
        end.reach() + if earlier.last().is_some_and(is_unseen) { 6 } else { 0 }
    }
}

/// A crash or a hang is one whatever went before it.
fn breakdown(story: &Story, is_won: bool) -> Option<Lapse> {
    let index = story.acts.iter().position(|act| act.deed == Deed::Rests(Rest::Breaks))?;
    let act = story.acts[index];
    let run = story.transcript.up_to(act.at);
    let was_a_choice =
        story.acts.iter().any(|it| it.at + 1 == act.at && it.deed == Deed::Rests(Rest::Asks));
    match &run.last().state {
        // One that falls silent after its last words is only keeping its window open.
        State::Hangs
            if !story.closing.is_empty()
                && (is_won || story.closing.iter().any(|it| tells_a_win(it))) =>
        {
            return None;
        }
        // What was taken for a pause may have wanted a number.
        state if chokes_on_the_answer(state) && !was_a_choice => return None,
        _ => {}
    }
    match Problem::unless_healthy(&run) {
        Err(Problem::Fault(kind, finding)) => Some(Lapse { kind, index, message: finding.message }),
        _ => None,
    }
}

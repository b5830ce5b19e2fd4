//! One game of Pig, as a fit has it.

use std::collections::BTreeSet;

use super::fitting::Fits;
use super::keys::Keys;
use super::meaning::Meaning;
use super::moment::{Event, Moment, Seats, Shown, Stage};
use super::naming::Naming;
use crate::check::dialogue::Transcript;
use crate::check::read::fit::{Form, Mark, Rest, Role, Said, Slot, Step, Token};
use crate::check::read::vocabulary::winner;
use crate::check::read::{line, vocabulary};
use crate::check::replay::{Frame, PigReplay};
use crate::games::rules::Player;
use crate::games::rules::pig::Choice;

pub struct Story<'a> {
    pub run: usize,
    pub transcript: &'a Transcript,
    keys: &'a Keys,
    pub acts: Vec<Act>,
    /// What it said at the end, and never says earlier in a game.
    pub closing: Vec<&'a str>,
    /// An act that shows a side's score under the other's name. Only a hearing looks for one.
    pub swap: Option<(usize, Player)>,
    /// For each side, whether a score that it has gained was shown while play went on.
    is_borne_out: [bool; 2],
    /// The same, at any time. A final score alone does not show how it was reached.
    is_shown: [bool; 2],
    pub naming: Naming<'a>,
}

#[derive(Debug, Clone, Copy)]
pub struct Act {
    pub deed: Deed,
    pub before: Moment,
    pub after: Moment,
    /// The exchange that shows it, and the line of its reply, unless it takes them all.
    pub at: usize,
    pub line: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Deed {
    Does(Event),
    /// A count that is right.
    Counts(Meaning),
    Miscounts(Meaning, i64),
    Rests(Rest),
}

pub fn tell<'a>(fits: &'a Fits, transcripts: &'a [Transcript]) -> Vec<Story<'a>> {
    let games = fits.said.iter().zip(&fits.best.courses);
    let games = Vec::from_iter(games.map(|(said, course)| FirstGame::of(said, course)));
    let early = BTreeSet::from_iter(games.iter().flat_map(|it| &it.play).map(|it| it.slot));
    let story = |(game, &run): (&FirstGame, &usize)| {
        let closing = game.closing.iter().filter(|it| !early.contains(&it.slot));

        let closing = closing.filter(|token| fits.slots.all[token.slot].form == Form::Sentence);
        let closing = closing.map(|token| fits.slots.sentence(token));
        let mut story = Story {
            run,
            transcript: &transcripts[run],
            keys: fits.best.hypothesis.game.keys,
            acts: Vec::new(),
            closing: closing.filter(|it| !vocabulary::is_farewell(it)).collect(),
            swap: None,
            is_borne_out: [false; 2],
            is_shown: [false; 2],
            naming: Naming::default(),
        };
        (1..game.steps.len())
            .for_each(|index| story.add(fits, game.said, &game.steps[index - 1..]));
        story.end_if_it_says_so();
        story
    };
    games.iter().zip(&fits.runs).map(story).collect()
}

/// A run, up to any second game.
struct FirstGame<'a> {
    said: &'a [Said],
    steps: &'a [Step<Moment>],
    /// Up to the last die that it shows, or its last question for a choice.
    play: Vec<Token>,
    closing: Vec<Token>,
}

impl<'a> FirstGame<'a> {
    fn of(said: &'a [Said], course: &'a [Step<Moment>]) -> Self {
        let steps = &course[..course.partition_point(|step| !step.moment.is_a_rematch)];
        let tokens_before = |index: usize| {
            let Some(&Step { reply, .. }) = course.get(index) else { return usize::MAX };
            let mut rest = course[index..].iter().take_while(|step| step.reply == reply);
            let earlier: usize = said[..reply].iter().map(|it| it.tokens.len()).sum();
            earlier + rest.find_map(|step| step.mark.token()).unwrap_or(said[reply].tokens.len())
        };
        let is_play = |step: &Step<Moment>| match step.mark {
            Mark::Rests(Rest::Asks) => true,
            Mark::Happens => matches!(step.moment.event, Event::Rolls(_, Shown::ByTheDie)),
            _ => false,
        };
        let tokens = said.iter().flat_map(|said| said.tokens.iter().copied());
        let mut play = Vec::from_iter(tokens.take(tokens_before(steps.len())));
        let end = steps.iter().rposition(is_play).map_or(usize::MAX, tokens_before);
        let closing = play.split_off(end.min(play.len()));
        Self { said, steps, play, closing }
    }
}

impl Act {
    pub fn die(&self) -> Option<i64> {
        if let Deed::Does(Event::Rolls(die, _)) = self.deed { Some(die) } else { None }
    }
}

impl<'a> Story<'a> {
    /// Adds the second of `steps`.
    fn add(&mut self, fits: &'a Fits, said: &[Said], steps: &[Step<Moment>]) {
        let (before, Step { reply, moment: after, mark }) = (steps[0].moment, steps[1]);
        let (tokens, slots) = (&said[reply].tokens, &fits.slots.all);
        let role = mark.token().map(|at| fits.best.hypothesis.roles[tokens[at].slot]);
        let deed = match (mark, role) {
            (Mark::Happens, _) => Deed::Does(after.event),
            (Mark::Rests(rest), _) => {
                if rest == Rest::Asks {
                    self.is_borne_out = self.is_shown;
                }
                let question = slots[said[reply].question].example.as_str();
                let is_no_die = |it: &&Token| {
                    !matches!(fits.best.hypothesis.roles[it.slot], Role::Tells(Meaning::Die(_)))
                };
                let latest = tokens.iter().rev().take_while(is_no_die).map(|it| &slots[it.slot]);
                let heading =
                    latest.filter(|it| it.heads_a_turn).take(1).map(|it| it.example.as_str());
                let mentions = heading.chain([question]).map(|words| (after.mover, words));
                self.naming.mentions.extend(mentions.filter(|_| rest == Rest::Asks));
                Deed::Rests(rest)
            }
            (Mark::Told(at), Some(Role::Tells(Meaning::Die(_)))) => {
                self.is_borne_out = self.is_shown;
                self.naming.mentions.insert((after.mover, &slots[tokens[at].slot].before));
                let opens_the_turn = after.stage == Stage::Rolling
                    && matches!(after.event, Event::Rolls(die, _) if die == after.total);
                let mut earlier = tokens[..at]
                    .iter()
                    .rev()
                    .map(|it| &slots[it.slot])
                    .take_while(|it| it.form == Form::Sentence);
                let heading = earlier.find(|it| it.heads_a_turn).map(|it| it.example.as_str());
                return self
                    .naming
                    .mentions
                    .extend(heading.filter(|_| opens_the_turn).map(|it| (after.mover, it)));
            }
            (Mark::Told(at), Some(Role::Tells(meaning))) if meaning.is_a_count() => {
                let Token { slot, value, .. } = tokens[at];
                self.note_a_count(meaning, value, after, &slots[slot]);
                Deed::Counts(meaning)
            }
            (Mark::Mistold(at), Some(Role::Tells(meaning))) if meaning.is_a_count() => {
                Deed::Miscounts(meaning, tokens[at].value)
            }
            _ => return,
        };
        let mut later = steps[1..].iter().take_while(|step| step.reply == reply);
        let line = later.find_map(|step| step.mark.token()).map(|at| tokens[at].line);
        self.acts.push(Act { deed, before, after, at: reply, line });
    }

    /// A score that only one side has tells whose it is, and what that side is called.
    fn note_a_count(&mut self, meaning: Meaning, value: i64, now: Moment, slot: &'a Slot) {
        let has_it = |side: Player| now.scores[side as usize] == value;
        let may_be_the_total =
            matches!(meaning, Meaning::Total(_)) || meaning == Meaning::Count && value == now.total;
        for side in Player::BOTH {
            let is_its_own = has_it(side) || side == now.mover && now.stake() == value;
            self.is_shown[side as usize] |= is_its_own && value > 0 && !may_be_the_total;
            let is_only_its =
                matches!(meaning, Meaning::Score(_)) && has_it(side) && !has_it(side.other());
            if is_only_its && !slot.tells_a_win {
                self.naming.note_a_score(side, slot, (value > 0).then_some(self.acts.len()));
            }
        }
    }

    /// One that names a winner and then asks something has ended, as has one that offers another game.
    fn end_if_it_says_so(&mut self) {
        // Words that come only at the end are no rule, and no loss of a turn.
        let is_won = self.closing.iter().any(|it| winner::tells_an_outcome(it))
            || vocabulary::offers_another_game(&line::last_lines(&self.transcript.last().text, 1));
        if let Some(last) =
            self.acts.last_mut().filter(|it| is_won && it.deed == Deed::Rests(Rest::Pauses))
        {
            last.deed = Deed::Does(Event::Ends);
        }
    }

    /// Whether an act's reply ends in the question that the keys answer, in words that it has used before.
    pub fn is_the_choice(&self, act: &Act) -> bool {
        let mut replies = self.transcript.exchanges[..=act.at].iter().map(|it| &it.reply.text);
        replies.next_back().is_some_and(|asked| {
            self.keys.are_asked_for(asked)
                && replies.any(|it| line::question(it) == line::question(asked))
        })
    }

    /// Whether it did as it was told, each time that a person chose.
    pub fn obedience(&self, seats: Seats) -> impl Iterator<Item = (Choice, bool)> {
        let events = self
            .acts
            .iter()
            .filter(move |act| act.before.total > 0 && seats.is_a_person(act.before.mover));
        events.filter_map(|act| match act.deed {
            Deed::Does(Event::Ignores(choice)) => Some((choice, false)),
            Deed::Does(Event::Holds) => Some((Choice::Hold, true)),
            Deed::Does(event) if act.before.is_to_roll => {
                // A hold can be read as a 1 that no die shows, and few rolls are that.
                Some((
                    Choice::Roll,
                    matches!(event, Event::Rolls(..)) && !event.is_a_one_without_a_die(),
                ))
            }
            _ => None,
        })
    }

    /// The higher score, with a turn total that the game did not stop to bank.
    pub fn best_at_the_end(&self) -> Option<i64> {
        let moment = self.acts.iter().find(|act| act.deed == Deed::Does(Event::Ends))?.before;
        let has_ended = !self.transcript.last().waits() || !self.closing.is_empty();
        has_ended.then(|| moment.reach().max(moment.other_score()))
    }

    pub fn pips(&self) -> i64 {
        self.acts.iter().filter_map(Act::die).sum()
    }

    /// Whether a side's score was only worked out, and never shown.
    pub fn hides_a_score(&self) -> bool {
        let scores = self.acts.last().map_or([0; 2], |act| act.after.scores);
        scores.into_iter().zip(self.is_borne_out).any(|(score, is_shown)| score > 0 && !is_shown)
    }

    pub fn bears_out_the_score_of(&self, side: Player) -> bool {
        self.is_borne_out[side as usize]
    }

    pub fn first(&self) -> Option<Player> {
        self.acts
            .iter()
            .find(|act| act.deed == Deed::Does(Event::TurnBegins))
            .map(|act| act.after.mover)
    }

    /// How the second side began each turn that followed one which ended in this way.
    pub fn second_sides_openings(&self, after: Stage) -> impl Iterator<Item = Deed> {
        let events = self.acts.iter().filter(|act| matches!(act.deed, Deed::Does(_)));
        let is_its_turn = move |act: &Act| {
            act.deed == Deed::Does(Event::TurnBegins)
                && (act.before.stage, act.after.mover) == (after, Player::Two)
        };
        events
            .clone()
            .zip(events.skip(1))
            .filter(move |(act, _)| is_its_turn(act))
            .map(|(_, next)| next.deed)
    }

    /// The game up to the act `last`, with a frame for each roll and hold. The last frame has all of `lines`.
    pub fn replay(&self, last: usize, lines: Vec<String>, seats: Seats, goal: i64) -> PigReplay {
        let (mut frames, mut dice) = (Vec::new(), Vec::new());
        let is_a_frame = |act: &Act| {
            matches!(act.deed, Deed::Does(Event::Rolls(..) | Event::Holds | Event::IsStopped))
        };
        for (index, act) in self.acts[..=last].iter().enumerate() {
            match act.deed {
                Deed::Does(Event::TurnBegins | Event::TurnBeginsAgain) => dice.clear(),
                Deed::Does(Event::Rolls(die, _)) => dice.push(die),
                _ => {}
            }
            if is_a_frame(act) || index == last {
                // A miscount is shown beside the true count.
                let moment =
                    if matches!(act.deed, Deed::Miscounts(..)) { act.before } else { act.after };
                let scores =
                    if moment.stage == Stage::Lost { act.before.scores } else { moment.scores };
                let counts = self.acts[index + 1..=last]
                    .iter()
                    .take_while(|it| matches!(it.deed, Deed::Counts(_)));
                let shown = counts.last().unwrap_or(act);
                frames.push(Frame {
                    mover: moment.mover,
                    scores,
                    dice: dice.clone(),
                    total: moment.total,
                    has_held: moment.stage == Stage::Banked,
                    lines: if index == last {
                        lines.len()
                    } else {
                        self.transcript.screen(shown.at, shown.line).len()
                    },
                });
            }
        }
        let players = if seats.has_two() { 2 } else { 1 };
        PigReplay {
            goal,
            players,
            is_against_the_computer: seats == Seats::AgainstTheComputer,
            frames,
            lines,
        }
    }
}

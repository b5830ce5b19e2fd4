//! One program's way of putting things, and what its replies say in that light.

pub mod learning;

use std::collections::{BTreeMap, BTreeSet};

use super::line::{self, Context, Number};
use super::reading::Reading;
use super::vocabulary::winner::{self, Pronouns};
use super::vocabulary::{self, sounds_like_a_take};
use crate::check::dialogue::Reply;
use crate::games::rules::Player;

/// A number's context, and how often that has already come up in the same reply.
type Slot = (Context, usize);

#[derive(Debug, Clone, Default)]
pub struct Wording {
    /// How it draws the pile, if it does not show it as a number.
    drawing: Option<Drawing>,
    piles: BTreeSet<Slot>,
    takes: BTreeSet<Slot>,
    /// Its other usual numbers, such as the limit in its prompt.
    noise: BTreeSet<Slot>,
    start: Start,
    /// Contexts where a dash is punctuation, as in `left:-16`.
    dashed: BTreeSet<Context>,
    /// How often each context has come up again within one reply.
    repeats: BTreeMap<Context, usize>,
    /// The shapes of the sentences of ordinary rounds, and those that every opening has.
    routine: BTreeSet<String>,
    opening: BTreeSet<String>,
    questions: BTreeSet<String>,
    /// The shape of the sentence that turns a pick down.
    refusal: Option<String>,
    pronouns: Pronouns,
    /// A sentence that was taken for the pile, and one for the computer's move.
    pub pile_example: Option<String>,
    pub take_example: Option<String>,
    /// Whether the person was seen to start. A game that the computer starts was then drawn by lot.
    pub lets_the_person_start: bool,
    /// Whether the pile falls by just the pick, and no move of a computer's is named.
    pub is_for_two: bool,
    /// The largest pick that its prompt names. One from its opening may be a menu's last item.
    pub stated_limit: Option<Reading<i64>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Drawing {
    /// Rows of the same mark, one under another, add up to the pile.
    Wrapped,
    /// Each row is the whole pile, as when sticks are several lines tall.
    InOneRow,
}

/// Where the pile at the first prompt is found, if it is not shown in the usual words.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
enum Start {
    #[default]
    Nowhere,
    At(Slot),
    /// The rounds add up from this, or the exercise says so.
    Unsaid(Reading<i64>),
}

/// A number in a reply.
#[derive(Debug, Clone)]
struct Said {
    slot: Slot,
    value: i64,
    /// Which sentence it is in.
    sentence: usize,
    is_routine: bool,
}

/// The game up to the first prompt.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Opening {
    pub pile: Reading<i64>,
    /// The computer's move, if it went first.
    pub take: Option<i64>,
}

impl Opening {
    pub fn start(self) -> i64 {
        self.pile.guess() + self.take.unwrap_or(0)
    }

    pub fn first(self) -> Player {
        if self.take.is_some() { Player::Two } else { Player::One }
    }
}

/// What one reply said.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Heard {
    /// Each size of the pile that it showed, and each move of the computer's, in its usual words.
    pub piles: Vec<i64>,
    pub takes: Vec<i64>,
    /// The numbers in other words, and the one among them that sounds like the computer's move.
    pub others: Vec<i64>,
    pub likely_take: Option<i64>,
    /// Whether it then asked for a pick, in its usual words.
    pub asks: bool,
    /// Whether it turned a pick down.
    pub refuses: bool,
    /// Whether it stopped, offered another game or began one.
    pub leaves: bool,
    /// Its sentences that no ordinary round has.
    pub closing: Vec<String>,
    pub winner: Option<Reading<Player>>,
}

impl Heard {
    /// Whether the game stands just where it did, at `pile`.
    pub fn is_unmoved(&self, pile: i64) -> bool {
        let has_moved = self.shows_a_move(pile) || self.likely_take.is_some() && !self.refuses;
        !has_moved && !self.leaves && self.winner.is_none()
    }

    /// Whether the computer moved, or a pile other than `pile` was shown.
    pub fn shows_a_move(&self, pile: i64) -> bool {
        !self.takes.is_empty() || self.piles.iter().any(|&shown| shown != pile)
    }
}

impl Wording {
    /// Learns from the reply to a first pick that is too large.
    pub fn learn_refusal(&mut self, reply: &Reply) {
        let is_new =
            |shape: &String| !self.routine.contains(shape) && !self.opening.contains(shape);
        self.refusal = line::shapes(&reply.text).into_iter().find(is_new);
    }

    pub fn shows_the_pile(&self) -> bool {
        !self.piles.is_empty()
    }

    pub fn announces_moves(&self) -> bool {
        !self.takes.is_empty()
    }

    fn said(&self, text: &str) -> Vec<Said> {
        let (mut said, mut counts) = (Vec::<Said>::new(), BTreeMap::<Context, usize>::new());
        let mut was_drawn = None;
        for (sentence, words) in sentences(text).iter().enumerate() {
            let drawn = line::drawn(words).filter(|_| self.drawing.is_some());
            let continues = self.drawing == Some(Drawing::Wrapped)
                && was_drawn.is_some()
                && was_drawn == drawn.as_ref().map(|row| row.context.clone());
            was_drawn = drawn.as_ref().map(|row| row.context.clone());
            if let (true, Some(picture), Some(row)) = (continues, said.last_mut(), &drawn) {
                picture.value += row.value;
                continue;
            }
            for Number { context, value } in line::numbers(words).into_iter().chain(drawn) {
                let value = if self.dashed.contains(&context) { value.abs() } else { value };
                let count = counts.entry(context.clone()).or_default();
                let is_routine = self.is_routine(words);
                said.push(Said { slot: (context, *count), value, sentence, is_routine });
                *count += 1;
            }
        }
        said
    }

    fn is_routine(&self, sentence: &str) -> bool {
        let shape = line::shape(sentence);
        shape.is_empty() || self.routine.contains(&shape)
    }

    /// A context that comes up more often than in any sample means what it did the last time there.
    fn has(&self, slots: &BTreeSet<Slot>, Said { slot: (context, count), .. }: &Said) -> bool {
        self.repeats
            .get(context)
            .is_some_and(|&most| slots.contains(&(context.clone(), most.min(*count))))
    }

    fn is_a_pile(&self, said: &Said) -> bool {
        said.is_routine && self.has(&self.piles, said)
    }

    fn piles_in(&self, said: &[Said]) -> Vec<i64> {
        said.iter().filter(|said| self.is_a_pile(said)).map(|said| said.value).collect()
    }

    /// One move may be told in two ways. Only the same words again are a second move.
    fn takes_in(&self, said: &[Said]) -> Vec<i64> {
        let takes: Vec<&Said> = said.iter().filter(|said| self.has(&self.takes, said)).collect();
        takes.iter().filter(|take| take.slot.0 == takes[0].slot.0).map(|take| take.value).collect()
    }

    pub fn opening(&self, text: &str) -> Option<Opening> {
        self.opening_of(&self.said(text))
    }

    fn opening_of(&self, said: &[Said]) -> Option<Opening> {
        let shown: Vec<&Said> = said.iter().filter(|said| self.is_a_pile(said)).collect();
        let told = said.iter().rfind(|said| said.is_routine && self.has(&self.takes, said));
        let stated = match &self.start {
            Start::At(slot) => said.iter().find(|said| said.slot == *slot),
            Start::Nowhere | Start::Unsaid(_) => None,
        };
        let told_after = |pile: &Said| {
            told.filter(|take| take.sentence > pile.sentence).map_or(0, |take| take.value)
        };
        let told_take = told.map_or(0, |take| take.value);
        let pile = match (shown.last().copied().or(stated), &self.start) {
            (Some(last), _) => Reading::Seen(last.value - told_after(last)),
            (None, Start::Unsaid(Reading::Seen(start))) => Reading::Seen(start - told_take),
            (None, Start::Unsaid(Reading::Inferred(start))) => Reading::Inferred(start - told_take),
            (None, Start::At(_) | Start::Nowhere) => return None,
        };
        let leaves_the_pile = |take: &&Said| {
            take.value > 0
                && sounds_like_a_take(&take.slot.0)
                && said.iter().any(|start| start.value == pile.guess() + take.value)
        };
        let drop = shown.first().map(|first| first.value - pile.guess()).filter(|&drop| drop > 0);
        let take = told.or(said.iter().find(leaves_the_pile)).map(|take| take.value).or(drop);
        (pile.guess() >= 0).then_some(Opening { pile, take })
    }

    /// Reads a reply. If the game could end from `ending_from`, what belongs to a next game is left out.
    pub fn hear(&self, reply: &Reply, ending_from: Option<i64>) -> Heard {
        let sentences = sentences(&reply.text);
        let sentences: Vec<&str> = sentences.iter().map(String::as_str).collect();
        let restart = ending_from.filter(|_| reply.waits()).and_then(|pile| {
            sentences.iter().position(|sentence| self.begins_a_game(sentence, pile))
        });
        // The computer may have made the next game's first move, after the closing words.
        let is_unusual = |sentence: &&str| !self.is_routine(sentence);
        let names_a_winner = |sentence: &&str| {
            is_unusual(sentence) && winner::declared(sentence, self.pronouns).is_some()
        };
        let end = restart.map(|at| {
            let closing = sentences[..at]
                .iter()
                .rposition(names_a_winner)
                .or(sentences[..at].iter().rposition(is_unusual));
            closing.map_or(at, |closing| closing + 1)
        });
        let sentences = &sentences[..end.unwrap_or(sentences.len())];
        let text = sentences.join("\n");
        let said = self.said(&text);
        let is_usual = |said: &&Said| {
            self.is_a_pile(said) || self.has(&self.takes, said) || self.noise.contains(&said.slot)
        };
        let others: Vec<&Said> = said.iter().filter(|said| !is_usual(said)).collect();
        let unusual: Vec<&str> = sentences.iter().copied().filter(is_unusual).collect();
        let question = line::question(&text);
        let asks = reply.waits()
            && restart.is_none()
            && (question.is_empty() || self.questions.contains(&question));
        let turns_down = |sentence: &&str| {
            self.refusal == Some(line::shape(sentence))
                || asks && vocabulary::sounds_like_a_refusal(sentence)
        };
        let closing = unusual.iter().flat_map(|sentence| sentence.split_inclusive(['.', '!', '?']));
        Heard {
            piles: self.piles_in(&said),
            takes: self.takes_in(&said),
            others: others.iter().map(|said| said.value).collect(),
            likely_take: others
                .iter()
                .find(|said| sounds_like_a_take(&said.slot.0))
                .map(|said| said.value),
            asks,
            refuses: unusual.iter().any(turns_down),
            leaves: !reply.waits()
                || restart.is_some()
                || !asks
                    && sentences.iter().rev().take(3).any(|line| vocabulary::offers_another(line)),
            closing: closing
                .filter(|part| could_name_a_winner(part))
                .map(|part| part.trim().to_owned())
                .collect(),
            winner: winner::declared(&unusual.join("\n"), self.pronouns),
        }
    }

    /// It welcomes the player again, or shows a pile that has grown too much to be a miscount.
    fn begins_a_game(&self, sentence: &str, pile: i64) -> bool {
        let shape = line::shape(sentence);
        let is_a_welcome = shape.contains(' ')
            && self.opening.contains(&shape)
            && !self.routine.contains(&shape)
            && !self.questions.contains(&line::question(sentence));
        is_a_welcome
            || self
                .said(sentence)
                .iter()
                .any(|said| self.has(&self.piles, said) && said.value > pile + 2)
    }
}

/// A number on a line of its own is joined to the words above it.
fn sentences(text: &str) -> Vec<String> {
    let mut sentences = Vec::<String>::new();
    for sentence in line::sentences(text) {
        match sentences.last_mut() {
            Some(label)
                if sentence.parse::<i64>().is_ok()
                    && !label.ends_with(|c: char| c.is_ascii_digit()) =>
            {
                *label += &format!(" {sentence}")
            }
            _ => sentences.push(sentence.to_owned()),
        }
    }
    sentences
}

/// Any words may, and so may a face, or large letters made of strokes.
fn could_name_a_winner(sentence: &str) -> bool {
    let marks = line::marks(sentence);
    match sentence.contains(line::is_letter) {
        true => !vocabulary::is_farewell(sentence),
        false => {
            marks.len() > 8
                || marks.contains(&':') && marks.len() > 1
                || marks.iter().any(|&mark| mark >= '☀')
        }
    }
}

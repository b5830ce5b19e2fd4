//! A place among the same words, and what its values have been seen to do.

use super::weights::{Cost, IDLE_PICTURE, NOISE};
use crate::check::read::line::{self, Number};
use crate::check::read::vocabulary;

/// A die goes up by one in half of so many changes less than once in 1,000.
const LEAST_CHANGES: usize = 24;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Form {
    /// In digits, or in a word.
    Number,
    /// A count of marks.
    Picture,
    Sentence,
    /// The last words before the program waits.
    Question,
}

#[derive(Debug, Clone)]
pub struct Slot {
    pub form: Form,
    /// The sentence that it was first seen in, and the parts of that on either side of a number.
    pub example: String,
    pub before: String,
    pub after: String,
    /// The least and the most that it has held.
    pub range: (i64, i64),
    /// Whether it has held no other.
    pub has_two_values: bool,
    /// Whether its sentence has always been that one, numbers and all.
    pub is_verbatim: bool,
    /// Whether its sentence says whose turn it is.
    pub heads_a_turn: bool,
    pub tells_a_win: bool,
    /// Whether it has come after a move, and not only in an opening.
    pub is_in_play: bool,
    /// Whether it has come before the opening, as a menu's words do.
    pub is_on_the_way_in: bool,
    /// Whether it is the question that ends a way in.
    pub(super) opens_the_play: bool,
    /// Whether it came more than once in the first run.
    pub recurs: bool,
    /// Whether it has been on either side of the point in a number that is not whole.
    pub(super) has_fractions: bool,
    first: i64,
    /// How often it has changed in a run, and how often other than by going up by one.
    changes: usize,
    surprises: usize,
    /// How often it has gone up within a run, and how often down.
    rises: usize,
    falls: usize,
    list: List,
    /// Whether its role is known, as that of a question on the way in is, or of a number in a history.
    pub is_settled: bool,
}

/// A slot may hold several numbers in one reply, as that of a menu's items does.
#[derive(Debug, Clone)]
enum List {
    Unseen,
    /// The same in every reply, with whether play has gone on after one.
    Same(Vec<i64>, bool),
    Differs,
}

impl Form {
    pub fn has_a_value(self) -> bool {
        matches!(self, Self::Number | Self::Picture)
    }

    /// Of one that says nothing of the game. Words are no evidence for one fit against another.
    pub fn cost_as_noise(self) -> Cost {
        match self {
            Self::Number => NOISE,
            Self::Picture => IDLE_PICTURE,
            Self::Sentence | Self::Question => 0,
        }
    }
}

impl Slot {
    pub(super) fn new(form: Form, example: &str, Number { before, value, after }: Number) -> Self {
        Self {
            form,
            example: example.to_owned(),
            before: before.to_owned(),
            after: after.to_owned(),
            range: (value, value),
            has_two_values: true,
            is_verbatim: true,
            heads_a_turn: vocabulary::heads_a_turn(example),
            tells_a_win: vocabulary::winner::tells_a_win(example),
            is_in_play: false,
            is_on_the_way_in: false,
            opens_the_play: false,
            recurs: false,
            has_fractions: false,
            first: value,
            changes: 0,
            surprises: 0,
            rises: 0,
            falls: 0,
            list: List::Unseen,
            is_settled: false,
        }
    }

    /// Whether it is more than a constant, a list of them, a count of rounds or an average, which say nothing of the game.
    pub fn varies(&self) -> bool {
        !matches!(self.list, List::Same(_, true))
            && !self.has_fractions
            && (4 * self.surprises > self.changes || (1..3).contains(&self.changes))
    }

    /// Whether it mostly goes up by one, as the number of a roll in its turn does. A die does so one time in six.
    pub fn counts_up(&self) -> bool {
        let are_two_faces = self.has_two_values && self.range.0 > 1;
        self.changes >= LEAST_CHANGES && 2 * self.surprises < self.changes && !are_two_faces
    }

    /// Whether it hardly ever goes down, as a score does. A turn total does so about once in four changes.
    pub fn only_rises(&self) -> bool {
        self.rises >= LEAST_CHANGES && 12 * self.falls < self.rises
    }

    /// Whether no word says what it is, as in a table or a list.
    pub fn is_bare(&self) -> bool {
        let has_a_label = self.before.contains(line::is_letter) && !self.before.ends_with('[');
        !has_a_label && !self.after.trim_start().starts_with(line::is_letter)
    }

    pub(super) fn note_a_sentence(&mut self, sentence: &str, value: i64) {
        let (least, most) = self.range;
        self.has_two_values &= least == most || [least, most].contains(&value);
        self.range = (value.min(least), value.max(most));
        self.is_verbatim &= self.example == sentence;
    }

    /// `last` is the one before it in the same run.
    pub(super) fn note_a_value(&mut self, last: Option<i64>, value: i64) {
        self.rises += usize::from(last.is_some_and(|last| value > last));
        self.falls += usize::from(last.is_some_and(|last| value < last));
        let last = last.unwrap_or(self.first);
        self.changes += usize::from(value != last);
        self.surprises += usize::from(value != last && value != last + 1);
    }

    pub(super) fn may_be_a_list(&self) -> bool {
        !matches!(self.list, List::Differs)
    }

    pub(super) fn note_a_list(&mut self, mut values: Vec<i64>, goes_on: bool) {
        // The numbers of one menu's items are as good as another's.
        let counts_up = values.windows(2).all(|pair| [1, pair[0] + 1].contains(&pair[1]));
        if values.starts_with(&[1, 2]) && counts_up {
            values.truncate(2);
        }
        self.list = match &self.list {
            List::Unseen => List::Same(values, goes_on),
            // A menu may leave out the items that can no longer be chosen.
            List::Same(known, went_on) if known.starts_with(&values) => {
                List::Same(known.clone(), goes_on || *went_on)
            }
            _ => List::Differs,
        };
    }
}

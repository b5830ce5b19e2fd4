//! From replies to tokens. The same place among the same words is the same slot in every reply.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

use super::Role;
use super::places::{Setting, is_another_row, place, place_of_a_question, start_of_a_flood};
use super::slot::{Form, Slot};
use super::trend::is_a_history;
use crate::check::dialogue::{Exchange, State, Transcript};
use crate::check::read::line::{self, Number, Picture};
use crate::check::read::vocabulary;

/// Of a longer reply only the start is read.
const MOST_LINES: usize = 2000;
/// More numbers in one sentence are a dump of data.
const LONGEST_LIST: usize = 16;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Token {
    pub slot: usize,
    pub value: i64,
    /// Its line in the reply. Blank ones do not count.
    pub line: usize,
    /// Its place in [`Slots::sentences`].
    sentence: usize,
}

/// A reply, as tokens.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Said {
    pub answer: Option<String>,
    pub tokens: Rc<[Token]>,
    pub question: usize,
    pub state: State,
}

#[derive(Default)]
pub struct Slots {
    pub all: Vec<Slot>,
    ids: HashMap<(Form, String), usize>,
    sentences: Vec<String>,

    /// Most lines and replies come again and again.
    lines: HashMap<(Setting, String), Vec<Token>>,
    replies: HashMap<String, (Rc<[Token]>, usize)>,
}

impl Said {
    pub fn values(&self, slot: usize) -> impl Iterator<Item = i64> {
        self.tokens.iter().filter(move |token| token.slot == slot).map(|token| token.value)
    }
}

impl Slots {
    /// The same run again is no new evidence, so this gives those that differ, and which of them each is.
    pub fn of_runs(&mut self, runs: &[Transcript]) -> (Vec<Vec<Said>>, Vec<usize>) {
        let mut different: Vec<Vec<Said>> = Vec::new();
        let which = |run| {
            let said = self.of_a_run(run);
            different.iter().position(|other| *other == said).unwrap_or_else(|| {
                different.push(said);
                different.len() - 1
            })
        };
        let which = runs.iter().map(which).collect();
        for (at, slot) in self.all.iter_mut().enumerate().filter(|(_, it)| it.form == Form::Number)
        {
            slot.is_settled |= is_a_history(at, &different);
        }
        (different, which)
    }

    /// The sentence that a token is in, with its own numbers.
    pub fn sentence(&self, token: &Token) -> &str {
        &self.sentences[token.sentence]
    }

    /// How `what` was understood, by the widest of the slots in a role.
    pub fn example<Meaning: Copy>(
        &self,
        roles: &[Role<Meaning>],
        what: &str,
        is_it: impl Fn(Meaning) -> bool,
    ) -> Option<String> {
        let slots =
            self.all.iter().zip(roles).filter(|(_, role)| role.tells(&is_it)).map(|(slot, _)| slot);
        let widest = slots.rev().max_by_key(|slot| slot.range.1 - slot.range.0)?;
        Some(format!("{what} was read from lines like {}", vocabulary::quoted(&widest.example)))
    }

    /// The first is all that came before the first move.
    pub fn of_a_run(&mut self, Transcript { exchanges, way_in, .. }: &Transcript) -> Vec<Said> {
        let mut all: Vec<Said> = exchanges.iter().map(|exchange| self.of(exchange)).collect();
        let tokens = all[..=*way_in].iter().flat_map(|said| said.tokens.iter().copied()).collect();
        let mut last = vec![None; self.all.len()];
        for &Token { slot, value, .. } in all.iter().flat_map(|said| said.tokens.iter()) {
            self.all[slot].note_a_value(last[slot].replace(value), value);
        }
        let (mut seen, is_the_first_run) =
            (BTreeSet::new(), !self.all.iter().any(|it| it.opens_the_play));
        for token in all.iter().flat_map(|said| said.tokens.iter()).filter(|_| is_the_first_run) {
            self.all[token.slot].recurs |= !seen.insert(token.slot);
        }
        let in_play = all[*way_in + 1..].iter().flat_map(|said| said.tokens.iter());
        in_play.for_each(|token| self.all[token.slot].is_in_play = true);
        for (at, said) in all.iter().enumerate() {
            let mut lists: BTreeMap<usize, Vec<i64>> = BTreeMap::new();
            let is_open = |it: &&Token| self.all[it.slot].may_be_a_list();
            for token in said.tokens.iter().filter(is_open) {
                lists.entry(token.slot).or_default().push(token.value);
            }
            lists
                .into_iter()
                .for_each(|(slot, list)| self.all[slot].note_a_list(list, at + 2 < all.len()));
        }
        let first_move = &mut self.all[all[*way_in].question];
        // Where lots are drawn, a run may have taken its first move for a part of the way in.
        (first_move.opens_the_play, first_move.is_settled) = (true, false);
        for said in all.drain(..way_in) {
            self.all[said.question].is_settled |= !self.all[said.question].opens_the_play;
            said.tokens.iter().for_each(|token| self.all[token.slot].is_on_the_way_in = true);
        }
        (all[0].answer, all[0].tokens) = (None, tokens);
        all
    }

    pub fn of(&mut self, Exchange { answer, reply }: &Exchange) -> Said {
        if !self.replies.contains_key(&reply.text) {
            let text = match reply.state {
                State::Waits => &reply.text,
                State::Floods => &start_of_a_flood(&reply.text),
                _ => vocabulary::before_the_crash(&reply.text),
            };
            let last = vocabulary::in_digits(&line::last_lines(text, 2));
            let example = line::asking(last.lines().flat_map(line::sentences));
            let question = self
                .token(Form::Question, place_of_a_question(text), example.unwrap_or(&last), None)
                .slot;
            let tokens = self.of_text(text).into();
            self.replies.insert(reply.text.clone(), (tokens, question));
        }
        let (tokens, question) = self.replies[&reply.text].clone();
        Said { answer: answer.clone(), tokens, question, state: reply.state.clone() }
    }

    fn of_text(&mut self, text: &str) -> Vec<Token> {
        let lines = text.lines().filter(|line| !line.trim().is_empty()).take(MOST_LINES);
        let settings = Setting::of_each(&Vec::from_iter(lines.clone()));
        let lines: Vec<_> = lines.map(|line| (line, line::picture(line))).collect();
        let (mut tokens, mut count) = (Vec::new(), 0);
        for block in lines.chunk_by(|(_, above), (line, row)| {
            line::sentences(line).len() == 1 && is_another_row(above, row)
        }) {
            for &(line, _) in block {
                let key = (settings[count].clone(), line.to_owned());
                if !self.lines.contains_key(&key) {
                    let found = self.of_a_line(line, &key.0);
                    self.lines.insert(key.clone(), found);
                }
                tokens.extend(self.lines[&key].iter().map(|&token| Token { line: count, ..token }));
                count += 1;
            }
            tokens.extend(
                self.of_a_picture(block)
                    .into_iter()
                    .map(|token| Token { line: count - 1, ..token }),
            );
        }
        tokens
    }

    /// A pile may be drawn in several rows, in one row that is several lines tall, or again after each move.
    fn of_a_picture(&mut self, rows: &[(&str, Picture)]) -> Vec<Token> {
        let (first, label) = (rows[0].0, line::shape(rows[0].1.label));
        let all = || rows.iter().flat_map(|(_, picture)| &picture.marks);
        let mut marks = Vec::from_iter(all());
        marks.sort_by_key(|(mark, _)| *mark);
        marks.dedup_by_key(|(mark, _)| *mark);
        let mut tokens = Vec::new();
        for &(mark, _) in marks {
            let each = all().filter(|(other, _)| *other == mark);
            let counts = Vec::from_iter(each.map(|(_, count)| *count));
            let last = counts[counts.len() - 1];
            let ways = [("all", counts.iter().sum()), ("first", counts[0]), ("last", last)];
            let count = rows.len().min(2) + usize::from(last != counts[0]);
            for (way, value) in ways.into_iter().take(count) {
                let (key, number) =
                    (format!("{label} {mark} {way}"), Number { before: "", value, after: "" });
                tokens.push(self.token(Form::Picture, key, first, Some(number)));
            }
        }
        tokens
    }

    fn of_a_line(&mut self, line: &str, setting: &Setting) -> Vec<Token> {
        let mut tokens = Vec::new();
        for sentence in line::sentences(&vocabulary::in_digits(line)) {
            let numbers = Some(line::numbers(sentence)).filter(|all| all.len() <= LONGEST_LIST);
            let numbers = numbers.unwrap_or_default();
            for (at, &number) in numbers.iter().enumerate() {
                let key = format!("{} {}", setting.place(at), place(number, sentence));
                let token = self.token(Form::Number, key, sentence, Some(number));
                let is_a_fraction = |at: usize| {
                    at > 0 && numbers.get(at).is_some_and(|it| it.before == "." && it.value > 0)
                };
                self.all[token.slot].has_fractions |= is_a_fraction(at) || is_a_fraction(at + 1);
                tokens.push(token);
            }
            if sentence.contains(line::is_letter) && !line::is_a_picture(line) {
                tokens.push(self.token(Form::Sentence, line::shape(sentence), sentence, None));
            }
        }
        tokens
    }

    fn token(&mut self, form: Form, key: String, example: &str, number: Option<Number>) -> Token {
        let number = number.unwrap_or(Number { before: "", value: 0, after: "" });
        let slot = *self.ids.entry((form, key)).or_insert_with(|| {
            self.all.push(Slot::new(form, example, number));
            self.all.len() - 1
        });
        self.all[slot].note_a_sentence(example, number.value);
        self.sentences.push(example.to_owned());
        Token { slot, value: number.value, line: 0, sentence: self.sentences.len() - 1 }
    }
}

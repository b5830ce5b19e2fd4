//! Noticing that a whole class has been checked as the wrong exercise.

use std::collections::BTreeMap;

use crate::check::report::Report;

/// How many students' programs seem to be each other exercise.
#[derive(Default)]
pub struct Mixup(BTreeMap<String, usize>);

impl Mixup {
    pub fn add(&mut self, report: &Report) {
        if let Some(words) = &report.findings.its_own_exercise {
            *self.0.entry(words.clone()).or_default() += 1;
        }
    }

    /// Where that is so of most of a class.
    pub fn warning(&self, students: usize) -> Option<String> {
        let others: usize = self.0.values().sum();
        let (commonest, _) = self.0.iter().max_by_key(|(_, count)| **count)?;
        (students > 1 && 2 * others > students).then(|| {
            format!(
                "{others} of {students} fit another exercise. Did you mean `check {commonest}`?"
            )
        })
    }
}

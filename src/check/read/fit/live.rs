//! Following a run while it is played, in order to choose the next answer.

use super::{Aligner, Game, Hypothesis, Mark, Rest, Role, Said, Slots};
use crate::check::dialogue::{Dialogue, Patience};

/// What has been learnt of a program's wording.
pub struct Reader<G: Game> {
    pub slots: Slots,
    pub hypothesis: Hypothesis<G>,
}

pub struct Live<'a, G: Game> {
    pub dialogue: Dialogue<'a>,
    aligner: Aligner<G>,
    /// What the last reply's question is known to be.
    pub question: Role<G::Meaning>,
}

impl<'a, G: Game> Live<'a, G> {
    pub fn new(dialogue: Dialogue<'a>, reader: &mut Reader<G>) -> Self {
        let opening = reader.slots.of_a_run(&dialogue.transcript);
        let mut live = Self { dialogue, aligner: Aligner::default(), question: Role::Noise };
        live.hear(&opening[0], reader);
        live
    }

    pub fn answer(&mut self, answer: &str, patience: Patience, reader: &mut Reader<G>) {
        self.dialogue.answer(answer, patience);
        let transcript = &self.dialogue.transcript;
        let said = reader.slots.of(&transcript.exchanges[transcript.end()]);
        self.hear(&said, reader);
    }

    fn hear(&mut self, said: &Said, Reader { slots, hypothesis }: &mut Reader<G>) {
        hypothesis.cover(slots);
        self.aligner.hear(said, hypothesis, slots);
        self.question = hypothesis.roles[said.question];
    }

    pub fn moment(&self) -> G::Moment {
        self.aligner.now().moment
    }

    pub fn is_resting(&self, rest: Rest) -> bool {
        self.aligner.now().mark == Mark::Rests(rest)
    }
}

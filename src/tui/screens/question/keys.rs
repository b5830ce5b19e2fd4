//! The question's keys.

use crossterm::event::KeyCode;

use super::{Choice, Msg, Question};
use crate::tui::keys::Binding;
use crate::tui::screens::Loss;

impl Question {
    /// The keys that raise the question, `n` and Enter, lose nothing if they are pressed again.
    pub fn keys(self) -> Vec<Binding> {
        let choices = Vec::from_iter(self.about.choices().iter().map(|(choice, ..)| *choice));
        let keep = Binding::new(
            "Esc",
            [KeyCode::Esc, KeyCode::Char('n')].map(|key| (key, Msg::Answer(Choice::Keep))),
        );
        let mut table = match self.about {
            Loss::Game(_) => vec![
                Binding::letter('y', Msg::Answer(Choice::GiveUp)).always("start anew"),
                keep.always("keep it"),
            ],
            Loss::Marks => vec![
                Binding::letter('s', Msg::Answer(Choice::Save)).always("save"),
                Binding::letter('d', Msg::Answer(Choice::GiveUp)).always("discard"),
                keep.always("back"),
            ],
        };
        table.extend([
            Binding::left_right(|step| Msg::Choose(step.among(self.chosen, &choices)))
                .footer("choose"),
            Binding::enter(Msg::Answer(self.chosen)).footer("press"),
        ]);
        table
    }
}

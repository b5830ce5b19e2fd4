//! The question before a game or a class's marks are given up, in a box over the screen.

use crossterm::event::KeyCode;
use ratatui::prelude::*;
use ratatui::widgets::{Borders, Clear};

use super::{Choice, Question};
use crate::tui::Drawn;
use crate::tui::screens::{Loss, Setup};
use crate::tui::widgets::{Button, Buttons, Message, Window, framed, panel, theme};

pub struct QuestionBox<'a> {
    pub question: &'a Question,
    pub window: Window,
}

impl StatefulWidget for QuestionBox<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        use Constraint::{Fill, Length, Max};
        let area = area.centered(Max(48), Max(10));
        let Question { about, chosen, .. } = *self.question;
        let (title, words) = match about {
            Loss::Game(setup) => {
                let what = if let Setup::Simulation(_) = setup { "run" } else { "game" };
                ("Start anew?", format!("Your {what} of {} would be lost.", setup.title()))
            }
            Loss::Marks => (
                "Save the marks?",
                "The class's marks have not been saved, and would be lost.".to_owned(),
            ),
        };
        let block = panel(title, self.window).borders(Borders::ALL).border_style(theme::YOU);
        Clear.render(area, buf);
        let rows = Layout::vertical([Fill(1), Length(4)]).spacing(1);
        let [message, buttons] = framed(block, area, buf).layout(&rows);
        Message::plain(words).render(message, buf);
        let button = |&(_, key, label): &(Choice, KeyCode, &str)| {
            Button::for_key(label, key).caption(format!("press {key}"))
        };
        // What lies under the box no longer answers clicks.
        drawn.targets.clear();
        let selected = about.choices().iter().position(|(choice, ..)| *choice == chosen);
        Buttons::new(about.choices().iter().map(button), selected).render(buttons, buf, drawn);
    }
}

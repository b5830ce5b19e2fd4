//! The question before a game or a class's marks are given up, in a box over the screen.

use crossterm::event::KeyCode;
use ratatui::prelude::*;
use ratatui::widgets::{Borders, Clear};

use super::{Choice, Question};
use crate::tui::screens::{Loss, Setup};
use crate::tui::widgets::{Button, Buttons, Message, Window, panel, theme};
use crate::tui::{Drawn, Msg};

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
        let [message, buttons] =
            block.inner(area).layout(&Layout::vertical([Fill(1), Length(4)]).spacing(1));
        Clear.render(area, buf);
        block.render(area, buf);

        Message::plain(words).render(message, buf);
        let button = |&(_, key, label): &(Choice, KeyCode, &str)| Button {
            label: label.to_owned(),
            caption: format!("press {key}"),
            msg: Msg::Key(key.into()),
        };
        // What lies under the box no longer answers clicks.
        drawn.targets.clear();
        Buttons {
            buttons: about.choices().iter().map(button).collect(),
            selected: about.choices().iter().position(|(choice, ..)| *choice == chosen),
            colour: Some(theme::YOU),
        }
        .render(buttons, buf, drawn);
    }
}

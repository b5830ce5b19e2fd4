//! The question before a game is given up, in a box over the screen.

use ratatui::prelude::*;
use ratatui::widgets::{Borders, Clear};

use crate::app::Drawn;
use crate::app::screens::question::{Answer, Msg, Question};
use crate::app::setup::Setup;
use crate::view::widgets::{Button, Buttons, Message, panel};
use crate::view::window::Window;
use crate::view::{theme, words};

pub struct QuestionBox<'a> {
    pub question: &'a Question,
    pub window: Window,
}

impl StatefulWidget for QuestionBox<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        use Constraint::{Fill, Length, Max};
        let area = area.centered(Max(48), Max(10));
        let block =
            panel("Start anew?", self.window).borders(Borders::ALL).border_style(theme::YOU);
        let [message, buttons] =
            block.inner(area).layout(&Layout::vertical([Fill(1), Length(4)]).spacing(1));
        Clear.render(area, buf);
        block.render(area, buf);

        let about = self.question.about;
        let what = if let Setup::Simulation(_) = about { "run" } else { "game" };
        Message::plain(format!("Your {what} of {} would be lost.", words::title(about)))
            .render(message, buf);
        let button = |label: &str, key: &str, answer| Button {
            label: label.to_owned(),
            caption: format!("press {key}"),
            msg: Msg::Answer(answer).into(),
        };
        // What lies under the box no longer answers clicks.
        drawn.targets.clear();
        Buttons {
            buttons: vec![
                button("Keep it", "Esc", Answer::Keep),
                button("Start anew", "y", Answer::GiveUp),
            ],
            selected: Some(self.question.focus as usize),
            colour: Some(theme::YOU),
        }
        .render(buttons, buf, drawn);
    }
}

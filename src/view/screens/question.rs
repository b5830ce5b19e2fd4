//! The question before a game is given up, in a box over the screen.

use crossterm::event::KeyCode;
use ratatui::prelude::*;
use ratatui::widgets::{Borders, Clear};

use crate::app::screens::question::Question;
use crate::app::setup::Setup;
use crate::app::{Drawn, Msg};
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
        let button = |label: &str, key: KeyCode| Button {
            label: label.to_owned(),
            caption: format!("press {key}"),
            msg: Msg::Key(key.into()),
        };
        // What lies under the box no longer answers clicks.
        drawn.targets.clear();
        Buttons {
            buttons: vec![
                button("Keep it", KeyCode::Esc),
                button("Start anew", KeyCode::Char('y')),
            ],
            selected: Some(self.question.gives_up.into()),
            colour: Some(theme::YOU),
        }
        .render(buttons, buf, drawn);
    }
}

//! Draws a [`Model`]. A view changes nothing; it only reports where it put the clickable things.

mod art;
mod look;
mod screens;
mod theme;
mod units;
mod widgets;
mod window;
mod words;

use ratatui::prelude::*;

pub use self::look::Look;
use self::screens::help::HelpScreen;
use self::screens::question::QuestionBox;
use self::screens::settings::SettingsScreen;
use self::screens::too_small::TooSmall;
use self::widgets::{Footer, Message};
use self::window::Window;
use crate::app::{self, Drawn, Model};

/// Draws the whole frame from the model alone, and returns where a click would land.
pub fn view(model: &Model, frame: &mut Frame, look: Look) -> Drawn {
    let (area, buf) = (frame.area(), frame.buffer_mut());
    let mut drawn = Drawn::default();
    // The frame decides, since the window may have changed after the model last heard of it.
    if app::is_too_small(area.as_size()) {
        TooSmall.render(area, buf);
    } else {
        let notice = model.notice.as_ref().map(|notice| Message::coloured(notice, theme::BAD));
        let notice_height =
            notice.as_ref().map_or(0, |notice| notice.height(area.width).min(area.height / 4));
        let rows = [Constraint::Fill(1), Constraint::Length(notice_height), Constraint::Length(1)];
        let [body, aside, footer] = area.layout(&Layout::vertical(rows));
        let window = Window::new(area.as_size(), look);
        render_topmost(model, window, body, buf, &mut drawn);
        if let Some(question) = &model.question {
            QuestionBox { question, window }.render(body, buf, &mut drawn);
        }
        notice.render(aside, buf);
        Footer { bindings: model.active_bindings() }.render(footer, buf, &mut drawn);
    }
    look.apply(buf);
    drawn
}

fn render_topmost(model: &Model, window: Window, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
    if let Some(scroll) = model.help {
        return HelpScreen { model, scroll, window }.render(area, buf, drawn);
    }
    if let Some(form) = &model.form {
        return SettingsScreen { form, window }.render(area, buf, drawn);
    }
    screens::render(model, window, area, buf, drawn);
}

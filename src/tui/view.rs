//! Draws a [`Model`]. A view changes nothing; it only reports where it put the clickable things.

use ratatui::prelude::*;

use super::keys::table;
use super::message::Drawn;
use super::model::{Model, Screen, is_too_small};
use super::screens::check::view::CheckScreen;
use super::screens::form::view::SettingsScreen;
use super::screens::help::HelpScreen;
use super::screens::menu::view::MenuScreen;
use super::screens::pig::view::PigScreen;
use super::screens::puzzles::view::PuzzlesScreen;
use super::screens::question::view::QuestionBox;
use super::screens::simulation::view::SimulationScreen;
use super::screens::strategies::view::StrategiesScreen;
use super::screens::takeaway::view::TakeawayScreen;
use super::screens::takeaway::view::why::WhyScreen;
use super::screens::too_small::TooSmall;
use super::widgets::{Footer, Look, Message, Window, theme};

/// Draws the whole frame from the model alone, and returns where a click would land.
pub fn view(model: &Model, frame: &mut Frame, look: Look) -> Drawn {
    let (area, buf) = (frame.area(), frame.buffer_mut());
    let mut drawn = Drawn::default();
    // The frame decides, since the window may have changed after the model last heard of it.
    if is_too_small(area.as_size()) {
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
        Footer { bindings: table::active(model) }.render(footer, buf, &mut drawn);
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
    let log_scroll = model.log_scroll;
    match model.screen() {
        None => MenuScreen { model, chosen: model.menu.chosen, window }.render(area, buf, drawn),
        Some(Screen::Takeaway(screen)) => match screen.why {
            Some(step) => WhyScreen { screen, step, window }.render(area, buf, drawn),
            None => TakeawayScreen { screen, record: model.record(), log_scroll, window }
                .render(area, buf, drawn),
        },
        Some(Screen::Simulation(run)) => SimulationScreen { run, window }.render(area, buf, drawn),
        Some(Screen::Pig(screen)) => {
            PigScreen { screen, log_scroll, window }.render(area, buf, drawn)
        }
        Some(Screen::Strategies(screen)) => {
            StrategiesScreen { screen, window }.render(area, buf, drawn)
        }
        Some(&Screen::Puzzles(list)) => {
            PuzzlesScreen { model, list, window }.render(area, buf, drawn)
        }
        Some(Screen::Checking(screen)) => {
            CheckScreen { screen, log_scroll, window }.render(area, buf, drawn)
        }
    }
}

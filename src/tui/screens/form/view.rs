//! A settings form, beside a picture of what it would start.

use ratatui::prelude::*;

use super::field::{self, Field};
use super::{Form, Msg, RESET};
use crate::check::Exercise;
use crate::tui::Drawn;
use crate::tui::screens::check::view::promises;
use crate::tui::screens::simulation::view::preview as simulation;
use crate::tui::screens::{Preview, Settings, Setup, words};
use crate::tui::widgets::{
    Button, Buttons, Header, Room, TextField, Window, cells, framed, panel, theme, wrapped,
};

pub struct SettingsScreen<'a> {
    pub form: &'a Form,
    pub window: Window,
}

impl StatefulWidget for SettingsScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        use Constraint::{Fill, Length};
        let (settings, _) = self.form.read();
        let title = match settings {
            Settings::Game(setup) => setup.title(),
            Settings::Nim(_) => "Nim's rules, for a check".to_owned(),
        };
        let body = Header { title, ..Header::default() }.over(area, buf);
        let width = match self.window.room {
            Room::Compact => area.width,
            Room::Normal => 38,
            Room::Large => 54,
        };
        let [left, right] = body.layout(&Layout::horizontal([Length(width), Fill(1)]));
        self.render_fields(framed(panel("Settings", self.window), left, buf), buf, drawn);
        match settings {
            _ if right.is_empty() => {}
            Settings::Game(Setup::Simulation(run)) if run.shows_exact => {
                let hold = self.form.input(field::HOLD).and_then(|hold| hold.value().parse().ok());
                simulation::means(hold, self.window, right, buf)
            }
            Settings::Nim(exercise) => {
                let inner = framed(panel("What is checked", self.window), right, buf);
                promises(Exercise::Takeaway(exercise), inner.width).render(inner, buf);
            }
            Settings::Game(setup) => {
                let inner = framed(panel("Preview", self.window), right, buf);
                Preview { setup, window: self.window, unfinished: None }.render(inner, buf);
            }
        }
    }
}

impl SettingsScreen<'_> {
    fn render_fields(&self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let fields = self.form.fields();
        let gap = match self.window.room {
            Room::Compact => 0,
            Room::Normal => 1,
            Room::Large => 2,
        };
        let area = Rect { y: area.y + gap, height: area.height - gap, ..area };
        let rows = vec![Constraint::Length(1); fields.len() + usize::from(self.form.can_reset())]
            .into_iter()
            .chain([Constraint::Fill(1)]);
        let places = area.layout_vec(&Layout::vertical(rows).spacing(gap));
        for (field, &place) in fields.iter().zip(&places) {
            self.render_field(field, place, buf);
            drawn.on_click(place, Msg::Click(field.name));
            if field.name == self.form.focus {
                drawn.cursor = place.as_position();
            }
        }
        if self.form.can_reset() {
            let selected = (self.form.focus == RESET).then_some(0);
            let reset = Buttons::new([Button::new(RESET, Msg::Reset)], selected);
            Buttons { colour: Some(theme::YOU), ..reset }.render(places[fields.len()], buf, drawn);
        }
        let focused = fields.iter().find(|field| field.name == self.form.focus);
        let advice = match &self.form.refusal {
            Some(refusal) => wrapped(&words::refusal(refusal), area.width).fg(theme::BAD).bold(),
            None => wrapped(focused.map_or("", |field| field.hint), area.width).fg(theme::MUTED),
        };
        advice.render(places[places.len() - 1], buf);
    }

    fn render_field(&self, field: &Field<Settings>, area: Rect, buf: &mut Buffer) {
        let columns = [Constraint::Length(cells("> First move ".len())), Constraint::Fill(1)];
        let [name, value] = area.layout(&Layout::horizontal(columns));
        let beside_arrows = value.inner(Margin::new(2, 0));
        let (input, label) = (self.form.input(field.name), field.name);
        let shown = input.map_or(field.value.as_str(), |input| input.value());
        if label != self.form.focus {
            format!("  {label}").render(name, buf);
            return shown.render(beside_arrows, buf);
        }
        Span::styled(format!("▶ {label}"), theme::KEY).render(name, buf);
        match input {
            Some(input) => {
                TextField { input, selected: self.form.untouched }.render(beside_arrows, buf)
            }
            None => {
                let [left, right] = ["◀ ", " ▶"].map(|arrow| Span::styled(arrow, theme::KEY));
                Line::from(vec![left, shown.bold(), right]).render(value, buf);
            }
        }
    }
}

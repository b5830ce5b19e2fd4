//! One line of the keys that matter now, straight from the key table.

use ratatui::prelude::*;

use super::{cells, theme};
use crate::tui::keys::{Binding, Listing};
use crate::tui::{Drawn, Msg};

pub struct Footer {
    pub bindings: Vec<Binding>,
}

impl StatefulWidget for Footer {
    type State = Drawn;

    /// Short of room it drops keys from the end, but never one that moves, the way back or the
    /// help. Then it closes its gaps.
    fn render(mut self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let area = area.inner(Margin::new(u16::from(area.width > 60), 0));
        self.bindings.retain(|binding| binding.listing >= Listing::Footer);
        while self.width(2) > area.width
            && let Some(last) =
                self.bindings.iter().rposition(|binding| binding.listing < Listing::Always)
        {
            self.bindings.remove(last);
        }
        let gap = if self.width(2) <= area.width { 2 } else { 1 };
        let row = Layout::horizontal(self.widths()).spacing(gap);
        for (binding, place) in self.bindings.iter().zip(area.layout_vec(&row)) {
            hint(binding).render(place, buf);
            if let Some(key) = binding.click {
                drawn.on_click(place, Msg::Key(key));
            }
        }
    }
}

impl Footer {
    fn widths(&self) -> impl Iterator<Item = u16> {
        self.bindings.iter().map(|binding| cells(hint(binding).width()))
    }

    fn width(&self, gap: u16) -> u16 {
        self.widths().map(|width| width + gap).sum::<u16>().saturating_sub(gap)
    }
}

fn hint(binding: &Binding) -> Line<'_> {
    Line::from(vec![Span::styled(&binding.label, theme::KEY), " ".into(), binding.brief.into()])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::screens::Request;
    use crate::tui::widgets::picture;

    fn drawn(width: u16) -> String {
        let bindings = vec![
            Binding::enter(Request::Quit).always("take"),
            Binding::letter('u', Request::Quit).footer("undo"),
            Binding::letter('x', Request::Quit).help("Only in the help"),
            Binding::letter('c', Request::Quit).footer("coach"),
            Binding::letter('?', Request::Quit).always("help"),
        ];
        picture(width, 1, |area, buf| Footer { bindings }.render(area, buf, &mut Drawn::default()))
            .concat()
    }

    #[test]
    fn it_drops_the_last_keys_first_and_keeps_those_that_it_must() {
        assert_eq!(drawn(35), "Enter take  u undo  c coach  ? help");
        assert_eq!(drawn(26), "Enter take  u undo  ? help");
        assert_eq!(drawn(17), "Enter take ? help");
    }
}

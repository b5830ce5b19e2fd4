//! The dice of one turn, as large as the room allows, each over the total that it made.

use ratatui::layout::Flex;
use ratatui::prelude::*;
use ratatui::widgets::Clear;

use crate::game::pig::Die;
use crate::view::art::{Art, Drawing};
use crate::view::window::Charset;
use crate::view::{cells, theme};

const FACES: u16 = 6;
/// A size is used only if this many dice fit, so that they keep it as a turn goes on.
const USUAL_DICE: u16 = 5;

pub struct Dice<'a> {
    pub dice: &'a [Die],
    /// How the turn ended, in place of the last total.
    pub ending: Option<Span<'a>>,
    pub charset: Charset,
    pub flex: Flex,
}

impl Widget for Dice<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let fits =
            |all: Size| all.height < area.height && all.width / FACES * USUAL_DICE <= area.width;
        match Art::Dice.largest(self.charset, fits) {
            Some(drawing) => self.render_drawn(&drawing, area, buf),
            None => self.render_in_a_line(area.centered_vertically(Constraint::Length(1)), buf),
        }
    }
}

impl Dice<'_> {
    /// How many dice are left out from the front, when there are `places` and their mark takes one.
    fn missing(&self, places: u16) -> usize {
        match self.dice.len().checked_sub(places.into()) {
            None | Some(0) => 0,
            Some(over) => (over + 1).min(self.dice.len()),
        }
    }

    fn render_drawn(&self, drawing: &Drawing, area: Rect, buf: &mut Buffer) {
        let (width, height) = (drawing.size().width / FACES, drawing.size().height);
        let gap = u16::from((width + 1) * USUAL_DICE.max(cells(self.dice.len())) <= area.width);
        let missing = self.missing((area.width + gap) / (width + gap));
        let count = self.dice.len() - missing + usize::from(missing > 0);
        let row = area.centered_vertically(Constraint::Length(height + 1));
        let mut places =
            row.layout_vec(&Layout::horizontal(vec![width; count]).spacing(gap).flex(self.flex));
        if missing > 0 {
            let mark = Text::from(format!("+{missing}\nmore")).fg(theme::MUTED).centered();
            mark.render(places.remove(0).centered_vertically(Constraint::Length(2)), buf);
        }
        for (index, place) in (missing..).zip(places) {
            let die = self.dice[index];
            let cut = |line: &&str| {
                line.chars()
                    .skip((die.pips() - 1) * usize::from(width))
                    .take(width.into())
                    .collect::<String>()
            };
            let mut face: Text = drawing.lines.iter().map(cut).collect();
            face.push_line(Line::from(self.caption(index)).centered());
            Clear.render(place, buf);
            face.style(style(die)).render(place, buf);
        }
    }

    fn render_in_a_line(&self, area: Rect, buf: &mut Buffer) {
        let Some(last) = self.dice.len().checked_sub(1) else { return };
        let caption = self.caption(last);
        let missing = self.missing(area.width.saturating_sub(cells(caption.width()) + 1) / 3);
        let faces = self.dice[missing..]
            .iter()
            .map(|&die| Span::styled(format!("[{}]", die.pips()), style(die)));
        let mark = (missing > 0).then(|| "…".fg(theme::MUTED));
        let line = Line::from_iter(mark.into_iter().chain(faces).chain([" ".into(), caption]));
        let [place] = area.layout(&Layout::horizontal([cells(line.width())]).flex(self.flex));
        line.fg(Color::Reset).render(place, buf);
    }

    fn caption(&self, index: usize) -> Span<'_> {
        let total: usize = self.dice[..=index].iter().map(|die| die.pips()).sum();
        match &self.ending {
            Some(ending) if index + 1 == self.dice.len() => ending.clone(),
            _ if self.dice[index] == Die::PIG => "".into(),
            _ => total.to_string().fg(theme::MUTED),
        }
    }
}

fn style(die: Die) -> Style {
    if die == Die::PIG { Style::new().fg(theme::RIVAL).bold() } else { Style::new() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::widgets::picture;

    fn drawn(pips: &[u32], width: u16, height: u16) -> Vec<String> {
        let dice: Vec<Die> = pips.iter().map(|pips| Die::from_remainder(pips - 1)).collect();
        let dice = Dice {
            dice: &dice,
            ending: Some("held".into()),
            charset: Charset::Ascii,
            flex: Flex::Start,
        };
        picture(width, height, |area, buf| dice.render(area, buf))
    }

    #[test]
    fn dice_that_do_not_fit_are_marked_as_missing() {
        let expected = [
            "       .-----..-----..-----..-----.",
            "       |    O||O   O||O   O||O   O|",
            "  +2   |  O  ||     ||  O  ||O   O|",
            " more  |O    ||O   O||O   O||O   O|",
            "       '-----''-----''-----''-----'",
            "          7     11     16    held  ",
        ];
        assert_eq!(drawn(&[2, 2, 3, 4, 5, 6], 35, 6), expected);
        assert_eq!(drawn(&[2, 2, 3, 4, 5, 6], 14, 1), ["…[5][6] held  "]);
    }
}

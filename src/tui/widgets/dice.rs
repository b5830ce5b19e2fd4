//! The dice of one turn, as large as the room allows, each with the total that it made.

use ratatui::layout::Flex;
use ratatui::prelude::*;

use super::art::Drawing;
use super::{Art, Charset, cells, theme};
use crate::games::rules::pig::Die;

const FACES: u16 = 6;
/// A size is used only if this many dice fit, so that they keep it through most turns.
const USUAL_DICE: u16 = 5;
/// From this height a face has pips, so a total in its lower edge cannot be taken for the face.
const WITH_PIPS: u16 = 5;

pub struct Dice<'a> {
    pub dice: &'a [Die],
    /// How the turn ended, in place of the last total.
    pub ending: Option<Span<'a>>,
    pub charset: Charset,
    pub flex: Flex,
}

impl Widget for Dice<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        match self.drawing(area) {
            Some(drawing) => self.render_drawn(&drawing, area, buf),
            None => self.render_in_lines(area, buf),
        }
    }
}

impl Dice<'_> {
    /// How much of `area` they take, at most.
    pub fn width(&self, area: Rect) -> u16 {
        let row = |drawing: Drawing| (drawing.size().width / FACES + 1) * cells(self.dice.len());
        self.drawing(area).map_or(area.width, row).min(area.width)
    }

    fn drawing(&self, area: Rect) -> Option<Drawing> {
        Art::Dice.largest(self.charset, |all| {
            let height = all.height + u16::from(all.height < WITH_PIPS);
            height <= area.height && all.width / FACES * self.places() <= area.width
        })
    }

    fn places(&self) -> u16 {
        USUAL_DICE.max(cells(self.dice.len()))
    }

    fn render_drawn(&self, drawing: &Drawing, area: Rect, buf: &mut Buffer) {
        let (width, height) = (drawing.size().width / FACES, drawing.size().height);
        let gap = u16::from((width + 1) * self.places() <= area.width + 1);
        let row = area.centered_vertically(Constraint::Length(height + 1));
        let places = Layout::horizontal(vec![width; self.dice.len()]).spacing(gap).flex(self.flex);
        for (index, place) in row.layout_vec(&places).into_iter().enumerate() {
            let die = self.dice[index];
            let cut = |line: &&str| {
                let face = line.chars().skip((die.pips() - 1) * usize::from(width));
                face.take(width.into()).collect::<String>()
            };
            Text::from_iter(drawing.lines.iter().map(cut)).style(style(die)).render(place, buf);
            // With no row to spare, the last is the die's own lower edge.
            let last_row = Rect { y: place.bottom() - 1, height: 1, ..place };
            if let Some(mut caption) = self.caption(index) {
                if place.height == height {
                    caption.content = format!(" {} ", caption.content.trim()).into();
                }
                Line::from(caption).centered().render(last_row, buf);
            }
        }
    }

    /// As `[3][6][2] 11`. If even that is too much, the first dice give way to a mark.
    fn render_in_lines(&self, area: Rect, buf: &mut Buffer) {
        let Some(last) = self.dice.len().checked_sub(1) else { return };
        let caption = self.caption(last).unwrap_or_default();
        let in_a_line = usize::from(area.width).saturating_sub(caption.width() + 2) / 3;
        let missing = self.dice.len().saturating_sub(in_a_line * usize::from(area.height));
        let face = |&die: &Die| Span::styled(format!("[{}]", die.pips()), style(die));
        let lines = self.dice[missing..].chunks(in_a_line.max(1));
        let mut text: Text = lines.map(|dice| Line::from_iter(dice.iter().map(face))).collect();
        if let (1.., Some(first)) = (missing, text.lines.first_mut()) {
            first.spans.insert(0, "…".fg(theme::MUTED));
        }
        text.push_span(" ");
        text.push_span(caption);
        let [place] = area.layout(&Layout::horizontal([cells(text.width())]).flex(self.flex));
        let place = place.centered_vertically(Constraint::Length(cells(text.height())));
        text.render(place, buf);
    }

    fn caption(&self, index: usize) -> Option<Span<'_>> {
        let total: usize = self.dice[..=index].iter().map(|die| die.pips()).sum();
        match &self.ending {
            Some(ending) if index + 1 == self.dice.len() => Some(ending.clone()),
            _ if self.dice[index] == Die::PIG => None,
            _ => Some(total.to_string().fg(theme::MUTED)),
        }
    }
}

fn style(die: Die) -> Style {
    if die == Die::PIG { Style::new().fg(theme::RIVAL).bold() } else { Style::new() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::widgets::picture;

    fn drawn(pips: &[u32], width: u16, height: u16) -> Vec<String> {
        let dice: Vec<Die> = pips.iter().map(|pips| Die::from_remainder(pips - 1)).collect();
        let dice = Dice { dice: &dice, ending: None, charset: Charset::Ascii, flex: Flex::Start };
        picture(width, height, |area, buf| dice.render(area, buf))
    }

    #[test]
    fn a_total_is_set_into_the_edge_where_there_is_no_row_for_it() {
        assert_eq!(drawn(&[2, 6, 1], 35, 5)[4].trim(), "'- 2 -''- 8 -''-----'");
        assert_eq!(drawn(&[2, 6, 1], 35, 6)[5].trim(), "2      8");
    }

    #[test]
    fn many_dice_get_smaller_before_any_is_left_out() {
        let pips = [2, 2, 3, 4, 5, 6];
        assert_eq!(drawn(&pips, 35, 4)[1], "| 2 | | 2 | | 3 | | 4 | | 5 | | 6 |");
        assert_eq!(drawn(&pips, 14, 2), ["[2][2][3]     ", "[4][5][6] 22  "]);
        assert_eq!(drawn(&pips, 14, 1), ["…[4][5][6] 22 "]);
    }
}

//! Paints a label, line by line.

use super::ShortText;
use super::paint::Painter;
use crate::engine::draw::Lettering;
use crate::engine::text::first_line;
use crate::engine::{Align, Color, Scene};

const FONT: &str = "ui-rounded,system-ui,sans-serif";
/// From one line to the next, as a multiple of the letters' height.
const LINE_SPACING: f64 = 1.3;

impl Painter<'_> {
    pub(super) fn write(&mut self, label: &Lettering, scene: &Scene) {
        let (context, height) = (self.context, label.height * self.scale);
        let mut font = ShortText::default();
        _ = std::fmt::write(&mut font, format_args!("800 {}px {FONT}", height as u32));
        context.set_font(font.as_str());
        context.set_text_align(match label.align {
            Align::Left => "left",
            Align::Center => "center",
            Align::Right => "right",
        });
        self.pen(Color::INK.alpha(f64::from(label.color.0[3]) / 255.0), label.height * 0.24);
        self.fill(label.color);
        label.spell(scene, self.text, self.spelled);

        // The canvas squeezes a line that is wider than this.
        let widest = label.wrap_width.map_or(self.size.x * 0.94, |width| width * self.scale);
        let fits = |line: &str| context.measure_text(line).is_ok_and(|measure| measure.width() <= widest);
        let mut at = label.at * self.scale;
        for mut rest in self.spelled.lines() {
            loop {
                let (line, after) =
                    if label.wrap_width.is_some() { first_line(rest, &fits) } else { (rest, "") };
                _ = context.stroke_text_with_max_width(line, at.x, at.y, widest);
                _ = context.fill_text_with_max_width(line, at.x, at.y, widest);
                (at.y, rest) = (at.y + height * LINE_SPACING, after);
                if rest.is_empty() {
                    break;
                }
            }
        }
    }
}

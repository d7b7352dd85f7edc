//! Words on the field.

use std::fmt::{Display, Write};
use std::ops::Range;

use super::Draw;
use crate::engine::text::Text;
use crate::engine::{Color, Scene, Vec2};

/// Stands before each of a label's values in [`Scene::words`]. No keyboard can type it.
const BEFORE_VALUE: char = '\u{1f}';

/// Which part of a line stands at its label's point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// Its left end.
    Left,
    /// Its middle.
    Center,
    /// Its right end.
    Right,
}

/// A label as the draw list holds it.
#[derive(Clone, Debug)]
pub(crate) struct Lettering {
    /// Where its key and its values are in [`Scene::words`].
    words: Range<usize>,
    pub at: Vec2,
    pub height: f64,
    pub color: Color,
    pub align: Align,
    pub wrap_width: Option<f64>,
}

impl Lettering {
    #[cfg(test)]
    pub fn key<'a>(&self, scene: &'a Scene) -> &'a str {
        scene.words[self.words.clone()].split(BEFORE_VALUE).next().unwrap_or_default()
    }

    /// Replaces `out` with its words in the reader's language.
    pub fn spell(&self, scene: &Scene, text: &Text, out: &mut String) {
        let mut pieces = scene.words[self.words.clone()].split(BEFORE_VALUE);
        let key = pieces.next().unwrap_or_default();
        out.clear();
        text.fill_into(out, key, &|index| pieces.clone().nth(index));
    }
}

/// Words in a [`Scene`]. Its methods chain, and change how they are drawn.
pub struct Label<'a> {
    lettering: &'a mut Lettering,
    words: &'a mut String,
}

impl Label<'_> {
    /// Fills the next of `{0}`, `{1}` and so on.
    pub fn value(self, value: impl Display) -> Self {
        _ = write!(self.words, "{BEFORE_VALUE}{value}");
        self.lettering.words.end = self.words.len();
        self
    }

    /// The height of its letters, which is 24 unless you say so.
    pub fn height(self, height: f64) -> Self {
        self.lettering.height = height;
        self
    }

    /// The colour inside its dark outline.
    pub fn color(self, color: Color) -> Self {
        self.lettering.color = color;
        self
    }

    /// Which part of each line stands at the point.
    pub fn align(self, align: Align) -> Self {
        self.lettering.align = align;
        self
    }

    /// Breaks lines that are wider than this: at spaces, or between the characters of Chinese and Japanese.
    pub fn wrap(self, width: f64) -> Self {
        self.lettering.wrap_width = Some(width);
        self
    }
}

impl Scene {
    /// Writes words around a point. They may be a key of [`Game::TEXT`](crate::Game::TEXT), which shows in the
    /// player's language. After a `\n` they go on in a line below.
    ///
    /// ```
    /// # use stepcade::{Align, Color, Scene, vec2};
    /// fn draw_level(level: u32, scene: &mut Scene) {
    ///     scene.write("Level {0}", vec2(16.0, 30.0)).value(level).align(Align::Left).color(Color::SUN);
    /// }
    /// ```
    pub fn write(&mut self, words: &str, at: Vec2) -> Label<'_> {
        let start = self.words.len();
        self.words.push_str(words);
        self.list.push(Draw::Text(Lettering {
            words: start..self.words.len(),
            at: at + self.offset(),
            height: 24.0,
            color: Color::CREAM,
            align: Align::Center,
            wrap_width: None,
        }));
        let Some(Draw::Text(lettering)) = self.list.last_mut() else { unreachable!() };
        Label { lettering, words: &mut self.words }
    }

    /// [`Scene::write`] with a height and a colour.
    pub fn text(&mut self, key: &'static str, center: Vec2, height: f64, color: Color) {
        self.write(key, center).height(height).color(color);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::text::{ENGLISH, Language};

    #[test]
    fn values_go_where_each_language_puts_them() {
        let mut scene = Scene::default();
        scene.write("level", Vec2::ZERO).value(2).value("{0}");
        scene.write(&format!("{} to go: {{0}}, {{1}}", 3), Vec2::ZERO).value(1.5);
        let files = [("en", "level=Level {0} of {1}"), ("zh-CN", "level=共 {1} 关\\n第 {0} 关")];
        let spelled = |language| {
            let labels = scene.list.iter().map(|draw| {
                let (Draw::Text(label), mut out) = (draw, "old".to_owned()) else { unreachable!() };
                label.spell(&scene, &Text::new(language, &files), &mut out);
                out
            });
            labels.collect::<Vec<_>>()
        };
        assert_eq!(spelled(ENGLISH), ["Level 2 of {0}", "3 to go: 1.5, {1}"]);
        assert_eq!(spelled(Language::matching("zh-CN").unwrap())[0], "共 {0} 关\n第 2 关");
    }
}

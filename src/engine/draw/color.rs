//! Colours.

/// A colour with opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub(crate) [u8; 4]);

impl Color {
    /// The palette's outline colour.
    pub const INK: Color = Color::hex(0x1f1b3a);
    /// The palette's off-white.
    pub const CREAM: Color = Color::hex(0xfff6e0);
    /// The palette's yellow.
    pub const SUN: Color = Color::hex(0xffc93c);
    /// The palette's red.
    pub const CORAL: Color = Color::hex(0xff5d73);
    /// The palette's green-blue.
    pub const TEAL: Color = Color::hex(0x2ec4b6);
    /// White.
    pub const WHITE: Color = Color::hex(0xffffff);
    pub(crate) const CLEAR: Color = Color([0; 4]);

    /// An opaque colour, written as in CSS: `0xff8800`.
    pub const fn hex(rgb: u32) -> Color {
        Color((rgb << 8 | 0xff).to_be_bytes())
    }

    /// The same colour at an opacity from 0 to 1.
    pub const fn alpha(self, alpha: f64) -> Color {
        let [red, green, blue, _] = self.0;
        Color([red, green, blue, (alpha * 255.0) as u8])
    }

    /// The colour `share` of the way from this one to `other`.
    pub fn mix(self, other: Color, share: f64) -> Color {
        Color(std::array::from_fn(|i| {
            (f64::from(self.0[i]) * (1.0 - share) + f64::from(other.0[i]) * share + 0.5) as u8
        }))
    }
}

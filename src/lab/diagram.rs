//! Lays out the flow's table as boxes and arrows.

use super::chart::Path;
use crate::app::flow::{Screen, TRANSITIONS, Transition};
use crate::engine::{Vec2, vec2};

/// The diagram's `viewBox`.
pub(crate) const SIZE: Vec2 = vec2(1000.0, 800.0);
/// From the middle of a box to its corner, with a little air.
const HALF_BOX: Vec2 = vec2(136.0, 52.0);

/// The middle of a screen's box. An ordinary visit goes round clockwise.
pub(crate) fn place(screen: Screen) -> Vec2 {
    match screen {
        Screen::Menu => vec2(500.0, 50.0),
        Screen::Choice => vec2(865.0, 250.0),
        Screen::Ready => vec2(865.0, 480.0),
        Screen::Running => vec2(790.0, 745.0),
        Screen::Paused => vec2(210.0, 745.0),
        Screen::Over => vec2(135.0, 480.0),
        Screen::Leaderboard => vec2(135.0, 250.0),
    }
}

/// Adds the arrow of a transition to a path, and returns the place for its label.
pub(crate) fn arrow((from, _, to): Transition, path: &mut Path) -> Vec2 {
    let heading = (place(to) - place(from)).direction();
    let side = vec2(heading.y, -heading.x);
    // Two arrows between the same boxes each keep to their own side.
    let has_twin = TRANSITIONS.iter().any(|other| (other.2, other.0) == (from, to));
    let shift = side * if has_twin { 20.0 } else { 0.0 };
    let to_edge = heading * (HALF_BOX.x / heading.x.abs()).min(HALF_BOX.y / heading.y.abs());
    let (start, tip) = (place(from) + to_edge + shift, place(to) - to_edge + shift);
    let back = tip - heading * 24.0;
    path.add("M", start)
        .add("L", tip)
        .add("M", back + side * 12.0)
        .add("L", tip)
        .add("L", back - side * 12.0);
    // A label is wider than it is tall, so beside an upright twin it keeps further off.
    start + (tip - start) * 0.48 + shift * (1.6 + 2.4 * side.x * side.x)
}

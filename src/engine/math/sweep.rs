//! Hits on the way: a fast shape is tested along its whole step, so that it cannot jump over another.

use crate::engine::{Rect, Shape, Vec2, vec2};

impl Shape {
    /// How much of `step` this shape can move before it overlaps `other`: from 0 (it does already) to 1, or
    /// `None` if it never does. If `other` moves too, take its step from this one's.
    ///
    /// ```
    /// use stepcade::{Rect, Shape, vec2};
    ///
    /// let (shot, step) = (Shape::Circle(vec2(0.0, 0.0), 5.0), vec2(100.0, 0.0));
    /// let wall = Shape::Rect(Rect::new(30.0, -50.0, 2.0, 100.0));
    /// assert!(!shot.overlaps(&wall) && !shot.moved(step).overlaps(&wall));
    /// assert_eq!(shot.sweep(step, &wall), Some(0.25));
    /// ```
    pub fn sweep(&self, step: Vec2, other: &Shape) -> Option<f64> {
        let share = self.first_touch(step, other);
        (share < 1.0).then_some(share)
    }

    /// Each case shrinks one shape to a point, and grows the other by as much.
    fn first_touch(&self, step: Vec2, other: &Shape) -> f64 {
        match (*self, *other) {
            (Shape::Rect(a), Shape::Rect(b)) => {
                enters_rect(vec2(a.x, a.y), step, Rect::new(b.x - a.w, b.y - a.h, a.w + b.w, a.h + b.h))
            }
            (Shape::Circle(a, radius_a), Shape::Circle(b, radius_b)) => {
                enters_circle(a - b, step, radius_a + radius_b)
            }
            (Shape::Circle(center, radius), Shape::Rect(rect)) => {
                enters_rounded_rect(center, step, rect, radius)
            }
            (Shape::Group(at, parts), _) => {
                // Most parts are far away, which boxes show at little cost. The margin is for rounding.
                let reach = other.bounds().union(other.bounds().moved(-step)).grown(1.0, 1.0);
                let near =
                    parts.iter().map(|part| part.moved(at)).filter(|part| part.bounds().overlaps(reach));
                near.map(|part| part.first_touch(step, other)).fold(NEVER, f64::min)
            }
            _ => other.first_touch(-step, self),
        }
    }
}

const NEVER: f64 = f64::INFINITY;

/// The circle is around the origin.
fn enters_circle(from: Vec2, step: Vec2, radius: f64) -> f64 {
    let (outside, approach) = (from.dot(from) - radius * radius, -from.dot(step));
    let discriminant = approach * approach - step.dot(step) * outside;
    if outside < 0.0 {
        0.0
    } else if approach > 0.0 && discriminant > 0.0 {
        outside / (approach + discriminant.sqrt())
    } else {
        NEVER
    }
}

fn enters_rect(from: Vec2, step: Vec2, rect: Rect) -> f64 {
    let (mut enters, mut leaves) = (0.0, NEVER);
    for (from, step, low, high) in
        [(from.x, step.x, rect.x, rect.right()), (from.y, step.y, rect.y, rect.bottom())]
    {
        if step != 0.0 {
            let (at_low, at_high) = ((low - from) / step, (high - from) / step);
            (enters, leaves) = (at_low.min(at_high).max(enters), at_low.max(at_high).min(leaves));
        } else if from <= low || from >= high {
            return NEVER;
        }
    }
    if enters < leaves { enters } else { NEVER }
}

/// A rectangle grown by a radius is a wide rectangle, a tall one and a circle at each corner.
fn enters_rounded_rect(from: Vec2, step: Vec2, rect: Rect, radius: f64) -> f64 {
    let mut first = enters_rect(from, step, rect.grown(radius, 0.0)).min(enters_rect(
        from,
        step,
        rect.grown(0.0, radius),
    ));
    for x in [rect.x, rect.right()] {
        for y in [rect.y, rect.bottom()] {
            first = first.min(enters_circle(from - vec2(x, y), step, radius));
        }
    }
    first
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::check;

    static PLANE: [Shape; 2] =
        [Shape::Circle(vec2(0.0, -15.0), 9.0), Shape::Rect(Rect::new(-30.0, -3.0, 60.0, 6.0))];
    static PAIR: [Shape; 2] = [Shape::Group(vec2(-20.0, 10.0), &PLANE), Shape::Circle(vec2(25.0, 0.0), 4.0)];

    fn point(reach: f64) -> impl Strategy<Value = Vec2> {
        (-reach..reach, -reach..reach).prop_map(|(x, y)| vec2(x, y))
    }

    /// A circle, a rectangle, a group and a group within a group.
    fn one_of_each() -> impl Strategy<Value = [Shape; 4]> {
        (point(60.0), 0.5..60.0, 0.5..60.0).prop_map(|(at, w, h)| {
            let rect = Rect::centered(at, vec2(w, h));
            [Shape::Circle(at, w / 2.0), Shape::Rect(rect), Shape::Group(at, &PLANE), Shape::Group(at, &PAIR)]
        })
    }

    /// The reference shares no code with the engine: each part is a box (centre, half size) with a rim, and
    /// the gap between two comes from the signed distance to a box. It is negative where they overlap.
    fn gap(a: &Shape, b: &Shape, a_moved_by: Vec2) -> f64 {
        fn parts(shape: &Shape, at: Vec2) -> Vec<[f64; 5]> {
            match *shape {
                Shape::Circle(center, radius) => vec![[at.x + center.x, at.y + center.y, 0.0, 0.0, radius]],
                Shape::Rect(Rect { x, y, w, h }) => {
                    vec![[at.x + x + w / 2.0, at.y + y + h / 2.0, w / 2.0, h / 2.0, 0.0]]
                }
                Shape::Group(by, members) => {
                    members.iter().flat_map(|member| parts(member, at + by)).collect()
                }
            }
        }
        let mut least = f64::MAX;
        for a in parts(a, a_moved_by) {
            for b in parts(b, Vec2::ZERO) {
                let (x, y) = ((a[0] - b[0]).abs() - a[2] - b[2], (a[1] - b[1]).abs() - a[3] - b[3]);
                least = least.min(libm::hypot(x.max(0.0), y.max(0.0)) + x.max(y).min(0.0) - a[4] - b[4]);
            }
        }
        least
    }

    #[test]
    fn every_pair_of_shapes_overlaps_exactly_when_the_reference_says_so() {
        check(3000, (one_of_each(), one_of_each()), |(ones, others)| {
            for (a, b) in ones.iter().flat_map(|a| others.iter().map(move |b| (a, b))) {
                assert_eq!(a.overlaps(b), gap(a, b, Vec2::ZERO) < 0.0, "{a:?} {b:?}");
                assert_eq!(a.sweep(Vec2::ZERO, b).is_some(), a.overlaps(b));
            }
        });
    }

    #[test]
    fn every_pair_of_shapes_is_swept_to_the_first_touch() {
        let step = prop_oneof![point(200.0), point(200.0).prop_map(|step| vec2(0.0, step.y))];
        check(400, (one_of_each(), one_of_each(), step), |(ones, others, step)| {
            for (a, b) in ones.iter().flat_map(|a| others.iter().map(move |b| (a, b))) {
                let touch = a.sweep(step, b);
                assert!(touch.is_none_or(|share| gap(a, b, step * share) < 1e-6), "no touch: {a:?} {b:?}");
                if touch != Some(0.0) {
                    let mut before = (0..=100).map(|nth| touch.unwrap_or(1.0) * f64::from(nth) / 100.0);
                    assert!(before.all(|share| gap(a, b, step * share) > -1e-6), "too late: {a:?} {b:?}");
                }
            }
        });
    }

    #[test]
    fn a_circle_level_with_a_rectangle_but_far_from_it_does_not_hit() {
        let rect = Shape::Rect(Rect::new(0.0, 0.0, 50.0, 50.0));
        for center in [vec2(400.0, 25.0), vec2(25.0, -400.0), vec2(58.0, 58.0)] {
            assert!(!Shape::Circle(center, 10.0).overlaps(&rect));
        }
    }

    #[test]
    fn sliding_along_an_edge_or_leaving_it_is_no_hit() {
        let wall = Shape::Rect(Rect::new(10.0, -50.0, 10.0, 100.0));
        for shape in [Shape::Circle(Vec2::ZERO, 10.0), Shape::Rect(Rect::new(0.0, 0.0, 10.0, 10.0))] {
            let steps = [vec2(0.0, 200.0), vec2(-5.0, 0.0), vec2(5.0, 0.0)];
            assert_eq!(steps.map(|step| shape.sweep(step, &wall)), [None, None, Some(0.0)]);
        }
    }
}

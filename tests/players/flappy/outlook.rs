//! What a player makes of one picture: where the gaps and the prize will be on each of the coming ticks.

use stepcade::{Rect, RunState, Thing, vec2};

/// One of the coming ticks. Heights are those of the bird's centre.
#[derive(Clone, Copy)]
pub struct Moment {
    /// The highest and lowest that fit through the next gap, if one is in sight.
    pub gap: Option<(f64, f64)>,
    pub is_in_gap: bool,
    pub wind: f64,
    /// The height to head for.
    pub aim: f64,
    /// The height of a prize that is beside the bird.
    pub prize: Option<f64>,
}

/// It expects a gap to go on moving as it does for this many ticks, and then to stay.
const LONGEST_TREND: u32 = 25;

/// One who `reads_signs` allows for wind and arrows, and for how a gap has moved since the picture `before`.
pub fn outlook(
    [before, picture]: [&RunState; 2],
    ticks: u32,
    home: f64,
    reads_signs: bool,
    wants_prize: bool,
) -> Vec<Moment> {
    let things = &picture.entities;
    let sign = |pipe: &Thing, name| pipe.number(name).filter(|_| reads_signs).unwrap_or(0.0);
    let gaps = things.chunks(2).take_while(|pair| pair[0].kind == "pipe").map(|pair| {
        let (upper, lower) = (pair[0].bounds, pair[1].bounds);
        let top = upper.bottom() + sign(&pair[0], "shift");
        let is_same = |old: &&[Thing]| (old[0].bounds.x - upper.x).abs() < 20.0 && old[0].kind == "pipe";
        let old = before.entities.chunks(2).find(is_same).filter(|_| reads_signs).unwrap_or(pair);
        Seen {
            gap: Rect::new(upper.x, top, upper.w, lower.y - upper.bottom()),
            wind: sign(&pair[0], "wind"),
            trend: [
                top - old[0].bounds.bottom() - sign(&old[0], "shift"),
                lower.y + sign(&pair[0], "shift") - old[1].bounds.y - sign(&old[0], "shift"),
            ],
        }
    });
    let gaps: Vec<_> = gaps.collect();
    let prize = things.iter().rfind(|thing| thing.kind == "prize" && wants_prize).map(|prize| prize.bounds);
    let speed = things.first().map_or(0.0, |thing| -thing.velocity.x);

    // In its mind the towers stand still, and the bird flies to the right.
    let moment = |tick: u32| {
        let body = picture.player.bounds.moved(vec2(speed * f64::from(tick + 1), 0.0));
        let next = gaps.iter().find(|seen| seen.gap.right() > body.x);
        let around = next.filter(|seen| seen.gap.x < body.right());
        let gap = next.map(|seen| seen.gap_after(tick));
        let prize = prize.filter(|prize| prize.center().x > body.x);
        let comes_first = |prize: &Rect| gap.is_none_or(|gap| prize.right() < gap.x);
        let goal = prize.filter(comes_first).or(gap).or(gaps.last().map(|seen| seen.gap));
        Moment {
            gap: gap.map(|gap| (gap.y + body.h / 2.0, gap.bottom() - body.h / 2.0)),
            is_in_gap: around.is_some(),
            wind: around.map_or(0.0, |seen| seen.wind),
            aim: goal.map_or(home, |goal| goal.center().y),
            prize: prize.filter(|prize| prize.x < body.right()).map(|prize| prize.center().y),
        }
    };
    (0..ticks).map(moment).collect()
}

struct Seen {
    gap: Rect,
    wind: f64,
    /// How fast the gap's top and bottom are sinking.
    trend: [f64; 2],
}

impl Seen {
    fn gap_after(&self, ticks: u32) -> Rect {
        let [top, bottom] = self.trend.map(|speed| speed * f64::from(ticks.min(LONGEST_TREND)));
        Rect { y: self.gap.y + top, h: self.gap.h + bottom - top, ..self.gap }
    }
}

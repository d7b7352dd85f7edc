//! Ways to play with no look at the screen.

use stepcade::{Button, Buttons, Input, Random, Vec2, vec2};

#[derive(Clone, Copy, Debug)]
pub enum Steering {
    Held(Vec2),
    /// Goes one way for so many ticks, and stays there.
    Parked(Vec2, u32),
    /// Left and right with this period, while holding up (-1), down (1) or neither.
    Sweep(u32, f64),
    /// Round the eight directions with this period.
    Circle(u32),
    /// Another direction by chance after so many ticks, perhaps kept to the bottom edge.
    Walk(u32, bool),
    /// A finger that swings so far each way with this period, at this height.
    Drag(Vec2, u32, f64),
}

#[derive(Clone, Copy, Debug)]
pub struct Weapons {
    cannon: bool,
    /// The ticks between presses; 1 is held, and 0 is never.
    lightning: u32,
    bomb: u32,
}

pub fn every_steering() -> Vec<Steering> {
    let directions = || [0.0, -1.0, 1.0].into_iter().flat_map(|x| [0.0, -1.0, 1.0].map(|y| vec2(x, y)));
    let mut all: Vec<_> = directions().map(Steering::Held).collect();
    all.extend(directions().skip(1).flat_map(|way| [12, 28, 70].map(|ticks| Steering::Parked(way, ticks))));
    for period in [16, 30, 50, 70, 100, 130, 160, 200, 260, 400] {
        all.extend([-1.0, 0.0, 1.0].map(|y| Steering::Sweep(period, y)));
        all.extend([
            Steering::Circle(period),
            Steering::Walk(period / 4, false),
            Steering::Walk(period / 4, true),
        ]);
        for (swing, y) in [(vec2(60.0, 0.0), 772.0), (vec2(195.0, 0.0), 772.0), (vec2(130.0, 90.0), 680.0)] {
            all.push(Steering::Drag(swing, 3 * period, y));
        }
    }
    all
}

/// Every held combination, and then pulsed lightning and timed bombs.
pub fn every_use_of_weapons() -> Vec<Weapons> {
    let held =
        (0..8).map(|bits| Weapons { cannon: bits & 1 == 1, lightning: bits >> 1 & 1, bomb: bits >> 2 });
    let timed = [(60, 300), (100, 0), (120, 100), (120, 900), (200, 2400), (0, 1500)];
    held.chain(timed.map(|(lightning, bomb)| Weapons { cannon: true, lightning, bomb })).collect()
}

pub fn input(steering: Steering, weapons: Weapons, tick: u32) -> Input {
    let turn =
        |tick: u32, period| Vec2::from_angle(std::f64::consts::TAU * f64::from(tick) / f64::from(period));
    let (mut way, mut drag) = (Vec2::ZERO, Vec2::ZERO);
    match steering {
        Steering::Held(held) => way = held,
        Steering::Parked(held, ticks) if tick < ticks => way = held,
        Steering::Parked(..) => (),
        Steering::Sweep(period, y) => way = vec2(turn(tick, period).x.signum(), y),
        Steering::Circle(period) => way = turn(tick, period),
        Steering::Walk(ticks, is_low) => {
            let mut random = Random::new(tick / ticks + 1000 * ticks);
            way = vec2(random.between(-1.0, 1.0), if is_low { 1.0 } else { random.between(-1.0, 1.0) });
        }
        Steering::Drag(swing, period, y) => {
            let place = |tick| {
                let around = turn(tick, period);
                vec2((around.y * swing.x).round(), (around.x * swing.y).round() + y)
            };
            drag = place(tick + 1) - if tick == 0 { vec2(0.0, 668.0) } else { place(tick) };
        }
    }
    let is_due = |every: u32| every > 0 && (tick + 1).is_multiple_of(every);
    let held = Buttons::NONE
        .with_if(Button::Left, way.x < -0.38)
        .with_if(Button::Right, way.x > 0.38)
        .with_if(Button::Up, way.y < -0.38)
        .with_if(Button::Down, way.y > 0.38)
        .with_if(Button::Primary, weapons.cannon)
        .with_if(Button::Secondary, is_due(weapons.lightning));
    Input::hold(held).with_press(Buttons::NONE.with_if(Button::Special, is_due(weapons.bomb))).with_drag(drag)
}

//! Pop ten balloons before one flies off. Change a number or a colour, save, and the page follows.

use stepcade::*;

fn main() -> std::process::ExitCode {
    Arcade::empty().with::<Pop>().run()
}

// Each line here is a slider in the lab.
tuning! { struct Tuning {
    /// How fast the first balloon rises.
    speed: f64 = 2.0 in 0.5..=8.0, "px/tick";
} }

/// Everything that changes while you play. y grows downward.
#[derive(Clone)]
#[rustfmt::skip]
struct Pop { balloon: Vec2, pin: Vec2, popped: i64, random: Random }

#[rustfmt::skip]
impl Game for Pop {
    type Tuning = Tuning;
    const NAME: &str = env!("CARGO_PKG_NAME");
    const TEXT: &[(&str, &str)] = &[("en", include_str!("en.properties")), ("zh-CN", include_str!("zh-CN.properties"))];

    fn new(_: &Tuning, start: Start) -> Pop { Pop { balloon: vec2(200.0, 440.0), pin: vec2(200.0, 440.0), popped: 0, random: start.random() } }

    /// The rules. This runs sixty times a second.
    fn tick(&mut self, input: Input, tuning: &Tuning, cues: &mut Cues) {
        self.balloon.y -= tuning.speed + 0.5 * self.popped as f64;
        self.pin = input.aim().unwrap_or(self.pin);
        if input.tap().is_some_and(|tap| tap.distance(self.balloon) < 44.0) {
            cues.popup(1, self.balloon);
            cues.sound(const { &Sound::new("pop", "triangle volume 30 decay 120 slide 12 glide 60: c5") });
            (self.popped, self.balloon) = (self.popped + 1, vec2(self.random.between(50.0, 350.0), 640.0));
        }
    }

    /// The picture, from back to front.
    fn draw(&self, _: &Tuning, scene: &mut Scene) {
        scene.sky(Color::hex(0x45b4f0), Color::CREAM);
        scene.line(self.balloon, self.balloon + vec2(8.0 * scene.wave(0.1), 100.0), 2.5, Color::INK);
        scene.circle(self.balloon, 40.0, Color::CORAL);
        scene.sprite(&art::SPARK, self.pin).tint(Color::SUN);
        scene.write("left", vec2(16.0, 570.0)).value(10 - self.popped).align(Align::Left);
    }

    fn field(_: &Tuning) -> Vec2 { vec2(400.0, 600.0) }
    fn controls(_: &Tuning) -> &'static Controls { const { &Controls::STANDARD.with_hover() } }
    fn score(&self) -> i64 { self.popped }
    fn has_won(&self) -> bool { self.popped == 10 }
    fn is_over(&self) -> bool { self.has_won() || self.balloon.y < -40.0 }

    // What the lab and programs see, and the bot that plays behind the menu.
    fn player(&self, tuning: &Tuning) -> Thing {
        Thing::new("balloon", Shape::Circle(self.balloon, 44.0)).velocity(vec2(0.0, -tuning.speed - 0.5 * self.popped as f64))
    }
    fn bot(&self, _: &Tuning, _: &Hands) -> Buttons { Buttons::NONE.with_if(Button::Primary, self.balloon.y < 300.0) }
    fn bot_aim(&self, _: &Tuning) -> Option<Vec2> { Some(self.pin.lerp(self.balloon, 0.3)) }
}

#[cfg(test)]
mod tests;

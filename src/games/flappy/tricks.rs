//! What a tower can do to the bird short of ending the run: blow it along, or bounce it off.

use stepcade::{Cues, vec2};

use super::bird::Bird;
use super::pipe::Pipe;
use super::{Tuning, media};

pub(super) fn play_on(bird: &mut Bird, pipe: &Pipe, tuning: &Tuning, cues: &mut Cues) {
    if pipe.is_beside(bird.body) {
        // The air itself moves, so a flap and a fall feel as they always do, on top of that.
        bird.body.y += pipe.wind;
        if pipe.is_springy() {
            bounce(bird, pipe, tuning, cues);
        }
    }
}

fn bounce(bird: &mut Bird, pipe: &Pipe, tuning: &Tuning, cues: &mut Cues) {
    let ([upper, lower], hit_box) = (pipe.halves(tuning), bird.hit_box(tuning));
    // The lower end is as good as a flap. The upper is gentler, since gravity helps it.
    let (velocity, y) = if hit_box.bottom() > lower.y {
        (tuning.jump_force, hit_box.bottom())
    } else if hit_box.y < upper.bottom() {
        (bird.velocity.max(-tuning.jump_force / 4.0), hit_box.y)
    } else {
        return;
    };
    // Getting out may take several ticks, and only the one that turns the bird round is heard.
    if velocity * bird.velocity < 0.0 {
        cues.sound(&media::BOUNCE);
        cues.burst(&media::SPORES, vec2(hit_box.center().x, y));
        cues.deed("bounce");
    }
    bird.velocity = velocity;
}

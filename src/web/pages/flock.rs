//! Many runs on one course, in one picture. `www/flock` decides what each of them presses.

use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::{language_of, setup_of, thrown};
use crate::engine::draw::{Draw, Moment};
use crate::engine::text::Text;
use crate::engine::{Button, Color, Input, Observation, Scene, Vec2};
use crate::sim::{Run, Setup};
use crate::web::canvas::Playfield;
use crate::web::dom::Element;

/// Few, because each is rasterised apart.
const FEATHERS: [u32; 5] = [0xff5d73, 0x2ec4b6, 0x9488e6, 0x45b4f0, 0xff9f45];

/// A run for each bird.
#[wasm_bindgen]
pub struct Flock {
    setup: Setup,
    runs: Vec<Run>,
    observation: Observation,
    playfield: Playfield,
    scene: Scene,
    text: Text,
}

#[wasm_bindgen]
impl Flock {
    /// `stage` has the markup of a field. Throws if something in the setup is wrong.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Setup")] asked: &JsValue,
        stage: HtmlElement,
    ) -> Result<Flock, JsError> {
        let setup = setup_of(asked).map_err(|error| thrown(&error, asked))?;
        let (playfield, text) = (Playfield::new(&Element(stage)), setup.game.text_in(language_of(asked)));
        Ok(Flock {
            setup,
            runs: Vec::new(),
            observation: Observation::default(),
            playfield,
            scene: Scene::default(),
            text,
        })
    }

    /// Puts so many new birds at the start of a course.
    pub fn start(&mut self, seed: u32, birds: usize) {
        self.runs = (0..birds).map(|_| self.setup.start(seed)).collect();
    }

    /// What a bird sees, as in the Gymnasium environment.
    pub fn observe(&mut self, bird: usize) -> Vec<f64> {
        self.runs[bird].observe(&mut self.observation);
        self.observation.numbers().to_vec()
    }

    /// Plays a tick of one bird, and says whether it flies on.
    pub fn tick(&mut self, bird: usize, flaps: bool) -> bool {
        self.runs[bird].tick(if flaps { Input::press(Button::Primary) } else { Input::NONE });
        !self.runs[bird].is_over()
    }

    /// A bird's score so far.
    pub fn score(&self, bird: usize) -> f64 {
        self.runs[bird].score() as f64
    }

    /// Call when the stage has changed its size.
    pub fn refit(&mut self) {
        self.playfield.refit();
    }

    /// Draws the leader's world with all who still fly, `blend` of the way from the last tick but one to the last.
    pub fn draw(&mut self, leader: usize, blend: f64) {
        let (scene, leader) = (&mut self.scene, &self.runs[leader]);
        let moment = Moment { tick: leader.ticks(), blend, idle: 0.0, calm: true };
        scene.begin(leader.game.field(), moment, Vec2::ZERO);
        leader.game.draw(scene);
        for (run, feathers) in self.runs.iter().zip(FEATHERS.iter().cycle()).filter(|(run, _)| !run.is_over())
        {
            run.game.draw_ghost(scene);
            if let Some(Draw::Sprite(bird)) = scene.list.last_mut() {
                bird.recolor(Some(Color::hex(*feathers))).alpha(0.75);
            }
        }
        leader.game.draw_ghost(scene);
        leader.game.draw_hud(scene);
        self.playfield.paint(scene, &self.text);
    }
}

//! A class's runs on one course, all at once. `www/race` adds the names and the standings.

use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::{language_of, text_for, thrown};
use crate::engine::draw::{Draw, Moment};
use crate::engine::text::Text;
use crate::engine::{Color, Scene, Vec2};
use crate::sim::{Replay, Run};
use crate::web::canvas::Playfield;
use crate::web::dom::Element;
use crate::web::games;

/// A ghost for each replay.
#[wasm_bindgen]
pub struct Race {
    ghosts: Vec<(Replay, Run)>,
    colors: Vec<u32>,
    playfield: Playfield,
    scene: Scene,
    text: Text,
}

#[wasm_bindgen]
impl Race {
    /// `stage` has the markup of a field. The ghosts take the colours in turn. Throws if a replay is wrong.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "{lang: string}")] asked: &JsValue,
        replays: Vec<String>,
        colors: Vec<u32>,
        stage: HtmlElement,
    ) -> Result<Race, JsError> {
        let mut ghosts = Vec::new();
        for text in &replays {
            let replay = Replay::from_text(text, games()).map_err(|error| thrown(&error, asked))?;
            let run = replay.setup.start(replay.setup.seed);
            ghosts.push((replay, run));
        }
        let text = ghosts
            .first()
            .map_or_else(|| text_for(asked), |(replay, _)| replay.setup.game.text_in(language_of(asked)));
        Ok(Race { ghosts, colors, playfield: Playfield::new(&Element(stage)), scene: Scene::default(), text })
    }

    /// Puts every ghost back at the start.
    pub fn restart(&mut self) {
        for (replay, run) in &mut self.ghosts {
            *run = replay.setup.start(replay.setup.seed);
        }
    }

    /// Plays a tick of every ghost that has one left.
    pub fn tick(&mut self) {
        self.ghosts.iter_mut().for_each(|(replay, run)| _ = replay.advance(run));
    }

    /// Call when the stage has changed its size.
    pub fn refit(&mut self) {
        self.playfield.refit();
    }

    /// Draws one ghost's world with all who are still in it. For each ghost it gives its score, and its x and y as
    /// shares of the field, which are not numbers if it is not drawn.
    pub fn draw(&mut self, followed: usize, blend: f64) -> Vec<f64> {
        let (scene, (_, leader)) = (&mut self.scene, &self.ghosts[followed]);
        let field = leader.game.field();
        scene.begin(field, Moment { tick: leader.ticks(), blend, idle: 0.0, calm: true }, Vec2::ZERO);
        leader.game.draw(scene);
        leader.game.draw_foreground(scene);
        let (camera, mut figures) = (scene.camera, Vec::new());
        for ((_, run), &color) in self.ghosts.iter().zip(self.colors.iter().cycle()) {
            let (first, mut at) = (scene.list.len(), Vec2 { x: f64::NAN, y: f64::NAN });
            if run.ticks() >= leader.ticks() {
                scene.camera = camera + leader.game.travelled() - run.game.travelled();
                run.game.draw_ghost(scene);
            }
            for draw in scene.list[first..].iter_mut().rev() {
                if let Draw::Sprite(stamp) = draw {
                    at = stamp.recolor(Some(Color::hex(color))).alpha(0.85).at;
                }
            }
            figures.extend([run.score() as f64, at.x / field.x, at.y / field.y]);
        }
        self.playfield.paint(scene, &self.text);
        figures
    }
}

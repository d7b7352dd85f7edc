//! A setup and a run, as Python objects.

use std::cell::RefCell;
use std::sync::Arc;

use numpy::{PyArray1, PyArray3, PyArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use stepcade::{Arcade, Button, Input, Observation, Painter};

use crate::play::Play;
use crate::refused;

pub const BUTTONS: [(Button, &str); 7] = [
    (Button::Left, "left"),
    (Button::Right, "right"),
    (Button::Up, "up"),
    (Button::Down, "down"),
    (Button::Primary, "primary"),
    (Button::Secondary, "secondary"),
    (Button::Special, "special"),
];

#[pyclass(frozen, module = "stepcade._native")]
pub struct Setup(pub Arc<stepcade::Setup>);

#[pymethods]
impl Setup {
    #[new]
    fn new(game: &str, preset: &str, rules: Option<u32>, mod_file: &[u8], tuning: &str) -> PyResult<Setup> {
        let mut setup = Arcade::new().setup(game, preset).map_err(refused)?;
        if let Some(rules) = rules {
            setup = setup.with_rules(rules).map_err(refused)?;
        }
        let setup = setup.modded(mod_file).and_then(|setup| setup.tuned(tuning));
        Ok(Setup(Arc::new(setup.map_err(refused)?)))
    }

    fn start(&self, seed: u32) -> Run {
        Run(Play::new(&self.0, seed))
    }
}

#[pyclass(module = "stepcade._native")]
pub struct Run(pub Play);

#[pymethods]
impl Run {
    /// `held` are the buttons that were down on the last tick, which a replay may not know.
    #[new]
    fn new(replay: &str, held: Vec<String>) -> PyResult<Run> {
        let mut play = Arcade::new().read_replay(replay).and_then(Play::at_end_of).map_err(refused)?;
        play.last_input = input_after(Input::default(), &held)?;
        Ok(Run(play))
    }

    /// Pickle keeps a run as the arguments that make it again.
    fn __getnewargs__(&self) -> PyResult<(String, Vec<&'static str>)> {
        let replay = self.0.to_replay().map_err(refused)?;
        if replay.inputs().count() < self.tick() as usize {
            return Err(PyValueError::new_err(
                "the run is longer than a replay can be, so it cannot be pickled",
            ));
        }
        Ok((replay.to_text(), names_of(self.0.last_input)))
    }

    fn step(&mut self, buttons: Vec<String>, ticks: u32) -> PyResult<()> {
        for _ in 0..ticks {
            let input = input_after(self.0.last_input, &buttons)?;
            if self.over() {
                break;
            }
            self.0.tick(input);
        }
        Ok(())
    }

    fn note(&mut self, text: &str) {
        self.0.note(text);
    }

    fn clone(&self) -> Run {
        Run(self.0.clone())
    }

    fn state<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Ok(pythonize::pythonize(py, &self.0.run.state())?)
    }

    fn tick(&self) -> u32 {
        self.0.run.ticks()
    }

    fn score(&self) -> i64 {
        self.0.run.score()
    }

    fn over(&self) -> bool {
        self.0.run.is_over()
    }

    fn won(&self) -> bool {
        self.0.run.has_won()
    }

    fn built_in_buttons(&self) -> Vec<&'static str> {
        names_of(self.0.run.bot_input())
    }

    fn replay(&self, name: Option<&str>) -> PyResult<String> {
        let replay = self.0.to_replay();
        let named = if let Some(name) = name { replay.and_then(|replay| replay.named(name)) } else { replay };
        Ok(named.map_err(refused)?.to_text())
    }

    fn notes(&self) -> PyResult<Vec<(u32, String)>> {
        let replay = self.0.to_replay().map_err(refused)?;
        Ok(replay.notes().map(|(tick, text)| (tick, text.to_owned())).collect())
    }

    fn observation<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<f32>> {
        let mut observation = Observation::default();
        self.0.run.observe(&mut observation);
        PyArray1::from_iter(py, observation.numbers().iter().map(|&number| number as f32))
    }

    fn pixels<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<u8>>> {
        thread_local!(static PAINTER: RefCell<Painter> = RefCell::default());
        let pixels = PAINTER.with_borrow_mut(|painter| painter.paint(&self.0.run));
        PyArray1::from_vec(py, pixels.rgb).reshape([pixels.height, pixels.width, 3])
    }
}

pub fn input_after(before: Input, names: &[String]) -> PyResult<Input> {
    before.followed_by(names.iter().map(String::as_str)).map_err(refused)
}

fn names_of(input: Input) -> Vec<&'static str> {
    BUTTONS.iter().filter(|(button, _)| input.held(*button)).map(|&(_, name)| name).collect()
}

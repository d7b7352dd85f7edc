//! The steps of a Gymnasium environment, for one run or for many at once. Python has no object for each of them.

use std::sync::Arc;

use numpy::{PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray1};
use pyo3::exceptions::PyValueError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use stepcade::{Button, Buttons, Input, Observation};

use crate::play::Play;
use crate::run::{BUTTONS, Run, Setup, input_after};

const REWARD_FOR_LOSING: f64 = -1.0;

type Array<'py, T> = Bound<'py, PyArray1<T>>;
type Table<'py> = Bound<'py, PyArray2<f32>>;
/// An observation, a reward, a termination, a truncation and the info.
type Step<'py> = (Array<'py, f32>, f64, bool, bool, Bound<'py, PyDict>);
/// Observations, rewards, terminations, truncations and scores.
type Steps<'py> = (Table<'py>, Array<'py, f64>, Array<'py, bool>, Array<'py, bool>, Array<'py, i64>);

struct Action {
    /// Its input if all its buttons are down already, so that only those with a plus are pressed.
    again: Input,
    /// The others, which are pressed only if they were up.
    plain_buttons: Vec<Button>,
    /// Its input on the later ticks of a step.
    held: Input,
}

impl Action {
    fn named(names: &[String]) -> PyResult<Action> {
        let again = input_after(input_after(Input::default(), names)?, names)?;
        let down = BUTTONS.into_iter().map(|(button, _)| button).filter(|&button| again.held(button));
        let held = Input::hold(down.clone().fold(Buttons::NONE, Buttons::with));
        Ok(Action { again, plain_buttons: down.filter(|&button| !again.pressed(button)).collect(), held })
    }

    fn input_after(&self, last: Input) -> Input {
        let were_up = self.plain_buttons.iter().filter(|&&button| !last.held(button));
        were_up.fold(self.again, |input, &button| input.with_press(button))
    }
}

/// What all runs of an environment have in common.
struct Task {
    setup: Arc<stepcade::Setup>,
    actions: Vec<Action>,
    reward_for_point: f64,
    reward_for_tick: f64,
    ticks_per_step: u32,
}

impl Task {
    fn action(&self, number: i64) -> PyResult<&Action> {
        let action = usize::try_from(number).ok().and_then(|index| self.actions.get(index));
        action.ok_or_else(|| {
            let last = self.actions.len() - 1;
            PyValueError::new_err(format!("{number} is not an action; give a whole number from 0 to {last}"))
        })
    }

    /// Gives the reward.
    fn step(&self, play: &mut Play, action: &Action) -> f64 {
        let (score, ticks) = (play.run.score(), play.run.ticks());
        play.tick(action.input_after(play.last_input));
        for _ in 1..self.ticks_per_step {
            play.tick(action.held);
        }
        let (points, ticks) = (play.run.score() - score, play.run.ticks() - ticks);
        let has_lost = ticks > 0 && play.run.is_over() && !play.run.has_won();
        let reward = points as f64 * self.reward_for_point + f64::from(ticks) * self.reward_for_tick;
        if has_lost { reward + REWARD_FOR_LOSING } else { reward }
    }

    /// The run after this one. Its seed follows from the last, and comes round again only after all others.
    fn next_after(&self, play: &Play) -> Play {
        Play::new(&self.setup, play.seed().wrapping_mul(1_664_525).wrapping_add(1_013_904_223))
    }
}

#[pyclass(module = "stepcade._native")]
pub struct Episodes {
    task: Task,
    plays: Vec<Play>,
    observation: Observation,
}

#[pymethods]
impl Episodes {
    #[new]
    fn new(
        setup: &Setup,
        actions: Vec<Vec<String>>,
        rewards: (f64, f64),
        ticks_per_step: u32,
    ) -> PyResult<Episodes> {
        let actions = actions.iter().map(|names| Action::named(names)).collect::<PyResult<_>>()?;
        let (reward_for_point, reward_for_tick) = rewards;
        let task =
            Task { setup: setup.0.clone(), actions, reward_for_point, reward_for_tick, ticks_per_step };
        Ok(Episodes { task, plays: Vec::new(), observation: Observation::default() })
    }

    fn __len__(&self) -> usize {
        self.plays.len()
    }

    /// Begins a run for each seed. For `None`, that is the run after the present one.
    fn reset(&mut self, seeds: Vec<Option<u32>>) {
        let start = |(index, seed)| match seed {
            Some(seed) => Play::new(&self.task.setup, seed),
            None => self.task.next_after(&self.plays[index]),
        };
        self.plays = seeds.into_iter().enumerate().map(start).collect();
    }

    /// A clone of one run.
    fn run(&self, index: usize) -> PyResult<Run> {
        let missing = || PyValueError::new_err(format!("there is no run {index}; has reset() been called?"));
        self.plays.get(index).cloned().map(Run).ok_or_else(missing)
    }

    fn restore(&mut self, runs: Vec<PyRef<Run>>) {
        self.plays = runs.iter().map(|run| run.0.clone()).collect();
    }

    fn seeds(&self) -> Vec<u32> {
        self.plays.iter().map(Play::seed).collect()
    }

    fn observations<'py>(&mut self, py: Python<'py>) -> PyResult<Table<'py>> {
        let mut numbers = Vec::new();
        self.plays.iter().for_each(|play| observe(play, &mut self.observation, &mut numbers));
        self.table(py, numbers)
    }

    /// A step of the only run, as `Env.step` returns it.
    fn step_one<'py>(&mut self, py: Python<'py>, action: i64) -> PyResult<Step<'py>> {
        let play = self.plays.first_mut().ok_or_else(not_reset)?;
        let reward = self.task.step(play, self.task.action(action)?);
        let mut numbers = Vec::new();
        observe(play, &mut self.observation, &mut numbers);
        let info = PyDict::new(py);
        info.set_item(intern!(py, "score"), play.run.score())?;
        Ok((PyArray1::from_slice(py, &numbers), reward, play.run.is_over(), false, info))
    }

    /// A step of every run. One that ended on the step before begins again in place of its step.
    fn step_all<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<i64>,
        most_ticks: u64,
    ) -> PyResult<Steps<'py>> {
        let (actions, count) = (actions.as_array(), self.plays.len());
        if count == 0 {
            return Err(not_reset());
        }
        if actions.len() != count {
            return Err(PyValueError::new_err(format!(
                "there are {} actions for {count} runs",
                actions.len()
            )));
        }
        // All are checked first, so that a wrong one changes nothing.
        actions.iter().try_for_each(|&action| self.task.action(action).map(drop))?;
        let is_cut_off = |play: &Play| u64::from(play.run.ticks()) >= most_ticks;

        let mut numbers = Vec::with_capacity(count * self.observation.numbers().len());
        let (mut rewards, mut scores) = (vec![0.0; count], vec![0; count]);
        let (mut terminations, mut truncations) = (vec![false; count], vec![false; count]);
        for (index, play) in self.plays.iter_mut().enumerate() {
            if play.run.is_over() || is_cut_off(play) {
                *play = self.task.next_after(play);
            } else {
                rewards[index] = self.task.step(play, self.task.action(actions[index])?);
            }
            (terminations[index], truncations[index]) = (play.run.is_over(), is_cut_off(play));
            scores[index] = play.run.score();
            observe(play, &mut self.observation, &mut numbers);
        }
        let [terminations, truncations] =
            [terminations, truncations].map(|flags| PyArray1::from_vec(py, flags));
        let (rewards, scores) = (PyArray1::from_vec(py, rewards), PyArray1::from_vec(py, scores));
        Ok((self.table(py, numbers)?, rewards, terminations, truncations, scores))
    }
}

impl Episodes {
    /// With a row for each run.
    fn table<'py>(&self, py: Python<'py>, numbers: Vec<f32>) -> PyResult<Table<'py>> {
        PyArray1::from_vec(py, numbers).reshape([self.plays.len(), self.observation.numbers().len()])
    }
}

fn observe(play: &Play, observation: &mut Observation, numbers: &mut Vec<f32>) {
    play.run.observe(observation);
    numbers.extend(observation.numbers().iter().map(|&number| number as f32));
}

fn not_reset() -> PyErr {
    PyValueError::new_err("call reset() before step()")
}

//! Tools for studying runs of any game. Like the engine, they know no game and no browser.

pub(crate) mod chart;
pub(crate) mod diagram;
pub(crate) mod dials;
pub(crate) mod forecast;
pub(crate) mod ghost;
pub(crate) mod inspector;
pub(crate) mod pacing;
#[cfg(test)]
mod tests;
pub(crate) mod tools;
pub(crate) mod trial;

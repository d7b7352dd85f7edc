//! The compiled part of the Python package. `python/stepcade` wraps it, and `_native.pyi` there has its types.

mod learning;
mod play;
mod run;

use std::ffi::OsString;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use stepcade::Arcade;

/// Runs the `stepcade` command, and gives its exit status.
#[pyfunction]
fn command(arguments: Vec<OsString>) -> u8 {
    Arcade::new().run_with(arguments)
}

fn refused(error: stepcade::Error) -> PyErr {
    PyValueError::new_err(error.to_string())
}

#[pymodule(gil_used = true)]
mod _native {
    #[pymodule_export]
    use super::{
        command,
        learning::Episodes,
        run::{Run, Setup},
    };
}

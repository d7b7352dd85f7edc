//! The arcade with no browser.

pub(crate) mod clock;
pub(crate) mod flow;
pub(crate) mod latch;
pub(crate) mod saved;
pub(crate) mod session;

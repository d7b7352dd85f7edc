//! Reads the browser's events and devices into the app's inputs. What they mean is decided in `app/input`.

mod gamepad;
mod keyboard;
mod pointer;
mod visibility;

pub(super) use gamepad::Gamepads;
pub(super) use keyboard::read_key;
pub(super) use pointer::{is_on_controls, is_touch, read_pointer};
pub(super) use visibility::Visibility;

//! The full-screen interface. Data goes one way: key, action, state, solver, screen.
//!
//! [`App::update`] does no I/O: it returns effects, which `runtime` carries out.

mod action;
mod app;
mod dialog;
mod effect;
mod explorer;
mod export_menu;
mod input;
pub mod keys;
mod notice;
mod practice;
mod prompt;
pub mod runtime;
mod sharing;
mod task;
mod view;

pub use app::{App, Launch, Opening};
pub use effect::{Effect, Event};
pub use view::Theme;

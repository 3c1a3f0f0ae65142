//! Knight's tours: routes that visit every open square.

mod construct;
mod crop;
mod diagnose;
mod find;
mod finish;
pub mod method;
mod no_tour;
mod obstacle;
mod plan;
mod search;
mod theorems;

pub use find::{TourRequest, find_tour};
pub use finish::{Ending, finish};
pub use no_tour::NoTour;
pub use obstacle::{EndRole, Obstacle};
pub use plan::Tour;

//! Reading routes and maps as people and programs write them.

mod faults;
mod forms;
mod fuzz;
mod maps;
mod refusals;
mod round_trip;
mod samples;
mod support;

//! Finding and finishing tours, checked against plain exhaustive search and published figures.

mod finishing;
mod oracle;
mod rectangles;
mod support;

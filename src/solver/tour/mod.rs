//! Knight's tours: routes that visit every open square.

pub mod method;

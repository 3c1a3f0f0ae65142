//! Reads routes and board maps as people write them.

//! Turns a scene into the bytes of a file.

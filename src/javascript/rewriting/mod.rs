//! Changes code, and keeps track of where each part came from.

pub mod edits;
pub mod erase;
pub mod lower;

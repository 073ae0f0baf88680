//! Finds the variables that code reads and writes.

pub mod analysis;
pub mod everyday;
pub mod marked;
pub mod reads;
pub mod references;
pub mod scopes;

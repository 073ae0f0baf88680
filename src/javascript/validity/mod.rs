//! Whether code is valid, where oxc's parser alone does not say.

pub mod early_errors;
pub mod overlooked;
pub mod sloppy;

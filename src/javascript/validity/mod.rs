//! Whether code is valid, where oxc's parser alone does not say.

pub mod babel;
pub mod disputed;
pub mod early_errors;
pub mod module_rules;
pub mod overlooked;
pub mod screen;
pub mod sloppy;

//! What the targets in `fuzz/` run. Each takes any bytes, and panics if the compiler breaks a promise.

mod attribute;
mod component;
mod style;
mod template;

pub use attribute::attribute;
pub use component::component;
pub use style::style;
pub use template::template;

//! What a TypeScript type says at run time, worked out from its syntax as Vue 3.5 does, with no type checker.

mod constructors;
mod files;
mod keys;
mod members;
mod names;
mod resolver;
mod type_only;

pub use constructors::{Constructors, UNKNOWN};
pub use files::{Load, Source, TypeFile, TypeFiles};
pub use members::Member;
pub use resolver::Resolver;

//! What the rules look at: a template as it was written, beside what the compiler made of it.

mod declarations;
mod markup;
mod members;
mod reading;
mod snippets;
mod syntax;
mod template;

pub use declarations::Holds;
pub use markup::{Attribute, Comment, Element, Markup, Text};
pub use snippets::{Snippet, Usage};
pub use syntax::words;
pub use template::Template;

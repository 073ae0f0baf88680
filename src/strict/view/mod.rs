//! What the rules look at: a component as it was written, beside what the compiler made of its template.

mod component;
mod declarations;
mod markup;
mod members;
mod needs;
mod reading;
mod setup;
mod snippets;
mod styles;
mod syntax;
mod template;

pub use component::{Component, Neighbours};
pub use declarations::Holds;
pub use markup::{Attribute, Comment, Element, Markup, Text};
pub use setup::{Setup, range};
pub use snippets::{Snippet, Usage};
pub use styles::Style;
pub use syntax::words;
pub use template::Template;

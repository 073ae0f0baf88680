//! The small languages inside attributes and text. None of them is parsed as JavaScript: like Vue,
//! the compiler looks only as deep as it must, and its mistakes are part of the output.

mod assignment;
mod directive_name;
mod filters;
mod for_clause;
mod handler;
mod interpolation;
mod style;

pub use assignment::assignment;
pub use directive_name::{DirectiveName, Modifier, Modifiers, Role, dynamic_argument, is_directive};
pub use filters::{apply_filters, filter_pipes};
pub use for_clause::ForClause;
pub use handler::HandlerForm;
pub use interpolation::{Interpolations, Piece};
pub use style::{cut_declaration, style_to_json};

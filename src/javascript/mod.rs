//! Reading and rewriting JavaScript. Nothing outside this module starts oxc's parser.

mod analysis;
mod babel;
mod disputed;
mod early_errors;
mod edits;
mod erase;
mod everyday;
mod goal;
mod layout;
mod lower;
mod marked;
mod module_rules;
mod nesting;
mod overlooked;
mod parser;
mod references;
mod scopes;
mod screen;
mod sloppy;
mod words;

pub use analysis::{analyze, free_variables, is_function, parses_as};
pub use babel::{ModuleSyntax, read_as_babel};
pub use erase::{Erased, erase_types, is_typed};
pub use everyday::is_everyday_expression;
pub use goal::Goal;
pub use layout::{anchors, pretty_print, pretty_print_es5};
pub use lower::lower_syntax;
pub use marked::{analyze_marks, is_quotable};
pub use nesting::excess_nesting;
pub use parser::{SyntaxError, parse_with};
pub use references::{Finding, FindingKind};
pub use screen::surely_parses;
pub use words::is_plain_name;

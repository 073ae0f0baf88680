//! Reading and rewriting JavaScript. Nothing outside this module starts oxc's parser.

pub mod nodes;
mod parsing;
mod rewriting;
mod screen;
pub mod types;
mod validity;
mod variables;

pub use parsing::goal::{Goal, is_call};
pub use parsing::parser::{SyntaxError, excess_nesting, parse_or_refuse, parse_with};
pub use parsing::words::{is_name_byte, is_plain_name};
pub use rewriting::edits::next_token;
pub use rewriting::erase::{Erased, erase_types, is_typed};
pub use rewriting::lower::lower_syntax;
pub use screen::surely_parses;
pub use validity::early_errors::first_module_error;
pub use variables::analysis::{analyze, free_variables, parses_as};
pub use variables::everyday::is_everyday_expression;
pub use variables::marked::{analyze_marks, is_quotable};
pub use variables::reads::Reads;
pub use variables::references::{Finding, FindingKind, variables_in};

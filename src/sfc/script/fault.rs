//! Why a script cannot be compiled.

use std::ops::Range;

use crate::code_frame::{code_frame, frame_at};
use crate::source_map::{Lines, Position};
use crate::strings::utf16;

#[derive(Debug)]
pub struct Fault {
    pub reason: String,
    /// Byte offsets in the file.
    pub range: Range<usize>,
    /// Whether the words are ours. Otherwise they are Vue's, and so is the whole message.
    pub is_syntax: bool,
}

pub type Result<T> = std::result::Result<T, Fault>;

impl Fault {
    /// In UTF-16 units.
    pub fn offsets(&self, file: &str) -> [usize; 2] {
        [self.range.start, self.range.end].map(|byte| utf16::len(&file[..file.floor_char_boundary(byte)]))
    }

    pub fn position(&self, file: &str) -> Position {
        Lines::new(file).position(file.floor_char_boundary(self.range.start))
    }

    pub fn message(&self, filename: &str, file: &str) -> String {
        let [start, end] = self.offsets(file);
        let (place, frame) = if self.is_syntax {
            let Position { line, column } = self.position(file);
            (format!(" ({}:{column})", line + 1), frame_at(file, line as usize, column as usize, end - start))
        } else {
            (String::new(), code_frame(file, start as f64, end as f64))
        };
        format!("[@vue/compiler-sfc] {}{place}\n\n{filename}\n{frame}", self.reason)
    }
}

// Vue's words.

pub const REF_SUGAR: &str = "ref sugar using the label syntax was an experimental proposal and has been dropped \
    based on community feedback. Please check out the new proposal at https://github.com/vuejs/rfcs/discussions/369";
pub const CLASHING_IMPORTS: &str = "different imports aliased to same local name.";
pub const UNUSUAL_DEFAULT: &str = "A component cannot be exported in this form. Write `export default`.";
pub const TOP_LEVEL_AWAIT: &str = "Vue 2 does not support top level await in <script setup>.";
pub const EXPORT_IN_SETUP: &str = "<script setup> cannot contain ES module exports. If you are using a previous \
    version of <script setup>, please consult the updated RFC at https://github.com/vuejs/rfcs/pull/227.";
pub const UNREADABLE_PROPS_TYPE: &str = "type argument passed to defineProps() must be a literal type, or a \
    reference to an interface or literal type.";
pub const UNREADABLE_EMITS_TYPE: &str = "type argument passed to defineEmits() must be a function type, a literal \
    type with call signatures, or a reference to the above types.";
pub const DEFAULTS_WITHOUT_PROPS: &str = "withDefaults' first argument must be a defineProps call.";
pub const DEFAULTS_WITHOUT_TYPE: &str =
    "withDefaults can only be used with type-based defineProps declaration.";
pub const DEFAULTS_NOT_LITERAL: &str = "The 2nd argument of withDefaults must be an object literal.";

pub fn repeated_macro(name: &str) -> String {
    format!("duplicate {name}() call")
}

pub fn value_and_type(name: &str) -> String {
    format!("{name}() cannot accept both type and non-type arguments at the same time. Use one or the other.")
}

pub fn local_in_macro(name: &str) -> String {
    format!(
        "`{name}()` in <script setup> cannot reference locally declared variables because it will be hoisted \
         outside of the setup() function. If your component options require initialization in the module scope, \
         use a separate normal <script> to export the options instead."
    )
}

// Ours.

pub const UNEXPECTED_DECORATOR: &str = "A decorator needs TypeScript or a parser plugin.";
pub const TWO_DEFAULTS: &str = "A module cannot have more than one default export";
pub const OPTIONS_AS_VALUE: &str = "defineOptions() returns nothing, so it cannot be assigned.";
pub const SLOTS_WITH_VALUE: &str = "defineSlots() takes only a type, and no arguments.";

pub fn option_with_macro(option: &str, name: &str) -> String {
    format!("defineOptions() cannot be used to declare {option}. Use {name}() instead.")
}

pub fn spread_in_macro(name: &str) -> String {
    format!("The argument of {name}() cannot be spread.")
}

pub fn unresolved_type(name: &str, reason: &str) -> String {
    format!("The type of {name}() cannot be resolved: {reason}.")
}

pub fn declared_twice(name: &str) -> String {
    format!("Identifier `{name}` has already been declared")
}

pub fn taken_name(name: &str) -> String {
    format!("The name `{name}` is taken in the module that both scripts become. Choose another.")
}

pub fn invalid_css_var(expression: &str, reason: &str) -> String {
    format!("v-bind({expression}) in <style> is not a JavaScript expression: {reason}")
}

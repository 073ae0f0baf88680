//! The text of every diagnostic. Tools match on Vue's wording, so it is kept to the letter.

use crate::ast::MAX_NESTING;
use crate::diagnostic::Wording;
use crate::options::Version;
use crate::strings::trim;

// Markup

pub const SEVERAL_ROOTS: &str = "Component template should contain exactly one root element. If you are using \
    v-if on multiple elements, use v-else-if to chain them instead.";
pub const TEXT_AS_ROOT: &str = "Component template requires a root element, rather than just text.";
pub const LOOP_AS_ROOT: &str =
    "Cannot use v-for on stateful component root element because it renders multiple elements.";
pub const BAD_DYNAMIC_ARGUMENT: &str =
    "Invalid dynamic argument expression: attribute names cannot contain spaces, quotes, <, >, / or =.";

pub fn missing_end_tag(tag: &str) -> String {
    format!("tag <{tag}> has no matching end tag.")
}

pub fn unreadable_tail(tail: &str) -> String {
    format!("Mal-formatted tag at end of template: \"{tail}\"")
}

pub fn fragment_as_root(tag: &str) -> String {
    format!("Cannot use <{tag}> as component root element because it may contain multiple nodes.")
}

pub fn text_outside_root(text: &str) -> String {
    format!("text \"{text}\" outside root element will be ignored.")
}

pub fn forbidden_tag(tag: &str) -> String {
    format!(
        "Templates should only be responsible for mapping the state to the UI. Avoid placing tags with \
         side-effects in your templates, such as <{tag}>, as they will not be parsed."
    )
}

pub fn duplicate_attribute(name: &str) -> String {
    format!("duplicate attribute: {name}")
}

pub fn interpolation_in_attribute(name: &str, value: &str, example: &str) -> String {
    format!(
        "{name}=\"{value}\": Interpolation inside attributes has been removed. Use v-bind or the colon \
         shorthand instead. For example, instead of <div {example}=\"{{{{ val }}}}\">, use <div :{example}=\"val\">."
    )
}

// Loops, branches and keys

pub const KEYED_TEMPLATE: &str = "<template> cannot be keyed. Place the key on real elements instead.";
pub const KEYED_SLOT: &str = "`key` does not work on <slot> because slots are abstract outlets and can possibly \
    expand into multiple elements. Use the key on a wrapping element instead.";
pub const INDEX_AS_TRANSITION_KEY: &str =
    "Do not use v-for index as key on <transition-group> children, this is the same as not using keys.";
pub const ONCE_IN_UNKEYED_LOOP: &str = "v-once can only be used inside v-for that is keyed. ";

pub fn invalid_for(clause: &str) -> String {
    format!("Invalid v-for expression: {clause}")
}

pub fn unkeyed_component_list(tag: &str, alias: &str, source: &str, version: Version) -> String {
    let site =
        if (Version::V2_7..Version::V2_7_14).contains(&version) { "vuejs.org" } else { "v2.vuejs.org/v2" };
    format!(
        "<{tag} v-for=\"{alias} in {source}\">: component lists rendered with v-for should have explicit keys. \
         See https://{site}/guide/list.html#key for more info."
    )
}

pub fn else_without_if(tag: &str, test: Option<&str>) -> String {
    let directive = test.map_or_else(|| "else".to_owned(), |test| format!("else-if=\"{test}\""));
    format!("v-{directive} used on element <{tag}> without corresponding v-if.")
}

pub fn text_between_branches(text: &str) -> String {
    format!("text \"{}\" between v-if and v-else(-if) will be ignored.", trim(text))
}

// Slots and components

pub const DEPRECATED_SCOPE: &str = "the \"scope\" attribute for scoped slots have been deprecated and replaced \
    by \"slot-scope\" since 2.5. The new \"slot-scope\" attribute can also be used on plain elements in addition \
    to <template> to denote scoped slots.";
pub const MIXED_SLOT_SYNTAX: &str = "Unexpected mixed usage of different slot syntaxes.";
pub const SLOT_OUTSIDE_COMPONENT: &str =
    "<template v-slot> can only appear at the root level inside the receiving component";
pub const SLOT_ON_PLAIN_ELEMENT: &str = "v-slot can only be used on components or <template>.";
pub const AMBIGUOUS_DEFAULT_SLOT: &str = "To avoid scope ambiguity, the default slot should also use <template> \
    syntax when there are other named slots.";
pub const NAMELESS_SLOT: &str = "v-slot shorthand syntax requires a slot name.";
pub const INLINE_TEMPLATE_CHILDREN: &str = "Inline-template components must have exactly one child element.";

pub fn slot_scope_with_loop(tag: &str) -> String {
    format!(
        "Ambiguous combined usage of slot-scope and v-for on <{tag}> (v-for takes higher priority). Use a wrapper \
         <template> for the scoped slot to make it clearer."
    )
}

// Bindings, listeners and models

pub const PASSIVE_WITH_PREVENT: &str =
    "passive and prevent can't be used together. Passive handler can't prevent default event.";
pub const MODIFIERS_ON_LISTENER_OBJECT: &str = "v-on without argument does not support modifiers.";

pub fn empty_binding(name: &str) -> String {
    format!("The value for a v-bind expression cannot be empty. Found in \"v-bind:{name}\"")
}

pub fn model_on_loop_alias(tag: &str, value: &str) -> String {
    format!(
        "<{tag} v-model=\"{value}\">: You are binding v-model directly to a v-for iteration alias. This will not \
         be able to modify the v-for source array because writing to the alias is like modifying a function local \
         variable. Consider using an array of objects and use v-model on an object property instead."
    )
}

pub fn model_on_file_input(value: &str) -> String {
    format!(
        "<input v-model=\"{value}\" type=\"file\">:\nFile inputs are read only. Use a v-on:change listener instead."
    )
}

pub fn model_with_value(binding: &str, value: &str) -> String {
    format!(
        "{binding}=\"{value}\" conflicts with v-model on the same element because the latter already expands to a \
         value binding internally"
    )
}

// Expressions. `written` is the attribute or text that holds the expression.

fn quoting(lead: &str, code: &str, written: &str) -> Wording {
    let after_reason = format!(" in\n\n    {code}\n\n  Raw expression: {}\n", trim(written));
    Wording { message: lead.to_owned(), after_reason: Some(after_reason) }
}

pub fn invalid_expression(code: &str, written: &str) -> Wording {
    quoting("invalid expression: ", code, written)
}

pub fn invalid_parameters(code: &str, written: &str) -> Wording {
    quoting("invalid function parameter expression: ", code, written)
}

pub fn keyword_as_name(keyword: &str, written: &str) -> String {
    format!(
        "avoid using JavaScript keyword as property name: \"{keyword}\"\n  Raw expression: {}",
        trim(written)
    )
}

pub fn operator_as_name(call: &str, written: &str) -> String {
    format!(
        "avoid using JavaScript unary operator as property name: \"{call}\" in expression {}",
        trim(written)
    )
}

pub fn invalid_loop_name(role: &str, name: &str, written: &str) -> String {
    format!("invalid v-for {role} \"{name}\" in expression: {}", trim(written))
}

// From here on the wording is this project's own.

pub const TOO_LARGE: &str = "The source is too large: the limit is 64 MiB.";
pub const GETTER_WITH_PARAMETER: &str = "a getter cannot have parameters";
pub const ILLEGAL_JUMP: &str = "a `break` or `continue` has nowhere to go";
pub const PAUSE_IN_PARAMETER: &str = "a parameter cannot use `await` or `yield`";
pub const MODULE_SYNTAX: &str = "a template cannot import or export";
pub const LET_AS_NAME: &str = "`let` and `const` cannot declare a variable named `let`";
pub const TYPESCRIPT_MEMBER: &str = "a class member has a modifier that only TypeScript allows";

pub fn expression_too_deep(parentheses: usize, levels: usize) -> String {
    format!(
        "an expression is nested too deeply: the limit is {parentheses} levels of parentheses, and {levels} of all \
         brackets and operators"
    )
}

pub const TOO_LONG_TO_BOUND: &str = "the code is too long to be parsed safely from here, where a `/` or a `<` can be \
     read in two ways. Put parentheses around what comes before it, or a semicolon after that";

pub const TOO_MANY_STAND_INS: &str = "the code is too long for its number of decorators in object literals, and of \
     casts such as `a - b as T / 2`. Move some of it to another file";

pub const OUT_OF_STACK: &str = "the code is nested too deeply for WebAssembly's stack";

pub fn too_ambiguous(times: usize) -> String {
    format!(
        "the TypeScript has too many `<` that could each begin type arguments, so parsing it could mean reading it \
         more than {times} times: put each comparison in parentheses, or nest less"
    )
}

pub fn not_lowered(reason: &str) -> String {
    format!(
        "`?.`, `??` and the like cannot be rewritten for older tools, because in the render code {reason}. Each \
         `{{{{ }}}}` of one text and each `v-else-if` adds to the levels."
    )
}

pub fn stray_character(c: char) -> String {
    format!("Invalid character U+{:04X}", c as u32)
}

pub const TOO_DEEP_FOR_THE_STACK: &str = "The template is nested too deeply for WebAssembly's stack: its elements or \
     its code go too deep, or a hook made a cycle.";

pub fn too_deep() -> String {
    format!("The template is nested too deeply: the limit is {MAX_NESTING} levels of elements.")
}

pub fn tangled_tree() -> String {
    format!(
        "The tree is nested too deeply to compile: a hook made a cycle or went past the limit of {MAX_NESTING} \
         levels, or the thread's stack is too small."
    )
}

/// Why an attribute that looks right gives code that does not parse.
pub mod cause {
    pub const EMPTY: &str = "the value is empty, but an expression is needed";
    pub const LINE_COMMENT: &str = "a // comment swallows the generated code after it; write it as /* ... */";
    pub const SEMICOLON: &str = "the trailing semicolon ends the expression too early; remove it";
    pub const OPTIONAL_TARGET: &str =
        "an optional chain (?.) cannot be assigned to; use a plain dot before the last key";
    pub const NOT_ASSIGNABLE: &str =
        "the value is not assignable; two-way binding needs a variable or a property";
    pub const PIPE: &str =
        "a | is read as the start of a filter; move the expression to a method or a computed property";
    pub const ASYNC_FUNCTION: &str =
        "an async function is read as a statement, not as the listener; move it to a method";
    pub const BACKSLASH: &str =
        "the backslash in the attribute name is not escaped in the generated code; remove it";
}

pub fn unparsable_attribute(cause: &str, written: &str) -> String {
    format!("invalid expression: {cause}\n\n  Raw expression: {written}\n")
}

pub const UNPARSABLE_CODE: &str = "The generated code does not parse: ";

//! A `<script>` with no `<script setup>` beside it. It changes only if a style has `v-bind()`.

use oxc_ast::ast::{Declaration, Expression, Program, VariableDeclarator};

use super::bindings::Bindings;
use super::css_vars::CssVars;
use super::default_export::{exported_value, listed_default};
use super::fault::{self, Result};
use super::nodes::{class_of, declaration_of, first_decorator};
use super::options::exported_options;
use super::repair::{Repair, Repairs};
use super::rewrite_default::{Rewritten, rewrite_parsed};
use super::source::{Script, Settings};
use crate::arena::{Arena, put};

pub struct Plain<'a> {
    /// `None` unless the default export is an object literal.
    pub bindings: Option<Bindings<'a>>,
    /// `None` if it is as it was.
    pub code: Option<String>,
    /// Whether Vue can parse it. If not, the template must not see that there is a script.
    pub is_known_to_vue: bool,
    pub repairs: Repairs,
}

pub fn compile_plain<'a>(
    arena: &'a Arena,
    code: &'a str,
    css_vars: CssVars,
    settings: Settings,
) -> Result<Plain<'a>> {
    let script = Script::alone(code);
    script.read(arena, settings.dialect, |program| {
        let bindings = bindings_of(script, program, settings);
        if css_vars.expressions.is_empty() {
            return Ok(Plain {
                bindings: bindings?,
                code: None,
                is_known_to_vue: true,
                repairs: Repairs::default(),
            });
        }
        let Rewritten { mut code, mut repairs } =
            rewrite_parsed(arena, script, program, DEFAULT, settings.version);
        let is_constructor = exports_constructor(program);
        repairs.add_if(is_constructor || bindings.is_err(), Repair::UnsetCssVars);
        put!(
            code,
            css_vars_injection(arena, css_vars, settings, "", is_constructor)?,
            "\nexport default ",
            DEFAULT
        );
        Ok(Plain {
            is_known_to_vue: bindings.is_ok(),
            bindings: bindings.unwrap_or(None),
            code: Some(code),
            repairs,
        })
    })
}

/// Whether the default export is a class or comes from an `extend()`, also through variables and wrapping calls.
pub fn exports_constructor(program: &Program) -> bool {
    let (mut values, mut names) = (Vec::new(), Vec::new());
    for statement in &program.body {
        if let Some(export) = exported_value(statement) {
            if class_of(statement).is_some() {
                return true;
            }
            values.extend(export.declaration.as_expression());
        }
        names.extend(
            listed_default(statement).filter(|it| it.source.is_none()).map(|it| it.specifier.local.name()),
        );
    }
    // Variables may refer to each other in a circle.
    for _ in 0..64 {
        if let Some(name) = names.pop() {
            for declaration in program.body.iter().filter_map(declaration_of) {
                match declaration {
                    Declaration::ClassDeclaration(it) if it.name().is_some_and(|it| it == name.as_str()) => {
                        return true;
                    }
                    Declaration::VariableDeclaration(it) => {
                        let is_it = |it: &&VariableDeclarator| {
                            it.id.get_identifier_name().is_some_and(|it| it == name.as_str())
                        };
                        values.extend(it.declarations.iter().filter(is_it).filter_map(|it| it.init.as_ref()));
                    }
                    _ => {}
                }
            }
        }
        match values.pop().map(Expression::get_inner_expression) {
            Some(Expression::ClassExpression(_)) => return true,
            Some(Expression::CallExpression(call)) if call.callee_name() == Some("extend") => return true,
            Some(Expression::CallExpression(call)) => {
                values.extend(call.arguments.iter().filter_map(|it| it.as_expression()))
            }
            Some(Expression::Identifier(it)) => names.push(it.name.into()),
            None if names.is_empty() => break,
            _ => {}
        }
    }
    false
}

/// Holds the default export while the code for `v-bind()` adds to it.
pub const DEFAULT: &str = "__default__";

pub fn bindings_of<'a>(
    script: Script,
    program: &Program<'a>,
    settings: Settings,
) -> Result<Option<Bindings<'a>>> {
    check_decorators(script, program, settings)?;
    Ok(exported_options(program).map(|options| {
        let mut bindings = Bindings::default();
        bindings.add_options(options);
        bindings
    }))
}

/// Vue cannot parse a class component in JavaScript, and its template's code shows that there are no bindings.
pub fn check_decorators(script: Script, program: &Program, settings: Settings) -> Result<()> {
    match program.body.iter().filter_map(class_of).find_map(first_decorator) {
        Some(it) if !settings.allows_decorators => {
            Err(script.syntax_error(fault::UNEXPECTED_DECORATOR, it.span))
        }
        _ => Ok(()),
    }
}

/// Makes the component in [`DEFAULT`] set its CSS variables. A fault is placed in `file`.
pub fn css_vars_injection<'a>(
    arena: &'a Arena,
    css_vars: CssVars,
    settings: Settings,
    file: &str,
    may_be_constructor: bool,
) -> Result<&'a str> {
    const OF_EITHER: &str =
        "const __options__ = typeof __default__ === 'function' ? __default__.options : __default__\n";
    let (declaration, options) = if may_be_constructor { (OF_EITHER, "__options__") } else { ("", DEFAULT) };
    Ok(arena.concat([
        "\nimport { useCssVars as _useCssVars } from 'vue'\n",
        "const __injectCSSVars__ = () => {\n",
        css_vars.call(arena, &Bindings::default(), settings.is_production, file)?,
        "}\n",
        declaration,
        "const __setup__ = ",
        options,
        ".setup\n",
        options,
        ".setup = __setup__\n",
        "  ? (props, ctx) => { __injectCSSVars__();return __setup__(props, ctx) }\n",
        "  : __injectCSSVars__\n",
    ]))
}

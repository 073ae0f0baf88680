//! Listeners, with the guards that their modifiers ask for.

use oxc_syntax::number::ToJsString;

use super::object::write_object;
use crate::ast::{Events, Handler, Listeners};
use crate::microsyntax::{HandlerForm, Modifiers};
use crate::options::Version;
use crate::printer::{Printer, Role, SCOPE_END, copy, emit, helper, parameters, value};
use crate::strings::json;

pub fn write_events<'a>(out: &mut Printer<'a>, events: &Events<'a>, version: Version) {
    // Two handlers for one dynamic name end up under a static key.
    let is_computed =
        |listeners: &Listeners| matches!(listeners, Listeners::One(only) if only.dynamic == Some(true));
    let entries = || events.iter().map(|(name, listeners)| (name, is_computed(listeners), listeners));
    write_object(out, entries, |out, listeners| match listeners {
        Listeners::One(only) => write_handler(out, only, version),
        Listeners::Many(_) => {
            out.print('[');
            for handler in listeners.handlers() {
                write_handler(out, handler, version);
                out.print(',');
            }
            out.close_list(']');
        }
    });
}

fn write_handler<'a>(
    out: &mut Printer<'a>,
    &Handler { code, modifiers, .. }: &Handler<'a>,
    version: Version,
) {
    let open = |out: &mut Printer<'a>| {
        emit!(out, "function(", parameters("$event"), "){");
        if let Some(modifiers) = modifiers {
            write_key_filter(out, modifiers);
            write_guards(out, modifiers);
        }
    };
    let forward = if version < Version::V2_6_13 { "($event)" } else { ".apply(null, arguments)" };
    let (before, result, after) = match HandlerForm::of(code, version) {
        HandlerForm::Path | HandlerForm::Function if modifiers.is_none() => return out.print(value(code)),
        HandlerForm::Path => ("return ", code, ["", forward]),
        HandlerForm::Function => ("return (", code, [")", forward]),
        HandlerForm::Call => {
            let (call, semicolons) = code.split_at(code.trim_end_matches(';').len());
            ("return ", call, [semicolons, ""])
        }
        // Statements are a value only with their function around them.
        HandlerForm::Statements => {
            return out.group(Role::Value, |out| {
                open(out);
                emit!(out, copy(code), '}');
            });
        }
    };
    open(out);
    emit!(out, before, value(result), after[0], after[1], SCOPE_END);
}

fn guard(modifier: &str) -> Option<&'static str> {
    Some(match modifier {
        "stop" => "$event.stopPropagation();",
        "prevent" => "$event.preventDefault();",
        "self" => "if($event.target !== $event.currentTarget)return null;",
        "ctrl" => "if(!$event.ctrlKey)return null;",
        "shift" => "if(!$event.shiftKey)return null;",
        "alt" => "if(!$event.altKey)return null;",
        "meta" => "if(!$event.metaKey)return null;",
        "left" => "if('button' in $event && $event.button !== 0)return null;",
        "middle" => "if('button' in $event && $event.button !== 1)return null;",
        "right" => "if('button' in $event && $event.button !== 2)return null;",
        _ => return None,
    })
}

/// The `keyCode` and `key` values that a key modifier accepts.
fn known_key(modifier: &str) -> Option<(&'static str, &'static str)> {
    Some(match modifier {
        "esc" => ("27", r#"["Esc","Escape"]"#),
        "tab" => ("9", r#""Tab""#),
        "enter" => ("13", r#""Enter""#),
        "space" => ("32", r#"[" ","Spacebar"]"#),
        "up" => ("38", r#"["Up","ArrowUp"]"#),
        "left" => ("37", r#"["Left","ArrowLeft"]"#),
        "right" => ("39", r#"["Right","ArrowRight"]"#),
        "down" => ("40", r#"["Down","ArrowDown"]"#),
        "delete" => ("[8,46]", r#"["Backspace","Delete","Del"]"#),
        _ => return None,
    })
}

fn write_guards(out: &mut Printer, modifiers: Modifiers) {
    for modifier in modifiers.0 {
        if modifier.name == "exact" {
            let others = ["ctrl", "shift", "alt", "meta"].into_iter().filter(|key| !modifiers.has(key));
            let pressed: Vec<_> = others.map(|key| format!("$event.{key}Key")).collect();
            // With all four asked for there is nothing to rule out. Vue writes `if()`.
            if !pressed.is_empty() {
                emit!(out, "if(", pressed.join("||").as_str(), ")return null;");
            }
        } else {
            out.print(guard(modifier.name).unwrap_or_default());
        }
    }
}

/// Any modifier with no other meaning names a key. `left` and `right` are both a key and a button.
fn write_key_filter(out: &mut Printer, modifiers: Modifiers) {
    let is_key = |name: &&str| known_key(name).is_some() || (*name != "exact" && guard(name).is_none());
    let mut keys = modifiers.0.iter().map(|modifier| modifier.name).filter(is_key).peekable();
    if keys.peek().is_none() {
        return;
    }
    out.print("if(!$event.type.indexOf('key')");
    for key in keys {
        if let Some(code) = leading_integer(key).filter(|&code| code != 0.0) {
            emit!(out, "&&$event.keyCode!==", code.to_js_string().as_str());
        } else {
            let (codes, names) = known_key(key).unwrap_or(("undefined", "undefined"));
            emit!(out, "&&", helper("_k"), "($event.keyCode,");
            json::quote_into(out, key);
            emit!(out, ",", codes, ",$event.key,", names, ")");
        }
    }
    out.print(")return null;");
}

/// `parseInt(text, 10)`.
fn leading_integer(text: &str) -> Option<f64> {
    let after =
        text.strip_prefix(['+', '-']).unwrap_or(text).trim_start_matches(|c: char| c.is_ascii_digit());
    text[..text.len() - after.len()].parse().ok()
}

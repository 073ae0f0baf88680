//! What the compiler has to say about a template.

use crate::ast::Span;

#[derive(Clone, Copy, Debug, PartialEq, strum::VariantNames)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum Kind {
    /// Vue's own errors and tips.
    Error,
    Tip,
    /// A warning that Vue prints instead of returning.
    Console,
    /// A template past the limits. Nothing was compiled.
    Refusal,
    /// A tip from `strict`.
    Advice,
    /// The generated code does not parse. Reported only if no suspect or other error explains it.
    Breakage,
    /// The cause of a breakage. Reported only if there is one.
    Suspect,
}

/// Which of Vue's own tips a diagnostic is.
#[derive(Clone, Copy)]
pub enum Tip {
    UnkeyedComponentList,
    IndexAsTransitionKey,
    DeprecatedScope,
    SlotScopeWithLoop,
}

impl Tip {
    pub const fn rule(self) -> &'static str {
        match self {
            Self::UnkeyedComponentList => "unkeyed-component-list",
            Self::IndexAsTransitionKey => "index-as-transition-key",
            Self::DeprecatedScope => "deprecated-scope",
            Self::SlotScopeWithLoop => "slot-scope-with-loop",
        }
    }
}

#[derive(Debug)]
pub struct Diagnostic {
    pub kind: Kind,
    pub message: String,
    pub span: Span,
    pub doubt: Option<Doubt>,
    /// Under `strict`, the name that a tip goes by.
    pub rule: Option<&'static str>,
}

/// Makes a diagnostic conditional: it stands only if the engine rejects `new Function(parameters, body)`.
#[derive(Debug)]
pub struct Doubt {
    pub parameters: String,
    pub body: String,
    /// If set, the message goes on with the engine's reason and then this.
    pub after_reason: Option<String>,
}

/// A message, which may leave room for the engine's reason.
pub struct Wording {
    pub message: String,
    pub after_reason: Option<String>,
}

impl From<String> for Wording {
    fn from(message: String) -> Self {
        Self { message, after_reason: None }
    }
}

impl Diagnostic {
    pub fn new(kind: Kind, message: impl Into<String>, span: Span) -> Self {
        Self { kind, message: message.into(), span, doubt: None, rule: None }
    }

    pub fn unless_it_parses(kind: Kind, parameters: &str, body: &str, wording: Wording, span: Span) -> Self {
        let doubt =
            Doubt { parameters: parameters.into(), body: body.into(), after_reason: wording.after_reason };
        Self { kind, message: wording.message, span, doubt: Some(doubt), rule: None }
    }

    pub fn is_certain_error(&self) -> bool {
        matches!(self.kind, Kind::Error | Kind::Refusal) && self.doubt.is_none()
    }
}

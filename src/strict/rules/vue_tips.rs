//! Vue's own tips, which are rules so that they can be silenced like the others.

use super::Rule;
use crate::diagnostic::Tip;

pub const UNKEYED_COMPONENT_LIST: Rule = Rule::named(Tip::UnkeyedComponentList.rule());
pub const INDEX_AS_TRANSITION_KEY: Rule = Rule::named(Tip::IndexAsTransitionKey.rule());
pub const DEPRECATED_SCOPE: Rule = Rule::named(Tip::DeprecatedScope.rule());
pub const SLOT_SCOPE_WITH_LOOP: Rule = Rule::named(Tip::SlotScopeWithLoop.rule());

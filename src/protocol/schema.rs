//! The numbers that both sides must agree on. JavaScript reads them once, when it loads.

use serde_json::{Value, json};
use strum::VariantNames;

use super::bridge::{CallKind, ChangeKind};
use super::component::ComponentFlags;
use super::encode::TextForm;
use super::script::ScriptFlags;
use super::settings::Flags;
use super::style::StyleFlags;
use super::wire::{HALF_OF_FIELDS, Writer};
use super::{OPERATIONS, Request, Result};
use crate::ast::Field;
use crate::diagnostic::Kind;
use crate::options::Hooks;
use crate::sfc::descriptor::Role;
use crate::sfc::script::{BindingKind, Repair};

pub fn schema(_: &mut Request, out: &mut Writer) -> Result<()> {
    let schema = json!({
        "operations": OPERATIONS.iter().map(|(name, _)| name).collect::<Vec<_>>(),
        "Flag": bits::<Flags>(),
        "Release": Flags::of_versions().map(|(version, bits)| (format!("{version:?}"), bits)).collect::<Value>(),
        "ComponentFlag": bits::<ComponentFlags>(),
        "StyleFlag": bits::<StyleFlags>(),
        "ScriptFlag": bits::<ScriptFlags>(),
        "BlockRole": variants::<Role>(),
        "Hook": bits::<Hooks>(),
        "CallKind": variants::<CallKind>(),
        "ChangeKind": variants::<ChangeKind>(),
        "DiagnosticKind": variants::<Kind>(),
        "TextForm": variants::<TextForm>(),
        "bindingKinds": BindingKind::VARIANTS,
        "repairCodes": <Repair as VariantNames>::VARIANTS,
        "fieldShapes": Field::ALL.iter().map(|(_, name, shape)| [name, shape]).collect::<Vec<_>>(),
        "HALF_OF_FIELDS": HALF_OF_FIELDS,
    });
    out.whole(&schema.to_string());
    Ok(())
}

/// Each flag by name. The bound keeps a set within the 32 bits that JavaScript's operators see.
fn bits<F: bitflags::Flags<Bits: Into<u32>>>() -> Value {
    F::FLAGS.iter().map(|flag| (flag.name(), flag.value().bits().into())).collect()
}

/// The number of each variant, by name.
fn variants<E: VariantNames>() -> Value {
    E::VARIANTS.iter().copied().zip(0..).collect()
}

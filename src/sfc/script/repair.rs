//! Where a script's code differs from Vue's on purpose, because Vue's does not work.

/// In kebab case, these are the codes that JavaScript sees. `lib/sfc/repairs.js` describes each.
#[derive(Clone, Copy, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Repair {
    TypeInPlainScript,
    DefaultsOfNoProps,
    MacrosInOneDeclaration,
    MacroBesideDefaultImport,
    MacroText,
    JoinedStatements,
    DefaultExport,
    ResolvedType,
    OverlookedProp,
    DefineOptions,
    DefineSlots,
    OverlookedImport,
    UnsetCssVars,
    CommentedCssVar,
    VueThrows,
    EmptyScript,
    QuoteInFileName,
}

#[derive(Clone, Copy, Default)]
pub struct Repairs(u32);

impl Repairs {
    pub fn only_if(is_needed: bool, repair: Repair) -> Self {
        Self(u32::from(is_needed) << repair as u32)
    }

    pub fn add(&mut self, repair: Repair) {
        self.add_if(true, repair);
    }

    /// Returns the condition.
    pub fn add_if(&mut self, is_needed: bool, repair: Repair) -> bool {
        self.extend(Self::only_if(is_needed, repair));
        is_needed
    }

    pub fn extend(&mut self, others: Self) {
        self.0 |= others.0;
    }

    /// Each repair's bit is at its place in the enum.
    pub fn bits(self) -> u32 {
        self.0
    }
}

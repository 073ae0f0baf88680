//! The operation on CSS modules. `lib/adapters/jest/css-modules.js` reads its result.

use super::wire::Writer;
use super::{Request, Result};
use crate::css::{self, Postcss, Sheet};

/// `(source)`: why it is not CSS, if it is not, and then the names of its classes.
pub fn class_names(request: &mut Request, out: &mut Writer) -> Result<()> {
    let names = css::class_names(Sheet { text: request.text()?, postcss: Postcss::V8 });
    out.optional_str(names.as_ref().err().map(|fault| fault.reason.as_str()));
    out.list(names.unwrap_or_default().iter().map(String::as_str), Writer::str);
    Ok(())
}

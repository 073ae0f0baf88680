//! The end of a module, which gives the script's component its render code and its scope.

use super::MAIN;
use crate::arena::put;
use crate::strings::json;

/// All of it is one pure call, so that a bundler can drop a component that nobody imports.
pub fn write(out: &mut String, has_template: bool, is_functional: bool, scope: Option<&str>) {
    if !has_template && scope.is_none() {
        return put!(out, "export default ", MAIN, "\n");
    }
    put!(
        out,
        "export default /*#__PURE__*/(function (component) {\n",
        // A bare subclass shares its options with its base, which may be Vue itself.
        "  if (typeof component === 'function' && component.options === Object.getPrototypeOf(component).options)\n",
        "    component.options = Object.create(component.options)\n",
        "  var options = typeof component === 'function' ? component.options : component\n",
    );
    if has_template {
        put!(
            out,
            "  options.render = _sfc_render\n",
            "  options.staticRenderFns = _sfc_staticRenderFns\n",
            "  options._compiled = true\n",
            if is_functional { "  options.functional = true\n" } else { "" },
        );
    }
    if let Some(scope) = scope {
        put!(out, "  options._scopeId = ");
        json::quote_into(out, scope);
        put!(out, "\n");
    }
    put!(out, "  return component\n})(", MAIN, ")\n");
}

// Joins the blocks of a component. Every bundle holds this function once, so it is short, and ES5.
/** @type {import('./types.js').Finish} */
export default function finish(component, render, staticRenderFns, scopeId, isFunctional, cssModules, file) {
  // A bare subclass shares its options with its base, which may be Vue itself.
  if (typeof component === 'function' && component.options === Object.getPrototypeOf(component).options) {
    component.options = Object.create(component.options);
  }
  var options = typeof component === 'function' ? component.options : component;
  if (render) {
    options.render = render;
    options.staticRenderFns = staticRenderFns;
    options._compiled = true;
  }
  if (isFunctional) options.functional = true;
  if (scopeId) options._scopeId = scopeId;
  if (file) options.__file = file;
  if (!cssModules) return component;

  var draw = options.render;
  /** @type {(this: Record<string, unknown>) => void} */
  var expose = function () {
    for (var name in cssModules) this[name] = cssModules[name];
  };
  if (options.functional) {
    options.render = function (h, context) {
      expose.call(context);
      return draw(h, context);
    };
  } else {
    options.beforeCreate = /** @type {import('./types.js').Hook[]} */ ([]).concat(options.beforeCreate || [], expose);
  }
  return component;
}

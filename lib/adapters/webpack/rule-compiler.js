'use strict';

// vue-loader reads a build's rules with its own instance of webpack's rule compiler, which throws at any property that
// is newer than vue-loader. Rsbuild 2 and rstest have rules with `with`.

/** @typedef {import('./tool-types').RuleCompiler} RuleCompiler */

/** @type {(path: string, rule: object, unhandled: Set<string>, compiled: { conditions: object[] }) => void} */
function acceptNewProperties(path, rule, unhandled, { conditions }) {
  // No block of a component is imported with attributes. A rule that asks for some must not pass for the `.vue` rule.
  if (unhandled.has('with')) conditions.push({ property: 'attributes', matchWhenEmpty: false, fn: () => true });
  // vue-loader's copies of a rule keep every property, so the bundler still applies it, or rejects it.
  for (const name of unhandled) if (name !== 'rules' && name !== 'oneOf') unhandled.delete(name);
}

/**
 * The instance is private, and shows itself when it compiles its first rule.
 * @param {NodeJS.Module} module vue-loader's plugin for webpack 5.
 */
function mendRuleCompiler(module) {
  const plugin = module.exports.prototype;
  const { apply } = plugin;
  /** @type {RuleCompiler} */
  const prototype = module.require('webpack/lib/rules/RuleSetCompiler').prototype;
  plugin.apply = function (/** @type {unknown} */ compiler) {
    const { compileRule } = prototype;
    prototype.compileRule = function (...args) {
      prototype.compileRule = compileRule;
      this.hooks.rule.tap('vtc-native', acceptNewProperties);
      return this.compileRule(...args);
    };
    try {
      return apply.call(this, compiler);
    } finally {
      prototype.compileRule = compileRule;
    }
  };
}

module.exports = { mendRuleCompiler };

// An ESLint plugin that reports what `vtc-native check` finds.
import { ESLint, Linter, Rule } from 'eslint';

declare const plugin: ESLint.Plugin & {
  /** `compile-error`, and each rule of docs/rules.md. */
  rules: Record<string, Rule.RuleModule>;
  configs: { recommended: Linter.Config };
};

export = plugin;

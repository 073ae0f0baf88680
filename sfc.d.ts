import { CompiledComponent, ComponentOptions } from './types/compile-component';
import { SFCTemplateCompileOptions, SFCTemplateCompileResults } from './types/compile-template';
import {
  SFCDescriptor,
  SFCScriptBlock,
  SFCScriptCompileOptions,
  SFCStyleCompileOptions,
  SFCStyleCompileResults,
} from './types/component';
import { CompilerOptions, SFCParserOptions } from './types/options';

export * from './types/compile-component';
export * from './types/compile-template';
export * from './types/component';
export { CompilerOptions };
export { generateCodeFrame } from './index';

export interface SFCParseOptions {
  source: string;
  /** Named in source maps. Its folder tells which project's Vue to follow. */
  filename?: string;
  /** Splits the file in place of vtc-native. */
  compiler?: { parseComponent(source: string, options?: any): object };
  compilerParseOptions?: SFCParserOptions;
  sourceRoot?: string;
  /** Whether the script and the styles get a `map`. On by default. */
  sourceMap?: boolean;
  /** The same, and the only name for it on Vue 2.6. */
  needMap?: boolean;
}

/** Compiles a whole `.vue` file to an ES module and its styles. */
export function compileComponent(options: ComponentOptions): CompiledComponent;

/** The `compileTemplate` of Vue 2.7's `vue/compiler-sfc`. */
export function compileTemplate(options: SFCTemplateCompileOptions): SFCTemplateCompileResults;

/** Splits a `.vue` file, with source maps. A repeated call gives the same object. */
export function parse(options: SFCParseOptions): SFCDescriptor;

/** Splits a `.vue` file into its blocks. */
export function parseComponent(source: string, options?: SFCParserOptions): SFCDescriptor;

/** Both scripts as one module, with its `bindings`. Throws if `<script setup>` has an error. */
export function compileScript(descriptor: SFCDescriptor, options?: SFCScriptCompileOptions): SFCScriptBlock;

/** Scopes CSS, and compiles its `v-bind()`. What needs postcss or a preprocessor goes to the project's compiler. */
export function compileStyle(options: SFCStyleCompileOptions): SFCStyleCompileResults;

/** Like `compileStyle`, and allows asynchronous postcss plugins. Its `errors` are messages. */
export function compileStyleAsync(options: SFCStyleCompileOptions): Promise<SFCStyleCompileResults>;

/** That of the project's compiler-sfc. */
export function rewriteDefault(code: string, name: string, parserPlugins?: unknown[]): string;

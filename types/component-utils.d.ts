// For when the package is installed as @vue/component-compiler-utils. The names are those of that package.

import { SFCTemplateCompileOptions, SFCTemplateCompileResults } from './compile-template';
import { SFCStyleCompileOptions, SFCStyleCompileResults } from './component';
import { SFCParserOptions } from './options';
import { SFCBlock, SFCDescriptor } from './results';

export type SFCCustomBlock = SFCBlock;

export interface ParseOptions {
  source: string;
  filename?: string;
  /** Splits the file in place of vtc-native. */
  compiler?: { parseComponent(source: string, options?: SFCParserOptions): object };
  compilerParseOptions?: SFCParserOptions;
  sourceRoot?: string;
  /** Whether the script and the styles get a `map`. On by default. */
  needMap?: boolean;
}

export interface TemplateCompileOptions
  extends Omit<SFCTemplateCompileOptions, 'bindings' | 'inMap' | 'isTS' | 'sourceMap' | 'transpileOptions'> {
  /** The options of buble. */
  transpileOptions?: { transforms?: Record<string, boolean>; [option: string]: unknown };
}

export type TemplateCompileResult = Omit<SFCTemplateCompileResults, 'map'>;
export type StyleCompileOptions = Omit<SFCStyleCompileOptions, 'isProd' | 'vueVersion'>;
export type StyleCompileResults = SFCStyleCompileResults;

/** Splits a `.vue` file, with source maps. */
export function parse(options: ParseOptions): SFCDescriptor;

/** Compiles a template to ES5, as Vue 2.6's tools expect it. */
export function compileTemplate(options: TemplateCompileOptions): TemplateCompileResult;

/** Scopes CSS as Vue 2.6 does. Preprocessors and `postcssPlugins` run first, on the project's own packages. */
export function compileStyle(options: StyleCompileOptions): StyleCompileResults;

/** Like `compileStyle`, and allows asynchronous postcss plugins. */
export function compileStyleAsync(options: StyleCompileOptions): Promise<StyleCompileResults>;

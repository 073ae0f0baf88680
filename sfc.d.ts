import { ASTElement } from './types/ast';
import {
  RawSourceMap,
  SFCDescriptor,
  SFCScriptBlock,
  SFCScriptCompileOptions,
  SFCStyleCompileOptions,
  SFCStyleCompileResults,
  WarningMessage,
} from './types/component';
import { CompilerOptions, SFCParserOptions } from './types/options';

export * from './types/component';
export { CompilerOptions };
export { generateCodeFrame } from './index';

/** The options as `vue/compiler-sfc` declares them, whose hooks take its own types of nodes. */
export interface VueCompilerOptions extends Omit<CompilerOptions, 'modules' | 'directives' | 'mustUseProp'> {
  modules?: object[];
  directives?: Record<string, Function>;
  mustUseProp?: Function;
}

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

/** vue-template-compiler, or one with its interface. */
export interface TemplateCompiler {
  compile(template: string, options: any): { render: string; staticRenderFns: string[] };
  ssrCompile?(template: string, options: any): { render: string; staticRenderFns: string[] };
}

export interface SFCTemplateCompileOptions {
  source: string;
  /** Named in messages, and where a template language looks for its engine and includes. */
  filename?: string;
  compilerOptions?: CompilerOptions | VueCompilerOptions;
  /** Generates the code in place of vtc-native. */
  compiler?: TemplateCompiler;
  /** Turns URLs into `require` calls. An object adds attribute names, by tag. */
  transformAssetUrls?: boolean | Record<string, string | string[]>;
  transformAssetUrlsOptions?: {
    /** Puts relative URLs under this one, instead of requiring them. */
    base?: string;
    /** Takes URLs that start with `/` too. */
    includeAbsolute?: boolean;
  };
  /** A template language, such as `pug`. Its engine must be installed. */
  preprocessLang?: string;
  preprocessOptions?: object;
  /** Only `typescript` and `jsx` among its `plugins` matter. */
  transpileOptions?: { plugins?: unknown[]; [option: string]: unknown };
  /** The `bindings` that `compileScript` returns. */
  bindings?: object;
  isFunctional?: boolean;
  /** By default, whether `NODE_ENV` is `production`. */
  isProduction?: boolean;
  /** Allows TypeScript in expressions. */
  isTS?: boolean;
  /** Generates server code. */
  optimizeSSR?: boolean;
  /** Formats the code outside production. On by default. */
  prettify?: boolean;
  /** Adds `map` to the result. */
  sourceMap?: boolean;
  /** The map from `source` to the file that it came from, which `map` then points into. */
  inMap?: RawSourceMap;
}

export interface SFCTemplateCompileResults {
  /** Declares `render` and `staticRenderFns`, without `with`. They are empty if there are errors. */
  code: string;
  /** The HTML that was compiled. */
  source: string;
  errors: Array<string | WarningMessage>;
  tips: Array<string | WarningMessage>;
  /** Built when first read. An empty object if the template language is unknown. */
  ast: ASTElement | undefined;
  /** With `sourceMap`, from `code` to the template. */
  map?: RawSourceMap;
}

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

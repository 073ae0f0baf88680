// `compileTemplate` of `vtc-native/sfc`. The names are those of `vue/compiler-sfc`.

import { ASTElement } from './ast';
import { RawSourceMap, WarningMessage } from './component';
import { CompilerOptions } from './options';
import { CompiledResult } from './results';

/** The options as `vue/compiler-sfc` declares them, whose hooks take its own types of nodes. */
export interface VueCompilerOptions extends Omit<CompilerOptions, 'modules' | 'directives' | 'mustUseProp'> {
  modules?: object[];
  directives?: Record<string, Function>;
  mustUseProp?: Function;
}

type RenderCode = Pick<CompiledResult, 'render' | 'staticRenderFns'>;

/** vue-template-compiler, or one with its interface. */
export interface TemplateCompiler {
  compile(template: string, options: CompilerOptions | VueCompilerOptions): RenderCode;
  ssrCompile?(template: string, options: CompilerOptions | VueCompilerOptions): RenderCode;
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

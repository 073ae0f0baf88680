import { ASTElement, SourceRange } from './types/ast';
import { CompilerOptions } from './types/options';

export interface WarningMessage extends SourceRange {
  msg: string;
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
  compilerOptions?: CompilerOptions;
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
}

/** The `compileTemplate` of Vue 2.7's `vue/compiler-sfc`. */
export function compileTemplate(options: SFCTemplateCompileOptions): SFCTemplateCompileResults;

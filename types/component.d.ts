// What `vtc-native/sfc` makes of a component file. The names are those of `vue/compiler-sfc`.

import { SourceRange } from './ast';

export interface WarningMessage extends SourceRange {
  msg: string;
}

export interface RawSourceMap {
  /** The number 3, which Vue declares as a string. */
  version: any;
  sources: string[];
  names: string[];
  mappings: string;
  file?: string;
  sourceRoot?: string;
  sourcesContent?: string[];
}

export interface SFCCustomBlock {
  /** The tag's name. */
  type: string;
  content: string;
  attrs: Record<string, string | true>;
  /** Where the content lies in the file. */
  start: number;
  end: number;
  src?: string;
  map?: RawSourceMap;
}

export interface SFCBlock extends SFCCustomBlock {
  lang?: string;
  scoped?: boolean;
  module?: string | boolean;
}

/** An import of `<script setup>`. */
export interface ImportBinding {
  isType: boolean;
  imported: string;
  source: string;
  isFromSetup: boolean;
  isUsedInTemplate: boolean;
}

/** The kind of each name, such as `props` or `setup-ref`. */
export type BindingMetadata = Record<string, any>;

export interface SFCScriptBlock extends SFCBlock {
  type: 'script';
  setup?: string | boolean;
  /** The kind of each name that the template can use, such as `props`. Missing if the script does not parse. */
  bindings?: BindingMetadata;
  imports?: Record<string, ImportBinding>;
  /** The files that were read for imported types, if any were. A thrown error has them too. */
  deps?: string[];
  /** Where an import of types was looked for in vain, if one was. */
  missingDeps?: string[];
  /** Babel's statements, parsed when first read. */
  scriptAst?: any[];
  scriptSetupAst?: any[];
}

/** On Vue 2.6 it has only `template`, `script`, `styles`, `customBlocks` and `errors`. */
export interface SFCDescriptor {
  source: string;
  filename: string;
  template: SFCBlock | null;
  script: SFCScriptBlock | null;
  scriptSetup: SFCScriptBlock | null;
  styles: SFCBlock[];
  customBlocks: SFCCustomBlock[];
  /** The expressions in `v-bind()` in styles. */
  cssVars: string[];
  errors: Array<string | WarningMessage>;
  /** Whether the template now uses an import of `<script setup>` that it did not before. */
  shouldForceReload: (previousImports: Record<string, ImportBinding>) => boolean;
}

export interface SFCScriptCompileOptions {
  /** Names the component's CSS variables. */
  id: string;
  /** The component's file, which imports of types start from. By default, the descriptor's `filename`. */
  path?: string;
  isProd?: boolean;
  sourceMap?: boolean;
  babelParserPlugins?: unknown[];
}

export interface SFCStyleCompileOptions {
  source: string;
  filename: string;
  id: string;
  map?: any;
  scoped?: boolean;
  trim?: boolean;
  preprocessLang?: string;
  preprocessOptions?: any;
  postcssOptions?: any;
  postcssPlugins?: any[];
  isProd?: boolean;
  /** The Vue whose style compiler to follow. By default, the one that `filename` belongs to. */
  vueVersion?: string;
}

export interface SFCStyleCompileResults {
  code: string;
  map: any;
  /** PostCSS's result. Reading it runs the project's own style compiler. */
  rawResult: any;
  errors: string[];
}

// `compileComponent` of `vtc-native/sfc`: from a `.vue` file to a module.

import { RawSourceMap, SFCBlock, SFCCustomBlock } from './component';
import { SFCTemplateCompileOptions } from './compile-template';

export interface ComponentOptions {
  source: string;
  /** Named in maps and errors. Its folder tells which project's Vue to follow, and where imports start from. */
  filename?: string;
  /** The scope of styles and CSS variables, with or without `data-v-`. By default, a hash of `filename`. */
  id?: string;
  /** By default, whether `NODE_ENV` is `production`. */
  isProduction?: boolean;
  /** Adds `map` to the result, to the styles, and to a script that is left out of `code`. */
  sourceMap?: boolean;
  /** Generates server code. */
  ssr?: boolean;
  /** Adds the warnings of `vtc-native check` to `tips`, and reports the template's errors in production too. */
  strict?: boolean;
  /** The Vue to compile for. By default, the one that `filename` belongs to. */
  vueVersion?: string;
  script?: { babelParserPlugins?: unknown[] };
  template?: ComponentTemplateOptions;
  /** For a tool that writes the end of the module by itself. */
  partial?: PartialModule;
}

export interface ComponentTemplateOptions
  extends Pick<
    SFCTemplateCompileOptions,
    | 'compiler'
    | 'compilerOptions'
    | 'isFunctional'
    | 'isTS'
    | 'preprocessOptions'
    | 'prettify'
    | 'transformAssetUrls'
    | 'transformAssetUrlsOptions'
    | 'transpileOptions'
  > {
  /** `false` keeps each `require('./a.png')` of the render code, which otherwise becomes an import. */
  importAssets?: boolean;
  /** Reads the file of a `<template src>`. By default, it is looked for as `require` would from the component. */
  load?(src: string): { filename: string; source: string };
}

/**
 * `code` then has no default export, and styles are not compiled. It declares `_sfc_main` if it holds the script, and
 * `_sfc_render` and `_sfc_staticRenderFns` if it holds the template.
 */
export interface PartialModule {
  /** The values of `lang` for which `code` holds the script. `''` stands for none. It never holds a `<script src>`. */
  scriptLangs: string[];
  /** The same for the template, by default any. It holds a `<template src>` only if `template.load` is given. */
  templateLangs?: string[];
}

export interface ComponentProblem {
  msg: string;
  /** The component, or the file that one of its blocks names. */
  filename: string;
  /** Offsets in that file, in UTF-16 units. */
  start: number;
  end: number;
  /** Both count from 1. */
  line: number;
  column: number;
  /** The lines around the place, with a marker. */
  frame: string;
  /** With `strict`, the rule that a tip comes from. */
  rule?: string;
}

/** `<script setup>` if there is one, and else the plain script. */
export interface ComponentScript extends SFCBlock {
  isInCode: boolean;
  /**
   * Both scripts as one module, which `map` leads from. If `isInCode`, it is the start of the result's `code`, and has
   * no map of its own. Empty for a `<script src>`.
   */
  code: string;
}

export interface ComponentTemplate extends SFCBlock {
  isInCode: boolean;
}

export interface ComponentStyle extends SFCBlock {
  /** `false` if it needs a preprocessor, has a `src`, or the module is partial. Give it to `compileStyle` later. */
  isCompiled: boolean;
  /** The finished CSS, or else the block's content. `map` leads from it to the file. */
  code: string;
}

export interface CompiledComponent {
  /** An ES module whose default export is the component. Empty if there are errors. */
  code: string;
  map?: RawSourceMap;
  /** The language of `code`. */
  lang: 'js' | 'jsx' | 'ts' | 'tsx';
  /** The scope of styles, without `data-v-`. */
  id: string;
  script: ComponentScript | null;
  template: ComponentTemplate | null;
  styles: ComponentStyle[];
  customBlocks: SFCCustomBlock[];
  /** The other files that were read: imported types, a `<template src>`, and what Pug included. Some may be missing. */
  dependencies: string[];
  errors: ComponentProblem[];
  tips: ComponentProblem[];
}

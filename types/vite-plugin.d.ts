// The plugin of `vtc-native/vite`. The names are those of @vitejs/plugin-vue2.

import { ComponentOptions, ComponentTemplateOptions } from './compile-component';

export type FilePattern = string | RegExp | ReadonlyArray<string | RegExp>;

export interface VuePluginOptions {
  /** The files that are components. By default, those that end in `.vue`. */
  include?: FilePattern;
  exclude?: FilePattern;
  script?: ComponentOptions['script'];
  template?: Omit<ComponentTemplateOptions, 'importAssets' | 'isFunctional' | 'load' | 'prettify'>;
  style?: { trim?: boolean };
  /** Runs the checks of `vtc-native check` in the build. Its tips are warnings. Off by default. */
  strict?: boolean;
  /** `false` makes no source maps for components, even where Vite asks for them. */
  sourceMap?: boolean;
  /** Has no effect, as in @vitejs/plugin-vue2: Vite's mode decides. */
  isProduction?: boolean;
  /** Has no effect: the compiler is always vtc-native. */
  compiler?: unknown;
}

/** Fits the `plugins` of every version of Vite. */
export interface VuePlugin {
  name: string;
}

/** The query of a request for one block of a component. */
export interface VueQuery {
  vue?: boolean;
  /** `script`, `template`, `style`, or the tag of a custom block. */
  type?: string;
  index?: number;
  src?: string;
  scoped?: boolean;
  raw?: boolean;
  url?: string;
}

export interface VueRequest {
  filename: string;
  query: VueQuery;
}

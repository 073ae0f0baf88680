// The parts of webpack, Rspack and their loaders that this adapter uses.

import { RawSourceMap } from '../../../types/component';

/** swc-loader hands its map on as JSON. */
export type LoaderMap = RawSourceMap | string | null | undefined;

export type Callback = (error: Error | null, code?: string, map?: LoaderMap, ...rest: unknown[]) => void;

export type Loader = (this: LoaderContext, code: string, map?: LoaderMap, ...rest: unknown[]) => string | void;

export type Pitch = (this: LoaderContext, remainingRequest: string, ...rest: unknown[]) => unknown;

export interface LoaderEntry {
  path: string;
  options?: object;
  normal?: Loader | null;
  raw?: boolean | null;
}

export interface LoaderContext {
  resource: string;
  resourcePath: string;
  resourceQuery: string;
  rootContext: string;
  query: unknown;
  sourceMap?: boolean;
  /** They pitch from first to last, and then run from last to first. */
  loaders: LoaderEntry[];
  loaderIndex: number;
  /** From webpack 5. */
  getOptions?: unknown;
  /** A worker of thread-loader has none, or an imitation. */
  _compiler?: Partial<Compiler>;
  callback: Callback;
  async(): Callback;
  cacheable(flag: boolean): void;
  addDependency(file: string): void;
  /** From webpack 5. */
  addMissingDependency?(file: string): void;
  emitError(error: Error): void;
  emitWarning(warning: Error): void;
}

export interface CacheOptions {
  type?: string;
  version?: string;
}

export interface BuildOptions {
  context: string;
  plugins?: unknown[];
  module?: { rules?: unknown };
  resolveLoader?: { alias?: Record<string, unknown>; modules?: string[] };
  cache?: CacheOptions | boolean;
  experiments?: { cache?: CacheOptions | boolean };
}

export interface Compiler {
  options: BuildOptions;
}

export interface RuleCompiler {
  hooks: { rule: { tap(name: string, hook: Function): void } };
  compileRule(...args: unknown[]): unknown;
}

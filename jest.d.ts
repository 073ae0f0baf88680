// A Jest transformer for `.vue` files. It reads the settings of vue-jest, in `globals['vue-jest']`.
import { AdapterOptions } from './types/adapters';

export interface TransformOptions {
  config: { rootDir: string };
}

export function process(source: string, filename: string, options: TransformOptions): { code: string; map: object };

export function getCacheKey(source: string, filename: string, options: TransformOptions): string;

/** Jest calls this with the options of the entry in `transform`. */
export function createTransformer(options?: AdapterOptions): {
  process: typeof process;
  getCacheKey: typeof getCacheKey;
};

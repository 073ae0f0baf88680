// A Jest transformer for `.vue` files: the project's @vue/vue2-jest, with native templates.

export interface TransformOptions {
  config: { rootDir: string };
}

export function process(source: string, filename: string, options: TransformOptions): { code: string; map: string };

export function getCacheKey(source: string, filename: string, options: TransformOptions): string;

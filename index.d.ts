import {
  CompileToFunctionsOptions,
  CompilerOptions,
  CompilerOptionsWithSourceRange,
  SFCParserOptions,
} from './types/options';
import { CompiledResult, CompiledResultFunctions, ErrorWithRange, SFCDescriptor } from './types/results';

export * from './types/ast';
export * from './types/component-utils';
export * from './types/options';
export * from './types/results';

/** Compiles a template to the code of its render functions. */
export function compile(template: string, options: CompilerOptionsWithSourceRange): CompiledResult<ErrorWithRange>;
export function compile(template: string, options?: CompilerOptions): CompiledResult<string>;

/** Like `compile`, with code that concatenates strings for vue-server-renderer. */
export function ssrCompile(template: string, options: CompilerOptionsWithSourceRange): CompiledResult<ErrorWithRange>;
export function ssrCompile(template: string, options?: CompilerOptions): CompiledResult<string>;

/**
 * Compiles a template to functions, which are cached. Errors go to the console.
 * @param vm The component to name in those errors.
 */
export function compileToFunctions(
  template: string,
  options?: CompileToFunctionsOptions,
  vm?: object,
): CompiledResultFunctions;

/** Like `compileToFunctions`, for vue-server-renderer. */
export function ssrCompileToFunctions(
  template: string,
  options?: CompileToFunctionsOptions,
  vm?: object,
): CompiledResultFunctions;

/** Splits a `.vue` file into its blocks. */
export function parseComponent(source: string, options?: SFCParserOptions): SFCDescriptor;

/** The lines around a range of `source`, with the range underlined. */
export function generateCodeFrame(source: string, start?: number, end?: number): string;

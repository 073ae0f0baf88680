import { ASTDirective, ASTElement, SourceRange } from './ast';

/** Adds to the result's `errors`, or to its `tips`. */
export type WarnFunction = (message: string, range?: SourceRange, isTip?: boolean) => void;

/** The caller's options over the built-in ones. */
export interface HookOptions extends CompilerOptions {
  warn: WarnFunction;
}

/** Hooks that run on every element, in this order. */
export interface CompilerModule {
  /** At the start tag, before any directive is read. May return a replacement. */
  preTransformNode?(element: ASTElement, options: HookOptions): ASTElement | void;
  /** At the end tag, before ordinary attributes are read. May return a replacement. */
  transformNode?(element: ASTElement, options: HookOptions): ASTElement | void;
  /** When the element is complete. */
  postTransformNode?(element: ASTElement, options: HookOptions): void;
  /** Returns properties for the vnode's data, each followed by a comma. */
  genData?(element: ASTElement): string;
  transformCode?(element: ASTElement, code: string): string;
  staticKeys?: string[];
}

/** A module as vue-template-compiler declares it, with four required hooks. Prefer `CompilerModule`. */
export interface ModuleOptions extends CompilerModule {
  preTransformNode(element: ASTElement): ASTElement | undefined;
  transformNode(element: ASTElement): ASTElement | undefined;
  postTransformNode(element: ASTElement): void;
  genData(element: ASTElement): string;
}

/** Compiles a directive. A truthy result keeps it for the runtime too. */
export type CompilerDirective = (element: ASTElement, directive: ASTDirective, warn: WarnFunction) => unknown;

/** A directive as vue-template-compiler declares it. Prefer `CompilerDirective`. */
export type DirectiveFunction = (element: ASTElement, directive: ASTDirective) => void;

/** The options that vue-template-compiler lacks. */
export interface NativeOptions {
  /** Reports errors in production too, and makes checks that Vue leaves out. */
  strict?: boolean;
  /** The Vue to compile for, from 2.6.10 to 2.7.16. By default the project's installed Vue 2, or else 2.7.16. */
  vueVersion?: string;
}

export interface CompilerOptions extends NativeOptions {
  whitespace?: 'preserve' | 'condense';
  /** `false` drops the whitespace between tags. Ignored if `whitespace` is given. */
  preserveWhitespace?: boolean;
  /** If truthy, errors and tips are objects with a range. In production they need `strict`. */
  outputSourceRange?: any;
  /**
   * For `strict`: the text of the `.vue` file that holds the template, whose scripts say which names the component
   * has. With `null`, the component may have any name.
   */
  componentSource?: string | null;
  /** Accepts TypeScript where an expression is not JavaScript, and takes its types out. */
  eraseTypes?: boolean;
  /** Rewrites `?.`, `??`, logical assignment and numeric separators, which Vue 2.6's build tools cannot parse. */
  lowerSyntax?: boolean;
  /** The component's file, which tells the project whose Vue to compile for. */
  filename?: string;
  /** Keeps HTML comments. */
  comments?: boolean;
  /** Two strings, in place of `{{` and `}}`. */
  delimiters?: readonly string[];
  /** `false` hoists no static trees. */
  optimize?: boolean;
  /** `false` closes no element by implication, as HTML does with `<p>` and `<li>`. */
  expectHTML?: boolean;
  shouldDecodeNewlines?: boolean;
  shouldDecodeNewlinesForHref?: boolean;
  /** The attribute of scoped CSS, for server code. */
  scopeId?: string;
  /** The `bindings` that `compileScript` returns. */
  bindings?: object;
  /** Fields, separated by commas, that a static element may have. */
  staticKeys?: string;

  modules?: CompilerModule[];
  /** By name, without `v-`. These may replace built-in ones. */
  directives?: Record<string, CompilerDirective>;
  isReservedTag?(tag: string): boolean | undefined;
  isUnaryTag?(tag: string): boolean | undefined;
  canBeLeftOpenTag?(tag: string): boolean | undefined;
  isPreTag?(tag: string): boolean | null | undefined;
  mustUseProp?(tag: string, type: string | undefined, attribute: string): boolean;
  getTagNamespace?(tag: string): string | undefined;
}

export interface CompilerOptionsWithSourceRange extends CompilerOptions {
  outputSourceRange: true;
}

export interface CompileToFunctionsOptions extends CompilerOptions {
  /** Receives the errors in place of the console. */
  warn?(message: string, vm?: any): void;
}

export interface SFCParserOptions extends NativeOptions {
  /** Puts blank lines, or spaces, before each block but the template, so that positions are the file's. */
  pad?: boolean | 'line' | 'space';
  /** Whether to remove the indentation that a block's lines share. */
  deindent?: boolean;
  outputSourceRange?: boolean;
}

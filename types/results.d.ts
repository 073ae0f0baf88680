// @ts-ignore Vue is no dependency. Without it, `VNode` is `any`.
import { VNode } from 'vue';
import { ASTElement } from './ast';
import { RawSourceMap } from './component';

/** Offsets count UTF-16 units of the given string. Some of Vue's errors lack `end` or both, whatever its types say. */
export interface ErrorWithRange {
  msg: string;
  start: number;
  end: number;
  /** With `strict`, the name of the rule that a tip comes from. */
  rule?: string;
}

export interface CompiledResult<Message = string> {
  /** A function body, which uses `with`. */
  render: string;
  staticRenderFns: string[];
  errors: Message[];
  tips: Message[];
  /** Built when first read. Undefined if the template has no element. */
  ast: ASTElement | undefined;
}

export interface CompiledResultFunctions {
  render: () => VNode;
  staticRenderFns: Array<() => VNode>;
}

export interface SFCBlock {
  /** The tag's name. */
  type: string;
  /** One without a value is `true` at run time. */
  attrs: Record<string, string>;
  content: string;
  /** Where the content lies in the file. */
  start?: number;
  end?: number;
  lang?: string;
  src?: string;
  module?: string | boolean;
  scoped?: boolean;
  setup?: string | boolean;
  /** Only from `parse`. */
  map?: RawSourceMap;
}

/** A missing block is `null` at run time. It is declared as vue-template-compiler declares it. */
export interface SFCDescriptor {
  template: SFCBlock | undefined;
  script: SFCBlock | undefined;
  styles: SFCBlock[];
  customBlocks: SFCBlock[];
  errors?: Array<string | ErrorWithRange>;
  /** Only with `strict`. */
  tips?: Array<string | ErrorWithRange>;
  /** Not for Vue 2.6. */
  scriptSetup?: SFCBlock | null;
  /** Not for Vue 2.6. */
  source?: string;
}

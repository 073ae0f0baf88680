// Vue 2's template tree. Where vue-template-compiler declares a field, it has the same type here, so that code
// written for either compiles with both. Hence fields that only this file knows are all optional.

/** UTF-16 offsets from the template's first character that is not whitespace. Set with `outputSourceRange`. */
export interface SourceRange {
  start?: number;
  end?: number;
}

export type ASTNode = ASTElement | ASTExpression | ASTText;

/** What server code turns into a string: nothing (0), all (1), the element (2), all its children (3) or some (4). */
export type SSROptimizability = 0 | 1 | 2 | 3 | 4;

interface NodeBase extends SourceRange {
  /** Renders the same each time. */
  static?: boolean;
  ssrOptimizability?: SSROptimizability;
}

/** Plain text, or a comment that the option `comments` kept. */
export interface ASTText extends NodeBase {
  type: 3;
  text: string;
  isComment?: boolean;
}

/** Text with interpolations. */
export interface ASTExpression extends NodeBase {
  type: 2;
  text: string;
  /** Code for the whole text. */
  expression: string;
  /** Literal parts, and `{ '@binding': code }` for each interpolation. */
  tokens: Array<string | Record<string, any>>;
}

export interface ASTAttribute<Value = any> extends SourceRange {
  name: string;
  value: Value;
  /** The name is code, as in `:[name]`. */
  dynamic?: boolean;
}

export type ASTModifiers = Record<string, boolean>;

export interface ASTDirective extends SourceRange {
  /** Without `v-`, argument and modifiers. */
  name: string;
  /** As written. */
  rawName: string;
  /** `null` at run time if there is none. */
  arg: string | undefined;
  isDynamicArg?: boolean;
  modifiers: ASTModifiers | undefined;
  value: string;
}

export interface ASTElementHandler extends SourceRange {
  value: string;
  modifiers: ASTModifiers | undefined;
  dynamic?: boolean;
  params?: any[];
}

/** By event name. */
export type ASTElementHandlers = Record<string, ASTElementHandler | ASTElementHandler[]>;

export interface ASTIfCondition {
  block: ASTElement;
  /** Undefined for `v-else`. */
  exp: string | undefined;
}

interface ConditionFields {
  if?: string;
  elseif?: string;
  else?: true;
  /** All branches, starting with the element itself. */
  ifConditions?: ASTIfCondition[];
}

/** `v-for="(alias, iterator1, iterator2) in for"` */
interface LoopFields {
  for?: string;
  alias?: string;
  iterator1?: string;
  iterator2?: string;
}

interface SlotFields {
  /** On `<slot>`. */
  slotName?: string;
  /** On what fills a slot. */
  slotTarget?: string;
  slotTargetDynamic?: boolean;
  slotScope?: string;
  /** On the component whose slots are filled. */
  scopedSlots?: Record<string, ASTElement>;
}

/** What goes into the vnode's data. Values are code, so a literal has its quotes. */
interface DataFields {
  attrs?: ASTAttribute[];
  dynamicAttrs?: ASTAttribute[];
  props?: ASTAttribute<string>[];
  directives?: ASTDirective[];
  events?: ASTElementHandlers;
  nativeEvents?: ASTElementHandlers;
  model?: { expression: string; value: string; callback: string };
  key?: string;
  ref?: string;
  refInFor?: boolean;
  staticClass?: string;
  staticStyle?: string;
  classBinding?: string;
  styleBinding?: string;
  /** From `v-bind="object"`. */
  wrapData?: (data: string) => string;
  /** From `v-on="object"`. */
  wrapListeners?: (data: string) => string;
}

/** What the compiler's phases note on their way. */
interface Marks {
  hasBindings?: boolean;
  /** Needs no vnode data. */
  plain?: boolean;
  staticRoot?: boolean;
  staticInFor?: boolean;
  processed?: true;
  forProcessed?: boolean;
  ifProcessed?: boolean;
  onceProcessed?: boolean;
  staticProcessed?: boolean;
}

/** Declared by vue-template-compiler, though neither compiler sets them. */
interface UnusedFields {
  text?: string;
  transition?: string | true;
  transitionMode?: string | null;
  transitionOnAppear?: boolean;
}

export interface ASTElement extends NodeBase, ConditionFields, LoopFields, SlotFields, DataFields, Marks, UnusedFields {
  type: 1;
  tag: string;
  /** `svg` or `math`. */
  ns?: string;
  parent: ASTElement | undefined;
  children: ASTNode[];
  /** The attributes that are left to process. */
  attrsList: ASTAttribute[];
  /** All attributes' values as written. */
  attrsMap: Record<string, any>;
  /** All attributes with their ranges. Filled with `outputSourceRange`. */
  rawAttrsMap?: Record<string, ASTAttribute>;
  /** The code of `is`. */
  component?: string;
  inlineTemplate?: true;
  once?: true;
  pre?: true;
  /** A `<style>` or `<script>`, which is not rendered. */
  forbidden?: true;
}

export {};

// The parts of Vue 2 that the runtime touches. Vue's own types leave out the private ones.

export type Render = { (this: unknown, h: unknown, context: { parent?: Instance }): unknown; _withStripped?: boolean };
export type Hook = (this: Instance) => void;
export type CssModules = Record<string, object>;

export interface Options {
  [option: string]: unknown;
  render: Render;
  staticRenderFns?: Render[];
  functional?: boolean;
  beforeCreate?: Hook | Hook[];
  /** The constructors that Vue has made of these options. */
  _Ctor?: Record<string, Constructor>;
}

export interface Constructor extends Function {
  options: Options;
  super: { extend(options: object): Constructor };
}

export type Component = Options | Constructor;

export interface Instance {
  [name: string]: unknown;
  $parent?: Instance;
  $children: Instance[];
  $scopedSlots: object;
  $vnode?: { context?: Instance; data: { keepAlive?: boolean }; componentOptions: { Ctor: Constructor } };
  $once(event: string, listener: () => void): void;
  $forceUpdate(): void;
  $destroy(): void;
}

/** What one run of a component's module made. */
export interface Version {
  component: Component;
  cssModules: CssModules | null;
  /** How many updates came before it, and how many of those needed new instances. */
  view: number;
  script: number;
  /** What its instances render with now. */
  drawing?: { render: Render; staticRenderFns: Render[] };
}

/** All that one file has made. */
export interface Family {
  versions: Version[];
  shown: Version;
  /** For a functional component, those that render it. */
  instances: Set<Instance>;
  beforeCreate: Hook;
}

export type Finish = (
  component: Component,
  render?: Render,
  staticRenderFns?: Render[],
  scopeId?: string,
  isFunctional?: boolean,
  cssModules?: CssModules,
  file?: string,
) => Component;

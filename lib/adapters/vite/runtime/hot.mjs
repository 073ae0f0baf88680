// Hot reload, in the browser. Each run of a component's module makes a version of it. Parents, routers and registries
// hold on to whichever version they imported, so an update is made to all of them.

/** @import { Component, Constructor, Family, Instance, Options, Version } from './types.js' */

/** @type {Map<string, Family>} By the component's id. */
const families = new Map();

let constructors = 0;

/** @type {(component: Component) => Options} */
const optionsOf = (component) => (typeof component === 'function' ? component.options : component);

/** @type {(id: string, version: Version) => void} Called at the end of a component's module. */
export function register(id, version) {
  const family = families.get(id) || createFamily(version);
  families.set(id, family);
  family.versions.push(version);
  instrument(family, version);
}

/** @type {(first: Version) => Family} */
function createFamily(first) {
  /** @type {Family} */
  const family = {
    versions: [],
    shown: first,
    instances: new Set(),
    beforeCreate() {
      follow(family, this);
      // The version's own hook has just exposed the classes that it was made with.
      Object.assign(this, family.shown.cssModules);
    },
  };
  return family;
}

/** @type {(family: Family, vm: Instance) => void} */
function follow({ instances }, vm) {
  if (!instances.has(vm)) vm.$once('hook:destroyed', () => instances.delete(vm));
  instances.add(vm);
}

/** @type {(family: Family, version: Version) => void} Makes it tell of its instances, and able to change templates. */
function instrument(family, version) {
  const options = optionsOf(version.component);
  const hooks = [options.beforeCreate || []].flat().filter((hook) => hook !== family.beforeCreate);
  if (!options.functional) options.beforeCreate = [...hooks, family.beforeCreate];
  if (!options._compiled && !options.functional) return;

  const drawing = { render: options.render, staticRenderFns: [...(options.staticRenderFns || [])] };
  version.drawing = drawing;
  options.staticRenderFns = drawing.staticRenderFns;
  options.render = function (h, context) {
    if (options.functional && context.parent) follow(family, context.parent);
    return drawing.render.call(this, h, context);
  };
  options.render._withStripped = drawing.render && drawing.render._withStripped;
}

/**
 * Called when Vite has updated the module. It also runs again for an importer's update, which changes nothing.
 * @type {(id: string, hot: { invalidate(): void }) => void}
 */
export function update(id, hot) {
  const family = /** @type {Family} */ (families.get(id));
  const { shown, versions } = family;
  const latest = (family.shown = versions[versions.length - 1]);
  // If neither count has changed, the module ran for a file that its script imports.
  const keepsState = latest.view !== shown.view && latest.script === shown.script;
  const isFunctional = optionsOf(shown.component).functional;
  if (keepsState && !isFunctional) return changeView(family, latest);

  const replaced = new Set(versions.flatMap(({ component }) => replace(component, latest.component)));
  for (const vm of [...family.instances]) {
    if (isFunctional) redraw(vm);
    else if (vm.$vnode && replaced.has(vm.$vnode.componentOptions.Ctor)) recreate(vm, vm.$vnode);
    // Only the modules that import it can make a root instance again, or a component that extends this one.
    else return hot.invalidate();
  }
}

/** @type {(family: Family, latest: Version) => void} */
function changeView({ versions, instances }, latest) {
  for (const { drawing } of versions) {
    if (!drawing || !latest.drawing) continue;
    drawing.render = latest.drawing.render;
    drawing.staticRenderFns.splice(0, Infinity, ...latest.drawing.staticRenderFns);
  }
  for (const vm of instances) redraw(Object.assign(vm, latest.cssModules));
}

/** @type {(vm: Instance) => void} Renders it again, without Vue's shortcuts for what a template never changes. */
function redraw(vm) {
  vm._staticTrees = null;
  vm.$children.forEach(distrustSlots);
  vm.$forceUpdate();
}

/** @type {(vm: Instance) => void} Vue keeps the functions of stable slots, unless they came with plain children. */
function distrustSlots(vm) {
  vm.$scopedSlots = Object.defineProperty({ ...vm.$scopedSlots }, '$hasNormal', { value: true });
  vm.$children.forEach(distrustSlots);
}

/**
 * Turns an older version into the latest, in place. Returns the constructors that Vue knows it by.
 * @type {(older: Component, latest: Component) => Constructor[]}
 */
function replace(older, latest) {
  const options = typeof latest === 'function' ? { extends: latest } : { ...latest, _Ctor: {} };
  if (typeof older === 'function') {
    return [become(older, typeof latest === 'function' ? latest : older.super.extend(options))];
  }
  const made = older._Ctor || {};
  for (const key of Object.keys(older)) delete older[key];
  Object.assign(older, options, { _Ctor: made });
  return Object.values(made).map((Ctor) => become(Ctor, Ctor.super.extend(options)));
}

/** @type {(Ctor: Constructor, Latest: Constructor) => Constructor} With a new `cid`, Vue takes it for another. */
function become(Ctor, Latest) {
  Reflect.set(Ctor, 'prototype', Latest.prototype);
  return Object.assign(Ctor, Latest, { cid: `hot-${++constructors}` });
}

/** @type {(vm: Instance, vnode: NonNullable<Instance['$vnode']>) => void} */
function recreate(vm, { context, data }) {
  // Through slots, any ancestor may be the one that renders its tag.
  for (let ancestor = vm.$parent; ancestor; ancestor = ancestor.$parent) ancestor.$forceUpdate();
  if (context) redraw(context);
  if (data.keepAlive) vm.$destroy();
}

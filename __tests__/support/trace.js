'use strict';

/**
 * Runs a render function on a component whose every value reports what is done to it. The variable `none` is missing.
 * `helpers` makes the component's `_c` and the like.
 */
function trace(render, variables, helpers) {
  const [log, names] = [[], new WeakMap()];
  const show = (value) => names.get(value) ?? (Object(value) === value ? typeof value : String(value));
  // A call with no receiver may get the global object or nothing.
  const receiver = (value) => (value === undefined || value.Array ? 'none' : show(value));
  const spy = (name) => {
    const proxy = new Proxy(function () {}, {
      get(_, key) {
        if (key === 'call' || key === 'apply') return Function.prototype[key];
        if (key === Symbol.toPrimitive) return (hint) => (hint === 'number' ? name.length : name);
        if (key === 'Array') return undefined;
        log.push(`get ${name}.${key}`);
        return /none|undefined/.test(key) ? null : key === 'y' ? 0 : spy(`${name}.${key}`);
      },
      set: (_, key, value) => log.push(`set ${name}.${key} ${show(value)}`),
      deleteProperty: (_, key) => log.push(`delete ${name}.${key}`),
      apply: (_, self, args) => spy(`${name}(${log.push(`call ${name} on ${receiver(self)} ${args.map(show)}`)})`),
    });
    names.set(proxy, name);
    return proxy;
  };
  const seen = (value) => log.push(`value ${show(value)}`);
  const vm = { seen, ...helpers({ spy, seen }) };
  vm._self = vm;
  names.set(vm, 'vm');
  for (const name of variables) {
    const get = () => (log.push(`get ${name}`), name === 'none' ? undefined : spy(name));
    Object.defineProperty(vm, name, {
      get,
      set(value) {
        log.push(`set ${name} ${show(value)}`);
      },
    });
  }
  try {
    render.call(vm);
  } catch (error) {
    log.push(error.name);
  }
  return log;
}

module.exports = { trace };

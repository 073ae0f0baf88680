'use strict';

const { FIELDS, readDirective } = require('../wire/ast');
const { hookWarning } = require('../wire/diagnostics');
const { isServer } = require('../base/environment');
const { CallKind, Hook } = require('../backend/native');
const { given } = require('../base/objects');
const { MODULE_HOOKS, PREDICATES } = require('../options/settings');
const { Reader } = require('../wire/reader');
const { encodeDirective } = require('./encode');
const { guardOptions, hookOptions } = require('./hook-options');
const { Mirror } = require('./mirror');
const { checkChild, checkCondition, checkLastChildren } = require('./node-lists');
const { UnsupportedChange } = require('./unsupported');

/** @typedef {import('./bag').Bag} Bag */
/** @typedef {import('./element-link').ElementLink} ElementLink */

const { TRANSFORM, GEN_DATA, TRANSFORM_CODE, DIRECTIVE, WRAP, ASK, IS_SERVER } = CallKind;
const { CATCH_UP_EVERYTHING, CATCH_UP_NODE, CATCH_UP_LAST_CHILDREN, CATCH_UP_CHILD, CATCH_UP_CONDITION } = CallKind;

/** Answers the compiler's calls during one compilation, by running the caller's hooks. */
class HookRunner {
  /**
   * @param {string} source
   * @param {import('../options/settings').Settings} settings
   */
  constructor(source, settings) {
    this.settings = settings;
    this.mirror = new Mirror();
    /** @type {import('../wire/diagnostics').HookWarning[]} */
    this.warnings = [];
    /** How many diagnostics the compiler had when it last called. */
    this.reported = 0;
    this.source = source;
    // Bound, as V8 puts a function literal that is assigned to a property in the old generation, where
    // it would keep the whole compilation alive.
    this.warn = this.#warn.bind(this);
    this.dispatch = this.#dispatch.bind(this);
    this.options = hookOptions(settings, this.warn);
    this.findChangedOption = guardOptions(this.options);
    /** @type {Map<number, Function[]>} By hook and template. */
    this.hookLists = new Map();
    /** @type {number | string} The bit or the name of the hook that this call runs, or 0. */
    this.running = 0;
    /** @type {{ error: unknown } | undefined} */
    this.failure = undefined;
  }

  /**
   * Throws what a hook threw, if one did.
   * @param {() => Reader} fetchTree
   */
  finish(fetchTree) {
    this.mirror.finish(fetchTree);
    if (this.failure) throw this.failure.error;
    const option = this.findChangedOption();
    if (option) throw this.#blame(0, `changed the option "${option}". Pass it to the compiler instead`);
  }

  /** @type {(message: any, range?: Bag, isTip?: boolean) => void} */
  #warn(message, range, isTip) {
    this.warnings.push({ after: this.reported, entry: hookWarning(this.source, this.settings, message, range), isTip });
  }

  /** @param {string} call */
  #dispatch(call) {
    try {
      const reader = new Reader(call);
      this.running = 0;
      this.mirror.level = reader.number();
      this.reported = reader.number();
      this.mirror.beginCall(reader);
      const result = this.#answer(reader);
      const changes = this.mirror.endCall();
      return result || changes ? JSON.stringify({ ...result, ...changes }) : '';
    } catch (error) {
      this.failure = { error: error instanceof UnsupportedChange ? this.#blame(this.running, error.deed) : error };
      return '{"abort":true}';
    }
  }

  /**
   * A change that was not found as its hook returned may be from any of them.
   * @type {(running: number | string, deed: string) => TypeError}
   */
  #blame(running, deed) {
    const suspects = typeof running === 'string' ? 0 : running || this.settings.hooks;
    /** @type {string[]} */
    const names = [...MODULE_HOOKS, ...PREDICATES].filter(([, hook]) => hook & suspects).map(([name]) => name);
    if (typeof running === 'string') names.push(running);
    if (!running) for (const name of this.settings.directives?.keys() ?? []) names.push(`directives.${name}`);
    return new TypeError(`The hook ${names.join(' or ')} ${deed}.`);
  }

  /** @type {(reader: Reader) => Bag | undefined | void} */
  #answer(reader) {
    const { mirror } = this;
    const kind = reader.number();
    if (kind === GEN_DATA || kind === TRANSFORM_CODE || kind === WRAP || kind === DIRECTIVE) mirror.isGenerating = true;
    switch (kind) {
      case TRANSFORM:
      case GEN_DATA:
      case TRANSFORM_CODE:
      case WRAP: {
        const link = mirror.readSubject(reader);
        const result = this.#runOn(link.node, kind, reader);
        mirror.inspect(link);
        return result;
      }
      case DIRECTIVE:
        return this.#directive(mirror.readSubject(reader), reader.number(), readDirective(reader));
      case ASK: {
        const [predicate] = this.#start(reader.number());
        const answer = predicate(...reader.list(() => reader.optionalString()));
        return answer ? { truthy: true, text: String(answer) } : undefined;
      }
      case CATCH_UP_EVERYTHING:
        return mirror.inspectAll();
      case CATCH_UP_NODE:
        return mirror.inspect(mirror.link(reader.number()));
      case CATCH_UP_LAST_CHILDREN:
        return checkLastChildren(mirror.link(reader.number()));
      case CATCH_UP_CHILD:
        return checkChild(mirror.link(reader.number()), reader.number());
      case CATCH_UP_CONDITION:
        return checkCondition(mirror.link(reader.number()), reader.number());
      case IS_SERVER:
        return { truthy: isServer() };
    }
  }

  /**
   * The functions of one hook. Vue calls a module's hooks as items of such a list, which is then their `this`.
   * It makes another for each inline template.
   * @param {number} wanted
   */
  #start(wanted, root = 0) {
    this.running = wanted;
    const key = root * (this.settings.hooks + 1) + wanted;
    let list = this.hookLists.get(key);
    if (!list) {
      this.hookLists.set(key, (list = []));
      for (const { hook, run } of this.settings.functions) if (hook === wanted) list.push(run);
    }
    return list;
  }

  /** @type {(element: Bag, kind: number, reader: Reader) => Bag | undefined} */
  #runOn(element, kind, reader) {
    if (kind === TRANSFORM) return this.#transform(element, reader.number());
    if (kind === WRAP) {
      const { name } = FIELDS[reader.number()];
      this.running = name;
      return { text: `${element[name](reader.string())}` };
    }
    const hooks = this.#start(kind === GEN_DATA ? Hook.GEN_DATA : Hook.TRANSFORM_CODE, reader.number());
    let text = kind === GEN_DATA ? '' : reader.string();
    for (let at = 0; at < hooks.length; at++) {
      text = kind === GEN_DATA ? text + hooks[at](element) : hooks[at](element, text);
    }
    return text === '' ? undefined : { text: `${text}` };
  }

  /** @type {(original: Bag, stage: number) => Bag | undefined} */
  #transform(original, stage) {
    const hooks = this.#start(stage);
    let element = original;
    for (let at = 0; at < hooks.length; at++) {
      const replacement = hooks[at](element, this.options);
      if (replacement && stage !== Hook.POST_TRANSFORM) element = replacement;
    }
    if (element === original) return undefined;
    const index = this.mirror.elementIndex(element);
    this.mirror.inspect(this.mirror.link(index * 2));
    return { element: index };
  }

  /** @type {(link: ElementLink, index: number, copy: Bag) => Bag} */
  #directive(link, index, copy) {
    const hooks = /** @type {Map<string, Function>} */ (this.settings.directives);
    const listed = /** @type {Bag[]} */ (given(link.node, 'directives') || []);
    // An earlier hook may have moved or removed it.
    const isIt = (/** @type {Bag} */ it) => it.rawName === copy.rawName;
    const directive = index < listed.length && isIt(listed[index]) ? listed[index] : listed.find(isIt) ?? copy;
    this.running = `directives.${copy.name}`;
    const run = /** @type {Function} */ (hooks.get(copy.name));
    const truthy = Boolean(run(link.node, directive, this.warn));
    // The compiler reads nothing of the element between two of these calls.
    const isFollowed =
      index + 1 < listed.length && hooks.has(listed[index + 1].name) && link.node.directives === listed;
    if (!isFollowed) this.mirror.inspect(link);
    return { truthy, directive: encodeDirective(directive) };
  }
}

module.exports = { HookRunner };

'use strict';

const { Tree } = require('../wire/ast');
const { readDiagnostic, readDiagnostics } = require('../wire/diagnostics');
const { Flag, answerIsServer, native } = require('../backend/native');
const { lazyProperty } = require('../base/lazy-property');
const { Reader } = require('../wire/reader');

/** @typedef {import('../../types/ast').ASTElement} Element */

const withLazyAst = lazyProperty('ast', 'tips');

/** A caller who read the last tree will read the next, so it comes with the code. */
let treeWasRead = false;

/** @type {typeof import('../hooks/runner').HookRunner | undefined} Loaded on first use. */
let HookRunner;

/**
 * One run of the compiler. No native memory outlives the call. So a tree that hooks have shaped comes with
 * the code, and any other is had later, if it is wanted, by compiling the source again without them.
 */
class Compilation {
  /**
   * @param {string} source
   * @param {import('../options/settings').Settings} settings
   */
  constructor(source, settings) {
    if (settings.hasHooks && !HookRunner) HookRunner = require('../hooks/runner').HookRunner;
    const runner = HookRunner && settings.hasHooks ? new HookRunner(source, settings) : undefined;
    const flags = settings.flags | (treeWasRead ? Flag.TREE : 0);
    treeWasRead = false;
    this.source = source;
    this.flags = flags;
    this.extras = settings.extrasJson;
    this.mirror = runner?.mirror;

    const dispatch = runner ? runner.dispatch : answerIsServer;
    const reader = new Reader(native.compile(source, flags, settings.hooks, this.extras, dispatch));
    /** The render function's body and then the static ones, or else the module's code if there is any. */
    this.code = reader.strings();
    this.report = readDiagnostics(reader, source, settings, runner?.warnings, true);
    this.root = reader.optionalNumber();
    this.treeReader = reader.isAtEnd ? undefined : reader;
    runner?.finish(() => this.#fetchTree());
  }

  /**
   * Gives a result its `ast`, which is built when first read.
   * @template {{ tips: unknown[] }} Result
   * @param {Result} result
   */
  withAst(result) {
    return withLazyAst(result, () => {
      if (this.root === undefined) return undefined;
      const root = this.root * 2;
      return /** @type {Element} */ (
        this.mirror ? this.mirror.finalNode(root) : new Tree(this.#fetchTree()).node(root)
      );
    });
  }

  #fetchTree() {
    treeWasRead = true;
    if (this.treeReader) return this.treeReader;
    const flags = (this.flags & ~(Flag.MODULE | Flag.STRICT | Flag.DIAGNOSE)) | Flag.TREE;
    const reader = new Reader(native.compile(this.source, flags, 0, this.extras, answerIsServer));
    reader.strings();
    reader.list(readDiagnostic);
    reader.optionalNumber();
    return reader;
  }
}

module.exports = { Compilation };

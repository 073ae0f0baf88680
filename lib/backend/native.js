'use strict';

const { isServer } = require('../base/environment');

/**
 * The operations of `src/protocol/mod.rs`. Results are in the format that `lib/wire/` reads.
 * @typedef {object} Native
 * @property {() => string} schema
 * @property {(source: string, flags: number, hooks: number, extras: string, dispatch: (call: string) => string) => string} compile
 * @property {(bodies: string, flags: number, extras: string) => string} toModule
 * @property {(level: number, node: number, low: number, high: number) => string} readNode
 * @property {(code: string) => string} prettify
 * @property {(element: string, extras: string) => string} rewriteAssets
 * @property {(source: string, flags: number, componentFlags: number) => string} parseComponent
 * @property {(source: string, flags: number, scriptFlags: number, extras: string, wishes: string, dispatch: (call: string) => string, readTypes: (request: string) => string) => string} compileComponent
 * @property {(source: string, content: string, lang: string, flags: number, componentFlags: number) => string} annotateBlock
 * @property {(source: string, id: string, flags: number, styleFlags: number) => string} compileStyle
 * @property {(code: string, flags: number, scriptFlags: number, extras: string) => string} compilePlainScript
 * @property {(file: string, template: string, flags: number, scriptFlags: number, extras: string, readTypes: (request: string) => string) => string} compileScriptSetup
 * @property {(code: string, name: string, flags: number, scriptFlags: number) => string} rewriteDefault
 * @property {(template: string, names: string, flags: number, scriptFlags: number) => string} templateUses
 * @property {(source: string, flags: number, readTemplate: () => string, readStyle: (src: string) => string, readTypes: (request: string) => string) => string} adviseOnComponent
 * @property {() => string} ruleNames
 * @property {(source: string) => string} classNames
 * @property {(source: string, start: number, end: number) => string} codeFrame
 * @property {(predicate: number, flags: number, tag: string, type: string, attribute: string) => string} ask
 */

/** @type {Native} */
const native = require('./load').loadBackend();

/**
 * What `src/protocol/schema.rs` sends.
 * @typedef {Record<string, number>} Numbers
 * @typedef {object} Schema
 * @property {Numbers} Flag
 * @property {Numbers} Release Values of `Flag.VERSION`, by names such as `V2_6_13`. Older ones are greater.
 * @property {Numbers} ComponentFlag
 * @property {Numbers} StyleFlag
 * @property {Numbers} ScriptFlag
 * @property {Numbers} BlockRole
 * @property {Numbers} Hook
 * @property {Numbers} CallKind
 * @property {Numbers} ChangeKind
 * @property {Numbers} DiagnosticKind
 * @property {Numbers} TextForm
 * @property {string[]} bindingKinds Vue's words, by number.
 * @property {string[]} repairCodes By the place of their bits.
 * @property {[name: string, shape: string][]} fieldShapes
 * @property {number} HALF_OF_FIELDS A set of fields is two numbers of this many bits.
 */

/** @type {Schema} */
const schema = JSON.parse(native.schema());

/** The `dispatch` of a compilation without hooks, in which the compiler has only one question. */
const answerIsServer = () => (isServer() ? '{"truthy":true}' : '');

module.exports = { answerIsServer, native, ...schema };

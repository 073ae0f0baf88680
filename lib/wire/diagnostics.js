'use strict';

// Turns the compiler's diagnostics into `errors` and `tips`. Doubtful code is judged here, by the engine
// that will run it, so that messages have that engine's words.

const { printWarning } = require('../base/console');
const { DiagnosticKind, Flag } = require('../backend/native');
const { given } = require('../base/objects');
const { Positions } = require('../base/positions');

/** @typedef {import('../../types/ast').SourceRange} SourceRange */
/** @typedef {SourceRange & { msg: string, rule?: string }} Message */
/** @typedef {Message | string} Entry One of `errors` or `tips`. */
/** @typedef {import('./reader').Reader} Reader */
/** @typedef {{ flags: number, outputSourceRange: boolean }} Style */
/** @typedef {{ after: number, entry: Entry, isTip: unknown }} HookWarning */
/** @typedef {ReturnType<typeof readDiagnostic>} Diagnostic */

const { ERROR, TIP, CONSOLE, REFUSAL, ADVICE, BREAKAGE, SUSPECT } = DiagnosticKind;

/** @param {Reader} reader */
const readDiagnostic = (reader) => ({
  kind: reader.number(),
  msg: reader.string(),
  start: reader.optionalNumber(),
  end: reader.optionalNumber(),
  rule: reader.optionalString(),
  doubt: reader.flag() && { parameters: reader.string(), body: reader.string(), afterReason: reader.optionalString() },
});

/**
 * Whether the diagnostic stands. Completes its message if so.
 * @param {Diagnostic} diagnostic
 */
function stands(diagnostic) {
  const { doubt } = diagnostic;
  if (!doubt) return true;
  try {
    new Function(doubt.parameters, doubt.body);
    return false;
  } catch (error) {
    if (doubt.afterReason !== undefined) diagnostic.msg += /** @type {Error} */ (error).message + doubt.afterReason;
    return true;
  }
}

/** @type {(entry: Message, start: number | undefined, end: number | undefined, shift: number) => Message} */
function withRange(entry, start, end, shift) {
  if (start != null) entry.start = start + shift;
  if (end != null) entry.end = end + shift;
  return entry;
}

/** Nodes count from the start of the trimmed template, and diagnostics from the start of the source. */
const leadingSpace = (/** @type {string} */ source) => source.length - source.trimStart().length;

/** @type {(source: string, style: Style, message: Entry, range?: SourceRange) => Entry} */
function hookWarning(source, { flags }, message, range) {
  if (!(flags & Flag.RANGES)) return message;
  const entry = typeof message === 'string' ? { msg: message } : message;
  return range ? withRange(entry, given(range, 'start'), given(range, 'end'), leadingSpace(source)) : entry;
}

class Report {
  /**
   * @param {string} source
   * @param {Style} style
   * @param {number} shift
   */
  constructor(source, style, shift) {
    this.source = source;
    this.style = style;
    this.shift = shift;
    /** @type {Entry[]} */
    this.errors = [];
    /** @type {Entry[]} */
    this.tips = [];
    this.wasRefused = false;
    /** @type {Set<number | undefined>} Where the errors start. */
    this.blamed = new Set();
    /** @type {Positions | undefined} */
    this.positions = undefined;
  }

  /** @param {Diagnostic} diagnostic */
  add(diagnostic) {
    const { kind } = diagnostic;
    if (kind === BREAKAGE || kind === SUSPECT || !stands(diagnostic)) return;
    if (kind === CONSOLE) return printWarning(diagnostic.msg);
    const isTip = kind === TIP || kind === ADVICE;
    (isTip ? this.tips : this.errors).push(this.#entry(diagnostic));
    if (!isTip) this.blamed.add(diagnostic.start);
    if (kind === REFUSAL) this.wasRefused = true;
  }

  /** @param {Diagnostic[]} diagnostics */
  explainBreakage(diagnostics) {
    if (this.errors.length > 0 && !(this.style.flags & Flag.STRICT)) return;
    const breakage = diagnostics.find((it) => it.kind === BREAKAGE && stands(it));
    if (!breakage) return;
    const causes = diagnostics.filter((it) => it.kind === SUSPECT && !this.blamed.has(it.start) && stands(it));
    for (const cause of causes) this.errors.push(this.#entry(cause));
    if (this.errors.length === 0) this.errors.push(this.#entry(breakage));
  }

  /**
   * Vue's own diagnostics have its shape. Ours always say where, as a range or else in words.
   * @param {Diagnostic} diagnostic
   */
  #entry({ kind, msg: text, start, end, rule }) {
    const isVues = kind === ERROR || kind === TIP;
    // Build tools print only the message.
    const msg = rule && !isVues ? `${text} [${rule}]` : text;
    if (isVues ? this.style.flags & Flag.RANGES : this.style.outputSourceRange) {
      const entry = withRange({ msg }, start, end, this.shift);
      return rule ? Object.defineProperty(entry, 'rule', { value: rule, enumerable: !isVues, writable: true }) : entry;
    }
    if (isVues || start === undefined) return msg;
    if (!this.positions) this.positions = new Positions(this.source);
    const { line, column } = this.positions.at(start + this.shift);
    return `${msg.trimEnd()} (line ${line}, column ${column})`;
  }
}

/**
 * @param {Reader} reader
 * @param {string} source
 * @param {Style} style
 * @param {HookWarning[] | undefined} warnings
 * @param {boolean} isTrimmed Whether offsets count from the end of the source's leading whitespace.
 * @returns {{ errors: Entry[], tips: Entry[], wasRefused: boolean }}
 */
function readDiagnostics(reader, source, style, warnings, isTrimmed) {
  const diagnostics = reader.list(readDiagnostic);
  if (diagnostics.length === 0 && !warnings?.length) return { errors: [], tips: [], wasRefused: false };

  const report = new Report(source, style, isTrimmed ? leadingSpace(source) : 0);
  let next = 0;
  for (const { after, entry, isTip } of warnings ?? []) {
    while (next < Math.min(after, diagnostics.length)) report.add(diagnostics[next++]);
    (isTip ? report.tips : report.errors).push(entry);
  }
  while (next < diagnostics.length) report.add(diagnostics[next++]);
  report.explainBreakage(diagnostics);
  return report;
}

module.exports = { hookWarning, readDiagnostic, readDiagnostics };

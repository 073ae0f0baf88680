'use strict';

const { decode, encode } = require('@jridgewell/sourcemap-codec');
const { Positions } = require('../base/positions');

/** @typedef {import('../../types/component').RawSourceMap} RawSourceMap */

/** Where compiled HTML lies in its file. A tool de-indents a block, and may render it from another language. */
class Placement {
  /**
   * @param {Positions} file
   * @param {number} start Of the block.
   * @param {number} end
   * @param {string} html
   */
  constructor(file, start, end, html) {
    this.file = file;
    this.html = html === file.text ? file : new Positions(html);
    this.firstWord = file.nextWord(start);
    const [written, compiled] = [file.text.slice(start, end), html].map((text) => text.split(/\r\n?|\n/));
    const isDeindented = written.length === compiled.length && written.every((it, line) => it.endsWith(compiled[line]));
    const firstLine = file.at(start).line - 1;
    /** For each line of the HTML, the offset of its start in the file. Engines give no such map. */
    this.lineOffsets = isDeindented
      ? written.map(
          (it, line) => Math.max(start, file.lineStarts[firstLine + line]) + it.length - compiled[line].length,
        )
      : undefined;
  }

  /** @param {number} offset In the HTML. */
  offsetInFile(offset) {
    if (!this.lineOffsets) return this.firstWord;
    const { line, column } = this.html.at(offset);
    return this.lineOffsets[line - 1] + column - 1;
  }

  /**
   * Turns a source map to the HTML into one to the file.
   * @type {(map: Pick<RawSourceMap, 'names' | 'mappings'>, filename: string) => RawSourceMap}
   */
  mapToFile({ names, mappings }, filename) {
    const lines = decode(mappings);
    // In a template's map, only a line feed ends a line.
    const lineStarts = this.html.lineStarts.filter((start, line) => line === 0 || this.html.text[start - 1] === '\n');
    for (const segment of lines.flat()) {
      if (segment.length === 1) continue;
      const { line, column } = this.file.at(this.offsetInFile(lineStarts[segment[2]] + segment[3]));
      [segment[2], segment[3]] = [line - 1, column - 1];
    }
    return { version: 3, sources: [filename], sourcesContent: [this.file.text], names, mappings: encode(lines) };
  }
}

module.exports = { Placement };

'use strict';

// The deliberate differences of `compileScript` and `rewriteDefault`, as changes to the source of @vue/compiler-sfc.
// Each is a place in the oracle, and what goes there. `$&` is what was found.

const SCRIPT_CHANGES = [
  // Beside <script setup>, scripts are read from the file, whatever `pad` and `deindent` made of them.
  [
    /let \{ filename, script, scriptSetup, source \} = sfc;/,
    '$& if (scriptSetup) [script, scriptSetup] = asWritten(sfc);',
  ],
  // An empty plain script after <script setup> does not erase the module.
  [/if \(scriptStartOffset > startOffset\)/, 'if (scriptStartOffset > startOffset && script.content)'],
  // A call with no arguments, a signature with no parameters and a constant with no value are no TypeErrors.
  [/declaration\.arguments\[0\]\.type/, 'declaration.arguments[0]?.type'],
  [/eventName\.type === 'Identifier'/, "eventName?.type === 'Identifier'"],
  [/const isDefineCall = !!\(/, 'if (isConst && !init) continue; $&'],
  // Nor is a namespace that is the default export, which is for the bundler to report.
  [/node\.specifiers\.find\(s => /, '$& s.local && '],
  // A file's name stays text.
  [/__name: '\$\{match\[1\]\}'/, "__name: '${match[1].replace(/'/g, `\\\\'`)}'"],
  // A comment after `as default` is no endless loop.
  [/function specifierEnd\(input, end, nodeEnd\) \{/, '$& return pastComma(input, end);'],
  [/specifierEnd\(input, specifier\.local\.end/, 'specifierEnd(input, specifier.end'],
  // A template's expression that does not parse is read as words.
  [
    /function processExp(\(exp, [^)]+\)) \{/,
    '$& try { return parseExp$1 } catch { return stripStrings(exp) } } function parseExp$1 {',
  ],
  // The names of a `v-for` may be in parentheses.
  [
    /const \[, LHS, RHS\] = inMatch;/,
    "const [LHS, RHS] = [inMatch[1].trim().replace(stripParensRE, '').trim(), inMatch[2]];",
  ],
  // The map has every line, also if the file ends in the start tag.
  [/return \{\s*file: options\.file \?/, 'mappings.advance(this.outro); $&'],
  // What a template uses is not taken from another component, whose script may be in another language.
  [/templateUsageCheckCache\.get\(content\)/, 'undefined'],
  // A template that is gone uses every import.
  [/isImportUsed\(key, next[^)]*\)/, '(!next.template || $&)'],
];

const SCRIPT_HELPERS = String.raw`
  const asWritten = ({ source, script, scriptSetup }) =>
    [script, scriptSetup].map((block) => {
      if (!block || !/^(jsx|tsx?)?$/.test(block.lang ?? '')) return block;
      const end = Math.max(block.start, block.end);
      return { ...block, end, content: source.slice(block.start, end) };
    });

  const pastComma = (code, at) => at + (/^(\s|\/\/.*|\/\*[^]*?\*\/)*,/.exec(code.slice(at))?.[0].length ?? 0);

  // The judge wants to know when Babel rejects a script, which Vue may keep to itself.
  exports.rejections = 0;
  const countRejections = (original) => (...args) => {
    try {
      return original(...args);
    } catch (error) {
      exports.rejections++;
      throw error;
    }
  };
  parser$1 = { ...parser$1, parse: countRejections(parser$1.parse) };
  genCssVarsCode = countRejections(genCssVarsCode);
`;

module.exports = { SCRIPT_CHANGES, SCRIPT_HELPERS };

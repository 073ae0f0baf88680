'use strict';

// The deliberate differences of `compileTemplate`, as changes to the source of @vue/compiler-sfc.

/** A place in the oracle, and what goes there. `$&` is what was found. */
const TEMPLATE_CHANGES = [
  // The text `__render__` stays.
  [/`var __(render|staticRenderFns)__ =/g, '`var $1 ='],
  [/code = code\.replace\(\/\\s__.*/, ''],
  // Loop and catch variables are local, and a shorthand may have a default.
  [/if \(onNode\)/, 'noteDeclarations(node, parentStack, knownIds); $&'],
  [/s\.prependRight\(ident\.start, /, "$&(ident.isKey ? name + ': ' : '') + "],
  // A loop may destructure into the component.
  [/p\.type === 'AssignmentExpression'/, '$& || /^For(Of|In)/.test(p.type)'],
  // `satisfies`, type arguments and parameter properties hide no variables.
  [/parent\.type !== 'TSAsExpression' &&/, '$& !holdsVariables(parent, node) &&'],
  [/function extractIdentifiers\(param, nodes = \[\]\) \{/, '$& param = param.parameter ?? param;'],
  // A comma inside a URL does not split a `srcset`.
  [/(imageCandidates = )(value\s+\.\w+\(1, [^)]+\))\s+\.split\(','\)/, '$1splitCandidates($2)'],
  // Types do not change what kind of listener a value is.
  [/function actuallyCompile\(options\) \{/, '$& isTypeScript = options.isTS;'],
  [/function createASTElement\(tag, attrs, parent\) \{/, '$& if (isTypeScript) attrs.forEach(untypeListener);'],
];

const TEMPLATE_HELPERS = String.raw`
  function noteDeclarations(node, parents, known) {
    if (node.shorthand && node.value.type === 'AssignmentPattern') node.value.left.isKey = true;
    const head = /^For/.test(node.type) && (node.init ?? node.left);
    const patterns = node.type === 'CatchClause' ? [node.param] : (head?.declarations ?? []).map((it) => it.id);
    const owner = head?.kind === 'var' ? parents.filter(isFunctionType).pop() : node;
    for (const pattern of patterns.filter(Boolean)) {
      for (const id of extractIdentifiers(pattern)) markScopeIdentifier(owner, id, known);
    }
  }

  const holdsVariables = (parent, node) =>
    node === (/^TS(Satisfies|Instantiation)Expression$/.test(parent.type) ? parent.expression : parent.parameter);

  const splitCandidates = (list) =>
    (list.replace(escapedSpaceCharacters, ' ') + ',')
      .match(/\s*(?:(?!,)[^ ]*[^ ,])?[^,]*,/g)
      .map((candidate) => candidate.slice(0, -1));

  // The judge wants to see the code that Babel rejects.
  prefixIdentifiers = ((original) => (code, ...rest) => {
    try {
      return original(code, ...rest);
    } catch (error) {
      throw Object.assign(error, { rejectedCode: code });
    }
  })(prefixIdentifiers);

  var isTypeScript = false;
  function untypeListener(attr) {
    const kindOf = (code) =>
      simplePathRE.test(code) ? 'path' : fnExpRE.test(code) ? 'function' : simplePathRE.test(code.replace(fnInvokeRE, ''));
    if (!/^(@|v-on:)/.test(attr.name)) return;
    const erased = require(${JSON.stringify(require.resolve('./erase-types'))}).eraseTypes(attr.value);
    if (kindOf(erased.trim()) !== kindOf(attr.value.trim())) attr.value = erased;
  }
`;

module.exports = { TEMPLATE_CHANGES, TEMPLATE_HELPERS };

'use strict';

// The repairs of `src/sfc/script/repair.rs`, as changes to the source of @vue/compiler-sfc, in the form of
// script-amendments.js. Types that Vue 2.7 cannot read are not among them: Vue 3.5 is their oracle.

const REPAIR_CHANGES = [
  // A preprocessor's line comment binds nothing.
  [
    /(?<=function parseCssVars[^]{0,200}const content = )style\.content/,
    String.raw`(/^(s[ac]ss|less|styl(us)?)$/.test(style.lang)
      ? style.content.replace(/(\\[^]|"(?:\\.|[^"\r\n])*"?|'(?:\\.|[^'\r\n])*'?|url\((?!\s*["'])[^)\r\n]*|\/\*[^]*?(?:\*\/|$))|\/\/[^\r\n]*/gi, (_, kept = '') => kept)
      : style.content)`,
  ],
  // A type is copied from the script that has it.
  [
    /(function genSetupPropsType\(node\) \{\s*const scriptSetupSource = )scriptSetup\.content/,
    '$1(isWithin(node, scriptAst) ? script : scriptSetup).content',
  ],
  [/scriptSetup(?=\.content\.slice\(emitsTypeDecl)/, '(isWithin(emitsTypeDecl, scriptAst) ? script : scriptSetup)'],
  [/return \(res\.length \? res\.slice/, "if (res === '{ ') return '{}'; $&"],
  // Each macro, import and export goes with one comma.
  [/if \(i === 0\) \{(?=\s*(\/\/.*\s*)*end = node\.declarations)/, 'if (i === total - left) {'],
  [
    /const removeLeft = i > removed;/,
    `const defaults = Number(node.specifiers[0].type === 'ImportDefaultSpecifier');
     const removeLeft = i > removed + defaults;
     if (defaults && !removeLeft && !node.specifiers[i + 1]) {
       const { start, end } = node.specifiers[i];
       return s.remove(start + startOffset, pastComma(scriptSetup.content, end) + startOffset);
     }`,
  ],
  [/defaultSpecifier\.end(?= \+ scriptStartOffset)/, 'pastComma(script.content, $&)'],
  // What is moved keeps what it needs, and loses what cannot go along.
  [/(?<=slice\()prop\.value\.start, prop\.value\.end/, '...valueRange(prop.value, scriptSetup.content)'],
  [/(?<=slice\()(propsRuntimeDecl|emitsRuntimeDecl)\.start, \1\.end/g, '...valueRange($1, scriptSetup.content)'],
  [/(?<=defaultString = )`default\(\) /, 'wholeMethod(prop, scriptSetup.content) ?? $&'],
  [/(emitIdentifier =[^;]*slice\(declId\.start, )declId\.end/, '$1patternEnd(declId, scriptSetup.content)'],
  [
    /(props|emits)RuntimeDecl = node\.arguments\[0\];/g,
    `$& if (node.arguments[0]?.type === 'SpreadElement' && !node.typeParameters)
       error('The argument of ' + node.callee.name + '() cannot be spread.', node.arguments[0]);`,
  ],
  [
    /if \(child\.type === 'AwaitExpression'\)/,
    "if (child.type === 'AwaitExpression' || (child.type === 'ForOfStatement' && child.await))",
  ],
  // Statements stay apart.
  [
    /if \(propsTypeDecl\) \{\s*extractRuntimeProps/,
    `const header = { hasCall: cssVars.length > 0, hasProps: propsIdentifier, hasContext: hasDefineExposeCall || emitIdentifier };
     partStatements(s, scriptSetupAst, scriptSetup, isTS, header);
     if (script && scriptStartOffset < startOffset && runsInto(scriptSetupAst, scriptSetup.content, script.content, isTS, s, startOffset))
       s.appendLeft(endOffset, '\\n');
     $&`,
  ],
  [
    /s\.overwrite\(start, end, `const \$\{DEFAULT_VAR\} = `\);/,
    's.appendLeft(scriptEndOffset, bindDefault(s, scriptStartOffset, script.content, scriptAst, node, DEFAULT_VAR));',
  ],
  // Imports count as used in more places.
  [/function isImportUsed\(local, sfc, isTS\) \{/, '$& if (overlookedIn(sfc, isTS).includes(local)) return true;'],
  // The variables of v-bind() are set inside setup(), and on a constructor's options.
  [/s\.prependRight(?=\(startOffset, `\\n\$\{genCssVarsCode)/, 's.prependLeft'],
  [/content \+= (genNormalScriptCssVarsCode\(.*\));/, 'content += exportsConstructor(scriptAst) ? onOptions($1) : $1;'],
];

const REPAIR_HELPERS = String.raw`
  const GAP = /^(\s|\/\/.*|\/\*[^]*?\*\/)*/;
  const pastGap = (code, at) => at + GAP.exec(code.slice(at))[0].length;
  const continues = (code, at) => /^(?!\+\+|--)[([\x60+\-/<]/.test(code.slice(at, at + 2));
  const declarationOf = (node) => (node.type === 'ExportNamedDeclaration' && node.declaration) || node;

  function someNode(root, test) {
    let isFound = false;
    walk$1(root, { enter: (node, parent) => void (isFound ||= test(node, parent)) });
    return isFound;
  }

  const isWithin = (node, program) => Boolean(program) && someNode(program, (it) => it === node);

  function outerRange(node, code) {
    if (!node.extra?.parenthesized) return [node.start, node.end];
    let end = node.end;
    for (let at = node.extra.parenStart; at < node.start; at = pastGap(code, at + 1)) end = pastGap(code, end) + 1;
    return [node.extra.parenStart, end];
  }

  const valueRange = (node, code) => (node.type === 'SequenceExpression' ? outerRange(node, code) : [node.start, node.end]);

  const patternEnd = ({ start, end, typeAnnotation }, code) =>
    typeAnnotation ? start + code.slice(start, typeAnnotation.start).trimEnd().length : end;

  function wholeMethod(method, code) {
    const names = method.params.flatMap((it) => extractIdentifiers(it)).map((it) => it.name);
    const needsHead = (it, parent) =>
      /^(Await|Yield)Expression$/.test(it.type) ? method.async || method.generator
      : it.type === 'Identifier' && names.includes(it.name) && isReferencedIdentifier(it, parent, [parent]);
    if (!someNode(method.body, needsHead)) return undefined;
    const head = (method.async ? 'async ' : '') + (method.generator ? '*' : '') + 'default';
    const afterKey = pastGap(code, outerRange(method.key, code)[1]);
    return head + code.slice(method.computed ? pastGap(code, afterKey + 1) : afterKey, method.end);
  }

  function isOpen(node, code) {
    const inner = node.alternate ?? node.consequent ?? (/^(For|While|Labeled)/.test(node.type) && node.body);
    if (inner) return isOpen(inner, code);
    const { type, body } = node.type === 'ExportDefaultDeclaration' ? node.declaration : declarationOf(node);
    const hasBody = /^(Block|Try|Switch|DoWhile)Statement|^TSEnum/.test(type) || (body && type.endsWith('Declaration'));
    return !hasBody && code[node.end - 1] !== ';';
  }

  const isHoisted = (node, isTS) =>
    node.type === 'ImportDeclaration' ||
    (isTS && (/^(TS|Export)/.test(node.type) || (node.type === 'VariableDeclaration' && node.declare)));

  function isRemoved(s, offset, node) {
    for (let chunk = s.byStart[node.start + offset]; chunk?.content === ''; chunk = s.byStart[chunk.end]) {
      if (chunk.end >= node.end + offset) return true;
    }
    return false;
  }

  function partStatements(s, { directives, body }, { content, start }, isTS, { hasCall, hasProps, hasContext }) {
    const kept = [...directives, ...body.filter((it) => !isHoisted(it, isTS) && !isRemoved(s, start, it))];
    const isHeaderOpen = hasCall || (hasProps && !String(compileScript).includes('\x60};\\n\x60'));
    kept.forEach((node, at) => {
      const joins = continues(content, node.start) && (at > 0 ? isOpen(kept[at - 1], content) : isHeaderOpen);
      const isStrict = at === 0 && hasContext && !hasProps && !hasCall && /^.use strict/.test(content.slice(node.start));
      if (joins || isStrict) s.prependRight(node.start + start, ';');
    });
  }

  function runsInto({ body }, code, plain, isTS, s, offset) {
    const last = body.at(-1);
    if (!last || !isHoisted(last, isTS) || /^[^\S\n\r\u2028\u2029]*([\n\r\u2028\u2029]|$)/.test(plain)) return false;
    const lines = code.slice(last.end).split(/[\n\r\u2028\u2029]/);
    return lines.at(-1).includes('//') || (lines.length === 1 && isOpen(last, code) && !isRemoved(s, offset, last));
  }

  function worksAsValue(program, { declaration: value }) {
    if (!value.type.endsWith('Declaration')) return value.type !== 'TSDeclareFunction';
    if (value.abstract || [value, ...(value.body.body ?? [])].some((it) => it.decorators?.length)) return false;
    const isOuterUse = (it, parent) =>
      (it.type === 'Identifier' || (it.type === 'JSXIdentifier' && !/^[a-z]/.test(it.name))) &&
      it.name === value.id?.name && (it.start < value.start || it.end > value.end) &&
      (/^TS(TypeQuery|TypeReference)/.test(parent.type) || isReferencedIdentifier(it, parent, [parent]));
    return !someNode(program, isOuterUse);
  }

  function runsOn(code, { declaration: { type }, end }) {
    const next = pastGap(code, end);
    const isParted = next === code.length || code[next] === ';' || /[\n\r\u2028\u2029]/.test(code.slice(end, next));
    return type.endsWith('Declaration') && (!isParted || continues(code, next));
  }

  function keywordStart(code, { start, declaration: { decorators = [] } }) {
    const after = decorators.map((it) => pastGap(code, it.end)).find((at) => code.startsWith('export', at));
    return after ?? start;
  }

  // Returns what follows the script.
  function bindDefault(s, offset, code, program, node, name) {
    const value = node.declaration;
    if (worksAsValue(program, node)) {
      s.overwrite(offset + node.start, offset + outerRange(value, code)[0], 'const ' + name + ' = ');
      if (runsOn(code, node)) s.appendLeft(offset + node.end, ';');
      return '';
    }
    const start = keywordStart(code, node);
    const end = pastGap(code, pastGap(code, start + 'export'.length) + 'default'.length);
    s.remove(offset + start, offset + end);
    if (value.id) return '\nconst ' + name + ' = ' + value.id.name + '\n';
    s.appendLeft(offset + code.indexOf('class', Math.max(end, value.decorators?.at(-1)?.end ?? 0)) + 5, ' ' + name);
    return '';
  }

  const listedDefault = (program) =>
    program.body.flatMap((it) => it.specifiers ?? []).find((it) => it.local && it.exported?.name === 'default');

  // Vue's result stands if its text search found the real export, and that works as what Vue made of it.
  exports.rewriteDefault = rewriteDefault = ((original) => (code, name, plugins) => {
    let program;
    try {
      program = require('@babel/parser').parse(code, { sourceType: 'module', plugins }).program;
    } catch {
      exports.rejections++;
      return original(code, name, plugins);
    }
    const node = program.body.find((it) => it.type === 'ExportDefaultDeclaration');
    if (!node && !listedDefault(program)) return code + '\nconst ' + name + ' = {}';
    const asClass = exportDefaultClassRE.exec(code);
    const guess = asClass ?? defaultExportRE.exec(code);
    const byText = guess && code.replace(guess[0], () => guess[1] + (asClass ? 'class ' + asClass[2] : 'const ' + name + ' =')) + (asClass ? '\nconst ' + name : '');
    if (node && guess && !hasDefaultExport(byText) && guess.index + guess[1].length === keywordStart(code, node)) {
      const fits = asClass ? asClass[2] === node.declaration.id?.name : worksAsValue(program, node) && !runsOn(code, node);
      if (fits) return original(code, name, plugins);
    }
    const { type, id, abstract, decorators = [] } = node?.declaration ?? {};
    const s = new MagicString(code);
    if (type === 'ClassDeclaration' && id && !abstract && decorators.length > 0 && keywordStart(code, node) > decorators[0].start) {
      return s.overwrite(decorators.at(-1).end, id.start, ' class ') + '\nconst ' + name + ' = ' + id.name;
    }
    if (!node || (type === 'ClassDeclaration' && id && !abstract && decorators.length === 0)) {
      // These two lines keep the text search from deciding.
      const decoy = '\n/*\nexport default 0\nexport default 0\n*/';
      return original(code + decoy, name, plugins).replace(decoy, '');
    }
    const after = bindDefault(s, 0, code, program, node, name);
    return s + after;
  })(rewriteDefault);

  function overlookedIn({ template, cssVars }, isTS) {
    const [expressions, names] = [[...cssVars], []];
    const argumentOf = ({ name }) => (dirRE.test(name) && /\[(.*)\]/.exec(name)?.[1]) || [];
    parseHTML(template.content, { ...baseOptions, start: (_, attrs) => expressions.push(...attrs.flatMap(argumentOf)) });
    for (const expression of expressions) {
      try {
        const tree = require('@babel/parser').parse('(' + expression + ')', { plugins: isTS ? ['typescript'] : [] });
        walkIdentifiers(tree.program, (id) => names.push(id.name));
      } catch {}
    }
    return names;
  }

  function exportsConstructor(program, seen = new Set()) {
    const declarations = program.body.map(declarationOf).flatMap((it) => it.declarations ?? it);
    const isOne = (node) => {
      if (!node || seen.has(node) || !seen.add(node)) return false;
      if (node.type === 'Identifier') return declarations.some((it) => it.id?.name === node.name && isOne(it.init ?? it));
      if (node.type === 'CallExpression') return (node.callee.property ?? node.callee).name === 'extend' || node.arguments.some(isOne);
      return /^Class(Declaration|Expression)/.test(node.type) || (node.type.startsWith('TS') && isOne(node.expression));
    };
    const local = program.body.some((it) => !it.source && it.specifiers?.includes(listedDefault(program)));
    return isOne(program.body.find((it) => it.type === 'ExportDefaultDeclaration')?.declaration ?? (local && listedDefault(program).local));
  }

  const onOptions = (code) =>
    code
      .replace(/__default__\.setup/g, '__options__.setup')
      .replace('const __setup__', "const __options__ = typeof __default__ === 'function' ? __default__.options : __default__\n$&");
`;

/** Before 2.7.15, a macro takes the comma after it. */
const EARLY_REPAIR_CHANGES = [
  [
    /if \(i < total - 1\)/,
    `const isMacro = (it) => isCallOf(it.init, (name) => /^(defineProps|defineEmits|withDefaults)$/.test(name));
     if (i === total - left || !node.declarations.slice(i).every(isMacro))`,
  ],
];

module.exports = { EARLY_REPAIR_CHANGES, REPAIR_CHANGES, REPAIR_HELPERS };

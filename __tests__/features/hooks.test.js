'use strict';

const { inspect } = require('util');
const ours = require('../..');
const { difference } = require('../support/difference');
const { published } = require('../support/upstream');

const { compile } = ours;
const withModule = (module) => ({ modules: [module] });

/** Runs `scenario(compile)` under both compilers, and returns what both gave. */
function agreed(scenario) {
  const outcome = scenario(compile);
  expect(difference(outcome, scenario(published().compile))).toBeUndefined();
  return outcome;
}

test('hooks run in upstream’s order', () => {
  const order = agreed((compile) => {
    const calls = [];
    const note = (name, result) => (el, code) => (
      calls.push(`${name} ${el.tag}`), result ?? (name === 'code' ? code : undefined)
    );
    const module = {
      preTransformNode: note('pre'),
      transformNode: note('node'),
      postTransformNode: note('post'),
      genData: note('data', ''),
      transformCode: note('code'),
    };
    compile('<a v-x><b id="1"/></a>', { modules: [module], directives: { x: note('directive') } });
    return calls.join(', ');
  });
  expect(order).toBe('pre a, pre b, node b, post b, node a, post a, directive a, data a, data b, code b, code a');
});

test('the elements that hooks saw are those of the AST, with their own fields and the final state', () => {
  const seen = [];
  const preTransformNode = (el) => void seen.push(Object.assign(el, { mine: { tag: el.tag } }));
  const result = compile('<a><b v-for="x in y"/></a>', withModule({ preTransformNode }));
  expect(seen[1].forProcessed).toBe(true);
  expect(result.ast).toBe(seen[0]);
  expect(result.ast.children[0]).toBe(seen[1]);
  expect(seen[1].mine).toEqual({ tag: 'b' });
});

test('reading the AST does not run hooks again', () => {
  const postTransformNode = jest.fn((el) => (el.attrs[0].value = '"changed"'));
  compile('<a/>');
  const result = compile('<a id="1"/>', withModule({ postTransformNode }));
  expect(result.ast).toMatchObject({ attrs: [{ value: '"changed"' }], static: true });
  expect(postTransformNode).toHaveBeenCalledTimes(1);
});

test('an element behaves as a plain object', () => {
  agreed((compile) => {
    let facts;
    function postTransformNode(el) {
      el.own = 1;
      delete el.staticClass;
      const has = ['attrs', 'if', 'own', 'staticClass', 'toString'].map((key) => [key in el, Object.hasOwn(el, key)]);
      const isPlain = Object.getPrototypeOf(el) === Object.prototype && el.constructor === Object;
      facts = {
        has,
        isPlain,
        keys: Object.keys(el).sort(),
        json: JSON.parse(JSON.stringify(el)),
        printed: inspect(el).includes("name: 'id'"),
      };
    }
    return [compile('<a id="1" class="c"/>', withModule({ postTransformNode })), facts];
  });
});

test('a transform gets the options, with the built-in predicates', () => {
  agreed((compile) => {
    let facts;
    const preTransformNode = (el, it) => {
      facts = [
        it.mine,
        it.expectHTML,
        it.isReservedTag('p'),
        it.isReservedTag('x-y'),
        it.isUnaryTag('br'),
        it.isPreTag('p'),
      ];
      facts.push(
        it.canBeLeftOpenTag('li'),
        it.mustUseProp('input', 'text', 'value'),
        it.getTagNamespace('g'),
        it.getTagNamespace('p'),
      );
    };
    compile('<a/>', { mine: 1, modules: [{ preTransformNode }] });
    return facts;
  });
});

test.each(['preTransformNode', 'transformNode', 'postTransformNode', 'genData', 'transformCode'])(
  'what %s throws reaches the caller',
  (name) => {
    const thrown = { not: 'even an Error' };
    let kept;
    const hook = (el) => {
      kept = el;
      throw thrown;
    };
    let caught;
    try {
      compile('<a id="1"/>', withModule({ [name]: hook }));
    } catch (error) {
      caught = error;
    }
    expect(caught).toBe(thrown);
    expect(kept.attrsMap).toEqual({ id: '1' });
  },
);

test('a hook may compile again, read the outer tree from there, and graft the result', () => {
  const postTransformNode = (outer) => {
    if (outer.tag !== 'p') return;
    const inner = (el) => void el.attrsList.push({ name: 'title', value: outer.attrsMap.id });
    outer.children.push(compile('<b>{{ a }}</b>', withModule({ preTransformNode: inner })).ast);
  };
  expect(compile('<div><p id="x"/></div>', withModule({ postTransformNode })).render).toBe(
    `with(this){return _c('div',[_c('p',{attrs:{"id":"x"}},[_c('b',{attrs:{"title":"x"}},[_v(_s(a))])])])}`,
  );
});

test('endless recursion through a hook is a RangeError', () => {
  const options = withModule({ postTransformNode: () => compile('<a/>', options) });
  expect(() => compile('<a/>', options)).toThrow('Maximum call stack size exceeded');
});

test('a replacement that is not an element is a TypeError', () => {
  expect(() => compile('<a/>', withModule({ transformNode: () => 1 }))).toThrow(TypeError);
  expect(() => compile('<a/>', withModule({ postTransformNode: (el) => el.children.push({}) }))).toThrow(
    'not an AST node',
  );
});

test('text from a hook keeps its lone surrogates', () => {
  agreed((compile) =>
    compile('<a id="1">x</a>', withModule({ genData: (el) => ((el.children[0].text = '\ud800'), 'a:"\udc00",') })),
  );
});

'use strict';

const { compile, ssrCompile } = require('../..');

const code = (template, options, compiler = compile) =>
  compiler(template, options).render.slice('with(this){return '.length, -1);

test('a realistic template', () => {
  const { ast, render, errors, tips } = compile(
    `
    <div>
      <user-row v-for="user in users" :key="user.id" :name.sync="user.name" @remove="drop(user)">
        <template #badge="{ level, title }">{{ title }}</template>
      </user-row>
      <input v-if="editing" v-model.number="form.age">
      <p v-else>共 {{ total | round(2) | money }} 元</p>
    </div>`,
    { whitespace: 'condense' },
  );

  expect([errors, tips]).toEqual([[], []]);
  expect(render).toBe(
    `with(this){return _c('div',[_l((users),function(user){return _c('user-row',{key:user.id,attrs:{"name":user.name},` +
      `on:{"update:name":function($event){return $set(user, "name", $event)},"remove":function($event){return drop(user)}},` +
      `scopedSlots:_u([{key:"badge",fn:function({ level, title }){return [_v(_s(title))]}}],null,true)})}),` +
      `(editing)?_c('input',{directives:[{name:"model",rawName:"v-model.number",value:(form.age),expression:"form.age",` +
      `modifiers:{"number":true}}],domProps:{"value":(form.age)},on:{"input":function($event){if($event.target.composing)return;` +
      `$set(form, "age", _n($event.target.value))},"blur":function($event){return $forceUpdate()}}}):` +
      `_c('p',[_v("共 "+_s(_f("money")(_f("round")(total,2)))+" 元")])],2)}`,
  );
  const [row, input] = ast.children;
  expect(row).toMatchObject({ for: 'users', alias: 'user', key: 'user.id', forProcessed: true, children: [] });
  expect(row.scopedSlots['"badge"']).toMatchObject({ slotScope: '{ level, title }', slotTarget: '"badge"' });
  expect(input.ifConditions.map(({ exp, block }) => [exp, block.tag])).toEqual([
    ['editing', 'input'],
    [undefined, 'p'],
  ]);
  expect(input.ifConditions[1].block.children[0].tokens).toEqual([
    '共 ',
    { '@binding': '_f("money")(_f("round")(total,2))' },
    ' 元',
  ]);
});

test.each([
  ['entities', '<p>&lt;&copy;</p>', `_c('p',[_v("<©")])`, { children: [{ type: 3, text: '<©' }] }],
  [
    'optional end tags',
    '<ul :a="b"><li>1<li>2</li></ul>',
    `_c('ul',{attrs:{"a":b}},[_c('li',[_v("1")]),_c('li',[_v("2")])])`,
    { children: [{ tag: 'li' }, { tag: 'li' }] },
  ],
  ['raw text', '<textarea><b></textarea>', `_c('textarea',[_v("<b>")])`, { children: [{ text: '<b>' }] }],
  ['namespaces', '<svg><a/></svg>', `_c('svg',[_c('a')])`, { ns: 'svg', children: [{ ns: 'svg' }] }],
  ['pre', '<pre>\n a </pre>', `_c('pre',[_v(" a ")])`, { children: [{ text: ' a ' }] }],
  ['static trees', '<p><b>a</b></p>', '_m(0)', { static: true, staticRoot: true }],
  ['v-once', '<p v-once>{{ a }}</p>', '_m(0)', { once: true, static: false }],
  ['v-pre', '<p v-pre :a="b">{{ c }}</p>', `_c('p',{pre:true,attrs:{":a":"b"}},[_v("{{ c }}")])`, { pre: true }],
  [
    'v-else-if',
    '<a v-if="x"/><b v-else-if="y"/>',
    `(x)?_c('a'):(y)?_c('b'):_e()`,
    { ifConditions: [{ exp: 'x' }, { exp: 'y' }] },
  ],
  [
    'ref in v-for',
    '<p><b v-for="(v, k, i) of o" ref="r"/></p>',
    `_c('p',_l((o),function(v,k,i){return _c('b',{ref:"r",refInFor:true})}),0)`,
    { children: [{ iterator1: 'k', iterator2: 'i', refInFor: true }] },
  ],
  ['is', '<tr :is="row"/>', '_c(row,{tag:"tr"})', { component: 'row' }],
  [
    'inline-template',
    '<x-y inline-template><b/></x-y>',
    `_c('x-y',{inlineTemplate:{render:function(){with(this){return _c('b')}},staticRenderFns:[]}})`,
    { inlineTemplate: true },
  ],
  [
    'slot outlets',
    '<p><slot name="n" :row-id="i">a</slot></p>',
    `_c('p',[_t("n",function(){return [_v("a")]},{"rowId":i})],2)`,
    { children: [{ slotName: '"n"' }] },
  ],
  [
    'slot',
    '<x-y><b slot="n"/></x-y>',
    `_c('x-y',[_c('b',{attrs:{"slot":"n"},slot:"n"})])`,
    { children: [{ slotTarget: '"n"' }] },
  ],
  [
    'slot-scope',
    '<x-y><b slot-scope="s"/></x-y>',
    `_c('x-y',{scopedSlots:_u([{key:"default",fn:function(s){return _c('b',{})}}])})`,
    { scopedSlots: { '"default"': { slotScope: 's' } } },
  ],
  [
    'dynamic arguments',
    '<a :[k]="v" @[e]="f"/>',
    `_c('a',_b({on:_d({},[e,f])},"a",_d({},[k,v])))`,
    { dynamicAttrs: [{ name: 'k', dynamic: true }] },
  ],
  [
    'v-bind modifiers',
    '<a :inner-html.prop="h" :view-box.camel="v"/>',
    `_c('a',{attrs:{"viewBox":v},domProps:{"innerHTML":h}})`,
    { props: [{ name: 'innerHTML' }] },
  ],
  ['objects', '<a v-bind="o" v-on="l"/>', `_c('a',_g(_b({},'a',o,false),l))`, { wrapData: expect.any(Function) }],
  [
    'event modifiers',
    '<a @click.once.prevent="f"/>',
    `_c('a',{on:{"~click":function($event){$event.preventDefault();return f.apply(null, arguments)}}})`,
    { events: { '~click': { modifiers: { prevent: true } } } },
  ],
  [
    'class and style',
    '<a class=" x  y" :class="c" style="top: 0" :style="s"/>',
    `_c('a',{staticClass:"x y",class:c,staticStyle:{"top":"0"},style:(s)})`,
    { staticStyle: '{"top":"0"}' },
  ],
  [
    'v-model on a component',
    '<x-y v-model="a.b"/>',
    `_c('x-y',{model:{value:(a.b),callback:function ($$v) {$set(a, "b", $$v)},expression:"a.b"}})`,
    { model: { value: '(a.b)' } },
  ],
  ['v-html', '<p v-html="h"/>', `_c('p',{domProps:{"innerHTML":_s(h)}})`, { directives: [{ name: 'html' }] }],
  [
    'runtime directives',
    '<p v-x:y.z="1"/>',
    `_c('p',{directives:[{name:"x",rawName:"v-x:y.z",value:(1),expression:"1",arg:"y",modifiers:{"z":true}}]})`,
    { directives: [{ arg: 'y' }] },
  ],
])('%s', (_, template, expectedCode, expectedAst) => {
  expect(code(template)).toBe(expectedCode);
  expect(compile(template)).toMatchObject({ ast: expectedAst, errors: [] });
});

test('v-model with a bound type becomes three branches', () => {
  const { ifConditions } = compile('<input :type="t" v-model="a">').ast;
  expect(ifConditions.map(({ exp }) => exp)).toEqual(["(t)==='checkbox'", "(t)==='radio'", undefined]);
});

test('server code is a string wherever it can be', () => {
  expect(code('<div><p :id="i">{{ a }}</p><x-y/></div>', { scopeId: 'data-v-1' }, ssrCompile)).toBe(
    `_c('div',[_ssrNode("<p"+(_ssrAttr("id",i))+" data-v-1>"+_ssrEscape(_s(a))+"</p>"),_c('x-y')],2)`,
  );
});

test('an error has the engine’s words and a range in UTF-16 units', () => {
  expect(compile('\n<p>🚀<b :a="1 +"/></p>', { outputSourceRange: true }).errors).toEqual([
    {
      msg: `invalid expression: Unexpected token '}' in\n\n    1 +\n\n  Raw expression: :a="1 +"\n`,
      start: 9,
      end: 17,
    },
  ]);
});

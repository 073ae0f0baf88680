'use strict';

const ours = require('../..');
const { renderToString } = require('../support/render-to-string');
const { published } = require('../support/upstream');

test('vue-server-renderer gives the same HTML for our server code', async () => {
  const template = `<div><ul class="a" :class="{ b: on }"><li v-for="n in 2" v-show="n > 1" :id="n">{{ n }} &lt; {{ text }}</li></ul>
    <p v-if="!on">no</p><card v-else :title="text"><b v-html="text"/></card><input v-model="text" disabled></div>`;
  const render = ({ ssrCompileToFunctions }) =>
    renderToString(ssrCompileToFunctions(template, { whitespace: 'condense' }), {
      data: { on: true, text: '<中>' },
      components: { card: { props: ['title'], ...ssrCompileToFunctions('<h1>{{ title }}<slot/></h1>') } },
    });
  const html = await render(ours);
  expect(html).toBe(await render(published()));
  expect(html).toBe(
    '<ul class="a b"><li id="1" style="display:none;">1 &lt; &lt;中&gt;</li><li id="2" style="display:;">2 &lt; &lt;中&gt;</li></ul>' +
      '<h1>&lt;中&gt;<b><中></b></h1><input disabled="disabled" value="&lt;中&gt;">',
  );
});

/** @jest-environment jsdom */
/* global document */
'use strict';

jest.mock('vue-template-compiler', () => ({
  ...require('../..'),
  compileToFunctions: jest.fn(require('../..').compileToFunctions),
}));

const { mount } = require('@vue/test-utils');
const Vue = require('vue');
const { compileToFunctions } = require('../..');

Vue.config.productionTip = Vue.config.devtools = false;

function start(template, options, Runtime = Vue, compilerOptions = undefined) {
  const vm = new Runtime({ ...compileToFunctions(template, compilerOptions), ...options }).$mount();
  document.body.append(vm.$el);
  return vm;
}

function enter(control, state, event) {
  Object.assign(control, state).dispatchEvent(new Event(event));
}

test('a component reacts to data and events', async () => {
  const vm = start(
    '<ul @click="items.push(3)"><li v-for="n in items" :key="n" :class="{ odd: n % 2 }">{{ n | twice }}</li></ul>',
    {
      data: { items: [1, 2] },
      filters: { twice: (n) => 2 * n },
    },
  );
  vm.$el.click();
  await vm.$nextTick();
  expect(vm.$el.innerHTML).toBe('<li class="odd">2</li><li class="">4</li><li class="odd">6</li>');
});

test('v-model works both ways on each control', async () => {
  const vm = start(
    `<form><input v-model.number="age"><input :type="kind" v-model="tags" value="a"><input type="radio" v-model="pick" value="r">
      <select v-model="size"><option>S</option><option>L</option></select><textarea v-model.trim="note"/></form>`,
    { data: { age: 1, kind: 'checkbox', tags: [], pick: '', size: 'S', note: '' } },
  );
  const [age, tag, pick, size, note] = vm.$el.elements;
  enter(age, { value: '42' }, 'input');
  enter(tag, { checked: true }, 'change');
  enter(pick, { checked: true }, 'change');
  enter(size, { value: 'L' }, 'change');
  enter(note, { value: ' hi ' }, 'input');
  expect(vm.$data).toEqual({ age: 42, kind: 'checkbox', tags: ['a'], pick: 'r', size: 'L', note: 'hi' });

  await vm.$nextTick();
  Object.assign(vm, { age: 7, tags: [] });
  await vm.$nextTick();
  expect([age.value, tag.checked]).toEqual(['7', false]);
});

test('scoped slots and .sync connect two components', async () => {
  const counter = {
    props: ['count'],
    ...compileToFunctions(`<b @click="$emit('update:count', count + 1)"><slot :next="count + 1"/></b>`),
  };
  const vm = start('<counter :count.sync="n" #default="{ next }">{{ n }} then {{ next }}</counter>', {
    data: { n: 1 },
    components: { counter },
  });
  vm.$el.click();
  await vm.$nextTick();
  expect(vm.$el.textContent).toBe('2 then 3');
});

test('slot fallback content shows on Vue 2.6.10 only with that version’s code', () => {
  const OldVue = require('vue-2.6.10');
  OldVue.config.productionTip = OldVue.config.devtools = false;
  const text = (vueVersion) => start('<p><slot>fallback</slot></p>', {}, OldVue, { vueVersion }).$el.textContent;
  expect([text('2.6.10'), text('2.7.16')]).toEqual(['fallback', '']);
});

test('@vue/test-utils mounts with our compileToFunctions', async () => {
  const wrapper = mount(
    { template: '<button @click="n++"><slot/>{{ n }}</button>', data: () => ({ n: 0 }) },
    { slots: { default: '<i>n=</i>' } },
  );
  await wrapper.trigger('click');
  expect(wrapper.text()).toBe('n=1');
  expect(require('vue-template-compiler').compileToFunctions).toHaveBeenCalledWith(expect.stringContaining('<button'));
});

'use strict';

const Vue = require('vue');
const { createRenderer } = require('vue-server-renderer');

/** The HTML inside the root element. */
async function renderToString(functions, options) {
  const html = await createRenderer().renderToString(new Vue({ ...functions, ...options }));
  return html.slice(html.indexOf('>') + 1, html.lastIndexOf('<'));
}

module.exports = { renderToString };

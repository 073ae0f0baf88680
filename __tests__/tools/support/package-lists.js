'use strict';

const vue = (version) => `vue@${version} vue-template-compiler@${version}`;
const BABEL_7 = '@babel/core@7 @babel/preset-env@7';

module.exports = { BABEL_7, vue };

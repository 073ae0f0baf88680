// The value for the `compiler` option of @vitejs/plugin-vue2: the project's `vue/compiler-sfc`, with native templates.
import compiler = require('vue/compiler-sfc');

export = compiler;

'use strict';

const before = '2026-12-30';

const VUE = 'vue@2.7.16 vue-server-renderer@2.7.16';
const PLUGIN = '@vitejs/plugin-vue2@2.3.4';
const FORK = '@vitejs/plugin-vue2@npm:@pedrolamas/plugin-vue2@2.4.1';

/** What the app in fixtures/vite-app uses. The plugins are the last that serve Vue 2. */
const FEATURES = `pug@3 sass@1.77 vue-class-component@7 vue-i18n@8
  @vitejs/plugin-vue2-jsx@1.1.1 unplugin-vue-components@28.8.0 @intlify/unplugin-vue-i18n@2.0.0`;

module.exports = {
  'vite-4': {
    before,
    packages: `${VUE} vite@4.5.14 ${PLUGIN} ${FEATURES} vite-plugin-vue2@2.0.3 vue-template-compiler@2.7.16`,
  },
  'vite-5-vue-2.6': { before, packages: 'vue@2.6.14 vue-server-renderer@2.6.14 vite@5.4.21 pug@3' },
  'vite-6': { before, packages: `${VUE} vite@6.4.1 ${PLUGIN} ${FEATURES}` },
  'vite-7': {
    before,
    packages: `${VUE} vite@7.3.6 ${PLUGIN} vitest@3.2.7 pug@3 @nextcloud/vite-config@1.7.2 browserslist@4 sass@1.77`,
  },
  'vite-8': { before, packages: `${VUE} vite@8.4.6 ${FORK} ${FEATURES} vitest@5.1.2` },
};

'use strict';

// The template's map rides on the script's, and getting it there must never change the code.

const { FAULTS, placesIn, placesOf, servedPlace, template, writeFaults } = require('../integration/support/faults');
const { withoutMaps } = require('../integration/support/project');
const { onVite } = require('../integration/support/scenarios');
const { vite } = require('../integration/support/tools');
const { useApp } = require('./support/app');

const TEMPLATE = template('<p>{{ $options.user.name }}</p>');
const COMPONENTS = {
  ...FAULTS,
  // Stock takes no types in a template.
  'Typed.vue': FAULTS['Typed.vue'].replace(' as number', ''),
  'Setup.vue': FAULTS['Setup.vue'].replace('name!', 'name'),
  'Styled.vue': `${TEMPLATE}<style>p { color: v-bind(color) }</style>\n`,
  'Empty.vue': `${TEMPLATE}<script></script>\n`,
};
/** Stock cannot build this one. */
const SERVED = { ...COMPONENTS, 'EmptyTyped.vue': `${TEMPLATE}<script lang="ts"></script>\n` };
const FILES = Object.keys(SERVED).map((name) => `scenarios/${name}`);

describe.each(['7', '8-fork'])('Vite %s', (version) => {
  const on = useApp(`vite-${version}`);
  beforeAll(() => [SERVED, COMPONENTS].forEach((components) => writeFaults(on.app, components)));

  function serve(settings, options, prepare = () => {}) {
    const [stock, ours] = [undefined, 'default'].map((importForm) => {
      prepare();
      return vite(on.app, { command: 'serve', files: FILES, importForm, ...settings }, options).files;
    });
    expect(withoutMaps(ours)).toEqual(withoutMaps(stock));
    return ours;
  }

  test.each([
    ['development', undefined],
    ['production', undefined],
    ['production', { transformAssetUrls: false }],
    ['development', { transformAssetUrlsOptions: { includeAbsolute: true } }],
  ])("the server gives stock's code and the template's places, in %s with %j", (NODE_ENV, templateOptions) => {
    const files = serve({ templateOptions }, { env: { NODE_ENV } });
    expect(FILES.map((name) => servedPlace(files, name))).toEqual(placesOf(SERVED));
  });

  test('so do transforms for the client and the server at once', () => {
    const files = serve({ isConcurrent: true });
    for (const prefix of ['', 'server-']) {
      expect(FILES.map((name) => servedPlace(files, prefix + name))).toEqual(placesOf(SERVED));
    }
  });

  test("the script's lines are right after a hot update of the template above it", () => {
    const [name, text] = ['Moved.vue', `${TEMPLATE}<script>\nexport default {\nmarker: 1 };\n</script>\n`];
    const edited = text.replace('<h1>', '<hr>\n<hr>\n<h1>');
    const files = serve({ files: [name], edits: [edited] }, {}, () => on.app.write(`src/${name}`, text));
    for (const pattern of [undefined, /marker/]) {
      expect([servedPlace(files, `0-${name}`, pattern)]).toEqual(placesOf({ [name]: edited }, pattern));
    }
  });

  test.each([
    ['production', undefined],
    ['development', undefined],
    ['development', { transformAssetUrls: false }],
  ])("a build gives stock's code and the template's places, in %s with %j", (NODE_ENV, templateOptions) => {
    const [stock, ours] = [undefined, 'default'].map((importForm) =>
      onVite(on.app, 'faults', { importForm, templateOptions }, { env: { NODE_ENV } }),
    );
    expect(withoutMaps(ours.files)).toEqual(withoutMaps(stock.files));
    expect(placesIn(ours.seen)).toEqual(placesOf(COMPONENTS));
  });
});

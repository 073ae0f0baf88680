name: Release

# A tag publishes. A run by hand stops at the tarballs.
on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup update stable
      - run: npm test

  build:
    strategy:
      fail-fast: false
      matrix:
        # Each binary is built on its own architecture, so that it can be run there.
        include:
          # --use-napi-cross links against glibc 2.17.
          - { target: x86_64-unknown-linux-gnu, os: ubuntu-24.04, flags: --use-napi-cross }
          - { target: aarch64-unknown-linux-gnu, os: ubuntu-24.04-arm, flags: --use-napi-cross }
          - { target: x86_64-unknown-linux-musl, os: ubuntu-24.04, flags: --cross-compile }
          - { target: aarch64-unknown-linux-musl, os: ubuntu-24.04-arm, flags: --cross-compile }
          - { target: x86_64-apple-darwin, os: macos-15-intel }
          - { target: aarch64-apple-darwin, os: macos-15 }
          - { target: x86_64-pc-windows-msvc, os: windows-2025 }
          - { target: aarch64-pc-windows-msvc, os: windows-11-arm }
    name: build ${{ matrix.target }}
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: ${{ matrix.target }}
      - if: endsWith(matrix.target, 'musl')
        uses: mlugg/setup-zig@v2
        with:
          version: 0.14.1
      - run: npm ci --ignore-scripts
      - run: npm run build -- --target ${{ matrix.target }} ${{ matrix.flags }}
      - if: ${{ !endsWith(matrix.target, 'musl') }}
        run: node scripts/smoke-test.js
      - if: endsWith(matrix.target, 'musl')
        run: docker run --rm --volume "$PWD:/checkout" node:22-alpine node /checkout/scripts/smoke-test.js
      - uses: actions/upload-artifact@v4
        with:
          name: binary-${{ matrix.target }}
          path: lib/*.node
          if-no-files-found: error

  publish:
    needs: [test, build]
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/download-artifact@v4
        with:
          pattern: binary-*
          path: artifacts
          merge-multiple: true
      - run: npm ci --ignore-scripts
      - run: node scripts/pack-release.js artifacts npm
      - uses: actions/upload-artifact@v4
        with:
          name: tarballs
          path: npm
      - name: Publish, with the main package last so that its dependencies exist
        if: github.event_name == 'push'
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
        run: |
          version=$(node --print "require('./package.json').version")
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "The tag $GITHUB_REF_NAME does not match the version $version." >&2
            exit 1
          fi
          registry=$(npm config get registry)
          npm config set "${registry#https:}:_authToken" "$NPM_TOKEN"
          for tarball in ./npm/platforms/*.tgz ./npm/*.tgz; do
            npm publish "$tarball" --access public
          done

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
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: wasm32-unknown-unknown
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
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: ${{ matrix.target }}
      - if: endsWith(matrix.target, 'musl')
        uses: mlugg/setup-zig@v2
        with:
          version: 0.14.1
      - if: endsWith(matrix.target, 'musl')
        uses: taiki-e/install-action@v2
        with:
          tool: cargo-zigbuild
      - run: npm ci --ignore-scripts
      - run: npm run build -- --target ${{ matrix.target }} ${{ matrix.flags }}
      - if: ${{ !endsWith(matrix.target, 'musl') }}
        run: node scripts/smoke-test.js
      - if: endsWith(matrix.target, 'musl')
        run: docker run --rm --volume "$PWD:/checkout" node:24-alpine node /checkout/scripts/smoke-test.js
      - uses: actions/upload-artifact@v7
        with:
          name: binary-${{ matrix.target }}
          path: lib/*.node
          if-no-files-found: error
          overwrite: true

  pack:
    needs: build
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: wasm32-unknown-unknown
      - uses: actions/download-artifact@v8
        with:
          pattern: binary-*
          path: artifacts
          merge-multiple: true
      - run: npm ci --ignore-scripts
      - run: npm run build:wasm
      - name: Name this repository, which trusted publishing checks in each package
        run: npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - run: node scripts/pack-release.js artifacts npm
      - uses: actions/upload-artifact@v7
        with:
          name: tarballs
          path: npm
          overwrite: true

  # The main package alone, as an install without optional dependencies leaves it.
  fallback:
    needs: pack
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
        with:
          path: checkout
      - uses: actions/setup-node@v7
        with:
          node-version: 14
      - uses: actions/download-artifact@v8
        with:
          name: tarballs
      - run: |
          echo '{}' > package.json
          npm install --no-optional ./vtc-native-*.tgz
          cp checkout/scripts/smoke-test.js .
          node smoke-test.js

  # The only job that can publish, so it builds nothing and installs nothing.
  publish:
    if: github.event_name == 'push'
    needs: [test, fallback]
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v7
      # Trusted publishing needs npm 11.5.1, which Node 24 has.
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: actions/download-artifact@v8
        with:
          name: tarballs
          path: npm
      # What is already published is skipped, so this job can be run again after a failure.
      - run: node scripts/publish-release.js npm "${GITHUB_REF_NAME#v}"

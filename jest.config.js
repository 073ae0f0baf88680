'use strict';

module.exports = {
  roots: ['<rootDir>/__tests__'],
  testMatch: ['**/*.test.js'],
  testPathIgnorePatterns: ['/fixtures/'],
  globalSetup: '<rootDir>/__tests__/support/global-setup.js',
  // The code under test runs as it is published.
  transform: {},
  testTimeout: 120_000,
};

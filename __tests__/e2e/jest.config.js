export default {
  testMatch: ['<rootDir>/*.test.js'],
  globalSetup: '<rootDir>/rig/setup.js',
  globalTeardown: '<rootDir>/rig/teardown.js',
  transform: {},
  testTimeout: 180_000,
  // One file runs while the other waits for a deadline. More would eat into that pass's budget.
  maxWorkers: 2,
  verbose: true,
};

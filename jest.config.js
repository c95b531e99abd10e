export default {
  testMatch: ['<rootDir>/__tests__/**/*.test.js'],
  testPathIgnorePatterns: ['<rootDir>/__tests__/e2e/'],
  modulePathIgnorePatterns: ['<rootDir>/.rig/'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['ts-jest', { useESM: true }] },
  testTimeout: 120_000,
  maxWorkers: '100%',
};

import { availableParallelism } from 'node:os';

export default {
  testMatch: ['<rootDir>/__tests__/**/*.test.js'],
  testPathIgnorePatterns: ['<rootDir>/__tests__/(e2e|agents)/'],
  modulePathIgnorePatterns: ['<rootDir>/.rig/'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['ts-jest', { useESM: true }] },
  testSequencer: '<rootDir>/__tests__/rig/sequencer.js',
  testTimeout: 120_000,
  // One more than there are cores, as scenarios also wait for deadlines and retries.
  maxWorkers: availableParallelism() + 1,
};

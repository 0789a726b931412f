import { availableParallelism } from 'node:os';

// `.ci/run` runs both kinds after the rest.
const NEED_TOOLS = ['/__tests__/tooled/'];
const SLOW = ['/__tests__/incidents/', '\\.slow\\.test\\.ts$'];

export default {
  roots: ['<rootDir>/__tests__'],
  globalSetup: './scripts/assert-fresh-dist.js',
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: process.env.TEST_EVERYTHING ? [] : [...NEED_TOOLS, ...SLOW],
  testTimeout: 120_000,
  // Tests spend much of their time waiting for processes.
  maxWorkers: availableParallelism() + 2,
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
};

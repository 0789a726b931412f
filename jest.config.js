import { availableParallelism } from 'node:os';

export default {
  roots: ['<rootDir>/__tests__'],
  testMatch: ['**/*.test.ts'],
  // These need act, git-lfs, Chromium or the registry; `.ci/run` installs them and sets the variable.
  testPathIgnorePatterns: process.env.TEST_WITH_TOOLS ? [] : ['/__tests__/tooled/'],
  testTimeout: 120_000,
  // Tests spend much of their time waiting for processes.
  maxWorkers: availableParallelism() + 1,
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
};

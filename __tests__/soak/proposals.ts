import type { Inputs } from '../rig/runner/manifest.js';

/** The job that lands its rows by pull request. No other job writes its file, but people do. */
export const PROPOSER = 'propose';
export const PROPOSED = 'proposed.jsonl';
export const HEAD = `holdfast/pr/${PROPOSER}`;
export const PROPOSING: Inputs = { 'pull-request': 'true', paths: PROPOSED };

import { describeChanges } from '../../src/changes/commits/describe-changes.js';
import { Repository } from '../../src/git/repository.js';
import { diffTrees } from '../../src/git/trees.js';

const repo = await Repository.open('.', { serverUrl: '' });
const changes = await diffTrees(repo, 'HEAD^', 'HEAD');
const start = performance.now();
const described = await describeChanges(repo, changes);
console.log(
  JSON.stringify({ ms: performance.now() - start, lines: described.map(({ path, change }) => `${path}: ${change}`) }),
);

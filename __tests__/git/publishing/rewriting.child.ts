// Delivers one new row through a publisher that, like one which signs, pushes another commit than the one it is given.
import { newChangeSet } from '../../../src/changes/commits/change-set.js';
import { readContext } from '../../../src/config/context.js';
import { newDelivery } from '../../../src/destinations/delivery/delivery.js';
import { deliver } from '../../../src/destinations/delivery/ladder.js';
import { openTarget } from '../../../src/destinations/open-target.js';
import { commitTree } from '../../../src/git/commits.js';
import type { Publisher } from '../../../src/git/publisher.js';
import { writeFileEntry } from '../../../src/git/trees.js';

const target = await openTarget(readContext());
const publisher: Publisher = {
  prepare: (commit, base) => commitTree(target.repo, `${commit}^{tree}`, base, { message: 'Rewritten' }),
  move: (update) => target.publisher.move(update),
};
const changes = [{ path: 'rows.jsonl', after: await writeFileEntry(target.repo, '{"id":"a"}\n') }];
const own = newChangeSet('1-1-a', 'watch', [{ message: 'Add a row', changes }]);

const saved: string[] = [];
const { outcome } = await deliver(
  { ...target, publisher },
  newDelivery({ own, earlierRescues: [], withheld: [] }),
  target.destination.ladder,
  (delivery) => saved.push(...delivery.own.unanswered.map(({ commit }) => commit)),
);
console.log(JSON.stringify({ outcome, tip: target.destination.branch.tip, saved, given: own.unanswered }));

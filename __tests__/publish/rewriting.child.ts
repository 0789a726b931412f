// Delivers one new row through a publisher that, like one which signs, pushes another commit than the one it is given.
import { newChangeSet } from '../../src/commits/change-set.js';
import { readContext } from '../../src/config/context.js';
import { deliver } from '../../src/delivery/deliver.js';
import { newDelivery } from '../../src/delivery/delivery.js';
import { DESTINATIONS } from '../../src/delivery/destinations.js';
import { commitTree } from '../../src/git/commits.js';
import type { Publisher } from '../../src/git/publisher.js';
import { writeFileEntry } from '../../src/git/trees.js';
import { openTarget } from '../../src/target/target.js';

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
  newDelivery({ own, carried: [], withheld: [] }),
  DESTINATIONS,
  (delivery) => saved.push(...delivery.own.unanswered.map(({ commit }) => commit)),
);
console.log(JSON.stringify({ outcome, tip: target.branch.tip, saved, given: own.unanswered }));

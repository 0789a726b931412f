import { HALFWAY } from '../plan.js';
import type { Row } from './model.js';
import { rowLine, rowsFile, snapshotFile, snapshotOf } from './setup.js';
import type { Folder, Work } from './steps.js';

/** Lines of Bash. The job notes each row in $WRITTEN once it has written it, because it may be stopped before that. */
export function commandsFor(work: Work, folder: Folder, rows: Row[], isTrial: boolean): string[] {
  const append = ({ id, isQueued }: Row) =>
    `echo '${rowLine(id)}' >> ${isQueued ? '"$queue_file"' : rowsFile(folder)}; echo ${id} >> "$WRITTEN"`;
  const snapshot = work.failure === 'half-writes' ? snapshotOf(work.served).slice(0, -3) : snapshotOf(work.served);
  return [
    'source names.sh',
    `mkdir -p ${folder}`,
    ...rows.map(append),
    `echo '${snapshot}' > ${snapshotFile(folder)}`,
    work.ending?.moment === 'in the body' && `echo '${HALFWAY}'; sleep 1`,
    work.failure === 'half-writes' && 'exit 1',
    // A key that is in doubt fails the command, which this job can live with.
    work.once && `holdfast once ${work.once} -- request POST "$PLATFORM/post" < /dev/null || true`,
    work.drains && `holdfast queue drain "$queue"${isTrial ? ' || true' : ''}`,
    work.failure === 'fails' && 'exit 1',
  ].filter((line) => typeof line === 'string');
}

export function describeWork({ served, once, drains, failure }: Work, rows: Row[]): string {
  const deeds = [
    ...rows.map(({ id, isQueued }) => `${isQueued ? 'queues' : 'adds'} ${id}`),
    `${failure === 'half-writes' ? 'half-writes' : 'writes'} "${served}"`,
    once && `sends ${once} once`,
    drains && 'drains',
    failure && 'fails',
  ];
  return deeds.filter(Boolean).join(', ');
}

import { HALFWAY } from '../plan.js';
import type { Row } from './model.js';
import { rowLine, rowsFile, snapshotFile, snapshotOf } from './setup.js';
import type { Folder, Work } from './steps.js';

/** Lines of Bash. The job notes each row in $WRITTEN once it has written it, because it may be stopped before that. */
export function commandsFor(work: Work, folder: Folder, rows: Row[], mayBeRefused: boolean): string[] {
  const snapshot = work.failure === 'half-writes' ? snapshotOf(work.served).slice(0, -3) : snapshotOf(work.served);
  return [
    'source names.sh',
    `mkdir -p ${folder}`,
    ...rows.map(append),
    `echo '${snapshot}' > ${snapshotFile(folder)}`,
    work.ending?.moment === 'in the body' && `echo '${HALFWAY}'; sleep 1`,
    work.failure === 'half-writes' && 'exit 1',
    ...sideEffects(work, mayBeRefused),
    work.failure === 'fails' && 'exit 1',
  ].filter((line) => typeof line === 'string');
}

/** An isolated job's `then`. A step runs it for each scheduled time that it lands, and the first gets the work. */
export function thenFor(work: Work, rows: Row[], isTrial: boolean, fails = false): string[] {
  const note = 'echo "start $HOLDFAST_SCHEDULED_AT" >> "$THENS"';
  return [
    `if [ -e "$THENS" ]; then ${note}; exit 0; fi`,
    note,
    'source names.sh',
    ...rows.map(append),
    ...sideEffects(work, isTrial),
    fails && 'exit 1',
  ].filter((line) => typeof line === 'string');
}

function append({ id, isQueued, folder }: Row): string {
  return `echo '${rowLine(id)}' >> ${isQueued ? '"$queue_file"' : rowsFile(folder)}; echo ${id} >> "$WRITTEN"`;
}

function sideEffects({ once, drains }: Work, mayBeRefused: boolean) {
  return [
    // A key that is in doubt fails the command, which this job can live with.
    once && `holdfast once ${once} -- request POST "$PLATFORM/post" < /dev/null || true`,
    drains && `holdfast queue drain "$queue"${mayBeRefused ? ' || true' : ''}`,
  ];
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

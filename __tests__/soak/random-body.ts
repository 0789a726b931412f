import type { Inputs } from '../rig/runner/manifest.js';
import { BOARD, BOARD_ROWS, DOCUMENTS, FILES_WITHOUT_IDS, REPEATS, ROW_FILES, rowLine } from './cells.js';
import type { Dice } from './dice.js';
import type { Form, Plan } from './plan.js';
import { PROPOSED, PROPOSING } from './proposals.js';
import { SERIES, SIBLINGS } from './queues.js';
import { SPELLINGS } from './secret.js';

type Body = Pick<Plan, 'commands' | 'inputs' | 'leavesSecret'>;

interface Setting {
  runId: number;
  form: Form;
  isDrain: boolean;
}

/** Commands, and the pathspecs that cover what they write. */
interface Work {
  commands: string[];
  paths: string[];
  generated?: string;
  /** Whether a pull would spoil it. */
  staysPut?: boolean;
  needsPaths?: boolean;
}

export function append(file: string, runId: number, row = 0): string {
  return `append ${file} '${rowLine(file, `r${runId}-${row}`, `v${runId}`)}'`;
}

export function planBody(dice: Dice, { runId, form, isDrain }: Setting): Body {
  const work = isDrain ? drain(dice, runId) : dice.percent(22) ? rebuildSite(dice) : changeRows(dice, runId);
  const commands = [...opening(dice), ...work.commands];
  const hasPaths = work.needsPaths || dice.percent(25);
  if (hasPaths && dice.percent(50)) commands.push('write scratch');

  const spelling = dice.percent(14) ? dice.pick(SPELLINGS) : '';
  const leak = spelling && dice.weighted({ left: 4, removed: 1, outside: hasPaths ? 3 : 0, drafted: 1, quoted: 1 });
  if (leak === 'left' || leak === 'removed') commands.push(`leak ${spelling} debug`);
  if (leak === 'removed') commands.push('commit', 'rm -r debug');
  if (leak === 'outside') commands.push(`leak ${spelling} scratch`);
  // A step before Holdfast runs before anything is masked, and what it does on other branches is its own affair.
  const isWatched = form !== 'earlier step';
  if (leak === 'quoted' && isWatched) commands.push('echo "Signed in with $API_KEY"', 'commit "Use $API_KEY"');

  if (!isDrain && !work.staysPut) commands.push(...closing(dice, isWatched));
  if (isWatched && (leak === 'drafted' || dice.percent(7))) {
    commands.push(`${dice.pick(['stash_draft', 'commit_draft_in_worktree'])} ${leak === 'drafted' ? spelling : ''}`);
  }
  if (form === 'run' && dice.percent(8) && !commands.includes('write reports')) commands.push('write_late');
  if (form === 'run' && dice.percent(1)) commands.push('start_daemon');
  if (dice.percent(5)) commands.push('exit 3');

  const inputs: Inputs = {};
  // Its own report only, since a job that has wiped its folder would be deleting the others.
  if (hasPaths) inputs.paths = [...work.paths, `reports/${runId}.txt`, 'drafts', 'debug'].join('\n');
  if (work.generated) inputs.generated = work.generated;
  return { commands, inputs, leavesSecret: leak === 'left' };
}

/** Rows with ids that are only added and removed, so that nothing excuses a conflict. */
export function planProposedBody(dice: Dice, runId: number): Body {
  const commands = dice.percent(35) ? [`consume ${PROPOSED} ${1 + dice.below(2)}`] : [':'];
  for (let row = dice.pick([0, 1, 1, 1, 1, 2]); row > 0; row--) commands.push(append(PROPOSED, runId, row));
  if (dice.percent(15)) commands.push('commit');
  if (dice.percent(5)) commands.push('exit 3');
  return { commands, inputs: PROPOSING };
}

/** How jobs that were written without Holdfast in mind make sure of their start. */
function opening(dice: Dice): string[] {
  const reset = 'git reset --quiet --hard origin/main';
  const openings = {
    none: [],
    reset: [reset],
    fetch: ['git fetch --quiet origin main', reset],
    prune: [reset, 'collect_garbage'],
    pull: [`pull ${dice.pick(['--rebase', '--no-rebase'])}`],
    wipe: ['wipe', 'rebuild'],
  };
  return openings[dice.weighted({ none: 24, reset: 3, fetch: 1, prune: 2, pull: 2, wipe: 2 })];
}

/** And how they keep their work. */
function closing(dice: Dice, isWatched: boolean): string[] {
  const commits = ['commit', 'write reports', 'commit'];
  const pull = `pull ${dice.pick(['--rebase', '--rebase', '--no-rebase'])}`;
  const rival = `rival ${dice.pick(ROW_FILES)}`;
  const closings = {
    none: [],
    commit: commits,
    prune: ['commit', 'collect_garbage'],
    pull: [...commits, rival, pull],
    'pull and carry on': ['commit', rival, `${pull} || true`, 'write reports'],
    stash: [rival, 'pull_under_stash'],
    leave: ['commit', 'leave_branch', 'write reports'],
  };
  const rare = isWatched ? 1 : 0;
  return closings[
    dice.weighted({ none: 22, commit: 4, prune: 1, pull: 4, 'pull and carry on': 2, stash: rare, leave: rare })
  ];
}

function changeRows(dice: Dice, runId: number): Work {
  const files = dice.percent(75) ? ROW_FILES : FILES_WITHOUT_IDS;
  const [file = '', other = ''] = dice.percent(70) ? files : files.toReversed();
  const commands = dice.percent(files === ROW_FILES ? 45 : 25) ? [`consume ${file} ${1 + dice.below(4)}`] : [];
  for (let row = dice.below(2); row >= 0; row--) commands.push(append(file, runId, row));
  if (dice.percent(10)) commands.push(`edit ${other} ${dice.below(100)}`);
  if (dice.percent(25)) commands.push(`edit ${dice.pick(DOCUMENTS)} ${dice.below(100)}`);
  if (dice.percent(6)) commands.push(`once digest-${dice.below(2)}`);
  // Git itself keeps identical additions once, and gives no warning.
  const staysPut = dice.percent(20);
  if (staysPut) commands.push(`append ${REPEATS.file} '${REPEATS.row}'`);
  return {
    commands,
    staysPut,
    paths: dice
      .pick([
        ['*.jsonl', '*.csv'],
        [...files, REPEATS.file],
      ])
      .concat(DOCUMENTS),
  };
}

function rebuildSite(dice: Dice): Work {
  // With the board alone in `generated`, two runs' pages conflict.
  const generated = dice.weighted({ site: 6, 'site/*': 3, [BOARD]: 1 });
  const isWiped = dice.percent(20);
  const snapshot = dice.percent(15) ? ['snapshot 1', 'exit 4'] : [`snapshot ${BOARD_ROWS}`];
  const commands = isWiped ? ['wipe', ...snapshot] : snapshot;
  return { commands, paths: ['site'], generated, staysPut: isWiped, needsPaths: isWiped };
}

/** One sibling or both, with the series before them, after them or not at all. A new row may be in both siblings. */
function drain(dice: Dice, runId: number): Work {
  const lineups = [SIBLINGS, SIBLINGS.toReversed()]
    .flatMap((both) => [both, both.slice(0, 1)])
    .flatMap((siblings) => [siblings, [SERIES, ...siblings], [...siblings, SERIES]]);
  const queues = dice.pick(lineups);
  const files = SIBLINGS.map((queue) => `${queue}.jsonl`);
  const appends = dice.pick([[], files, files, files.slice(0, 1), files.slice(1)]).map((file) => append(file, runId));
  return { commands: [...appends, ...queues.map((queue) => `drain ${queue}`)], paths: files };
}

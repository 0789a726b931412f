import { resolve } from 'node:path';
import { DOCUMENTS, ROW_FILES, rowLine } from './cells.js';
import type { Dice } from './dice.js';
import { QUEUES } from './platform.js';

export const HALFWAY = 'The body is halfway.';

const WEATHER = { fair: 8, flaky: 5, 'one-way': 3, protected: 3, 'read-only': 2 };

/** `one-way`: the first push to land gets no reply, and from then on the remote is down for that run. */
export type Weather = keyof typeof WEATHER;

export type Moment = 'at a git request' | 'in the body' | 'after a claim' | 'during a send' | 'before an outcome';

export interface Ending {
  how: 'cancelled' | 'killed';
  moment: Moment;
  /** How many such moments pass first. */
  skip: number;
}

export interface Plan {
  body: string;
  weather: Weather;
  ending?: Ending;
}

export function planRun(dice: Dice, runId: number): Plan {
  const isDrain = dice.percent(30);
  const ending = planEnding(dice, isDrain);
  const commands = isDrain ? drainCommands(dice, runId) : writeCommands(dice, runId);
  if (ending?.moment === 'in the body') commands.splice(1 + dice.below(2), 0, `echo '${HALFWAY}'; sleep 1`);
  if (dice.percent(5)) commands.push('exit 3');
  return {
    body: [`source '${resolve('__tests__/soak/body.sh')}'`, ...commands, 'finish'].join('\n'),
    weather: isDrain && dice.percent(40) ? 'fair' : dice.weighted(WEATHER),
    ending,
  };
}

function planEnding(dice: Dice, isDrain: boolean): Ending | undefined {
  if (isDrain && dice.percent(45)) {
    const moment = dice.pick(['after a claim', 'during a send', 'before an outcome'] as const);
    return { how: dice.weighted({ killed: 3, cancelled: 1 }), moment, skip: 0 };
  }
  if (!dice.percent(25)) return undefined;
  const how = dice.weighted({ killed: 1, cancelled: 3 });
  return dice.percent(30)
    ? { how, moment: 'in the body', skip: 0 }
    : { how, moment: 'at a git request', skip: dice.below(14) };
}

function writeCommands(dice: Dice, runId: number): string[] {
  const [file = '', other = ''] = dice.percent(70) ? ROW_FILES : ROW_FILES.toReversed();
  const commands = dice.percent(45) ? [`consume ${file} ${1 + dice.below(4)}`] : [];
  for (let row = dice.below(2); row >= 0; row--) commands.push(append(file, runId, row));
  if (dice.percent(10)) commands.push(`edit ${other} ${dice.below(100)}`);
  if (dice.percent(30)) commands.push(`edit ${dice.pick(DOCUMENTS)} ${dice.below(100)}`);
  return commands;
}

function drainCommands(dice: Dice, runId: number): string[] {
  const queue = dice.pick(QUEUES);
  return [dice.percent(60) ? append(`${queue}.jsonl`, runId, 0) : ':', `holdfast queue drain ${queue}`];
}

function append(file: string, runId: number, row: number): string {
  return `append ${file} '${rowLine(file, `r${runId}-${row}`, `v${runId}`)}'`;
}

import type { Dice } from './dice.js';
import { type Ending, type Form, HALFWAY, type Plan, type Weather } from './plan.js';
import { planBody, planProposedBody } from './random-body.js';

const WEATHER: Record<Weather, number> = { fair: 8, flaky: 5, 'one-way': 3, protected: 3, 'read-only': 2 };

export function planRun(dice: Dice, runId: number): Plan {
  const isDrain = dice.percent(22);
  const form = dice.weighted<Form>({ run: isDrain ? 12 : 4, wrap: 1, 'earlier step': 1 });
  const ending = planEnding(dice, form, isDrain);
  const { commands, ...body } = planBody(dice, { runId, form, isDrain });
  return {
    ...body,
    commands: withPause(dice, commands, ending),
    form,
    weather: isDrain && dice.percent(40) ? 'fair' : dice.weighted(WEATHER),
    ending,
    isPlatformFickle: true,
    hasSibling: dice.percent(15),
    isRaced: isDrain && dice.percent(50),
  };
}

export function planProposal(dice: Dice, runId: number): Plan {
  const form = dice.weighted<Form>({ run: 4, wrap: 1, 'earlier step': 1 });
  const ending = planEnding(dice, form, false, 30);
  const { commands, inputs } = planProposedBody(dice, runId);
  const weather = dice.percent(25) ? 'fair' : dice.weighted(WEATHER);
  return { commands: withPause(dice, commands, ending), inputs, form, weather, ending, isReviewed: true };
}

function withPause(dice: Dice, commands: string[], ending?: Ending): string[] {
  if (ending?.moment !== 'in the body') return commands;
  return commands.toSpliced(1 + dice.below(commands.length), 0, `echo '${HALFWAY}'; sleep 1`);
}

function planEnding(dice: Dice, form: Form, isDrain: boolean, gitRequests = 14): Ending | undefined {
  if (form === 'run' && isDrain && dice.percent(45)) {
    const moment = dice.pick(['after a claim', 'during a send', 'before an outcome'] as const);
    return { how: dice.weighted({ killed: 3, crashed: 1, cancelled: 1 }), moment, skip: 0 };
  }
  if (!dice.percent(25)) return undefined;
  const how = dice.weighted({ killed: 1, crashed: 1, cancelled: 3 });
  return form === 'run' && dice.percent(35)
    ? { how, moment: 'in the body', skip: 0 }
    : { how, moment: 'at a git request', skip: dice.below(gitRequests) };
}

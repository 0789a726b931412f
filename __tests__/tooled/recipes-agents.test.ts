import { spawnSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { HOUR } from '../../src/system/time/duration.js';
import { runWorkflow } from '../rig/act/act.js';
import { expectExit } from '../rig/act/expect-exit.js';
import { AGENTS, type Agent, agentRecipe, launcher, PROMPT } from '../rig/agents/agents.js';
import { freshWorld } from '../rig/fresh.js';

/** The program exists only once `setup` has installed the version that its stand-in imitates. */
function setupNode(agent: Agent, ending: string): string {
  const { program, release } = AGENTS[agent];
  return `bin=$(mktemp -d)
cat >"$bin/package" <<'END'
#!/bin/sh
export STAND_IN_ENDING='${ending}'
${launcher(agent)}
END
cat >"$bin/npm" <<END
#!/bin/sh
test "\\$*" = 'install --global ${release}' && cp "$bin/package" "$bin/${program}"
END
printf '#!/bin/sh\\ntest "$1" = sysctl\\n' >"$bin/sudo"
chmod +x "$bin"/*
echo "$bin" >>"$GITHUB_PATH"
`;
}

async function follow(agent: Agent) {
  const { workflow, files } = agentRecipe(agent);
  const world = await freshWorld(files);
  const secrets = { [AGENTS[agent].key]: 'made-up-key' };
  const run = (ending: string) =>
    runWorkflow(world, workflow, { secrets, standIns: { 'actions/setup-node': setupNode(agent, ending) } });
  return { world, run, ledger: () => world.remote.rows('.holdfast/ledger') };
}

test.each(Object.keys(AGENTS) as Agent[])(
  'actionlint accepts the workflow for %s, and ShellCheck its script',
  (agent) => {
    const { workflow, files } = agentRecipe(agent);
    const lint = (command: string, args: string[], input?: string) =>
      expect(spawnSync(command, [...args, '-'], { input, encoding: 'utf8' })).toMatchObject({ stdout: '', status: 0 });

    lint('actionlint', ['-config-file', '.github/actionlint.yaml', '-stdin-filename', 'recipe.yml'], workflow);
    lint('shellcheck', ['--shell=bash'], files[`${AGENTS[agent].program}.sh`]);
  },
);

test.each<[Agent, string]>([
  ['Claude Code', '0.1'],
  ['Codex', '2100'],
  ['Gemini CLI', '2140'],
])("%s's draft lands, and %s counts towards its budget", async (agent, spent) => {
  const { world, run, ledger } = await follow(agent);
  expectExit(0, await run('success'));

  expect(world.remote.read('drafts/today.md')).toBe(PROMPT);
  expect(ledger()).toMatchObject([{ ok: true, budget: AGENTS[agent].program, spent }]);
  expect(world.api.issues).toEqual([]);
});

test("a failed run's spending reaches the ledger from the first job, and an issue is opened", async () => {
  const { world, run, ledger } = await follow('Claude Code');
  expectExit(1, await run('API error'));

  expect(world.remote.files()).not.toContain('drafts/today.md');
  expect(ledger()).toMatchObject([{ ok: false, spent: '0.05' }]);
  expect(world.api.issues).toHaveLength(1);
});

test('a quota in the first job is green, and keeps the next run from starting the agent', async () => {
  const { world, run, ledger } = await follow('Gemini CLI');
  const started = Date.now();
  expectExit(0, await run('quota with a delay'));
  expect(expectExit(0, await run('success'))).toContain('it has met a quota');

  expect(world.remote.files()).not.toContain('drafts/today.md');
  expect(ledger()).toMatchObject([{ spent: '1070' }]);
  expect((Date.parse(ledger()[0].until) - started) / HOUR).toBeCloseTo(2, 1);
  expect(world.api.issues).toEqual([]);
});

import { resolve } from 'node:path';
import { parse } from 'yaml';
import { blocksOf } from '../manual.js';

const PAGE = 'docs/agent-recipes.md';
export const PROMPT = 'Write about the tides.\n';

/** By the heading of its recipe. `release` is the version that the stand-in imitates. */
export const AGENTS = {
  'Claude Code': { program: 'claude', release: '@anthropic-ai/claude-code@2.1.358', key: 'ANTHROPIC_API_KEY' },
  Codex: { program: 'codex', release: '@openai/codex@0.177.4', key: 'CODEX_API_KEY' },
  'Gemini CLI': { program: 'gemini', release: '@google/gemini-cli@0.72.0', key: 'GEMINI_API_KEY' },
};
export type Agent = keyof typeof AGENTS;

/** A shell command that starts the stand-in. */
export function launcher(agent: Agent): string {
  return `exec '${process.execPath}' '${resolve(`__tests__/rig/agents/${AGENTS[agent].program}.mjs`)}' "$@"`;
}

/** The page's workflow and its inputs, and the files of a repository that follows it. */
export function agentRecipe(agent: Agent) {
  const [workflow = '', config = ''] = blocksOf(PAGE).get(agent) ?? [];
  const [script = ''] = blocksOf(PAGE, 'bash').get(agent) ?? [];
  const name = script.match(/^# (\S+)\n/)?.[1];
  if (!workflow || !config || !name) throw new Error(`The manual has no whole recipe under "${agent}".`);
  const inputs: Record<string, string> = parse(workflow).jobs.draft.with;
  return { workflow, inputs, files: { '.github/holdfast.yml': config, [name]: script, 'prompt.md': PROMPT } };
}

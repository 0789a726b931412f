// Codex 0.177.4, as `codex exec`. A request takes 1,050 tokens.
import { appendFileSync, existsSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { chosen, die, emit, readArguments, reply, stop, warn, writeDraft } from './common.mjs';

const [command, ...args] = process.argv.slice(2);
const flags = readArguments(
  { json: true, ephemeral: true, sandbox: ['read-only', 'workspace-write', 'danger-full-access'], model: String },
  { sandbox: 's', model: 'm' },
  2,
  args,
);
if (command !== 'exec' || !flags.json) stop(99, 'This stand-in only prints the events of `exec --json`.');
const { CODEX_HOME, CODEX_API_KEY } = process.env;
if (CODEX_HOME && !existsSync(CODEX_HOME)) stop(1, `CODEX_HOME points to "${CODEX_HOME}", which does not exist`);

const thread = '01a2d549-2fb4-7471-91ba-de5e2f3b17ba';
const usageOf = (requests) => ({
  input_tokens: 1000 * requests,
  cached_input_tokens: 400 * requests,
  cache_write_input_tokens: 0,
  output_tokens: 50 * requests,
  reasoning_output_tokens: 20 * requests,
});
let requests = 0;

function transcribe(type, payload) {
  if (flags.ephemeral) return;
  const folder = join(CODEX_HOME ?? join(homedir(), '.codex'), 'sessions/2027/01/02');
  mkdirSync(folder, { recursive: true });
  appendFileSync(join(folder, `rollout-2027-01-02T07-24-33-${thread}.jsonl`), `${JSON.stringify({ type, payload })}\n`);
}

function request() {
  const [usage, total] = [1, ++requests].map((count) => ({ ...usageOf(count), total_tokens: 1050 * count }));
  transcribe('token_usage_record', { thread_id: thread, usage, turn_token_usage: total, thread_token_usage: total });
  transcribe('event_msg', { type: 'token_count', info: { total_token_usage: total, last_token_usage: usage } });
}

const retry = (message) => emit({ type: 'error', message: `Reconnecting... 1/5 (${message})` });
const succeed = () => emit({ type: 'turn.completed', usage: usageOf(requests) });

function fail(message) {
  emit({ type: 'error', message });
  emit({ type: 'turn.failed', error: { message } });
  process.exit(1);
}

warn('Reading prompt from stdin...');
emit({ type: 'thread.started', thread_id: thread });
emit({ type: 'turn.started' });
transcribe('session_meta', { id: thread, originator: 'codex_exec' });
if (!CODEX_API_KEY) fail('unexpected status 401 Unauthorized: Missing bearer or basic authentication in header');
request();
if (flags.sandbox && flags.sandbox !== 'read-only') writeDraft(flags.prompt);
request();
emit({ type: 'item.completed', item: { id: 'item_1', type: 'agent_message', text: reply } });
transcribe('response_item', { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: reply }] });

const RATE_LIMIT = 'rate limit exceeded: Rate limit reached on tokens per min (TPM). Please try again in 2s.';
chosen({
  success: succeed,
  'success after a retry'() {
    retry(RATE_LIMIT);
    succeed();
  },
  'API error'() {
    retry(RATE_LIMIT);
    fail('We’re currently experiencing high demand, which may cause temporary errors.');
  },
  killed: die,
  'usage limit': () =>
    fail(
      'You’ve hit your usage limit. Upgrade to Pro (https://chatgpt.com/explore/pro), visit ' +
        'https://chatgpt.com/settings/usage to purchase more credits or try again at 9:24 AM.',
    ),
  // Earlier versions have a straight apostrophe.
  'older usage limit': () => fail("You've hit your usage limit. Try again at 9:24 AM."),
  quota: () => fail('Quota exceeded. Check your plan and billing details.'),
  'rate limit': () => fail(RATE_LIMIT),
  'status 429': () => fail('exceeded retry limit, last status: 429 Too Many Requests'),
})();

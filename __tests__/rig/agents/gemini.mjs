// Gemini CLI 0.72.0, without a terminal. A request takes 1,070 tokens, of which 20 are thoughts.
import { appendFileSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { chosen, die, emit, readArguments, reply, stop, warn, writeDraft } from './common.mjs';

const flags = readArguments(
  {
    'skip-trust': true,
    'approval-mode': ['default', 'auto_edit', 'yolo', 'plan'],
    'output-format': ['text', 'json', 'stream-json'],
    prompt: String,
    model: String,
  },
  { 'output-format': 'o', prompt: 'p', model: 'm' },
  1,
);
if (flags['output-format'] !== 'stream-json') stop(99, 'This stand-in only prints stream-json.');
if (!flags['skip-trust'] && process.env.GEMINI_CLI_TRUST_WORKSPACE !== 'true')
  stop(55, 'Gemini CLI is not running in a trusted directory.');
if (!process.env.GEMINI_API_KEY)
  stop(41, 'When using Gemini API, you must specify the GEMINI_API_KEY environment variable.');

function end(code, status, requests, error) {
  const [total_tokens, input_tokens, output_tokens, cached] = [1070, 1000, 50, 400].map((count) => count * requests);
  const tokens = { total_tokens, input_tokens, output_tokens, cached, input: input_tokens - cached };
  emit({ type: 'result', status, error, stats: { ...tokens, tool_calls: 1, models: { 'gemini-2.5-pro': tokens } } });
  process.exit(code % 256);
}

/** A reply is written again, under the same id, each time that it gains something. */
function transcribe(more) {
  const folder = join(process.env.GEMINI_CLI_HOME ?? homedir(), '.gemini/tmp', basename(process.cwd()), 'chats');
  const tokens = { input: 1000, output: 50, cached: 400, thoughts: 20, tool: 0, total: 1070 };
  const record = { id: '1187ffef-47bd-41ec-8846-90d836cd4e1c', type: 'gemini', content: reply, tokens, ...more };
  mkdirSync(folder, { recursive: true });
  appendFileSync(join(folder, 'session-2027-01-02T07-30-0b1586d8.jsonl'), `${JSON.stringify(record)}\n`);
}

function apiError(status, text) {
  warn(`Error when talking to Gemini API: ${text}`);
  const advice = status === 429 ? '\nPlease wait and try again later.' : '';
  end(status, 'error', 1, { type: 'Error', message: `[API Error: ${text}]${advice}` });
}

warn('Ripgrep is not available. Falling back to GrepTool.');
emit({ type: 'init', session_id: '0b1586d8-7aa1-432e-a767-639ff25a4594', model: 'gemini-2.5-pro' });
emit({ type: 'message', role: 'user', content: flags.prompt });
if (['auto_edit', 'yolo'].includes(flags['approval-mode'])) writeDraft(flags.prompt);
emit({ type: 'message', role: 'assistant', content: reply, delta: true });
transcribe();
transcribe({ toolCalls: [{ name: 'write_file', status: 'success' }] });
// A tool's error repeats the model's arguments.
warn(`Error executing tool read_file: File not found: ${reply}`);

const QUOTA = 'You exceeded your current quota, please check your plan and billing details.';
chosen({
  success: () => end(0, 'success', 2),
  'success after a warning'() {
    emit({ type: 'error', severity: 'warning', message: 'Agent execution blocked: by a hook' });
    end(0, 'success', 2);
  },
  'API error': () => apiError(400, 'API key not valid. Please pass a valid API key.'),
  'malformed reply'() {
    emit({ type: 'error', severity: 'error', message: 'Model stream ended with malformed function call.' });
    end(0, 'error', 5);
  },
  'too many turns'() {
    emit({ type: 'error', severity: 'error', message: 'Maximum session turns exceeded' });
    end(0, 'success', 2);
  },
  killed: die,
  'daily quota': () => apiError(429, 'You have exhausted your daily quota on this model.'),
  capacity: () => apiError(429, 'You have exhausted your capacity on this model. Your quota will reset after 2h3m4s.'),
  'quota with a delay': () => apiError(429, `${QUOTA}\nSuggested retry after 7200s.`),
})();

// Claude Code 2.1.358, with `--print`. A request costs $0.05.
import { chosen, die, emit, ending, readArguments, reply, stop, writeDraft } from './common.mjs';

const flags = readArguments(
  {
    print: true,
    verbose: true,
    'output-format': ['text', 'json', 'stream-json'],
    'permission-mode': ['acceptEdits', 'auto', 'bypassPermissions', 'manual', 'dontAsk', 'plan'],
    'max-budget-usd': String,
    allowedTools: String,
    model: String,
  },
  { print: 'p' },
  1,
);
if (!flags.print || flags['output-format'] !== 'stream-json') stop(99, 'This stand-in only prints stream-json.');
if (!flags.verbose) stop(1, 'Error: When using --print, --output-format=stream-json requires --verbose');

const resetsAt = Number(process.env.STAND_IN_RESET);
const limit = (status, more) =>
  emit({ type: 'rate_limit_event', rate_limit_info: { status, ...more, isUsingOverage: !!more?.isUsingOverage } });
const say = (text, model, more) =>
  emit({ type: 'assistant', message: { model, content: [{ type: 'text', text }] }, parent_tool_use_id: null, ...more });

function end(fields) {
  const result = { type: 'result', subtype: 'success', is_error: true, num_turns: 2, total_cost_usd: 0.05, ...fields };
  emit({ ...result, permission_denials: denials });
  process.exit(result.is_error ? 1 : 0);
}

function succeed() {
  end({ is_error: false, terminal_reason: 'completed', api_error_status: null, result: reply, total_cost_usd: 0.1 });
}

function apiError(status, error, text, more) {
  say(text, '<synthetic>', { error, is_api_error_message: true, api_error_status: status });
  end({ terminal_reason: 'api_error', api_error_status: status, result: text, ...more });
}

function planLimit(rateLimitType, text) {
  limit('allowed');
  limit('rejected', { resetsAt, rateLimitType });
  apiError(429, 'rate_limit', text, { api_error: 'usage_limit_reached' });
}

const mayWrite = ['acceptEdits', 'auto', 'bypassPermissions'].includes(flags['permission-mode']);
const denials = mayWrite ? [] : [{ tool_name: 'Write', tool_use_id: 't1' }];
if (ending === 'no start') stop(1, 'Error: claude native binary not installed.');
emit({ type: 'system', subtype: 'init', cwd: process.cwd(), permissionMode: flags['permission-mode'] });
if (!process.env.ANTHROPIC_API_KEY && !process.env.CLAUDE_CODE_OAUTH_TOKEN)
  apiError(null, 'authentication_failed', 'Not logged in · Please run /login', { total_cost_usd: 0 });
if (mayWrite) writeDraft(flags.prompt);
say(reply, 'claude-sonnet-4-5');

chosen({
  success: succeed,
  'success on extra usage'() {
    limit('rejected', { resetsAt, rateLimitType: 'five_hour', overageStatus: 'allowed', isUsingOverage: true });
    succeed();
  },
  'API error': () => apiError(500, 'server_error', 'API Error: 500 Internal server error.'),
  'no credit': () => apiError(400, 'billing_error', 'Credit balance is too low'),
  'own budget'() {
    const cap = flags['max-budget-usd'] ?? succeed();
    const errors = [`Reached maximum budget ($${cap})`];
    end({ subtype: 'error_max_budget_usd', terminal_reason: 'budget_exhausted', errors, total_cost_usd: +cap + 0.25 });
  },
  interrupted() {
    const errors = ['[ede_diagnostic] result_type=user last_content_type=n/a stop_reason=tool_use'];
    end({ subtype: 'error_during_execution', terminal_reason: 'aborted_streaming', errors });
  },
  killed: die,
  '5-hour limit': () => planLimit('five_hour', "You've hit your 5-hour limit · resets 9:24am (UTC)"),
  'weekly limit': () => planLimit('seven_day', "You've hit your weekly limit · resets 9:24am (UTC)"),
  'no extra usage': () => planLimit('overage', "You're out of extra usage · resets 9:24am (UTC)"),
  'rate limit': () =>
    apiError(429, 'rate_limit', 'API Error: Request rejected (429) · This request would exceed your rate limit'),
  'spending limit': () =>
    apiError(
      400,
      'unknown',
      'API Error: 400 You have reached your specified API usage limits. ' +
        'You will regain access on 2027-02-01 at 00:00 UTC.',
    ),
})();

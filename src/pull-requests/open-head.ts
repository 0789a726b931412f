import type { Inputs } from '../config/inputs.js';
import { parsePullRequest } from '../config/pull-request.js';
import { UsageError } from '../system/messages/index.js';
import { assertOwnBranch, type Target } from '../target/target.js';
import { HeadBranch } from './head-branch.js';

/** The target of a run with the input `pull-request`. Commands inside its job know only the base. */
export function withHeadBranch(target: Target, inputs: Inputs): Target {
  const { identity, source, writtenApi } = target;
  const settings = parsePullRequest(inputs['pull-request'] as string, identity.job);
  assertOwnBranch(settings.head, source.name, 'The `head` of `pull-request`');
  if (!writtenApi)
    throw new UsageError(
      '`pull-request` needs a token, and an origin on GitHub.',
      'Set GH_TOKEN, or the input `token`.',
    );
  return { ...target, branch: new HeadBranch(target, writtenApi, settings, inputs) };
}

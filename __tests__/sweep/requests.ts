import type { World } from '../rig/world.js';

/** A run makes some requests side by side, so one is known by its place among those of its kind. */
export interface Request {
  run: number;
  kind: string;
  nth: number;
}

/** What to do with one request: refuse it, or let it take effect and then call this in place of a reply. */
export type Treatment = 'refuse' | (() => Promise<void> | void) | undefined;

const SERVER_ERROR = { status: 500, body: { message: 'Internal Server Error' } };

/** Puts `treat` before every request to git, the REST API and the artifact service, and keeps the hooks that they have. */
export function intercept({ git, api, artifacts }: World, treat: (kind: string) => Treatment): void {
  const unanswered = new Map<object, () => Promise<void> | void>();
  const isRefused = (request: object, kind: string): boolean => {
    const treatment = treat(kind);
    if (typeof treatment === 'function') unanswered.set(request, treatment);
    return treatment === 'refuse';
  };
  const replyTo = async (request: object) => {
    await unanswered.get(request)?.();
    return unanswered.has(request) ? 'drop' : undefined;
  };

  const { onRequest } = git;
  git.onRequest = (request) =>
    isRefused(request, `git ${request.method} ${request.service}`) ? 'error-500' : onRequest?.(request);
  git.onReply = replyTo;

  const { onCall, onReply } = api;
  api.onCall = (call) => {
    const route = call.path.replace(/^\/repos\/[^/]+\/[^/]+/, '').replace(/\d+/g, 'N');
    return isRefused(call, `API ${call.method} ${route}`) ? SERVER_ERROR : onCall?.(call);
  };
  api.onReply = async (call) => (await onReply?.(call)) ?? replyTo(call);

  artifacts.onCall = (call) => (isRefused(call, `artifact ${call.name}`) ? SERVER_ERROR : undefined);
  artifacts.onReply = replyTo;
}

/** Whether a request of this kind leaves something behind that a later run can see. */
export function isWrite(kind: string): boolean {
  return /^git POST receive-pack|^API (?!GET)|^artifact Finalize/.test(kind);
}

import { basename } from 'node:path';
import { parse } from 'yaml';
import type { Remote } from '../git/remote.js';
import { registerRun } from '../runs.js';
import { REPOSITORY, type Site } from '../site.js';
import type { RestApi } from './api.js';
import { failure, type Routes } from './route.js';

/** The routes that read a workflow's file. The refusals are quoted from users' logs. */
export function workflowFileRoutes(site: Site, api: RestApi, remote: Remote): Routes {
  const web = `${site.serverUrl}/${REPOSITORY}`;
  return {
    'GET /contents/(.+)': ({ id: path, query, url }) => {
      const ref = query.ref ?? api.repository.default_branch;
      const text = remote.read(path, ref);
      if (text === undefined) return undefined;
      const sha = remote.git('rev-parse', `${ref}:${path}`);
      const [git, html] = [`${site.apiUrl}/repos/${REPOSITORY}/git/blobs/${sha}`, `${web}/blob/${ref}/${path}`];
      const content = Buffer.from(text).toString('base64').replace(/.{60}/g, '$&\n');
      const file = { type: 'file', encoding: 'base64', size: Buffer.byteLength(text), name: basename(path), path, sha };
      const addresses = { url, git_url: git, html_url: html, download_url: null, _links: { self: url, git, html } };
      return { body: { ...file, content, ...addresses } };
    },

    'POST /actions/workflows/([^/]+)/dispatches': ({ id, body }) => {
      const workflow = api.workflows.find((one) => [String(one.id), basename(one.path)].includes(id));
      if (!workflow) return undefined;
      const { ref, inputs = {}, return_run_details: hasDetails } = body;
      if (workflow.state !== 'active')
        return failure(422, "Cannot trigger a 'workflow_dispatch' on a disabled workflow");
      if (!remote.branches().includes(ref)) return failure(422, `No ref found for: ${ref}`);
      const { on = {} } = parse(remote.read(workflow.path, ref) ?? '') ?? {};
      const events = typeof on === 'string' || Array.isArray(on) ? [on].flat() : Object.keys(on);
      if (!events.includes('workflow_dispatch'))
        return failure(422, "Workflow does not have 'workflow_dispatch' trigger");
      const [lacking] =
        Object.entries(on.workflow_dispatch?.inputs ?? {}).find(
          ([name, input]) => input.required && (inputs[name] ?? input.default) === undefined,
        ) ?? [];
      if (lacking) return failure(422, `Required input '${lacking}' not provided`);

      const fields = { workflowId: workflow.id, event: 'workflow_dispatch', branch: ref, status: 'queued' };
      const run = registerRun(api, undefined, { ...fields, conclusion: null }, api.now());
      if (!hasDetails) return { status: 204 };
      const runUrl = `${site.apiUrl}/repos/${REPOSITORY}/actions/runs/${run.id}`;
      return { body: { workflow_run_id: run.id, run_url: runUrl, html_url: `${web}/actions/runs/${run.id}` } };
    },
  };
}

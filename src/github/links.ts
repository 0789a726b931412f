import { adminWorkflowIn } from '../config/workflow-sources.js';
import { isOnServer, repositoryOf } from '../git/repository-name.js';
import type { Environment } from '../system/environment.js';
import type { Finding } from '../system/messages/index.js';

export interface Link {
  label: string;
  url: string;
}

/** A repository's pages on GitHub. */
export class Links {
  private constructor(
    readonly repository: string,
    private readonly adminWorkflow?: string,
  ) {}

  /** Undefined for a clone from another host. `root` is the clone of the workflow's repository, if there is one. */
  static of(environment: Environment, originUrl: string, root?: string): Links | undefined {
    if (!isOnServer(environment, originUrl)) return undefined;
    const url = `${environment.serverUrl}/${environment.repository ?? repositoryOf(originUrl)}`;
    return new Links(url, root && adminWorkflowIn(root));
  }

  get adminForm(): Link | undefined {
    return this.adminWorkflow ? { label: 'Admin form', url: this.workflow(this.adminWorkflow).url } : undefined;
  }

  about({ run, workflow }: Pick<Finding, 'run' | 'workflow'>): Link[] {
    // A local run has no numeric id, and no page.
    const runs =
      run && /^\d+$/.test(run) ? [{ label: `Run ${run}`, url: `${this.repository}/actions/runs/${run}` }] : [];
    return [...runs, ...(workflow ? [this.workflow(workflow)] : [])];
  }

  private workflow(file: string): Link {
    const path = encodeURIComponent(file).replaceAll('(', '%28').replaceAll(')', '%29');
    return { label: file, url: `${this.repository}/actions/workflows/${path}` };
  }
}

import { isSameRepository } from '../git/repository-name.js';
import { log, messageOf } from '../system/messages/index.js';
import { type Api, isForbidden } from './api.js';

/** The repository that a record says it was written in. The first records had only its name. */
export interface Origin {
  repository?: string;
  repositoryId?: number;
}

/** Tells a repository's own records from those that a fork or a copy inherits. A rename or a transfer keeps its id. */
export class OwnRepository {
  private readonly idsByName = new Map<string, number | undefined>();

  constructor(
    readonly name: string,
    /** Unknown in a terminal. */
    readonly id?: number,
    private readonly api?: Api,
  ) {
    if (id) this.idsByName.set(name, id);
  }

  async recordsAmong<T extends Origin>(records: readonly T[]): Promise<T[]> {
    await this.lookUp(records);
    return records.filter((record) => this.has(record));
  }

  /** For a record that has been looked up. */
  has({ repository = this.name, repositoryId = this.idsByName.get(repository) }: Origin): boolean {
    const id = this.idsByName.get(this.name);
    return isSameRepository(repository, this.name) || (id !== undefined && repositoryId === id);
  }

  /** Asks GitHub for the ids that are needed to judge these records. It redirects a former name. */
  async lookUp(records: readonly Origin[]): Promise<void> {
    for (const { repository = this.name, repositoryId } of records) {
      if (isSameRepository(repository, this.name)) continue;
      for (const name of repositoryId ? [this.name] : [this.name, repository])
        if (!this.idsByName.has(name)) this.idsByName.set(name, await this.idOf(name));
    }
  }

  private async idOf(name: string): Promise<number | undefined> {
    const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(name) ?? [];
    if (!owner || !repo || !this.api) return undefined;
    try {
      return (await (await this.api.client()).rest.repos.get({ owner, repo })).data.id;
    } catch (error) {
      if (!isForbidden(error))
        log.warn(`GitHub did not say whether ${name} is a former name of this repository (${messageOf(error)}).`);
      return undefined;
    }
  }
}

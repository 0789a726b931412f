import { isSameRepository } from '../git/repository-name.js';
import { log, messageOf } from '../system/messages/index.js';
import { type Api, isForbidden } from './api.js';

/** The repository in which a record was written. Older records have its name but not its id. */
export interface Origin {
  repository?: string;
  repositoryId?: number;
}

/** Tells this repository's records from those that a fork or a copy inherits. A rename or a transfer keeps the id. */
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

  /** Call `lookUp` with the record first. */
  has({ repository = this.name, repositoryId = this.idsByName.get(repository) }: Origin): boolean {
    const id = this.idsByName.get(this.name);
    return isSameRepository(repository, this.name) || (id !== undefined && repositoryId === id);
  }

  /** Asks GitHub for the ids that `has` needs. GitHub redirects a former name to the renamed repository. */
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

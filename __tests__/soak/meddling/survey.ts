import type { Artifact } from '../../rig/artifacts.js';
import type { World } from '../../rig/world.js';
import { contentsOf } from '../artifact-contents.js';
import type { Row } from './model.js';
import { dataBranchOf, type JobSetup, rowLine, rowsFile, type Setup } from './setup.js';

interface Line {
  branch: string;
  path: string;
  text: string;
}

const unpacked = new WeakMap<Artifact, string>();

/** The jobs' files on every branch and in every artifact, as plain git and tar show them at one moment. */
export class Survey {
  readonly lines: Line[];
  heads: string[];

  constructor(
    private readonly world: World,
    private readonly setup: Setup,
  ) {
    const { remote, pulls } = world;
    const found = remote.git('grep', '-e', '', ...remote.branches(), '--', 'news', 'prices');
    this.lines = found.split('\n').map((line) => {
      const [branch = '', path = '', ...text] = line.split(':');
      return { branch, path, text: text.join(':') };
    });
    this.heads = pulls.open().map(({ head }) => head);
  }

  read(branch: string, path: string): string[] {
    return this.lines.filter((line) => line.branch === branch && line.path === path).map(({ text }) => text);
  }

  /** The branch that has the job's live files. A data branch that it has not begun to write has none. */
  homeOf(job: JobSetup): string {
    const head = `holdfast/pr/${job.name}`;
    if (job.destination === 'pull request') return this.heads.includes(head) ? head : 'main';
    const branch = dataBranchOf(job);
    return this.lines.find((line) => line.branch === branch && line.path.startsWith(job.folder))?.branch ?? 'main';
  }

  fileOf({ isQueued, folder }: Row): string {
    return isQueued ? this.setup.queueFile : rowsFile(folder);
  }

  branchesWith(id: string): string[] {
    const holding = this.lines.filter(({ text, branch }) => text === rowLine(id) && !branch.startsWith('trial'));
    return [...new Set(holding.map(({ branch }) => branch))];
  }

  isDelivered(row: Row): boolean {
    const job = this.setup.jobs.find(({ folder }) => folder === row.folder) as JobSetup;
    const proposes = job.destination === 'pull request';
    if (proposes && this.branchesWith(row.id).some((branch) => this.heads.includes(branch))) return true;
    return this.read(proposes ? 'main' : this.homeOf(job), this.fileOf(row)).includes(rowLine(row.id));
  }

  isAnywhere({ id }: Row): boolean {
    const { artifacts, dir } = this.world;
    const holdsRow = (artifact: Artifact) => {
      if (!unpacked.has(artifact)) unpacked.set(artifact, contentsOf(artifact, dir).text);
      return unpacked.get(artifact)?.includes(rowLine(id));
    };
    return this.branchesWith(id).length > 0 || artifacts.all.some(holdsRow);
  }
}

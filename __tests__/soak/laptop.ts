import type { Clone } from '../rig/world.js';
import type { Project } from './project.js';

/** Where a person runs the commands that alerts print. */
export class Laptop {
  #clone?: Clone;

  constructor(private readonly project: Project) {}

  /** Rejects if the command fails for any reason but `excuse`. */
  async run(command: string, excuse?: RegExp): Promise<string> {
    const { world, clock } = this.project;
    this.#clone ??= await world.laptop();
    const { code, stdout, stderr } = await this.#clone.sh(command, { ...clock.env, GH_TOKEN: world.token });
    if (code !== 0 && !excuse?.test(stderr)) throw new Error(`${command} exited with ${code}:\n${stderr}`);
    return stdout;
  }

  async ask<Answer>(command: string): Promise<Answer> {
    return JSON.parse(await this.run(`${command} --json`));
  }
}

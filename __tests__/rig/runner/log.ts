const COMMAND = /^\s*::([\w-]+)(?: (.*?))?::(.*)$/s;
// The runner honours the old form anywhere in a line, which is how a child's output can smuggle a command in.
const LEGACY_COMMAND = /##\[([\w-]+)(?: ([^\]]*))?\](.*)$/s;
const ESCAPES: Record<string, string> = { '%0D': '\r', '%0A': '\n', '%25': '%' };

const decode = (text: string) => text.replace(/%(0D|0A|25)/g, (code) => ESCAPES[code] ?? code);

/** What the runner makes of the lines an action prints. */
export class StepLog {
  /** As a reader of the run sees it: masked, and without `add-mask` or `debug` lines. */
  text = '';
  /** Every line as printed. */
  raw = '';
  readonly errors: string[] = [];
  readonly warnings: string[] = [];
  readonly outputs: Record<string, string> = {};
  readonly state: Record<string, string> = {};
  #resumeToken?: string;

  constructor(private readonly masks: Set<string>) {}

  add(line: string): void {
    this.raw += `${line}\n`;
    const shown = this.#interpret(line);
    // Masking on arrival means that a secret printed before its `add-mask` leaks, as it would on GitHub.
    if (shown !== undefined) this.text += `${this.mask(shown)}\n`;
  }

  /** A suspension of commands does not outlast the process that asked for it. */
  resumeCommands(): void {
    this.#resumeToken = undefined;
  }

  mask(text: string): string {
    const longestFirst = [...this.masks].sort((a, b) => b.length - a.length);
    return longestFirst.reduce((masked, secret) => masked.replaceAll(secret, '***'), text);
  }

  #interpret(line: string): string | undefined {
    for (const pattern of [COMMAND, LEGACY_COMMAND]) {
      const [, command, properties = '', data = ''] = line.match(pattern) ?? [];
      if (command === undefined) continue;
      if (command === this.#resumeToken) {
        this.resumeCommands();
        return line;
      }
      if (this.#resumeToken === undefined && this.#obey(command.toLowerCase(), properties, decode(data))) {
        return /^(add-mask|debug)$/i.test(command) ? undefined : decode(line);
      }
    }
    return line;
  }

  #obey(command: string, properties: string, data: string): boolean {
    const name = properties.match(/\bname=([^,;]*)/)?.[1] ?? '';
    if (command === 'error') this.errors.push(this.mask(data));
    else if (command === 'warning') this.warnings.push(this.mask(data));
    else if (command === 'set-output') this.outputs[name] = data;
    else if (command === 'save-state') this.state[name] = data;
    else if (command === 'stop-commands') this.#resumeToken = data;
    else if (command === 'add-mask') {
      for (const secret of [data, ...data.split(/[\r\n]/)]) if (secret.trim()) this.masks.add(secret.trim());
    } else return ['debug', 'notice', 'group', 'endgroup', 'echo'].includes(command);
    return true;
  }
}

import { UsageError } from '../system/messages/index.js';

export interface ConfigMistake {
  file: string;
  line: number;
  says: string;
}

export class ConfigError extends UsageError {
  constructor(
    readonly mistakes: ConfigMistake[],
    remedy = '',
  ) {
    super(mistakes.map(({ file, line, says }) => `${file}, line ${line}: ${says}`).join('\n'), remedy);
  }
}

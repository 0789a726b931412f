import { config } from './seeds.js';

export const checksOf = (checks: Record<string, object>) =>
  config({
    checks: Object.fromEntries(Object.entries(checks).map(([name, keys]) => [name, { type: 'unchanged', ...keys }])),
  });

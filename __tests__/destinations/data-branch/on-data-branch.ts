import { append } from '../delivery/rows.js';

export const FILE = 'out/rows.jsonl';

export const ON_DATA = { paths: 'out', 'data-branch': 'data' };

export const adding = (id: string) => ({ ...ON_DATA, run: `mkdir -p out; ${append(id, FILE)}` });

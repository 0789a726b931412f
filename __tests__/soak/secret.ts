import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** No spelling changes these letters, so one search finds them all. */
export const SECRET_CORE = 'Zq7xKw93TbLm';
export const SECRET = `pa/ss w"ö+rd(${SECRET_CORE})~!`;

const quoted = encodeURIComponent(SECRET).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);

/** The value as the usual libraries write it. */
const CONTENTS = {
  plain: SECRET,
  'JSON.stringify': JSON.stringify(SECRET),
  'json.dumps': JSON.stringify(SECRET).replace('ö', '\\u00f6'),
  encodeURIComponent: encodeURIComponent(SECRET),
  quote: quoted.replaceAll('%2F', '/'),
  urlencode: quoted.replaceAll('%20', '+'),
  'UTF-16': Buffer.from(`\uFEFF${SECRET}`, 'utf16le'),
};

export const SPELLINGS = Object.keys(CONTENTS);

/** Bodies copy from these files, so that the `run` input itself holds no secret. */
export function writeSpellings(folder: string): void {
  mkdirSync(folder);
  for (const [spelling, content] of Object.entries(CONTENTS)) writeFileSync(join(folder, spelling), content);
}

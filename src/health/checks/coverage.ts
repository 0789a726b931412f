import type { SettingsOf } from '../../config/check-schema.js';
import { isDue } from '../../effects/queue/plan.js';
import { count, listed } from '../../messages/phrases.js';
import { assertField, type Layout, readItems } from '../../records/items.js';
import { fieldText } from '../../records/table.js';
import type { Scene } from '../scene.js';
import type { Checker } from './check.js';
import { withNeglectedRow } from './probe.js';

type Settings = SettingsOf<'coverage'>;

export const coverage: Checker<Settings> = {
  async judge(settings, scene) {
    const { file, id, 'covered-by': other, grace = 0 } = settings;
    const { items, malformed } = readItems(await scene.table(file, id), layoutOf(settings, scene));
    const table = await scene.table(other, settings['covered-id'] ?? id);
    // `holdfast each` calls it `id`, whatever its input did.
    const field =
      settings['covered-id'] ?? (table.rows.some(({ fields }) => fields && fieldText(fields, id)) ? id : 'id');
    assertField(table, field);

    const covered = new Set(table.rows.map(({ fields }) => fields && fieldText(fields, field)));
    const expected = items.filter((item) => isDue(item, scene.now - grace));
    const missing = expected.flatMap((item) => (covered.has(item.id) ? [] : item.id));
    const evidence = malformed.slice(0, 5).map(({ reason }) => `Not read: ${reason}.`);
    if (missing.length === 0) {
      return {
        level: evidence.length > 0 ? 'warn' : 'ok',
        summary: `${other} covers all ${count(expected.length, 'due row')} of ${file}.`,
        evidence,
      };
    }
    return {
      level: 'alert',
      summary: `${other} lacks ${missing.length} of ${count(expected.length, 'id')} in ${file}.`,
      evidence: [`Missing: ${listed(missing, 50)}.`, ...evidence],
      remedy: `Find why they are not collected, or take them out of ${file}.`,
    };
  },

  async sabotage(settings, scene) {
    const { file, grace = 0 } = settings;
    return {
      scene: await withNeglectedRow(scene, file, layoutOf(settings, scene), scene.now - grace),
      how: `a row that nothing covers was added to ${file}`,
    };
  },
};

function layoutOf(settings: Settings, { config }: Scene): Layout {
  return { id: settings.id, notBefore: settings['not-before'], timezone: config.timezone };
}

import type { SettingsOf } from '../../config/check-schema.js';
import { isDue } from '../../effects/queue/plan.js';
import { count, listed } from '../../system/messages/index.js';
import { assertField, type FieldLayout, readItems } from '../../tables/items.js';
import { fieldText } from '../../tables/table.js';
import type { CheckContext } from '../check-context.js';
import type { Checker } from './check.js';
import { withNeglectedRow } from './neglected-row.js';

type Settings = SettingsOf<'coverage'>;

export const coverage: Checker<Settings> = {
  async judge(settings, context) {
    const { file, id, 'covered-by': other, grace = 0 } = settings;
    const { items, malformed } = readItems(await context.table(file, id), layoutOf(settings, context));
    const table = await context.table(other, settings['covered-id'] ?? id);
    // `holdfast each` always writes the id to a field named `id`, whatever the field is called in its input.
    const field =
      settings['covered-id'] ?? (table.rows.some(({ fields }) => fields && fieldText(fields, id)) ? id : 'id');
    assertField(table, field);

    const covered = new Set(table.rows.map(({ fields }) => fields && fieldText(fields, field)));
    const expected = items.filter((item) => isDue(item, context.now - grace));
    const missing = expected.flatMap((item) => (covered.has(item.id) ? [] : item.id));
    const evidence = malformed.slice(0, 5).map(({ reason }) => `Not read: ${reason}.`);
    if (missing.length === 0) {
      const summary = `${other} covers all ${count(expected.length, 'due row')} of ${file}.`;
      return { level: evidence.length > 0 ? 'warn' : 'ok', summary, evidence };
    }
    return {
      level: 'alert',
      summary: `${other} lacks ${missing.length} of ${count(expected.length, 'id')} in ${file}.`,
      evidence: [`Missing: ${listed(missing, 50)}.`, ...evidence],
      remedy: `Find out why these ids are not collected, or remove them from ${file}.`,
    };
  },

  async sabotage(settings, context) {
    const { file, grace = 0 } = settings;
    const how = `a row that nothing covers was added to ${file}`;
    return { context: await withNeglectedRow(context, file, layoutOf(settings, context), context.now - grace), how };
  },
};

function layoutOf(settings: Settings, { config }: CheckContext): FieldLayout {
  return { id: settings.id, notBefore: settings['not-before'], timezone: config.timezone };
}

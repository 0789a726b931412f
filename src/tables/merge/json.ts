import { listed, megabytes, shortened } from '../../system/messages/index.js';
import { jsonFlaw } from '../json-syntax.js';
import { amount } from '../table-limits.js';
import { closeBytes, MAX_ITEMS, MAX_JSON_BYTES, type Merged, openBytes, readable } from './bytes.js';
import { plainId } from './id-fields.js';
import { jsonId, jsonIdFields, spansIn, withoutLayout } from './json-text.js';
import type { MergeItem } from './keyed.js';
import { mergeSequences } from './sequence.js';
import { mapSides, type Side, type Sides } from './sides.js';

export const MAX_JSON_DEPTH = 100;
/** Each nested level that both sides changed is read into memory again, so the total needs a limit too. */
const MAX_BYTES_READ = 8 * MAX_JSON_BYTES;

interface Member extends MergeItem {
  /** The comma and white space before the member. The first member has the opening bracket instead of a comma. */
  before: string;
  /** The member's key and colon. Empty in an array. */
  label: string;
  text: string;
}

class Unmergeable extends Error {}

/** Merges by key and by element. It copies text instead of printing values, so untouched bytes stay the same. */
export function mergeJson(versions: Sides<Buffer>, prefer?: Side): Merged {
  if (Object.values(versions).some((bytes) => bytes.length > MAX_JSON_BYTES)) {
    return { conflict: `it is past the ${megabytes(MAX_JSON_BYTES)} limit for merging JSON` };
  }
  const files = mapSides(versions, openBytes);
  const values = mapSides(files, ({ text }) => text.trim());
  const flaw = flawOf(files.ours.text) ?? flawOf(files.theirs.text) ?? (values.base && flawOf(files.base.text));
  if (flaw === 'too deep') return { conflict: `it nests deeper than the limit of ${MAX_JSON_DEPTH} levels` };
  if (flaw) return { conflict: 'one version is not valid JSON' };
  try {
    const merging = new JsonMerge(prefer);
    const merged = merging.values(values, '$');
    if (merging.disputed.length > 0) return { conflict: `${listed(merging.disputed, 3)} was changed in two ways` };
    const { mark, text } = files.ours;
    const start = text.length - text.trimStart().length;
    const bytes = closeBytes(mark + text.slice(0, start) + merged + text.slice(start + values.ours.length));
    return merging.folded ? { bytes, folded: true } : { bytes };
  } catch (error) {
    if (error instanceof Unmergeable) return { conflict: error.message };
    throw error;
  }
}

class JsonMerge {
  readonly disputed: string[] = [];
  folded = false;
  private membersRead = 0;
  private bytesRead = 0;

  constructor(private readonly prefer?: Side) {}

  /** `base` is empty if both sides created the file. */
  values(texts: Sides<string>, place: string): string {
    const { base, ours, theirs } = texts;
    const bracket = ours[0] as string;
    if (!'[{'.includes(bracket) || theirs[0] !== bracket || (base && base[0] !== bracket))
      return this.whole(texts, place);

    this.bytesRead += Math.max(base.length, ours.length, theirs.length);
    if (this.bytesRead > MAX_BYTES_READ)
      throw new Unmergeable(`its nested levels add up to more than the ${megabytes(MAX_BYTES_READ)} limit for merging`);
    const members = mapSides(texts, (text) => this.membersOf(text));
    const repeatsAKey = (all: Member[]) => new Set(all.map(({ id }) => id)).size < all.length;
    if (bracket === '{' && Object.values(members).some(repeatsAKey)) return this.whole(texts, place);

    const placeOf = (id = '') => shortened(bracket === '{' ? `${place}.${id}` : `${place}[${id}]`, 200);
    const { items, folded, disputed, hasRivalOrders } = mergeSequences(members, {
      prefer: this.prefer,
      spellId: bracket === '[' ? plainId : undefined,
      idFieldsOf: ({ text }) => jsonIdFields(text),
      settle: (member) => {
        const inner = placeOf((member.ours ?? member.theirs)?.id);
        // If both sides added a value under one key, merging the two would produce a value that neither side wrote.
        if (!member.base || !member.ours || !member.theirs) return member[this.dispute(inner)];
        const text = this.values({ base: member.base.text, ours: member.ours.text, theirs: member.theirs.text }, inner);
        return { ...member.ours, text };
      },
    });
    this.folded ||= folded;
    if (disputed.length > 0 || (hasRivalOrders && bracket === '[')) this.dispute(placeOf());
    return render(items, texts, members);
  }

  private whole(texts: Sides<string>, place: string): string {
    const { base, ours, theirs } = mapSides(texts, withoutLayout);
    if (theirs === base || theirs === ours) return texts.ours;
    return texts[ours === base ? 'theirs' : this.dispute(place)];
  }

  private dispute(place: string): Side {
    if (!this.prefer) this.disputed.push(readable(place));
    return this.prefer ?? 'ours';
  }

  private membersOf(json: string): Member[] {
    const members: Member[] = [];
    let previousEnd = 0;
    for (const { name, start, valueStart, end } of spansIn(json)) {
      if (++this.membersRead > 3 * MAX_ITEMS)
        throw new Unmergeable(`it is past the limit of ${amount(MAX_ITEMS, 'values')} for merging`);
      const text = json.slice(valueStart, end);
      members.push({
        id: name ?? jsonId(text),
        content: withoutLayout(text),
        before: json.slice(previousEnd, start),
        label: json.slice(start, valueStart),
        text,
      });
      previousEnd = end;
    }
    return members;
  }
}

function render(merged: Member[], texts: Sides<string>, members: Sides<Member[]>): string {
  const model = members.ours.length > 0 ? 'ours' : 'theirs';
  const opening = members[model][0]?.before;
  const bracket = texts.ours.at(-1) as string;
  if (!opening || merged.length === 0) return texts.ours[0] + bracket;
  const closing = texts[model].slice(texts[model].slice(0, -1).trimEnd().length);
  const defaultSeparator = (members.ours[1] ?? members.theirs[1])?.before ?? `,${opening.slice(1)}`;
  const separator = ({ before }: Member, index: number) =>
    index === 0 ? opening : before.includes(',') ? before : defaultSeparator;
  return merged.map((member, index) => separator(member, index) + member.label + member.text).join('') + closing;
}

function flawOf(text: string) {
  return jsonFlaw(text, { disallowComments: true }, MAX_JSON_DEPTH);
}

export function isWholeJson(bytes: Buffer): boolean {
  return flawOf(openBytes(bytes).text) !== 'invalid';
}

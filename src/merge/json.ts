import { type Node, type ParseError, parseTree, visit } from 'jsonc-parser';
import { listed, megabytes } from '../messages/phrases.js';
import { closeBytes, type Merged, openBytes, readable } from './bytes.js';
import type { Item } from './keyed.js';
import { mapSides, mergeSequences, type Side, type Sides } from './sequence.js';

export const MAX_JSON_BYTES = 20 * 2 ** 20;
export const MAX_JSON_DEPTH = 100;

interface Value {
  source: string;
  node: Node;
}

interface Member extends Item {
  value: Value;
  /** The comma and white space before it; empty for the first. */
  separator: string;
  /** Its key and colon, in an object. */
  label: string;
  text: string;
}

interface Contest {
  prefer?: Side;
  places: string[];
}

/** Merges by key and by element, copying text rather than printing values, so that untouched bytes stay. */
export function mergeJson(versions: Sides<Buffer>, prefer?: Side): Merged {
  if (Object.values(versions).some((bytes) => bytes.length > MAX_JSON_BYTES)) {
    return { conflict: `it is past the ${megabytes(MAX_JSON_BYTES)} limit for merging JSON` };
  }
  const files = mapSides(versions, openBytes);
  if (Object.values(files).some(({ text }) => nestsTooDeep(text))) {
    return { conflict: `it nests deeper than the limit of ${MAX_JSON_DEPTH} levels` };
  }
  const { base, ours, theirs } = mapSides(files, ({ text }) => parse(text));
  if (!ours || !theirs || (!base && files.base.text.trim())) return { conflict: 'one version is not valid JSON' };

  const contest: Contest = { prefer, places: [] };
  const merged = mergeValues(base, ours, theirs, '$', contest);
  if (contest.places.length > 0) return { conflict: `${listed(contest.places, 3)} was changed in two ways` };
  const { source, node } = ours;
  return { bytes: closeBytes(files.ours.mark + source.slice(0, node.offset) + merged + source.slice(endOf(node))) };
}

function mergeValues(base: Value | undefined, ours: Value, theirs: Value, place: string, contest: Contest): string {
  const { type } = ours.node;
  const isContainer = type === 'object' || type === 'array';
  if (!isContainer || theirs.node.type !== type || (base && base.node.type !== type)) {
    const [was, held, offered] = [base, ours, theirs].map((value) => value && contentOf(value.source, value.node));
    if (offered === was || offered === held) return textOf(ours);
    return textOf(held === was ? theirs : decide({ ours, theirs }, place, contest));
  }
  const members = { base: base ? membersOf(base) : [], ours: membersOf(ours), theirs: membersOf(theirs) };
  const merged = mergeSequences(members, (member) => {
    const { id } = (member.ours ?? member.theirs) as Member;
    const inner = type === 'object' ? `${place}.${id}` : `${place}[${id ?? ''}]`;
    // Elements without ids that share a position need not be the same thing, so they are never blended.
    if (!member.ours || !member.theirs || id === undefined) return decide(member, inner, contest);
    const text = mergeValues(member.base?.value, member.ours.value, member.theirs.value, inner, contest);
    return { ...member.ours, text };
  });
  return render(merged, members.ours.length > 0 ? ours : theirs, [...members.ours, ...members.theirs]);
}

function decide<T>(versions: Record<Side, T>, place: string, contest: Contest): T {
  if (!contest.prefer) contest.places.push(readable(place));
  return versions[contest.prefer ?? 'ours'];
}

function render(members: Member[], { source, node }: Value, samples: Member[]): string {
  const [first, last] = [node.children?.[0], node.children?.at(-1)];
  if (!first || !last || members.length === 0) return node.type === 'array' ? '[]' : '{}';
  const opening = source.slice(node.offset, first.offset);
  const usual = samples.find((member) => member.separator)?.separator ?? `,${opening.slice(1)}`;
  const body = members.map(({ separator, label, text }, index) => (index ? separator || usual : '') + label + text);
  return opening + body.join('') + source.slice(endOf(last), endOf(node));
}

function membersOf({ source, node }: Value): Member[] {
  return (node.children ?? []).map((child, index, siblings) => {
    const [key, inner = child] = child.type === 'property' ? (child.children ?? []) : [];
    const previous = siblings[index - 1];
    const value = { source, node: inner };
    return {
      id: key ? String(key.value) : idOf(value),
      content: contentOf(source, child),
      value,
      separator: previous ? source.slice(endOf(previous), child.offset) : '',
      label: source.slice(child.offset, inner.offset),
      text: textOf(value),
    };
  });
}

function idOf({ source, node }: Value): string | undefined {
  const properties = node.type === 'object' ? node.children : undefined;
  const id = properties?.find(({ children }) => children?.[0]?.value === 'id')?.children?.[1];
  return id?.type === 'string' || id?.type === 'number' ? textOf({ source, node: id }) : undefined;
}

/** The value's tokens without their layout, so that re-indenting is not an edit. */
function contentOf(source: string, node: Node): string {
  if (!node.children) return textOf({ source, node });
  return `${node.type[0]}(${node.children.map((child) => contentOf(source, child)).join()})`;
}

function parse(source: string): Value | undefined {
  const errors: ParseError[] = [];
  const node = parseTree(source, errors, { disallowComments: true });
  return node && errors.length === 0 ? { source, node } : undefined;
}

function nestsTooDeep(source: string): boolean {
  let depth = 0;
  const enter = (): void => {
    if (++depth > MAX_JSON_DEPTH) throw new RangeError();
  };
  const leave = () => depth--;
  try {
    visit(source, { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave });
    return false;
  } catch {
    return true;
  }
}

function textOf({ source, node }: Value): string {
  return source.slice(node.offset, endOf(node));
}

function endOf(node: Node): number {
  return node.offset + node.length;
}

export function isWholeJson(bytes: Buffer): boolean {
  try {
    JSON.parse(openBytes(bytes).text);
    return true;
  } catch {
    return false;
  }
}

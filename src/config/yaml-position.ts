import { type Document, isMap, isNode, isScalar } from 'yaml';

/** The offset of a key in the text. For a missing key, the offset of its nearest parent. */
export function offsetOf(document: Document, path: PropertyKey[]): number {
  if (path.length === 0) return 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const isLast = (key: unknown) => isScalar(key) && String(key.value) === String(path.at(-1));
  const node = isMap(parent) ? parent.items.find(({ key }) => isLast(key))?.key : document.getIn(path, true);
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1));
}

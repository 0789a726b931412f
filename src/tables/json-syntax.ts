import { visit } from 'jsonc-parser';

/**
 * With comments, trailing commas and Python's NaN and Infinity allowed. It is not parsed into values, which could take
 * fifty times its size.
 */
export function parsesAsJson(text: string): boolean {
  const onError = (): never => {
    throw new SyntaxError();
  };
  try {
    visit(text.replace(/\b(NaN|Infinity)\b/g, '0'), { onError }, { allowTrailingComma: true });
    return true;
  } catch {
    return false;
  }
}

/** Whether it opens an object or an array that it does not close. The parser is asked since a comment may hold a bracket. */
export function isCutOffJson(text: string): boolean {
  return /^[[{/]/.test(text) && !bracketsClose(text) && !parsesAsJson(text);
}

const [QUOTE, BACKSLASH, OPENING, CLOSING] = [0x22, 0x5c, 0x7b, 0x7d];

function bracketsClose(text: string): boolean {
  let depth = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) isInString = !isInString;
    else if (isInString) at += code === BACKSLASH ? 1 : 0;
    // A square bracket differs from a curly one in this bit alone.
    else if ((code | 0x20) === OPENING) depth++;
    else if ((code | 0x20) === CLOSING) depth--;
  }
  return depth <= 0;
}

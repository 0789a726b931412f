import { type ParseOptions, visit } from 'jsonc-parser';

export function tryParseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Checks the syntax without building any values, which could take fifty times the size of the text. */
export function jsonFlaw(text: string, options: ParseOptions, maxDepth = Infinity): 'invalid' | 'too deep' | undefined {
  let depth = 0;
  const onError = (): never => {
    throw new SyntaxError();
  };
  const enter = () => void (++depth > maxDepth && onError());
  const leave = () => depth--;
  try {
    visit(text, { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave, onError }, options);
    return undefined;
  } catch {
    return depth > maxDepth ? 'too deep' : 'invalid';
  }
}

/** Allows comments, trailing commas, and Python's NaN and Infinity. */
export function parsesAsJson(text: string): boolean {
  return !jsonFlaw(text.replace(/\b(NaN|Infinity)\b/g, '0'), { allowTrailingComma: true });
}

/** Whether the text leaves an object or array open. The parser confirms that, as a comment may hold a bracket. */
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
    // A square bracket differs from a curly bracket only in the bit 0x20.
    else if ((code | 0x20) === OPENING) depth++;
    else if ((code | 0x20) === CLOSING) depth--;
  }
  return depth <= 0;
}

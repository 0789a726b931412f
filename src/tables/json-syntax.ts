import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';

// Whether text is JSON, found without parsing it into values, which could take fifty times its size. Comments, trailing
// commas and Python's NaN and Infinity are allowed.

export function parsesAsJson(text: string): boolean {
  return firstErrorIn(text) === undefined;
}

/** Whether it is the beginning of an object or an array, and faultless up to where it stops. */
export function isCutOffJson(text: string): boolean {
  if (!/^[[{/]/.test(text) || bracketsClose(text)) return false;
  const error = firstErrorIn(text);
  return error?.isAtEnd === true && error.name !== 'EndOfFileExpected';
}

const [QUOTE, BACKSLASH, OPENING, CLOSING] = [0x22, 0x5c, 0x7b, 0x7d];

/** Every changed `.json` comes through here, and this spares the whole ones a parser that is ten times slower. */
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
  return depth === 0;
}

function firstErrorIn(text: string): { name: string; isAtEnd: boolean } | undefined {
  const json = text.replace(/\b(NaN|Infinity)\b/g, '0');
  let first = { name: 'TooDeep', isAtEnd: false };
  const onError = (code: ParseErrorCode, offset: number, length: number): never => {
    first = { name: printParseErrorCode(code), isAtEnd: offset + length >= json.length };
    throw first;
  };
  try {
    visit(json, { onError }, { allowTrailingComma: true });
    return undefined;
  } catch {
    return first;
  }
}

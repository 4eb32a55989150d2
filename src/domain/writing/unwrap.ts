const PREAMBLE =
  /^(?:(?:sure|certainly|of course|okay|ok|absolutely)\b[^\n]{0,120}:|here(?:'s|’s| is| are)\b[^\n]{0,80}\b(?:post|tweet|caption|version|it)\b[^\n]{0,80}:|here it is:|(?:\w+ )?(?:post|tweet|caption):)\s*/i;
const AFTERWORD =
  /\n+(?:---+\s*\n[\s\S]*|(?:let me know if|feel free to (?:adjust|modify|customi[sz]e|tweak)|i hope this|note:|\(?character count)[^\n]*)$/i;
// Small models lay a post out as a letter.
const SUBJECT_LINE = /^subject:[^\n]*\n+(?=\S)/i;
const SIGN_OFF =
  /\n+(?:(?:warm|best|kind) (?:regards|wishes)|regards|sincerely|cheers|best),\s*\n[^\n.!?\d#]{0,40}(?=\n|$)/gi;
const TEXT_KEYS = ['text', 'post', 'caption', 'tweet', 'content', 'posts'];

/** The bare post in a model's answer, or undefined if it holds none. Never used on what a person typed. */
export function unwrapAnswer(answer: string, typed = ''): string | undefined {
  const spoken = answer
    // A stuck model writes blanks until it is cut off, and the patterns below take quadratic time on those.
    .replace(/\s{40,}/g, (blanks) => (blanks.includes('\n') ? '\n\n' : ' '))
    .replace(/^[\s\S]*<\/think>/, '')
    .replace(/<think>[\s\S]*$/, '')
    .trim();
  const fenced = /```[a-z]*\s*([\s\S]*?)(```|$)/i.exec(spoken);
  if (fenced && !fenced[2]) return undefined;
  const inner = (fenced?.[1] ?? spoken).replace(PREAMBLE, '').trim();

  const jsonAt = inner.search(/\[?\s*\{\s*"|^\[\s*"/);
  const text =
    jsonAt < 0
      ? inner
      : textInJson(inner.slice(jsonAt, Math.max(inner.lastIndexOf('}'), inner.lastIndexOf(']')) + 1));
  return text === undefined ? undefined : plainText(text, typed) || undefined;
}

function textInJson(json: string): string | undefined {
  try {
    return findText(JSON.parse(json));
  } catch {
    return undefined;
  }
}

function findText(value: unknown): string | undefined {
  if (typeof value === 'string') return value;
  if (Array.isArray(value)) return findText(value[0]);
  if (typeof value !== 'object' || value === null) return undefined;
  return findText(Object.entries(value).find(([key]) => TEXT_KEYS.includes(key.toLowerCase()))?.[1]);
}

/** Networks show markdown and escapes as they are. A kind of mark that the user has `typed` themselves is kept. */
export function plainText(text: string, typed = ''): string {
  if (/[\\*_`]|&amp;|^#+ |\]\(/m.test(typed)) return text.trim();
  return text
    .replace(AFTERWORD, '')
    .replace(SUBJECT_LINE, '')
    .replace(SIGN_OFF, '')
    .replaceAll('\\n', '\n')
    .replaceAll('\\"', '"')
    .replace(/\\u([\da-f]{4})/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replaceAll('&amp;', '&')
    .replace(/\*\*(.+?)\*\*/g, '$1')
    .replace(/^[ \t]*[*-] +/gm, '• ')
    .replace(/(?<=^|\s)([*_`])(\p{L}[^*_`\n]*?)\1(?=[\s.,!?]|$)/gu, '$2')
    .replace(/^#{1,6} +/gm, '')
    .replace(/\[([^\]]+)\]\((https?:[^)\s]+)\)/g, '$1 $2')
    .trim()
    .replace(/^["“]([^"“”]*)["”]?((?:\s+#\S+)*)$/, '$1$2')
    .replace(/[ \t]+$/gm, '')
    .replace(/(?<=\S) {2,}/g, ' ')
    .replace(/\n{3,}/g, '\n\n');
}

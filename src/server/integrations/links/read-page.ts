import { Parser } from 'htmlparser2';
import { openAnyLink } from './open-link.ts';

// A page's head comes first, so the rest need not be fetched.
const MAX_BYTES = 512 * 1024;

/** What a web page says of itself: its `title`, and its `meta` tags by name, such as `og:title`. */
export async function readPageTags(
  link: string,
  trustedOrigins: readonly string[],
  signal: AbortSignal,
): Promise<Map<string, string>> {
  const tags = new Map<string, string>();
  const note = (name: string, value: string) => tags.set(name, tags.get(name) || value.trim());
  let words = '';
  const parser = new Parser({
    onopentag(tag, { property, name, content = '' }) {
      words = '';
      if (tag === 'meta') note((property ?? name ?? '').toLowerCase(), content);
    },
    ontext: (text) => void (words += text),
    onclosetag(tag) {
      if (tag === 'title') note('title', words);
    },
  });
  const page = await openAnyLink(link, trustedOrigins, signal, 'text/html');
  let read = 0;
  for await (const chunk of page.setEncoding('utf8') as AsyncIterable<string>) {
    parser.write(chunk);
    read += chunk.length;
    if (read > MAX_BYTES) break;
  }
  return tags;
}

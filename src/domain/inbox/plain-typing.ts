// A buyer's question is short, and a long text must not slow the reading of a webhook.
const LONGEST_READ = 600;

/** Without links and handles, and with "beiii" as "bei". "Hmmm" keeps two letters, since "hm" asks the price. */
export function plainTyping(text: string): string {
  return text
    .slice(0, LONGEST_READ)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/https?:\S+|@[\w.]+/g, ' ')
    .replace(/[❓❔]/gu, '?')
    .replace(/\bh[./]m\b/g, 'hm')
    .replace(/([a-ln-z])\1{2,}/g, '$1')
    .replace(/\bbeii\b/g, 'bei');
}

export const YES = /^(?:true|yes|y|1|x|✓|✔|ndio|ndiyo|draft|wahr|vrai|verdadero)$/i;
export const NO = /^(?:|false|no|n|0|-|hapana|falsch|faux|falso)$/i;

/** What a plan's Status column says of rows that should go out, and of those that should not. */
export const READY = /^(?:ready(?: to \w+)?|approved|scheduled?|queued|planned|final|ok|tayari)$/i;
export const NOT_READY =
  /^(?:drafts?|idea|in progress|(?:in |needs |for )?(?:review|approval)|pending(?: \w+)?|(?:on )?hold|not (?:ready|started|approved)|rejected|cancell?ed|posted|published|done|rasimu)$/i;

/** Also drops the apostrophe with which exports keep a text from being a formula. */
export function tidy(cell: string): string {
  return cell
    .replace(/\r\n?/g, '\n')
    .trim()
    .replace(/^'(?=[=+\-@])/, '');
}

export const YES = /^(?:true|yes|y|1|x|✓|✔|ndio|ndiyo|draft|wahr|vrai|verdadero)$/i;
export const NO = /^(?:|false|no|n|0|-|hapana|falsch|faux|falso)$/i;

/** Also drops the apostrophe with which exports keep a text from being a formula. */
export function tidy(cell: string): string {
  return cell
    .replace(/\r\n?/g, '\n')
    .trim()
    .replace(/^'(?=[=+\-@])/, '');
}

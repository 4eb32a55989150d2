import { tidyWords } from '../tidy.ts';
import { STILL_AN_ORDER, withoutOrders } from './orders.ts';
import { REMARK } from './remarks.ts';
import { split } from './split.ts';
import { asStatement, withoutShouting } from './statement.ts';

/** What a note tells its readers, tidied, a statement to a line. Its orders to the writer are left out. */
export async function statementsIn(note: string): Promise<string[]> {
  const typed = withoutShouting(note).replace(/[^\S\n]+/g, ' ');
  const pieces = await split(withoutOrders(typed.trim()));
  return pieces
    .filter(({ text }) => !REMARK.test(tidyWords(text)) && !STILL_AN_ORDER.test(tidyWords(text)))
    .map(({ text }) => asStatement(text, { isOfMoney: true }));
}

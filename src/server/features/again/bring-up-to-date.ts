import { formatShillings } from '../../../domain/billing/money.ts';
import { nameFinder } from '../../../domain/facts/mentions.ts';
import { locateOwnedPrices } from '../../../domain/facts/price-owners.ts';
import { amountsIn } from '../../../domain/facts/reprice.ts';
import type { Stated, StatedDay } from '../../../domain/facts/stated.ts';
import { reasonsOf, untruthsOf } from '../../../domain/facts/untruths.ts';
import { daysBetween } from '../../../domain/time/dates.ts';
import { conflict } from '../../infra/errors.ts';
import { passagesOf, type Copy } from '../posts/facts/copy.ts';
import { calendarOf, loadFacts, type WorkspaceFacts } from '../posts/facts/load-facts.ts';
import { statedBy } from '../posts/facts/record-post.ts';
import { rewordCopy } from '../rewording/reword-copy.ts';
import type { Services } from '../services.ts';
import type { Workspace } from '../workspaces/workspaces.ts';
import type { Part, Source } from './source.ts';

const WEEK = 7;

export interface UpToDate {
  parts: Part[];
  /** The facts that had changed, and were put right. */
  changes: string[];
  /** Why a person must read it before it goes out. */
  doubts: string[];
}

/**
 * A post's words as they are true at `time`, or a refusal that says what cannot be made so. With `recurs`, its owner
 * has chosen the days, so "today" means each of them.
 */
export async function bringUpToDate(
  { db, config, clock }: Services,
  workspace: Workspace,
  source: Source,
  time: Date,
  { recurs = false } = {},
): Promise<UpToDate> {
  const facts = await loadFacts(db, workspace.id);
  const when = calendarOf(clock(), workspace.timeZone)(time);
  const [changes, doubts] = [new Set<string>(), new Set<string>()];
  if (source.post.angle === 'holiday') doubts.add('It was written for an occasion.');

  const parts = source.parts.map(({ channel, copy: old }) => {
    const { stated, guessedIds } = readAsItWas(old, facts, source.day);
    const days = stated?.days.filter((day) => !(recurs && holdsOnEachRepeat(day, when.day))) ?? [];
    const copy = { ...old, stated: stated && { ...stated, days } };
    const untruths = untruthsOf(copy.stated, facts, when.day);
    const reasons = reasonsOf(untruths);
    const reworded = rewordCopy({ config, facts, network: channel.network }, copy, when);
    if (!reworded) throw conflict('no_longer_true', `It is no longer true. ${reasons.join(' ')}`);
    const isGuess = untruths.some((one) => one.kind === 'price' && guessedIds.includes(one.was.id));
    for (const reason of reasons) (reworded.isSafe && !isGuess ? changes : doubts).add(reason);
    return { channel, copy: reworded.copy };
  });
  return { parts, changes: [...changes].filter((reason) => !doubts.has(reason)), doubts: [...doubts] };
}

/** "Today" and "this month" hold on any day. "On Friday" and "this weekend" hold on the same day of another week. */
function holdsOnEachRepeat({ from, until, saidOn }: StatedDay, day: string): boolean {
  if (from === null) return false;
  return daysBetween(from, until) !== WEEK - 1 || daysBetween(saidOn, day) % WEEK === 0;
}

/**
 * What a copy stated on its own day. A post that was typed without its products, or stored before facts were
 * recorded, can still name one: the price beside the name is then taken for its price of that time.
 */
function readAsItWas(
  copy: Copy,
  facts: WorkspaceFacts,
  day: string,
): { stated: Stated | null; guessedIds: string[] } {
  const passages = passagesOf(copy);
  const known = copy.stated?.products ?? [];
  const mentions = passages.flatMap(nameFinder(facts.products)).filter(({ isTag }) => !isTag);
  const named = facts.products.filter(
    ({ id }) => mentions.some((one) => one.id === id) && !known.some((one) => one.id === id),
  );
  const prices = passages.flatMap((passage) =>
    locateOwnedPrices(passage, [...known, ...named], facts.products),
  );
  const guessed = named.map(({ id, name, price }) => {
    const sums = prices.filter(({ owner }) => owner === id).map(({ amount }) => amount);
    const [[listed], [first]] = [amountsIn(price), sums];
    const isOther = listed !== undefined && first !== undefined && !sums.includes(listed);
    return { id, name, price: isOther ? formatShillings(first) : price };
  });
  const read = statedBy(copy, { ...copy.stated, products: [...known, ...guessed] }, facts, {
    day,
    today: day,
  });
  const guessedIds = guessed.map(({ id }) => id);
  // The products stored with the post win over those just read from its text. "Send anyway" applied only once.
  const products = [...known, ...(read?.products.filter(({ id }) => guessedIds.includes(id)) ?? [])];
  return { guessedIds, stated: read && { ...read, products, accepted: [] } };
}

import { eq } from 'drizzle-orm';
import { carryToPoster } from '../../../../domain/facts/carry-edit.ts';
import { recordFacts, type Sources } from '../../../../domain/facts/record.ts';
import { statesNothing, type Facts, type Stated } from '../../../../domain/facts/stated.ts';
import { postStatus } from '../../../../domain/posts/delivery.ts';
import { onlyRow } from '../../../infra/db/rows.ts';
import { notFound } from '../../../infra/errors.ts';
import type { Services } from '../../services.ts';
import type { Workspace } from '../../workspaces/workspaces.ts';
import type { Content } from '../content.ts';
import { lockPost, type LockedPost } from '../lock-post.ts';
import { deliveries } from '../tables.ts';
import { fileReader, passagesOf, saysTheSame, type Copy } from './copy.ts';
import { copiesOf, type PostCopies } from './load-copies.ts';
import { calendarOf, loadFacts, type When } from './load-facts.ts';
import { revise, writeRevisions } from './revisions.ts';
import { updateStaleHolds } from './update-stale-holds.ts';

/** What a post was written from, and the day on which it was meant to be read. */
export interface Provenance extends Sources {
  writtenFor?: string | undefined;
}

export function statedBy(
  copy: Omit<Copy, 'stated'>,
  sources: Sources,
  facts: Facts,
  when: When,
): Stated | null {
  const stated = recordFacts(passagesOf(copy), sources, facts, when);
  return statesNothing(stated) ? null : stated;
}

/** The products that a caller names, each as `known` has it if it does. */
function productsAmong(facts: Facts, ids: string[], known: Sources['products']): Sources['products'] {
  return [...new Set(ids.map((id) => id.toLowerCase()))].map((id) => {
    const product = [...known, ...facts.products].find((one) => one.id === id);
    if (!product) throw notFound('A chosen product');
    return product;
  });
}

type NewContents = { contents: Content[]; scheduledAt: Date; productIds?: string[] | undefined };

/** Gives the facts that each content of a new post states. */
export async function newPostReader(
  { db, clock }: Services,
  workspace: Workspace,
  today: Facts,
  { contents, scheduledAt, productIds = [] }: NewContents,
  provenance: Provenance = { products: [] },
): Promise<(content: Content) => Stated | null> {
  const ids = [...provenance.products.map(({ id }) => id), ...productIds];
  const facts = ids.length + (provenance.offers?.length ?? 0) > 0 ? today : { ...today, products: [] };
  const sources = { ...provenance, products: productsAmong(facts, ids, provenance.products) };
  const when = calendarOf(clock(), workspace.timeZone)(scheduledAt);
  const read = await fileReader(
    db,
    contents.flatMap(({ media }) => media),
  );
  // Most accounts are sent the same words.
  const known = new Map<string, Stated | null>();
  return ({ text, options, media }) => {
    const copy = { text, options, files: media.map((file) => read(file)) };
    const key = passagesOf(copy).join();
    if (!known.has(key))
      known.set(key, statedBy(copy, sources, facts, { ...when, day: provenance.writtenFor ?? when.day }));
    return known.get(key) ?? null;
  };
}

export async function copiesOfLocked({ db }: Services, { post, all }: LockedPost): Promise<PostCopies> {
  return onlyRow(await copiesOf(db, [post], all));
}

/** A typed draft has no day yet, so its "today" means whichever day it is given. */
const hasNoDay = ({ post, all }: LockedPost) => post.generatedPostId === null && postStatus(all) === 'draft';

/** After an edit, brings its posters in line with its text, and records and checks what it now states. */
export async function recordEdit(
  services: Services,
  workspace: Workspace,
  locked: LockedPost,
  before: PostCopies,
  productIds?: string[],
): Promise<void> {
  const { db, clock } = services;
  const now = await copiesOfLocked(services, await lockPost(services, workspace.id, locked.post.id));
  const facts = await loadFacts(db, workspace.id);
  const calendar = calendarOf(clock(), workspace.timeZone);
  const revision = revise(now, (typed, { id, scheduledAt }) => {
    const known = typed === now.shared ? undefined : before.all.find(({ delivery }) => delivery.id === id);
    const old = known?.copy ?? before.shared;
    const when = calendar(scheduledAt);
    const copy = { ...withPostersFollowing(old, typed, when.day), stated: old.stated };
    const earlier = old.stated?.products ?? [];
    const products = productIds ? productsAmong(facts, productIds, earlier) : earlier;
    const isUndated = hasNoDay(locked) && old.stated !== null;
    const hasSameProducts =
      products.length === earlier.length && products.every((one) => earlier.some((was) => was === one));
    if (saysTheSame(old, copy) && hasSameProducts && !isUndated) return copy;
    return {
      ...copy,
      stated: statedBy(copy, { ...old.stated, products, ...(isUndated && { days: [] }) }, facts, when),
    };
  });
  if (revision) await writeRevisions(services, [revision]);
  await updateStaleHolds(services, workspace, eq(deliveries.postId, locked.post.id), facts);
}

/** Call it once a locked post's deliveries have their new time. */
export async function checkNewTime(
  services: Services,
  workspace: Workspace,
  locked: LockedPost,
): Promise<void> {
  if (hasNoDay(locked) && locked.all.some(({ stated }) => stated?.days.length))
    await recordEdit(services, workspace, locked, await copiesOfLocked(services, locked));
  else await updateStaleHolds(services, workspace, eq(deliveries.postId, locked.post.id));
}

/** A poster that the edit kept takes over the figures that changed in the text. */
function withPostersFollowing(old: Copy, typed: Copy, day: string): Copy {
  const [[before], [after]] = [passagesOf(old), passagesOf(typed)];
  const files = typed.files.map((file) => {
    const kept = old.files.find(({ media }) => media?.id === file.media?.id)?.poster;
    if (!kept) return file;
    return { ...file, poster: { ...kept, words: carryToPoster(before, after, kept.words, day) } };
  });
  return { ...typed, files };
}

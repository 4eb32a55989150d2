import { isDeepStrictEqual } from 'node:util';
import { and, eq, isNotNull, type SQL } from 'drizzle-orm';
import { groupBy } from '../../../domain/group-by.ts';
import type { PosterWords } from '../../../domain/posters/design.ts';
import type { PosterCopy } from '../../../domain/writing/idea.ts';
import { identityOf } from '../posters/artwork.ts';
import { storePoster } from '../posters/store-poster.ts';
import { posterDesigns } from '../posters/tables.ts';
import { listProducts } from '../products/products.ts';
import { spellPrice } from '../../../domain/facts/prices.ts';
import { mustBeRetold, restateTopic } from '../writer/restate.ts';
import { assignTopics } from './assign-topics.ts';
import { contactOn } from './choose-pictures.ts';
import type { Desk } from './desk.ts';
import { isUnsaved } from './filters.ts';
import { linkTo } from './keep-products.ts';
import { ideasWith, loadFiles, topicFinder, type WordedIdea } from './rows.ts';
import { BRAND_FACTS, factsOf, mender } from './stated-facts.ts';
import { isIncomplete, picturesOf, reflag } from './store-draft.ts';
import { generatedPosts, ideas, topics, type StatedFacts, type TopicRow } from './tables.ts';

/** Brings the texts and posters of these unsaved wordings in line with the brand, the products and the topics as they are now. */
export async function followFacts(desk: Desk, which: SQL | undefined): Promise<void> {
  const { services, run, commission } = desk;
  await followProducts(desk);
  const find = await topicFinder(services.db, run.id);
  const written = await services.db
    .select({ id: ideas.id, topicIds: ideas.topicIds, stated: ideas.stated })
    .from(ideas)
    .where(and(eq(ideas.runId, run.id), isNotNull(ideas.stated)));
  for (const alike of groupBy(written, ({ topicIds }) => topicIds.join()).values()) {
    const own = find(alike[0]?.topicIds ?? []);
    const now = factsOf(commission.brand, own, run.brief.day);
    for (const { id } of alike.filter(({ stated }) => !isDeepStrictEqual({ ...now, ...stated }, now))) {
      const ofIdea = eq(generatedPosts.ideaId, id);
      if ((await services.db.$count(generatedPosts, and(which, ofIdea, isUnsaved))) === 0) continue;
      // Unticked wordings follow too, since they can be ticked again.
      for (const idea of await ideasWith(services.db, ofIdea)) await restate(desk, idea, own, now);
    }
  }
}

/** A topic takes over what has changed in its product, but keeps a price that its own brief set. */
export async function followProducts({ services: { db }, run, workspace, commit }: Desk): Promise<void> {
  const linked = and(eq(topics.runId, run.id), isNotNull(topics.productId));
  if ((await db.$count(topics, linked)) === 0) return;
  await commit(async (within) => {
    const products = await listProducts(within.db, run.workspaceId);
    for (const topic of await within.db.select().from(topics).where(linked)) {
      const { facts, productSeen: seen } = topic;
      const product = products.find(({ id }) => id === topic.productId);
      if (!product || !seen || isDeepStrictEqual(linkTo(product).productSeen, seen)) continue;
      const price = facts.price === spellPrice(seen.price) ? spellPrice(product.price) : facts.price;
      const name = product.name === seen.name ? facts.name : product.name;
      const mediaIds = product.mediaIds.join() === seen.mediaIds.join() ? topic.mediaIds : product.mediaIds;
      const now = restateTopic(facts, { name, price });
      await within.db
        .update(topics)
        .set({ ...linkTo(product), madeProduct: false, mediaIds, facts: now })
        .where(eq(topics.id, topic.id));
      if (run.listed && mustBeRetold(facts, now))
        await assignTopics(within, workspace, run, { corrected: topic.id });
    }
  });
}

async function restate(desk: Desk, idea: WordedIdea, own: TopicRow[], now: StatedFacts): Promise<void> {
  const before = { ...now, ...idea.stated };
  const changed = Object.keys(now).filter((key) => before[key] !== now[key]);
  const mend = mender(before, now, own);
  const poster = idea.poster && (mapValues(idea.poster, mend) as PosterCopy);
  const hasNewPhotos = changed.some((key) => key.endsWith('.photos'));
  const repictured =
    hasNewPhotos && idea.plan && poster
      ? await picturesOf(desk, idea, own, { idea: idea.plan, poster })
      : undefined;
  const shown = idea.wordings.flatMap(({ mediaIds, ownMedia }) => (repictured && !ownMedia ? [] : mediaIds));
  const redrawn = await redrawPosters(desk, [...new Set(shown)], (words) => ({
    ...(mapValues(words, mend) as PosterWords),
    ...(words.contact === contactBefore(desk, before, own) && {
      contact: contactOn(desk.commission.brand, own[0]?.facts),
    }),
  }));

  await desk.commit(async ({ db }) => {
    // Read again under the lock, so that what was typed meanwhile is kept.
    const [current] = await ideasWith(db, eq(generatedPosts.ideaId, idea.id));
    if (!current || !isDeepStrictEqual(current.stated, idea.stated)) return;
    for (const wording of current.wordings) {
      const text = mend(wording.text);
      const mediaIds =
        repictured && !wording.ownMedia
          ? repictured(wording.network).map(({ id }) => id)
          : wording.mediaIds.map((id) => redrawn.get(id) ?? id);
      const incomplete = await isIncomplete(db, { ...wording, text, mediaIds });
      const isRedated = changed.some((key) => key.endsWith('.date'));
      const flags = isRedated ? reflag({ ...wording, text }, current, own, desk.workspace) : wording.flags;
      await db
        .update(generatedPosts)
        .set({ text, mediaIds, incomplete, flags })
        .where(eq(generatedPosts.id, wording.id));
    }
    await db.update(ideas).set({ stated: now, poster }).where(eq(ideas.id, idea.id));
  });
}

function contactBefore({ commission }: Desk, before: StatedFacts, own: TopicRow[]): string {
  const brand = Object.fromEntries(BRAND_FACTS.map((fact) => [fact, before[`brand.${fact}`] ?? '']));
  return contactOn({ ...commission.brand, ...brand }, own[0]?.facts);
}

/** Draws those of the files that are posters again with these words, and gives each one's successor. */
async function redrawPosters(desk: Desk, mediaIds: string[], reword: (words: PosterWords) => PosterWords) {
  const { services, workspace, commission } = desk;
  const successors = new Map<string, string>();
  for (const id of mediaIds) {
    const [made] = await services.db.select().from(posterDesigns).where(eq(posterDesigns.mediaId, id));
    if (!made) continue;
    const ids = [id, ...(made.photoId ? [made.photoId] : [])];
    const [old, photo] = (await loadFiles(services.db, workspace.id, ids))(ids);
    if (!old) continue;
    const { id: successor } = await storePoster(services, workspace.id, {
      identity: await identityOf(services, workspace, commission.brand),
      design: { ...made.design, words: reword(made.design.words) },
      size: { width: old.width, height: old.height },
      photo,
    });
    successors.set(id, successor);
  }
  return successors;
}

const mapValues = (parts: PosterCopy | PosterWords, change: (text: string) => string): object =>
  Object.fromEntries(Object.entries<string>({ ...parts }).map(([part, text]) => [part, change(text)]));

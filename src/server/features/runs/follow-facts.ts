import { isDeepStrictEqual } from 'node:util';
import { and, eq, isNotNull, type SQL } from 'drizzle-orm';
import { spellPrice } from '../../../domain/facts/prices.ts';
import { shiftDays } from '../../../domain/facts/shift-days.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { PosterWords } from '../../../domain/posters/design.ts';
import { addDays } from '../../../domain/time/dates.ts';
import type { PosterCopy } from '../../../domain/writing/idea.ts';
import { redrawChanged } from '../posters/redraw.ts';
import { listProducts } from '../products/products.ts';
import { mustBeRetold, restateTopic } from '../writer/restate.ts';
import { assignTopics } from './assign-topics.ts';
import { contactOn } from './choose-pictures.ts';
import { isUnsaved } from './filters.ts';
import { linkTo } from './keep-products.ts';
import { ideasWith, topicFinder, type WordedIdea } from './rows.ts';
import type { RunContext } from './run-context.ts';
import { BRAND_FACTS, factsOf, factUpdater } from './stated-facts.ts';
import { isIncomplete, picturesOf, currentFlags } from './store-draft.ts';
import { generatedPosts, ideas, topics, type StatedFacts, type TopicRow } from './tables.ts';

/** Brings the texts and posters of these unsaved wordings in line with the brand, the products and the topics as they are now. */
export async function followFacts(context: RunContext, which: SQL | undefined): Promise<void> {
  const { services, run, input } = context;
  await followProducts(context);
  const find = await topicFinder(services.db, run.id);
  const written = await services.db
    .select({ id: ideas.id, topicIds: ideas.topicIds, stated: ideas.stated, shift: ideas.shift })
    .from(ideas)
    .where(and(eq(ideas.runId, run.id), isNotNull(ideas.stated)));
  for (const alike of groupBy(written, ({ topicIds }) => topicIds.join()).values()) {
    const own = find(alike[0]?.topicIds ?? []);
    const now = factsOf(input.brand, own, run.brief.day);
    for (const { id } of alike.filter(
      ({ stated, shift }) => shift || !isDeepStrictEqual({ ...now, ...stated }, now),
    )) {
      const ofIdea = eq(generatedPosts.ideaId, id);
      if ((await services.db.$count(generatedPosts, and(which, ofIdea, isUnsaved))) === 0) continue;
      // Unticked wordings are updated too, since they can be ticked again.
      for (const idea of await ideasWith(services.db, ofIdea)) await restate(context, idea, own, now);
    }
  }
}

/** Copies a product's changes to its topic, but keeps a price that the brief itself set. */
export async function followProducts({
  services: { db },
  run,
  workspace,
  commit,
}: RunContext): Promise<void> {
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

async function restate(
  context: RunContext,
  idea: WordedIdea,
  own: TopicRow[],
  now: StatedFacts,
): Promise<void> {
  const before = { ...now, ...idea.stated };
  const changed = Object.keys(now).filter((key) => before[key] !== now[key]);
  const {
    shift,
    occasion,
    wordings: [lead],
  } = idea;
  const saidOn = lead.writtenFor ?? context.run.brief.day;
  const readOn = shift && !occasion ? addDays(saidOn, shift.days) : saidOn;
  const swap = factUpdater(before, now, own);
  const mend = (text: string) => swap(shift ? shiftDays(text, shift, saidOn, readOn) : text);
  const poster = idea.poster && (mapValues(idea.poster, mend) as PosterCopy);
  const hasNewPhotos = changed.some((key) => key.endsWith('.photos'));
  const repictured =
    hasNewPhotos && idea.plan && poster
      ? await picturesOf(context, idea, own, { idea: idea.plan, poster })
      : undefined;
  const shown = idea.wordings.flatMap(({ mediaIds, ownMedia }) => (repictured && !ownMedia ? [] : mediaIds));
  const redrawn = await redrawChanged(context.services, context.workspace.id, shown, (words) => ({
    ...(mapValues(words, mend) as PosterWords),
    ...(words.contact === contactBefore(context, before, own) && {
      contact: contactOn(context.input.brand, own[0]?.facts),
    }),
  }));

  await context.commit(async ({ db }) => {
    // Read again under the lock, so that what was typed meanwhile is kept.
    const [current] = await ideasWith(db, eq(generatedPosts.ideaId, idea.id));
    if (!current || !isDeepStrictEqual([current.stated, current.shift], [idea.stated, shift])) return;
    for (const wording of current.wordings) {
      const text = mend(wording.text);
      const mediaIds =
        repictured && !wording.ownMedia
          ? repictured(wording.network).map(({ id }) => id)
          : wording.mediaIds.map((id) => redrawn.get(id) ?? id);
      const incomplete = await isIncomplete(db, { ...wording, text, mediaIds });
      const isRedated = shift !== null || changed.some((key) => key.endsWith('.date'));
      const writtenFor = shift ? readOn : wording.writtenFor;
      const flags = isRedated
        ? currentFlags({ ...wording, text, writtenFor }, current, own, context.workspace)
        : wording.flags;
      await db
        .update(generatedPosts)
        .set({
          text,
          writtenFor,
          agreedText: wording.agreedText && mend(wording.agreedText),
          mediaIds,
          incomplete,
          flags,
        })
        .where(eq(generatedPosts.id, wording.id));
    }
    await db.update(ideas).set({ stated: now, shift: null, poster }).where(eq(ideas.id, idea.id));
  });
}

function contactBefore({ input }: RunContext, before: StatedFacts, own: TopicRow[]): string {
  const brand = Object.fromEntries(BRAND_FACTS.map((fact) => [fact, before[`brand.${fact}`] ?? '']));
  return contactOn({ ...input.brand, ...brand }, own[0]?.facts);
}

const mapValues = (parts: PosterCopy | PosterWords, change: (text: string) => string): object =>
  Object.fromEntries(Object.entries<string>({ ...parts }).map(([part, text]) => [part, change(text)]));

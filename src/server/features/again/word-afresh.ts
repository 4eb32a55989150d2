import { spellPrices } from '../../../domain/facts/prices.ts';
import { untruthsOf } from '../../../domain/facts/untruths.ts';
import { isNetwork, type Network } from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { TONES } from '../../../domain/planning/brief.ts';
import { findLinks } from '../../../domain/text/links.ts';
import { repeatDetector } from '../../../domain/text/similarity.ts';
import { findHashtags, wordsOf } from '../../../domain/text/words.ts';
import { findFigures, figuresNotGiven } from '../../../domain/writing/figures.ts';
import type { WriterInput, Outline } from '../../../domain/writing/idea.ts';
import type { Topic } from '../../../domain/writing/topic.ts';
import { ModelDown } from '../../integrations/ai/text-model.ts';
import { brandOf } from '../brand/brand.ts';
import type { Copy } from '../posts/facts/copy.ts';
import { calendarOf, loadFacts } from '../posts/facts/load-facts.ts';
import { statedBy } from '../posts/facts/record-post.ts';
import { isStillSendable } from '../rewording/reword-copy.ts';
import { topicOfProduct } from '../runs/join-products.ts';
import type { Services } from '../services.ts';
import type { Workspace } from '../workspaces/workspaces.ts';
import { briefOf, languageOf } from '../writer/brief.ts';
import { chooseWriter } from '../writer/choose-writer.ts';
import { recall } from '../writer/recall.ts';
import { readIfClear, templateWriter } from '../writer/templates/index.ts';
import type { Memory, Writer } from '../writer/writer.ts';
import type { Part, Source } from './source.ts';

const TEMPLATE_TRIES = 10;
const LEAST_SHARE_KEPT = 0.8;

interface Job {
  input: WriterInput;
  network: Network;
  memory: Memory;
}

export const needsNewWording = ({ channel, copy }: Part): boolean =>
  !RULES[channel.network].allowsRepeats && copy.text.trim() !== '';

/**
 * The copy in words that its network has not had lately, or nothing if there are none. It is the same idea, so it
 * costs no allowance. A model rewrites it; failing that, the templates write it anew.
 */
export async function wordAfresh(
  services: Services,
  workspace: Workspace,
  { post }: Source,
  { channel: { network }, copy }: Part,
  time: Date,
  /** Wordings that other accounts have just been given. */
  taken: string[],
): Promise<Copy | undefined> {
  if (!isNetwork(network)) return undefined;
  const { db, config, clock } = services;
  const [brand, facts] = [await brandOf(db, workspace.id), await loadFacts(db, workspace.id)];
  const when = calendarOf(clock(), workspace.timeZone)(time);
  const typed = { instruction: copy.text, language: languageOf(copy.text, brand), postType: post.type };
  const brief = briefOf({ ...typed, orderLink: copy.options.orderLink }, brand, time, workspace.timeZone);
  const said = [copy.text, ...taken].map((text) => ({ network, text }));
  const job = {
    input: { brief, brand },
    network,
    memory: await recall(services, workspace.id, [network], said),
  };

  /** Whoever wrote it, it must be new, keep the prices and links, and be as true as the old. */
  function accept(fresh: Copy | undefined): Copy | undefined {
    if (!fresh || repeatDetector([copy.text]).isRepeat(fresh.text)) return undefined;
    const stated = statedBy(fresh, { products: [], ...copy.stated }, facts, when);
    const isWhole =
      figuresNotGiven(copy.text, findFigures(fresh.text)).length === 0 &&
      findLinks(copy.text).every((link) => fresh.text.includes(link));
    return isWhole &&
      isStillSendable(config, network, copy, fresh) &&
      untruthsOf(stated, facts, when.day).length === 0
      ? { ...fresh, stated }
      : undefined;
  }

  const writer = await chooseWriter(services, { workspaceId: workspace.id, brief });
  const rewritten = writer.model ? accept(await rewrite(writer, job, copy)) : undefined;
  // The templates write no threads.
  if (rewritten || copy.options.thread?.length) return rewritten;

  const products = facts.products.filter(({ id }) => copy.stated?.products.some((one) => one.id === id));
  // A generated post is mostly a writer's phrases, which would be read as its owner's facts.
  const isOfProducts = post.generatedPostId !== null && products.length > 0;
  const topics = isOfProducts ? products.map(topicOfProduct) : await readTopics(job.input);
  const input = {
    brand,
    brief: { ...brief, hashtags: findHashtags(copy.text), ...(isOfProducts && { instruction: '' }) },
  };
  for await (const text of writeAnew({ ...job, input }, topics, when.day)) {
    const fresh = isOfProducts || keepsWords(copy.text, text) ? accept({ ...copy, text }) : undefined;
    if (fresh) return fresh;
  }
  return undefined;
}

/** The templates may take a sentence of a post for an order to them, and leave it out. */
function keepsWords(before: string, after: string): boolean {
  // They respell "2500/=" and "0712345678", which loses nothing. Figures have a check of their own.
  const words = wordsOf(spellPrices(before)).filter((word) => !/^\d{9,}$/.test(word));
  const kept = new Set(wordsOf(spellPrices(after)));
  return words.filter((word) => kept.has(word)).length >= words.length * LEAST_SHARE_KEPT;
}

async function rewrite(
  writer: Writer,
  { input, network, memory }: Job,
  copy: Copy,
): Promise<Copy | undefined> {
  // A rewording must not add a joke that the author did not make.
  const tones = TONES.filter((tone) => tone !== 'funny');
  const change = { kind: 'tone', tone: tones[memory.earlier.length % tones.length] ?? 'casual' } as const;
  const texts: string[] = [];
  try {
    for (const text of [copy.text, ...(copy.options.thread ?? [])]) {
      const revised = await writer.revise(input, { text, network, change }, memory);
      if ('reason' in revised) return undefined;
      texts.push(revised.text);
    }
  } catch (error) {
    if (error instanceof ModelDown) return undefined;
    throw error;
  }
  const [text = '', ...thread] = texts;
  return { ...copy, text, options: { ...copy.options, ...(thread.length > 0 && { thread }) } };
}

async function readTopics(input: WriterInput): Promise<Topic[]> {
  const topics = await readIfClear(input);
  // Only products make a list. Of other topics, one would be said and the rest lost.
  return topics.length === 1 || topics.every(({ kind, name }) => kind === 'offer' && name) ? topics : [];
}

async function* writeAnew({ input, network, memory }: Job, [first, ...rest]: Topic[], day: string) {
  if (!first) return;
  // A later turn, so that an old product is not announced as new.
  const outlines = Array.from({ length: TEMPLATE_TRIES }, (_, turn): Outline => ({
    topics: [first, ...rest],
    day,
    turn: turn + 1,
  }));
  const ideas = await templateWriter.plan(input, outlines, []);
  const all = outlines.flatMap((outline, at) =>
    ideas[at] ? { ...outline, ...ideas[at], networks: [network] } : [],
  );
  // A tip adds most that the post did not say, so it comes last.
  for (const assignment of all.toSorted((a, b) => Number(a.angle === 'tip') - Number(b.angle === 'tip'))) {
    const [draft] = await templateWriter.write(input, [assignment], memory);
    if (draft && 'wordings' in draft) yield* draft.wordings.map(({ text }) => text);
  }
}

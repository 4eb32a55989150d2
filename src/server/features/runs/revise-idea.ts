import { isDeepStrictEqual } from 'node:util';
import { eq, type SQL } from 'drizzle-orm';
import type { Rewording } from '../../../contract/composer.ts';
import type { Received } from '../../../contract/index.ts';
import { isOutage } from '../../../domain/planning/runs.ts';
import { conflict } from '../../infra/errors.ts';
import type { Actor } from '../access/actor.ts';
import { limitRate } from '../access/limit-rate.ts';
import { checkAllowance, reserve } from '../billing/allowance.ts';
import type { Services } from '../services.ts';
import { notRevised, throwToCaller } from '../writer/errors.ts';
import { WRITING_REQUESTS } from '../writer/rate-limits.ts';
import type { Assignment, Draft, Memory } from '../writer/writer.ts';
import { allWordings, oneWording, openIdea } from './edit-post.ts';
import { followFacts } from './follow-facts.ts';
import { ownRunOf } from './own-run.ts';
import { viewIdea, viewWording } from './post-views.ts';
import { hadOutage, topicsOfIdea, type WordedIdea } from './rows.ts';
import { loadRunContext, recallRun, stopFor, type RunContext } from './run-context.ts';
import { freshlyWritten, picturesOf, currentFlags, storeWording } from './store-draft.ts';
import { generatedPosts, ideas, runs } from './tables.ts';
import { assignmentOf, earlierPlans } from './write-round.ts';

type Revision = Received<'POST /api/ideas/:id/revise', 'body'>;

export async function reviseIdea(services: Services, actor: Actor, id: string, revision: Revision) {
  await limitRate(services, actor, WRITING_REQUESTS);
  const run = await ownRunOf(services.db, actor, ideas, id);
  await rewrite(services, actor.workspace.id, allWordings(id), revision);
  return viewIdea(services.db, run, id);
}

export async function reviseWording(services: Services, actor: Actor, id: string, revision: Revision) {
  await limitRate(services, actor, WRITING_REQUESTS);
  const run = await ownRunOf(services.db, actor, generatedPosts, id);
  await rewrite(services, actor.workspace.id, oneWording(id), revision);
  return viewWording(services.db, run, id);
}

/** Rewrites these wordings of one idea. */
async function rewrite(
  services: Services,
  workspaceId: string,
  which: SQL,
  { change, useTemplates }: Revision,
): Promise<void> {
  const opened = await openIdea(services, workspaceId, which);
  const { run } = opened;
  const language =
    change.kind === 'translate' ? change.language : (opened.idea.plan?.language ?? run.brief.language);
  const context = await loadRunContext(services, { ...run, useTemplates }, { language });
  await followFacts(context, which);
  const { idea } = await openIdea(services, workspaceId, which);
  const costs = change.kind === 'regenerate' && !(useTemplates && (await hadOutage(services, workspaceId)));
  const claim = { workspaceId, allowance: 'aiPosts', count: 1 } as const;
  if (costs) await checkAllowance(services, claim);

  const topics = await topicsOfIdea(services.db, idea);
  const assignment = await assignmentOf(context, idea, topics);
  const memory = await recallRun(context, change.kind === 'regenerate' ? undefined : idea.id);
  const draft = await (
    change.kind === 'regenerate'
      ? regenerate(context, assignment, memory)
      : reword(context, idea, assignment, change, memory)
  ).catch(async (error: unknown) => {
    if (isOutage(stopFor(error)))
      await services.db.update(runs).set({ outageAt: services.clock() }).where(eq(runs.id, run.id));
    return throwToCaller(error);
  });
  // The old idea's poster would have the wrong words or language.
  const keepsPictures =
    isDeepStrictEqual(draft.poster, idea.poster) || idea.wordings.every(({ ownMedia }) => ownMedia);
  const pictures = keepsPictures ? undefined : await picturesOf(context, idea, topics, draft);

  await context.commit(async (within) => {
    const { idea: current } = await openIdea(within, workspaceId, which);
    const textsOf = ({ wordings }: WordedIdea) => wordings.map(({ text }) => text);
    if (!isDeepStrictEqual(textsOf(current), textsOf(idea)))
      throw conflict('changed_meanwhile', 'The post was edited meanwhile, so it stays as it is.');
    if (costs) await reserve(within, claim);
    await within.db
      .update(ideas)
      .set({ plan: draft.idea, poster: draft.poster })
      .where(eq(ideas.id, idea.id));
    for (const wording of current.wordings) {
      const text = draft.wordings.find(({ network }) => network === wording.network)?.text;
      const isRetold = change.kind === 'regenerate' || (!wording.edited && !context.writer.model);
      const fresh = isRetold ? freshlyWritten(wording, text ?? '', context.workspace) : { text: text ?? '' };
      await storeWording(within.db, wording, {
        ...(pictures && !wording.ownMedia && { mediaIds: pictures(wording.network).map(({ id }) => id) }),
        ...(text !== undefined && {
          ...fresh,
          flags: currentFlags({ ...wording, ...fresh }, current, topics, context.workspace),
          model: context.writer.model,
          repeat: false,
          edited: wording.edited && change.kind !== 'regenerate',
        }),
      });
    }
  });
}

async function regenerate(context: RunContext, assignment: Assignment, memory: Memory): Promise<Draft> {
  const { writer, input } = context;
  const [fresh] = await writer.plan(input, [assignment], await earlierPlans(context));
  const [outcome] = await writer.write(
    input,
    [{ ...assignment, ...fresh, variant: assignment.variant + 1 }],
    memory,
  );
  if (!outcome || 'reason' in outcome) throw notRevised(outcome?.reason ?? '');
  return outcome;
}

/** A wording that cannot be changed is left as it is, provided that another network's can be. */
async function reword(
  context: RunContext,
  idea: WordedIdea,
  assignment: Assignment,
  change: Rewording,
  memory: Memory,
): Promise<Draft> {
  const { angle, gist, variant, tone, language } = assignment;
  const draft: Draft = {
    idea: {
      angle,
      gist,
      variant,
      tone: change.kind === 'tone' ? change.tone : tone,
      language: change.kind === 'translate' ? change.language : language,
    },
    poster: idea.poster ?? { kicker: '', headline: '', price: '', detail: '' },
    wordings: [],
  };
  let reason = '';
  for (const { text, network, edited } of idea.wordings) {
    const revised = await context.writer.revise(
      context.input,
      { text, network, change, assignment: edited ? undefined : assignment },
      memory,
    );
    if ('reason' in revised) reason = revised.reason;
    else {
      draft.wordings.push({ network, text: revised.text });
      draft.poster = revised.poster ?? draft.poster;
    }
  }
  if (draft.wordings.length === 0) throw notRevised(reason);
  return draft;
}

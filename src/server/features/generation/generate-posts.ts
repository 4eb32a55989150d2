import { randomUUID } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import type { GeneratedPost } from '../../../contract/generation.ts';
import type { Received } from '../../../contract/index.ts';
import { hashtagsOf } from '../../../domain/hashtags.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { planSlots } from '../../../domain/slots.ts';
import { after, HOUR } from '../../../domain/time.ts';
import { ctaOf } from '../../../domain/writing/finish-post.ts';
import type { Db } from '../../infra/db/database.ts';
import { AppError, notFound } from '../../infra/errors.ts';
import type { Workspace } from '../../infra/http/handlers.ts';
import { toMediaItem } from '../media/media.ts';
import { readPostTime } from '../posts/post-time.ts';
import type { Services } from '../services.ts';
import { mediaChooser } from './choose-media.ts';
import { chooseWriter, writerLabel } from './choose-writer.ts';
import { readBrief, type GenerationRequest } from './read-brief.ts';
import { generatedPosts } from './tables.ts';
import { writeSeries } from './write-series.ts';

type Generated = Received<'POST /api/generate-posts', 'output'>;

export async function generatePosts(
  services: Services,
  workspace: Workspace,
  request: GenerationRequest,
): Promise<Generated> {
  const { db } = services;
  const now = services.clock();
  const { platforms, count = platforms.length, runId = randomUUID(), allowRepeats } = request;
  const { brief, facts } = readBrief(request);
  const run = request.runId ? await loadRun(db, workspace.id, runId) : [];
  const start =
    request.startTime && run.length === 0
      ? readPostTime(request.startTime, workspace.timeZone, now)
      : undefined;
  const chooseMedia = await mediaChooser(services, workspace, request, facts);
  const model = request.useTemplates ? undefined : services.textModel;
  const writer = writerLabel(model);

  const written = await Promise.all(
    platforms.map(async (network, index) => {
      const earlier = run.filter((post) => post.network === network);
      const share = Math.floor((count + platforms.length - 1 - index) / platforms.length);
      const series = {
        workspaceId: workspace.id,
        network,
        brief,
        facts,
        earlier,
        count: share,
        allowRepeats,
      };
      return { network, earlier, ...(await writeSeries(services, chooseWriter(model), series)) };
    }),
  );
  const shortfalls = written.flatMap(({ network, shortfall }) =>
    shortfall ? [{ network, reason: shortfall }] : [],
  );
  if (model && written.every(({ texts }) => texts.length === 0)) {
    throw new AppError(503, 'model_failed', `${shortfalls[0]?.reason} Try again, or use templates.`);
  }

  const rows = written.flatMap(({ network, earlier, texts }) => {
    const first = earlier[0]?.suggestedAt ?? start ?? after(now, RULES[network].defaultDelayHours * HOUR);
    const slots = planSlots(
      { ...request, first, timeZone: workspace.timeZone },
      earlier.length + texts.length,
    );
    return texts.map((text, index) => {
      const position = earlier.length + index;
      const suggestedAt = slots[position] ?? first;
      return {
        ...text,
        id: randomUUID(),
        workspaceId: workspace.id,
        runId,
        network,
        position,
        suggestedAt,
        writer: writer.kind,
        createdAt: now,
      };
    });
  });

  const posts: GeneratedPost[] = [];
  for (const { id, network, position, text, repeat, suggestedAt } of rows) {
    const attachments = (await chooseMedia(network, position)).map(toMediaItem);
    posts.push({
      id,
      platform: NETWORK_NAMES[network].post,
      network,
      text,
      type: brief.postType,
      hashtags: hashtagsOf(text),
      cta: ctaOf(brief),
      media: attachments[0]?.url ?? null,
      attachments,
      scheduledTime: suggestedAt.toISOString(),
      repeat,
    });
  }
  if (rows.length > 0) await db.insert(generatedPosts).values(rows);
  return { posts, runId, writer, shortfalls };
}

async function loadRun(db: Db, workspaceId: string, runId: string) {
  const run = await db
    .select()
    .from(generatedPosts)
    .where(and(eq(generatedPosts.workspaceId, workspaceId), eq(generatedPosts.runId, runId)))
    .orderBy(generatedPosts.position);
  if (run.length === 0) throw notFound('That run');
  return run;
}

import { z } from 'zod';
import { succeeded, type Graph, type MetaApp } from '../meta/graph.ts';
import { sendVideoBytes } from '../meta/rupload.ts';
import type { Sending } from '../publisher.ts';
import { uploadEach } from '../uploads.ts';
import type { FacebookFormat } from './format.ts';
import { findVideo, finishVideo, readStatus, videoIdOf } from './video-status.ts';

type Edge = 'video_reels' | 'video_stories';

const started = z.object({ video_id: z.string() });

export function reel(app: MetaApp, graph: Graph): FacebookFormat {
  return {
    prepare: (sending) => uploadClip(app, graph, sending, 'video_reels'),
    publish: (sending) =>
      finishClip(graph, sending, 'video_reels', {
        video_state: 'PUBLISHED',
        ...(sending.text && { description: sending.text }),
        ...(sending.options.aiMedia && { is_ai_generated: 'true' }),
      }),
    find: (sending, calledAt) => findVideo(app, graph, sending, calledAt),
  };
}

/** Reels and video stories are uploaded alike. */
export async function uploadClip(app: MetaApp, graph: Graph, sending: Sending, edge: Edge): Promise<void> {
  const { account, video } = sending;
  if (!video) return;
  const [id = ''] = await uploadEach(sending, [await video()], async () => {
    const fields = { upload_phase: 'start' };
    return (await graph.post(account.credentials.accessToken, `${account.id}/${edge}`, fields, started))
      .video_id;
  });
  await sendVideoBytes(app, sending, {
    name: 'Facebook',
    service: 'video-upload',
    id,
    video,
    async bytesHeld() {
      const { uploading_phase: phase } = await readStatus(graph, account, id);
      return phase.bytes_transferred ?? phase.bytes_transfered ?? 0;
    },
  });
}

export function finishClip(graph: Graph, sending: Sending, edge: Edge, details: Record<string, string> = {}) {
  const { id, credentials } = sending.account;
  const fields = { upload_phase: 'finish', video_id: videoIdOf(sending), ...details };
  return finishVideo(graph, sending, () =>
    graph.post(credentials.accessToken, `${id}/${edge}`, fields, succeeded),
  );
}

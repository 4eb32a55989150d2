import { z } from 'zod';
import { succeeded, type Graph, type MetaApp } from '../meta/graph.ts';
import { hasRemedy, NetworkError } from '../outcome.ts';
import type { OutgoingVideo, Sending } from '../publisher.ts';
import { addProgress, forgetStaleUploads } from '../uploads.ts';
import type { FacebookFormat } from './format.ts';
import { findVideo, finishVideo } from './video-status.ts';

const LARGEST_CHUNK = 16 * 1024 * 1024;

const offsets = z.object({ start_offset: z.coerce.number(), end_offset: z.coerce.number() });
const session = offsets.extend({ video_id: z.string(), upload_session_id: z.string() });
type Session = z.infer<typeof session>;

const storedSession = (sending: Sending) => session.safeParse(sending.progress().session).data;

/** A video in the feed, sent in the chunks that Facebook asks for. */
export function feedVideo(app: MetaApp, graph: Graph): FacebookFormat {
  const post = <Shape>(
    { account }: Sending,
    body: Record<string, string> | FormData,
    shape: z.ZodType<Shape>,
  ) => graph.post(account.credentials.accessToken, `${account.id}/videos`, body, shape);

  async function start(sending: Sending, video: OutgoingVideo): Promise<Session> {
    const begun = await post(sending, { upload_phase: 'start', file_size: String(video.bytes) }, session);
    await addProgress(sending, { session: begun, uploads: [begun.video_id] });
    return begun;
  }

  async function transfer(sending: Sending, video: OutgoingVideo, from: Session): Promise<void> {
    for (let at = from; at.start_offset < at.end_offset;) {
      const end = Math.min(at.end_offset, at.start_offset + LARGEST_CHUNK, video.bytes);
      const form = new FormData();
      form.set('upload_phase', 'transfer');
      form.set('upload_session_id', at.upload_session_id);
      form.set('start_offset', String(at.start_offset));
      form.set('video_file_chunk', new Blob([await video.read(at.start_offset, end)]), 'chunk');
      const next = await post(sending, form, offsets);
      if (next.start_offset <= at.start_offset)
        throw new NetworkError('retry', 'Facebook did not keep a part of the video.');
      at = { ...at, ...next };
      await addProgress(sending, { session: at });
    }
  }

  return {
    async prepare(sending) {
      const video = await sending.video?.();
      if (!video) return;
      await forgetStaleUploads(sending);
      const resumed = storedSession(sending);
      try {
        await transfer(sending, video, resumed ?? (await start(sending, video)));
      } catch (error) {
        if (!hasRemedy(error, 'rejected')) throw error;
        await sending.saveProgress({});
        // A chunk whose answer was lost leaves our offset behind Facebook's.
        throw resumed ? new NetworkError('retry', error.message) : error;
      }
    },

    publish(sending) {
      const fields = {
        upload_phase: 'finish',
        upload_session_id: storedSession(sending)?.upload_session_id ?? '',
        ...(sending.text && { description: sending.text }),
      };
      return finishVideo(graph, sending, () => post(sending, fields, succeeded));
    },

    find: (sending, calledAt) => findVideo(app, graph, sending, calledAt),
  };
}

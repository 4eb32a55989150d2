import { z } from 'zod';
import { pollWait } from '../poll-wait.ts';
import type { Finding, Published, Sending } from '../publisher.ts';
import { sameText, searchStart } from '../same-post.ts';
import { listItems, readOwnChannel, type GoogleApp } from './api.ts';
import { askUpload } from './upload.ts';

const UNREADABLE = 'YouTube could not process the file. Export it again as an MP4.';
const REJECTIONS = new Map([
  ['claim', 'YouTube blocked the video over a copyright claim.'],
  ['copyright', 'YouTube rejected the video for copyright.'],
  ['duplicate', 'YouTube rejected the video, because this channel already has it.'],
  ['length', 'The video is too long for this channel. Verify the channel at YouTube to pass 15 minutes.'],
]);

const video = z.object({
  status: z.object({
    uploadStatus: z.string(),
    privacyStatus: z.string().optional(),
    rejectionReason: z.string().optional(),
  }),
  processingDetails: z.object({ processingStatus: z.string().optional() }).optional(),
});
const channel = z.object({
  contentDetails: z.object({ relatedPlaylists: z.object({ uploads: z.string() }) }),
});
const listed = z.object({
  snippet: z.object({ title: z.string(), description: z.string().default(''), publishedAt: z.string() }),
  contentDetails: z.object({ videoId: z.string() }),
});

export async function findVideo(app: GoogleApp, sending: Sending, calledAt: Date): Promise<Finding> {
  const upload = await askUpload(app, sending);
  if (!upload)
    return { kind: 'candidates', posts: await findInUploads(app, sending, calledAt), certain: false };
  // Sending the missing bytes is safe, because one upload can make only one video.
  if (!upload.videoId) return { kind: 'not-sent' };
  const outcome = await readOutcome(app, sending, upload.videoId);
  return outcome ?? { kind: 'processing', waitMs: pollWait(calledAt, sending.now()) };
}

async function readOutcome(app: GoogleApp, sending: Sending, id: string): Promise<Finding | undefined> {
  const { account, options, now } = sending;
  const query = { part: 'status,processingDetails', id };
  const request = { credentials: account.credentials, resource: 'videos', query, now: now() };
  // A new video can be absent for a moment.
  const [found] = await listItems(app, request, video);
  if (!found) return undefined;

  const { uploadStatus, privacyStatus, rejectionReason = 'no reason given' } = found.status;
  const processing = found.processingDetails?.processingStatus;
  if (uploadStatus === 'rejected') {
    const reason = REJECTIONS.get(rejectionReason) ?? `YouTube rejected the video (${rejectionReason}).`;
    return { kind: 'failed', reason, code: rejectionReason };
  }
  if (uploadStatus === 'deleted') return { kind: 'failed', reason: 'The video was deleted on YouTube.' };
  if (uploadStatus === 'failed' || processing === 'failed') return { kind: 'failed', reason: UNREADABLE };
  if (uploadStatus !== 'processed' && processing !== 'succeeded') return undefined;

  const post = published(app, sending, id);
  if (privacyStatus && privacyStatus !== options.privacy) {
    post.warning = `The video is ${privacyStatus} on YouTube, not ${options.privacy}. You can change that in YouTube Studio.`;
  }
  return { kind: 'found', post };
}

/** For an upload whose address has expired: the channel's videos since the call that read like ours. */
async function findInUploads(app: GoogleApp, sending: Sending, calledAt: Date): Promise<Published[]> {
  const { account, text, options } = sending;
  const actor = { credentials: account.credentials, now: sending.now() };
  const own = await readOwnChannel(app, { ...actor, part: 'contentDetails' }, channel);
  if (!own) return [];
  const playlistId = own.contentDetails.relatedPlaylists.uploads;
  const query = { part: 'snippet,contentDetails', playlistId, maxResults: '50' };
  return (await listItems(app, { ...actor, resource: 'playlistItems', query }, listed))
    .filter(({ snippet }) => new Date(snippet.publishedAt) >= searchStart(calledAt))
    .filter(({ snippet }) => sameText(`${snippet.title}${snippet.description}`, `${options.title}${text}`))
    .map(({ contentDetails }) => published(app, sending, contentDetails.videoId))
    .toReversed();
}

function published(app: GoogleApp, { options }: Sending, id: string): Published {
  const page = options.format === 'short' ? 'shorts/' : 'watch?v=';
  return { remoteId: id, url: `${app.site('www')}/${page}${encodeURIComponent(id)}` };
}

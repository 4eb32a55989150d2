import { z } from 'zod';
import { callNetwork, chunkTimeout, type Answer } from '../call-network.ts';
import { hasRemedy, NetworkError } from '../outcome.ts';
import type { OutgoingVideo, Sending } from '../publisher.ts';
import { addProgress, uploadEach } from '../uploads.ts';
import { askLinkedIn, bearer, callLinkedIn, type Caller } from './api.ts';
import { linkedinError } from './errors.ts';

const EXPIRED = 'EXPIRED_UPLOAD_URL';

const imageUpload = z.object({ value: z.object({ uploadUrl: z.string(), image: z.string() }) });
const videoPlan = z.object({
  uploadToken: z.string().default(''),
  uploadInstructions: z.array(z.object({ uploadUrl: z.string(), firstByte: z.int(), lastByte: z.int() })),
});
const videoUpload = z.object({ value: videoPlan.extend({ video: z.string() }) });
const stored = z.object({
  plan: videoPlan.optional(),
  partIds: z.array(z.string()).default([]),
  stage: z.enum(['sending', 'finalizing', 'sent']).default('sending'),
});

/** Gives the image's URN. */
export async function uploadImage(caller: Caller, bytes: Buffer): Promise<string> {
  const body = { initializeUploadRequest: { owner: caller.account.id } };
  const { value } = await askLinkedIn(caller, '/rest/images?action=initializeUpload', imageUpload, body);
  await putBytes(caller, value.uploadUrl, bytes, bearer(caller));
  return value.image;
}

/** Resumes at the first part that LinkedIn has not acknowledged. */
export async function uploadVideo(caller: Caller, sending: Sending, video: OutgoingVideo): Promise<void> {
  const [id] = await uploadEach(sending, [video], async ({ bytes }) => {
    const body = { initializeUploadRequest: { owner: caller.account.id, fileSizeBytes: bytes } };
    const { value } = await askLinkedIn(caller, '/rest/videos?action=initializeUpload', videoUpload, body);
    const { video: urn, ...plan } = value;
    await addProgress(sending, { plan });
    return urn;
  });
  const { plan, partIds, stage } = stored.parse(sending.progress());
  if (stage === 'sent' || !plan) return;

  try {
    for (const { uploadUrl, firstByte, lastByte } of plan.uploadInstructions.slice(partIds.length)) {
      const part = await video.read(firstByte, Math.min(video.bytes, lastByte + 1));
      const partId = (await putBytes(caller, uploadUrl, part)).headers.get('etag');
      if (!partId) throw new NetworkError('retry', 'LinkedIn did not acknowledge a part of the video.');
      partIds.push(partId);
      await addProgress(sending, { partIds: [...partIds] });
    }
    await addProgress(sending, { stage: 'finalizing' });
    const finalizeUploadRequest = { video: id, uploadToken: plan.uploadToken, uploadedPartIds: partIds };
    await callLinkedIn(caller, '/rest/videos?action=finalizeUpload', { body: { finalizeUploadRequest } });
  } catch (error) {
    if (!hasRemedy(error, 'rejected', 'retry')) throw error;
    if (error.remedy === 'rejected' || error.code === EXPIRED) await sending.saveProgress({});
    // LinkedIn may refuse to finalize twice, when it was only the first answer that was lost.
    const mayPass = error.remedy === 'rejected' && (stage === 'finalizing' || error.code === EXPIRED);
    throw mayPass ? new NetworkError('retry', error.message) : error;
  }
  await addProgress(sending, { stage: 'sent' });
}

async function putBytes({ now }: Caller, url: string, body: Buffer, headers = {}): Promise<Answer> {
  const answer = await callNetwork('LinkedIn', url, {
    method: 'PUT',
    headers: { ...headers, 'content-type': 'application/octet-stream' },
    body,
    signal: chunkTimeout(),
  });
  if (answer.status < 300) return answer;
  const error = linkedinError(answer, now);
  // Here a refused token means that the address has run out, and not the connection.
  if (error.remedy === 'reconnect' || error.code === EXPIRED)
    throw new NetworkError('retry', 'LinkedIn ended the upload before it was complete.').withCode(EXPIRED);
  throw error;
}

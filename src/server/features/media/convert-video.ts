import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { VideoRules } from '../../../domain/networks/network-rules.ts';
import { MINUTE } from '../../../domain/time/durations.ts';
import { withScratchFolder } from '../../infra/data-dir.ts';
import { NetworkError } from '../../integrations/networks/outcome.ts';
import type { Services } from '../services.ts';
import { planConversion } from './conversion-plan.ts';
import { hasFfmpeg, runFfmpeg } from './ffmpeg.ts';
import { mediaFolder, originalKey, storedBytes } from './files.ts';
import type { Media } from './media.ts';
import { isHdr } from './read-video.ts';
import { missingFile } from './renditions.ts';
import { createTurns } from './turns.ts';

const TIME_LIMIT = 20 * MINUTE;

// One conversion takes every core, so a process runs them in turn.
const inTurn = createTurns({ atOnce: 1, each: 1 });

export const conversionKey = (item: Media, name: string) => `${mediaFolder(item)}/${name}.mp4`;

/** A copy of the video within the rules. It is made once, and kept beside the original. */
export async function convertVideo(
  services: Services,
  item: Media,
  rules: VideoRules,
): Promise<{ name: string; bytes: number }> {
  const plan = planConversion(item, rules);
  const name = createHash('sha256').update(plan.join(' ')).digest('hex').slice(0, 16);
  const key = conversionKey(item, name);
  const made = () => storedBytes(services.storage, key);
  const bytes =
    (await made()) ??
    (await inTurn(item.workspaceId, async () => (await made()) ?? convert(services, item, rules, key)));
  if (bytes > rules.maxBytes)
    throw new NetworkError('rejected', `"${item.name}" cannot be made small enough to send.`);
  return { name, bytes };
}

async function convert({ config, storage, log }: Services, item: Media, rules: VideoRules, key: string) {
  if (!hasFfmpeg(config)) {
    throw new NetworkError(
      'rejected',
      `"${item.name}" must be converted, and this site cannot convert video.`,
    );
  }
  return withScratchFolder(config.DATA_DIR, async (folder) => {
    const [input, output] = [join(folder, 'in'), join(folder, 'out')];
    const original = await storage.open(originalKey(item));
    if (!original) throw missingFile(item);
    await pipeline(original.stream, createWriteStream(input));

    const plan = planConversion(item, rules, await isHdr(input));
    const failure = await runFfmpeg(config, input, [...plan, output], TIME_LIMIT);
    if (failure) {
      log.warn({ media: item.id, said: failure.said }, 'Converting a video failed');
      const why = failure.timedOut
        ? `took over ${TIME_LIMIT / MINUTE} minutes to convert`
        : 'could not be converted';
      throw new NetworkError(
        'rejected',
        `"${item.name}" ${why}. Export it as an H.264 MP4 and upload it again.`,
      );
    }
    await storage.put(key, createReadStream(output));
    return (await stat(output)).size;
  });
}

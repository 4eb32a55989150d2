import { z } from 'zod';
import type { Shape } from '../../../domain/posters/shapes.ts';
import { SECOND } from '../../../domain/time/durations.ts';
import type { Config } from '../../infra/config.ts';
import { AppError, badInput } from '../../infra/errors.ts';
import type { Log } from '../../infra/log.ts';
import { readAtMost } from '../../infra/read-at-most.ts';

const MAX_ANSWER_BYTES = 30 * 1024 * 1024;

/** The sizes that every model of this protocol takes. */
const SIZES: Record<Shape, string> = {
  square: '1024x1024',
  portrait: '1024x1536',
  story: '1024x1536',
  wide: '1536x1024',
};

const answer = z.object({
  data: z.array(z.object({ b64_json: z.string() })).catch([]),
  error: z.object({ code: z.string() }).optional().catch(undefined),
});

const failure = (reason: string) => new AppError(503, 'image_model_failed', reason);

export const unusablePicture = () => failure('The image model sent no usable picture. Try again.');

/** One call, never repeated: a call that seems to have failed may still have been billed. */
export async function requestPicture(
  { config, log }: { config: Config; log: Log },
  prompt: string,
  shape: Shape,
): Promise<Buffer> {
  const signal = AbortSignal.timeout(config.IMAGE_TIMEOUT_SECONDS * SECOND);
  const key = config.IMAGE_API_KEY;
  const { status, body } = await fetch(`${config.IMAGE_BASE_URL.replace(/\/$/, '')}/images/generations`, {
    method: 'POST',
    signal,
    redirect: 'error',
    headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
    body: JSON.stringify({
      model: config.IMAGE_MODEL,
      prompt,
      n: 1,
      size: SIZES[shape],
      quality: config.IMAGE_QUALITY,
      output_format: 'jpeg',
    }),
  })
    .then(async (response) => ({ status: response.status, body: await readAnswer(response) }))
    .catch(() => {
      throw failure(
        signal.aborted
          ? `The image model gave no answer within ${config.IMAGE_TIMEOUT_SECONDS} seconds.`
          : 'The image model could not be reached.',
      );
    });

  const picture = body?.data[0]?.b64_json;
  if (status === 200 && picture) return Buffer.from(picture, 'base64');
  // The provider's own message can quote the key.
  log.warn({ status, code: body?.error?.code }, 'The image model made no picture');
  throw refusalOf(status, body?.error?.code ?? '');
}

async function readAnswer(response: Response) {
  const bytes = response.body && (await readAtMost(response.body, MAX_ANSWER_BYTES));
  if (!bytes) return undefined;
  try {
    return answer.parse(JSON.parse(bytes.toString()));
  } catch {
    return undefined;
  }
}

function refusalOf(status: number, code: string): AppError {
  if (/moderation|content_policy/.test(code))
    return badInput('picture_refused', 'The image model would not draw that. Describe it another way.');
  if (status === 402 || /insufficient_quota|billing/.test(code))
    return failure("The image model's account is out of credit. Tell support.");
  if (status === 429) return failure('The image model is busy. Try again in a minute.');
  if (status === 401 || status === 403)
    return failure("The image model refused this site's key. Tell support.");
  if (status === 404) return failure('The provider does not know the image model that is set. Tell support.');
  if (status === 200) return unusablePicture();
  return failure(`The image model failed with status ${status}. Try again.`);
}

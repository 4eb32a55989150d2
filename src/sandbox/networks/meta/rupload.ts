import type { FastifyInstance, FastifyRequest } from 'fastify';
import { startProcessing } from '../../core/processing.ts';
import { answerErrorsIn, Refusal } from '../../core/refusal.ts';
import { acceptStreams, inTurn, spool } from '../../core/spool.ts';
import type { World } from '../../core/world.ts';
import type { Network } from '../profiles.ts';
import { pageOf } from './accounts.ts';
import { tokens } from './grants.ts';
import { flawIn } from './graph/authenticate.ts';
import { VERSION } from './graph/router.ts';
import { advanceUpload, isWhole, LARGEST_VIDEO, pullUpload, uploads, type Upload } from './uploads.ts';

const PATHS: [string, Network][] = [
  ['/video-upload', 'facebook'],
  ['/ig-api-upload', 'instagram'],
];

/** Simulates `rupload.facebook.com`. */
export function serveRupload(app: FastifyInstance, world: World): void {
  acceptStreams(app);
  answerErrorsIn(app, {
    badRequest: (message) => failure('ParameterValidationError', message),
    notFound: () => failure('InvalidEndpointError', 'The endpoint does not exist', 404),
    serverError: () => failure('InternalServerError', 'The upload failed', 500),
  });

  for (const [path, network] of PATHS) {
    app.post<{ Params: { id: string } }>(`${path}${VERSION}/:id`, (request) =>
      inTurn(world, request.params.id, async () => {
        const upload = uploads(world).get(request.params.id);
        const token = tokens(world).get(/^OAuth (\S+)$/.exec(request.headers.authorization ?? '')?.[1] ?? '');
        if (!token || flawIn(world, token))
          throw failure('NotAuthorizedError', 'The OAuth token is not valid', 401);
        if (upload?.account.network !== network || !token.pageIds.includes(pageOf(upload.account).id)) {
          throw failure('NotAuthorizedError', 'User not authorized to perform this request');
        }
        const advanced = await receive(world, request, upload);
        if (!isWhole(advanced))
          throw failure('PartialRequestError', 'Partial request (did not match length of file)');
        if (network === 'instagram') startProcessing(world, network, upload.id);
        return { success: true, message: 'Upload successful.' };
      }),
    );
  }
}

async function receive(world: World, { headers, raw }: FastifyRequest, upload: Upload): Promise<Upload> {
  if (isWhole(upload)) throw failure('OffsetInvalidError', 'The upload is already complete');
  if (typeof headers.file_url === 'string') {
    const pulled = await pullUpload(world, upload, headers.file_url);
    if (!pulled) throw failure('ProcessingFailedError', 'The file_url could not be fetched');
    return pulled;
  }
  const [offset, size] = [Number(headers.offset), Number(headers.file_size)];
  if (!Number.isInteger(size) || size < 1 || size > LARGEST_VIDEO) {
    throw failure('ParameterValidationError', `The file_size header must be from 1 to ${LARGEST_VIDEO}`);
  }
  if (offset !== 0 && (offset !== upload.received || size !== upload.size)) {
    throw failure('OffsetInvalidError', 'Request starting offset is invalid');
  }
  const received = offset + (await spool(world, upload.id, raw, offset, size - offset));
  if (received > size) throw failure('ParameterValidationError', 'The body is longer than file_size');
  return advanceUpload(world, upload, received, size);
}

function failure(type: string, message: string, status = 400): Refusal {
  const retriable = status === 500 || type === 'PartialRequestError';
  return new Refusal(status, { debug_info: { retriable, type, message } });
}

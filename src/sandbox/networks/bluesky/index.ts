import type { FastifyInstance } from 'fastify';
import { answerErrorsIn } from '../../core/refusal.ts';
import { acceptEmptyJson } from '../../core/request.ts';
import { acceptStreams } from '../../core/spool.ts';
import type { World } from '../../core/world.ts';
import { serveSampleLogins } from '../../pages/consent.ts';
import { serveFeeds } from '../../pages/feed.ts';
import { PROFILES } from '../profiles.ts';
import { serveBlobs } from './blobs.ts';
import { BLUESKY_ERRORS } from './errors.ts';
import { spend } from './limits.ts';
import { POST, uriOf } from './names.ts';
import { followComments } from './people.ts';
import { serveAppView, serveRecords } from './read.ts';
import { findRecord } from './records.ts';
import { PDS_PATH, serveSessions } from './sessions.ts';
import { issuePassword } from './tokens.ts';
import { serveVideoService } from './video.ts';
import { serveWrites } from './writes.ts';

export async function serveBluesky(app: FastifyInstance, world: World): Promise<void> {
  followComments(world);
  await app.register(async (pds) => servePds(pds, world), { prefix: `${PDS_PATH}/xrpc` });
  await app.register(
    async (video) => {
      answerErrorsIn(video, BLUESKY_ERRORS);
      acceptStreams(video);
      serveVideoService(video, world);
    },
    { prefix: '/bluesky/video/xrpc' },
  );
  await app.register(
    async (site) =>
      serveSampleLogins(site, world, 'bluesky', (account) => ({
        handle: account.handle,
        password: issuePassword(world, account),
      })),
    { prefix: '/bluesky/www' },
  );
  await app.register(
    async (profiles) =>
      serveFeeds(profiles, world, 'bluesky', ['/:name/post/:key'], ({ name = '', key = '' }) => {
        const record = findRecord(world, uriOf(name, POST, key));
        return record?.isComment ? record.uri : record?.postId;
      }),
    { prefix: PROFILES.bluesky.path },
  );
}

async function servePds(pds: FastifyInstance, world: World): Promise<void> {
  answerErrorsIn(pds, BLUESKY_ERRORS);
  acceptEmptyJson(pds);
  pds.addHook('onRequest', async (request, reply) => spend(world, reply, 'calls', request.ip));
  serveSessions(pds, world);
  serveWrites(pds, world);
  serveRecords(pds, world);
  serveAppView(pds, world);
  await pds.register(async (uploads) => {
    acceptStreams(uploads);
    serveBlobs(uploads, world);
  });
}

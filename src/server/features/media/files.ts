import type { FastifyReply } from 'fastify';
import { notFound } from '../../infra/errors.ts';
import type { Storage } from '../../integrations/storage/storage.ts';

interface Owned {
  workspaceId: string;
  id: string;
}

/** Everything made from one file lies in one folder, and goes with it. */
export const mediaFolder = ({ workspaceId, id }: Owned) => `${workspaceId}/${id}`;
export const originalKey = (item: Owned) => `${mediaFolder(item)}/original`;
export const thumbnailKey = (item: Owned) => `${mediaFolder(item)}/thumbnail.webp`;

export async function sendFile(
  storage: Storage,
  reply: FastifyReply,
  key: string,
  mimeType: string,
): Promise<FastifyReply> {
  const file = await storage.open(key);
  if (!file) throw notFound('That file');
  return reply
    .type(mimeType)
    .header('content-length', file.bytes)
    .header('cache-control', 'private, max-age=86400, immutable')
    .send(file.stream);
}

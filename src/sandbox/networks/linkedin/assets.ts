import type { FastifyInstance } from 'fastify';
import type { Attachment } from '../../core/posts.ts';
import { isProcessing, pollProcessing } from '../../core/processing.ts';
import type { World } from '../../core/world.ts';
import type { Account } from '../profiles.ts';
import { actAs, admit, POSTING, type ByUrn } from './call.ts';
import { accessDenied, apiError, invalidValue, notFound } from './errors.ts';

export type Kind = 'image' | 'video';

export type Asset = {
  id: string;
  kind: Kind;
  owner: string;
  /** Its upload addresses carry this, and last until `expiresAt`. */
  uploadToken: string;
  expiresAt: number;
  /** The bytes that were announced for a video. */
  size?: number;
  /** A finished upload has one of the next two fields. */
  media?: Attachment;
  flaw?: string;
};

export const assets = (world: World) => world.journal.table<Asset>('linkedin.assets');
export const assetUrn = ({ kind, id }: Pick<Asset, 'kind' | 'id'>) => `urn:li:${kind}:D${id}`;
export const isUploaded = ({ media, flaw }: Asset) => media !== undefined || flaw !== undefined;

export function findAsset(world: World, urn: string): Asset | undefined {
  const asset = assets(world).get(urn.slice(urn.lastIndexOf('D') + 1));
  return asset && assetUrn(asset) === urn ? asset : undefined;
}

export function serveAssetStatus(app: FastifyInstance, world: World, kind: Kind): void {
  app.get<ByUrn>(`/rest/${kind}s/:urn`, ({ params: { urn } }, reply) => {
    const call = admit(world, reply);
    const asset = findAsset(world, urn);
    if (asset?.kind !== kind) throw notFound();
    actAs(call, asset.owner, POSTING, `${kind}s.GET`);
    if (kind === 'image' && !readsImages(call.grant.scopes)) throw accessDenied('images.GET');
    const view = { id: urn, owner: asset.owner };
    if (!isUploaded(asset)) return { ...view, status: 'WAITING_UPLOAD' };
    if (pollProcessing(world, asset.id)) return { ...view, status: 'PROCESSING' };
    return {
      ...view,
      status: asset.flaw ? 'PROCESSING_FAILED' : 'AVAILABLE',
      processingFailureReason: asset.flaw,
    };
  });
}

/** `w_member_social` alone cannot read an image's status. */
export const readsImages = (scopes: string[]) => scopes.includes('w_organization_social');

/** Gives nothing while the file is being processed. */
export function attachmentOf(
  world: World,
  author: Account,
  urn: string,
  kinds: Kind[],
): Attachment | undefined {
  if (!kinds.some((kind) => urn.startsWith(`urn:li:${kind}:`))) {
    throw apiError(400, 'INVALID_URN_TYPE', `${urn} must be a URN of type ${kinds.join(' or ')}`);
  }
  const asset = findAsset(world, urn);
  if (!asset) throw apiError(400, 'INVALID_URN_ID', `${urn} does not exist`);
  if (asset.owner !== author.id) throw invalidValue(`${urn} is not owned by the author`);
  if (!isUploaded(asset)) throw apiError(400, 'MEDIA_ASSET_WAITING_UPLOAD', 'Media asset is waiting upload');
  if (isProcessing(world, asset.id)) return undefined;
  if (!asset.media) throw apiError(400, 'MEDIA_ASSET_PROCESSING_FAILED', 'Media asset failed processing');
  return asset.media;
}

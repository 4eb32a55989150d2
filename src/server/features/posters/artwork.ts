import { buffer } from 'node:stream/consumers';
import type { Brand } from '../../../domain/brand/brand.ts';
import { thumbnailKey } from '../media/files.ts';
import { loadSharp } from '../media/sharp.ts';
import type { Services } from '../services.ts';
import type { Workspace } from '../workspaces/workspaces.ts';
import type { Poster } from './compose.ts';
import type { Logo } from './sheet.ts';

const PALE = 225;

export type Identity = Pick<Poster, 'brand' | 'logo'>;

/** The brand's details as they appear in a poster's signature. */
export async function identityOf(
  { storage }: Services,
  workspace: Pick<Workspace, 'id' | 'name'>,
  { name, colours, logoMediaId }: Brand,
): Promise<Identity> {
  const file =
    logoMediaId && (await storage.open(thumbnailKey({ workspaceId: workspace.id, id: logoMediaId })));
  return {
    brand: { name: name || workspace.name, colours },
    logo: file ? await readLogo(await buffer(file.stream)) : undefined,
  };
}

async function readLogo(file: Buffer): Promise<Logo> {
  const sharp = await loadSharp();
  const { data, info } = await sharp(file).trim().png().toBuffer({ resolveWithObject: true });
  const onWhite = await sharp(data).flatten({ background: '#ffffff' }).greyscale().raw().toBuffer();
  return {
    url: `data:image/png;base64,${data.toString('base64')}`,
    aspect: info.width / info.height,
    isPale: onWhite.every((value) => value > PALE),
  };
}

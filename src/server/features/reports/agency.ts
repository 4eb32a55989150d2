import { eq } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import type { Agency } from '../../../contract/reports.ts';
import { LOGO_SIDE } from '../../../domain/results/report.ts';
import type { Db } from '../../infra/db/database.ts';
import { badInput } from '../../infra/errors.ts';
import type { UserActor } from '../access/actor.ts';
import { requireFeature } from '../billing/limits.ts';
import { recognise } from '../media/file-formats.ts';
import { inLightTurn } from '../media/image-turns.ts';
import { loadSharp } from '../media/sharp.ts';
import type { Services } from '../services.ts';
import { ownerOf } from '../workspaces/workspaces.ts';
import { agencies } from './tables.ts';

const MAX_LOGO_PIXELS = 4e6;

/** The agency is the workspace's owner, whoever makes the report. */
export async function agencyOf(db: Db, workspaceId: string): Promise<Agency> {
  const [found] = await db
    .select({ name: agencies.name, logo: agencies.logo })
    .from(agencies)
    .where(eq(agencies.userId, ownerOf(db, workspaceId)));
  return found ?? { name: '', logo: null };
}

export async function setAgency(
  services: Services,
  { userId, workspace }: UserActor,
  { name, logo }: Received<'PUT /api/agency', 'body'>,
): Promise<Agency> {
  const { db } = services;
  await requireFeature(services, workspace.id, 'analyticsExport');
  const set = {
    name: name.replace(/\s+/g, ' '),
    ...(logo !== undefined && { logo: logo ? await inLightTurn(workspace.id, () => fitLogo(logo)) : null }),
  };
  await db
    .insert(agencies)
    .values({ userId, ...set })
    .onConflictDoUpdate({ target: agencies.userId, set });
  return agencyOf(db, workspace.id);
}

export async function removeAgency(db: Db, userId: string): Promise<void> {
  await db.delete(agencies).where(eq(agencies.userId, userId));
}

/** On white, as it stands on paper, so that a dark logo also shows on a dark page. */
async function fitLogo(base64: string): Promise<string> {
  const [sharp, bytes] = [await loadSharp(), Buffer.from(base64, 'base64')];
  try {
    // Keeps from sharp the formats that an upload may not have either, such as SVG.
    await recognise(bytes, 'logo');
    const png = await sharp(bytes, { limitInputPixels: MAX_LOGO_PIXELS })
      .autoOrient()
      .trim({ background: 'white' })
      .resize(LOGO_SIDE, LOGO_SIDE / 3, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: 'white' })
      .png({ compressionLevel: 9 })
      .toBuffer();
    return png.toString('base64');
  } catch {
    throw badInput('bad_logo', 'The logo must be a JPEG, PNG or WebP of at most 4 megapixels.');
  }
}

import { buffer } from 'node:stream/consumers';
import type { ResultsScope } from '../analytics/results/scope.ts';
import { thumbnailKey } from '../media/files.ts';
import { inLightTurn } from '../media/image-turns.ts';
import type { Media } from '../media/media.ts';
import { loadSharp } from '../media/sharp.ts';
import type { Services } from '../services.ts';
import { readReport, type ReportChoices } from './read-report.ts';

const PICTURE_SIDE = 360;

export async function makePdf(services: Services, scope: ResultsScope, choices: ReportChoices) {
  const [{ report, pictures, logo }, { drawReport }] = await Promise.all([
    readReport(services, scope, choices),
    // Most servers never make a report, and need not hold the library.
    import('./pdf/draw-report.ts'),
  ]);
  const squares = new Map<string, Buffer>();
  for (const [id, picture] of pictures) {
    const square = await squareOf(services, picture);
    if (square) squares.set(id, square);
  }
  const images = { logo: logo ? Buffer.from(logo, 'base64') : undefined, pictures: squares };
  return drawReport(report, images, services.clock());
}

/** A JPEG, since a PDF cannot hold WebP. A file that is gone only costs the report that picture. */
async function squareOf({ storage }: Services, picture: Media): Promise<Buffer | undefined> {
  const file = await storage.open(thumbnailKey(picture));
  if (!file) return undefined;
  const [sharp, thumbnail] = await Promise.all([loadSharp(), buffer(file.stream)]);
  return inLightTurn(picture.workspaceId, () =>
    sharp(thumbnail).resize(PICTURE_SIDE, PICTURE_SIDE).flatten({ background: 'white' }).jpeg().toBuffer(),
  );
}

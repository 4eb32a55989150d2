import { drawPicture, PICTURES, type Picture } from '../pictures.ts';
import type { Step } from '../step.ts';

export const fillGallery: Step = async ({ call }) => {
  const uploads = (Object.keys(PICTURES) as Picture[]).map(async (picture) => {
    const body = new FormData();
    body.set('media', new Blob([await drawPicture(picture)]), `${picture}.jpg`);
    await call('POST /api/media/upload', { body });
  });
  await Promise.all(uploads);
};

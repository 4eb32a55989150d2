import { upload } from '../caller.ts';
import { drawPicture, PICTURES, type Picture } from '../pictures.ts';
import type { Step } from '../step.ts';

export const fillGallery: Step = async ({ call }) => {
  const pictures = Object.keys(PICTURES) as Picture[];
  await Promise.all(
    pictures.map(async (picture) => upload(call, `${picture}.jpg`, await drawPicture(picture))),
  );
};

import sharp from 'sharp';

export function picture(width = 800, height = 600, background: string | object = '#d9930d') {
  return sharp({ create: { width, height, channels: 4, background } });
}

export const photo = () => picture().jpeg().toBuffer();

import { readFile } from 'node:fs/promises';
import sharp from 'sharp';

export function picture(width = 800, height = 600, background: string | object = '#d9930d') {
  return sharp({ create: { width, height, channels: 4, background } });
}

export const photo = () => picture().jpeg().toBuffer();

/** A file of tests/fixtures. */
export const fixture = (name: string) => readFile(new URL(`../fixtures/${name}`, import.meta.url));

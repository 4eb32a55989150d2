import { createRequire } from 'node:module';
import { openSync, type Font } from 'fontkit';

/** Opens a file of one of the `@expo-google-fonts` packages. */
export const openFont = (file: string) =>
  openSync(createRequire(import.meta.url).resolve(`@expo-google-fonts/${file}`)) as Font;

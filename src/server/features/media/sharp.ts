import type { default as Sharp } from 'sharp';

let loading: Promise<typeof Sharp> | undefined;

/** Loaded on first use, and without its cache, to keep an idle process small. */
export function loadSharp(): Promise<typeof Sharp> {
  return (loading ??= import('sharp').then(({ default: sharp }) => {
    sharp.cache(false);
    return sharp;
  }));
}

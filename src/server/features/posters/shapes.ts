import type { Box } from './sheet.ts';

export const range = (count: number) => Array.from({ length: Math.ceil(count) }, (_, index) => index);

export const rect = ({ x, y, width, height }: Box, fill: string, radius = 0) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;

export const disc = (x: number, y: number, radius: number, fill: string) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;

export const path = (outline: string, fill: string) => `<path d="${outline}" fill="${fill}"/>`;

export const stroked = (svg: string, colour: string, width: number) =>
  `<g stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round">${svg}</g>`;

export const moved = (svg: string, x: number, y: number, scale = 1, degrees = 0) =>
  `<g transform="translate(${x} ${y}) scale(${scale}) rotate(${degrees})">${svg}</g>`;

export const turned = (svg: string, degrees: number, x: number, y: number) =>
  `<g transform="rotate(${degrees} ${x} ${y})">${svg}</g>`;

/** `id` must be the only one of its name on the sheet. */
export const clipped = (svg: string, shape: string, id: string) =>
  `<clipPath id="${id}">${shape}</clipPath><g clip-path="url(#${id})">${svg}</g>`;

export const image = (url: string, { x, y, width, height }: Box, fit: 'slice' | 'meet' = 'slice') =>
  `<image x="${x}" y="${y}" width="${width}" height="${height}" preserveAspectRatio="xMidYMid ${fit}" href="${url}"/>`;

/** Copies of a shape around the origin. */
export const around = (svg: string, count: number) =>
  range(count)
    .map((index) => turned(svg, (index * 360) / count, 0, 0))
    .join('');

export function burst(x: number, y: number, radius: number, fill: string): string {
  const corners = range(44).map((index) => {
    const [reach, angle] = [index % 2 ? radius * 0.89 : radius, (index * Math.PI) / 22];
    return `${x + reach * Math.cos(angle)} ${y + reach * Math.sin(angle)}`;
  });
  return stroked(path(`M${corners.join('L')}Z`, fill), fill, 8);
}

export const sparkle = (x: number, y: number, radius: number, fill: string) =>
  moved(path('M0-1Q.12-.12 1 0Q.12.12 0 1Q-.12.12-1 0Q-.12-.12 0-1Z', fill), x, y, radius);

export const rays = (x: number, y: number, fill: string) =>
  moved(around(path('M0 0L2400-210V210Z', fill), 18), x, y);

export function dots({ x, y, width, height }: Box, step: number, radius: number, fill: string): string {
  const rows = range(height / step + 1).flatMap((row) =>
    range(width / step + 1).map((at) => disc(x + (at + (row % 2) / 2) * step, y + row * step, radius, fill)),
  );
  return rows.join('');
}

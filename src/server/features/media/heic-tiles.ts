// libheif's C interface, since its JavaScript one holds a whole photo several times over. This runs in a process
// that exits after one photo, so it does not bother to free most memory.
import libheif from 'libheif-js/wasm-bundle.js';

const [RGB, RGBA, INTERLEAVED] = [1, 11, 10];
const MOST_AT_ONCE = 13e6;
const TILING_BYTES = 128;

const [error, answer] = [libheif._malloc(12), libheif._malloc(TILING_BYTES)];
const wordAt = (address: number, index = 0) => libheif.HEAPU32[address / 4 + index] ?? 0;

/** Calls libheif, throws if it reports an error, and returns the first 32 bits of its result. */
function call(action: typeof libheif._heif_decode_image, ...parameters: number[]): number {
  action(error, ...parameters);
  if (wordAt(error) !== 0) throw new Error(`libheif answered ${wordAt(error)}.`);
  return wordAt(answer);
}

/** Reads the tiling that the last call answered with. Undefined where its rows cannot be decoded one by one. */
function gridOf(width: number, height: number) {
  const field = (index: number) => wordAt(answer, index);
  const [columns, rows, tileWidth, tileHeight] = [field(1), field(2), field(3), field(4)];
  const leftOffset = paddingOf(field(8), width, tileWidth);
  const topOffset = paddingOf(field(7), height, tileHeight);
  if (columns * rows === 1 || columns * tileWidth * tileHeight > MOST_AT_ONCE) return undefined;
  if (leftOffset === undefined || topOffset === undefined) return undefined;
  return { columns, rows, tileWidth, tileHeight, leftOffset, topOffset };
}

/** Turning a photo brings its last tile's padding to the front. libheif then gives that tile's used part instead. */
function paddingOf(offset: number, side: number, tileSide: number): number | undefined {
  const used = side % tileSide;
  if (offset === 0) return 0;
  // Any other offset is a crop.
  return offset === used || offset === tileSide - used ? tileSide - used : undefined;
}

/**
 * A phone stores a photo as a grid of tiles. `strips` gives each row of them as upright RGBA.
 * Undefined for a photo that has no such rows, and is too large to decode whole.
 */
export function openHeic(file: Buffer) {
  const [context, bytes] = [libheif._heif_context_alloc(), libheif._malloc(file.length)];
  libheif.HEAPU8.set(file, bytes);
  call(libheif._heif_context_read_from_memory_without_copy, context, bytes, file.length, 0);
  const handle = call(libheif._heif_context_get_primary_image_handle, context, answer);
  const width = libheif._heif_image_handle_get_width(handle);
  const height = libheif._heif_image_handle_get_height(handle);
  call(libheif._heif_image_handle_get_image_tiling, handle, 1, answer);
  const grid = gridOf(width, height);
  if (!grid && width * height > MOST_AT_ONCE) return undefined;
  const whole = { columns: 1, rows: 1, tileWidth: width, tileHeight: height, leftOffset: 0, topOffset: 0 };
  const { columns, rows, tileWidth, tileHeight, leftOffset, topOffset } = grid ?? whole;

  function* strips() {
    const strip = Buffer.alloc(width * tileHeight * 4);
    for (let row = 0; row < rows; row += 1) {
      const tileTop = row * tileHeight - topOffset;
      const [top, bottom] = [Math.max(0, tileTop), Math.min(height, tileTop + tileHeight)];
      if (bottom <= top) continue;
      for (let column = 0; column < columns; column += 1) {
        const tileLeft = column * tileWidth - leftOffset;
        const [left, right] = [Math.max(0, tileLeft), Math.min(width, tileLeft + tileWidth)];
        if (right <= left) continue;
        const tile = grid
          ? call(libheif._heif_image_handle_decode_image_tile, handle, answer, RGB, RGBA, 0, column, row)
          : call(libheif._heif_decode_image, handle, answer, RGB, RGBA, 0);
        const plane = libheif._heif_image_get_plane_readonly(tile, INTERLEAVED, answer);
        for (let y = top; y < bottom; y += 1) {
          const from = plane + (y - tileTop) * wordAt(answer) + (left - tileLeft) * 4;
          strip.set(libheif.HEAPU8.subarray(from, from + (right - left) * 4), ((y - top) * width + left) * 4);
        }
        libheif._heif_image_release(tile);
      }
      yield { top, rows: bottom - top, data: strip.subarray(0, width * (bottom - top) * 4) };
    }
  }
  return { width, height, strips };
}

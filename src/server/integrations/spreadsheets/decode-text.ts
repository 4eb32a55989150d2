import { isAscii, isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

const SAMPLE_BYTES = 4096;

/** The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte order mark. */
export function decodeText(bytes: Buffer): { text: string; isUnicode: boolean } {
  const encoding = encodingOf(bytes);
  const isUnicode = encoding !== 'windows-1252' && !(encoding === 'utf-8' && isAscii(bytes));
  return { text: iconv.decode(bytes, encoding), isUnicode };
}

function encodingOf(bytes: Buffer): 'utf-16le' | 'utf-16be' | 'utf-8' | 'windows-1252' {
  const mark = bytes.toString('hex', 0, 3);
  if (mark.startsWith('fffe')) return 'utf-16le';
  if (mark.startsWith('feff')) return 'utf-16be';
  if (mark === 'efbbbf') return 'utf-8';

  // Unmarked UTF-16 shows itself by the zero in one half of each Latin letter.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const isMostlyZero = (half: number) =>
    sample.filter((byte, index) => byte === 0 && index % 2 === half).length > sample.length / 4;
  if (isMostlyZero(1)) return 'utf-16le';
  if (isMostlyZero(0)) return 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

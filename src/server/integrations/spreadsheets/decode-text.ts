import { isAscii, isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

/** The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte order mark. */
export function decodeText(bytes: Buffer): { text: string; isUnicode: boolean } {
  // Detectors guess by statistics and misread short files, so these two exact tests choose instead.
  const isUtf16 = /^(?:fffe|feff)|^(?:..)*?00(?!00)..00(?!00)..00/.test(bytes.toString('hex', 0, 200));
  const isMarked = bytes.toString('hex', 0, 3) === 'efbbbf';
  const encoding = isUtf16 ? 'utf-16' : isMarked || isUtf8(bytes) ? 'utf-8' : 'windows-1252';
  return {
    text: iconv.decode(bytes, encoding),
    isUnicode: isUtf16 || (encoding === 'utf-8' && !isAscii(bytes)),
  };
}

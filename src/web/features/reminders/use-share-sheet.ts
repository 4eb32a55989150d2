import { useQuery } from '@tanstack/react-query';
import type { MediaItem } from '../../../contract/media.ts';

/** Chrome's share sheet takes no more. */
const MAX_SHARED_BYTES = 50 * 2 ** 20;

/** Where a file is fetched for WhatsApp, and its name and type there. */
export function forStatus({ type, url, name, mimeType }: MediaItem) {
  return type === 'image'
    ? {
        url: url.replace('/file?', '/for-status?'),
        name: `${name.replace(/\.\w+$/, '')}.jpg`,
        type: 'image/jpeg',
      }
    : { url, name, type: mimeType };
}

/** A share sheet opens only straight after a press, so the files are fetched first, and only if it would take them. */
export function useShareSheet(text: string, media: MediaItem[]) {
  const wanted = media.map(forStatus);
  const withFiles = (files: File[]): ShareData => ({
    ...(text && { text }),
    ...(files.length > 0 && { files }),
  });
  const isOffered =
    'canShare' in navigator &&
    media.every(({ type, bytes }) => type === 'image' || bytes <= MAX_SHARED_BYTES) &&
    navigator.canShare(withFiles(wanted.map(({ name, type }) => new File([], name, { type }))));
  const files = useQuery({
    queryKey: ['files to share', wanted],
    queryFn: ({ signal }) => Promise.all(wanted.map((file) => fetchFile(file, signal))),
    enabled: isOffered,
    staleTime: Infinity,
    gcTime: 0,
  });

  /** Says whether an app was chosen. The browser tells neither which, nor what was done there. */
  async function open(): Promise<boolean> {
    try {
      await navigator.share(withFiles(files.data ?? []));
      return true;
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return false;
      throw error;
    }
  }
  return { isOffered, files, open };
}

async function fetchFile(
  { url, name, type }: ReturnType<typeof forStatus>,
  signal: AbortSignal,
): Promise<File> {
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return new File([await response.blob()], name, { type });
}

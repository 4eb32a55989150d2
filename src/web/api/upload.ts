import { authorization, noAnswer, readAnswer, type Output } from './client.ts';
import { storedToken } from './token.ts';

const ROUTE = 'POST /api/media/upload';

/** Uploads one file. XMLHttpRequest, because fetch reports no progress. */
export async function uploadFile(
  file: File,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Output<typeof ROUTE>> {
  const token = storedToken();
  const request = new XMLHttpRequest();
  const form = new FormData();
  form.append('media', file);

  await new Promise((resolve, reject) => {
    request.open('POST', '/api/media/upload');
    for (const [name, value] of Object.entries(authorization(token))) request.setRequestHeader(name, value);
    request.upload.addEventListener('progress', ({ loaded, total }) => onProgress(loaded / total));
    request.addEventListener('load', resolve);
    request.addEventListener('error', () => reject(noAnswer()));
    request.addEventListener('abort', () => reject(signal.reason));
    signal.addEventListener('abort', () => request.abort());
    request.send(form);
  });
  return readAnswer<typeof ROUTE>(request.status, request.responseText, token);
}

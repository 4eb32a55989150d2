import { authorization, noAnswer, readAnswer } from '../../api/client.ts';
import { storedToken } from '../../api/token.ts';
import { downloadBlob } from '../../ui/download.ts';

/** Fetched rather than linked to, so that a refusal can be explained. */
export async function downloadExport(path: string, body?: object): Promise<void> {
  const token = storedToken();
  const headers = { ...authorization(token), ...(body && { 'content-type': 'application/json' }) };
  const request = { headers, ...(body && { method: 'POST', body: JSON.stringify(body) }) };
  const [response, file] = await fetch(`/api/analytics/${path}`, request)
    .then(async (answer) => [answer, await answer.blob()] as const)
    .catch(() => Promise.reject(noAnswer()));
  if (!response.ok) readAnswer(response.status, await file.text(), token);
  // The header can name the file twice, and the last name is the complete one.
  const name = /([^"']+)"?$/.exec(response.headers.get('content-disposition') ?? '')?.[1];
  downloadBlob(decodeURIComponent(name ?? path), file);
}

import { SHARE } from '../../../domain/site/share-target.ts';
import { toast } from '../../ui/toast.ts';

/** What another app last shared with this one. It is given once. If nothing waits, the user is told. */
export async function takeSharedFiles(): Promise<{ files: File[]; text: string }> {
  const form = await takeForm().catch(() => undefined);
  if (!form) {
    toast('info', 'What you shared did not arrive.', 'Add the photos here, or share them again.');
    return { files: [], text: '' };
  }
  const texts = SHARE.textFields
    .flatMap((field) => form.getAll(field))
    .flatMap((value) => (typeof value === 'string' && value.trim()) || []);
  // Apps often repeat the title or the link inside the text.
  const distinct = [...new Set(texts)].filter(
    (text) => !texts.some((other) => other !== text && other.includes(text)),
  );
  return {
    files: form
      .getAll(SHARE.filesField)
      .filter((file): file is File => file instanceof File && file.size > 0),
    text: distinct.join('\n'),
  };
}

async function takeForm(): Promise<FormData | undefined> {
  const waiting = await caches.match(SHARE.entry, { cacheName: SHARE.cache });
  if (!waiting) return undefined;
  const isFresh = Date.now() - Number(waiting.headers.get(SHARE.timeHeader)) < SHARE.lifeMs;
  const form = isFresh ? await waiting.formData() : undefined;
  // Of two callers at once, only the one that deletes it has it.
  return (await caches.delete(SHARE.cache)) ? form : undefined;
}

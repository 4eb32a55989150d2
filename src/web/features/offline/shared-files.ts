import { SHARE } from '../../../domain/share-target.ts';

/** What another app last shared with this one. It is given once, and is empty if nothing waits. */
export async function takeSharedFiles(): Promise<{ files: File[]; text: string }> {
  const form = await takeForm().catch(() => undefined);
  if (!form) return { files: [], text: '' };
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
  const form = await waiting?.formData();
  // Of two callers at once, only the one that deletes it has it.
  return form && (await caches.delete(SHARE.cache)) ? form : undefined;
}

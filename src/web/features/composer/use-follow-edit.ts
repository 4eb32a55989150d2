import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import type { MediaItem } from '../../../contract/media.ts';
import { MAX_FOLLOWED_LENGTH } from '../../../domain/media/limits.ts';
import { api } from '../../api/client.ts';
import type { Draft } from './draft.ts';
import type { Change } from './use-draft.ts';

export const FOLLOWING_EDIT = ['follow-edit'];
const TYPING_PAUSE = 600;
const FIGURE =
  /\d+|\b(?:\w+day|tomorrow|leo|kesho|\w*juma\w*|alhamisi|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/gi;

const figuresIn = (text: string) => text.match(FIGURE)?.join() ?? '';

export const isPoster = ({ name, altText }: MediaItem) =>
  name === 'Poster.jpg' || altText.startsWith('Poster');

/**
 * Has the posters follow a price or a date that is edited in the open text, and the accounts' own texts follow
 * the shared one. `key` is the account whose own text is open, if any.
 */
export function useFollowEdit(draft: Draft, key: string | undefined, change: Change): void {
  const own = key === undefined ? undefined : draft.own[key];
  const text = own?.text ?? draft.text;
  const others = key === undefined ? Object.values(draft.own) : [];
  const texts = others.flatMap((one) => one.text ?? []);
  const files = [...(own?.media ?? draft.media), ...others.flatMap((one) => one.media ?? [])];
  const mediaIds = [...new Set(files.filter(isPoster).map(({ id }) => id))];

  // The last text that the posters and other texts matched. A half-typed price does not replace it.
  const agreed = useRef({ text, scope: '' });
  const { mutate, isPending } = useMutation({
    mutationKey: FOLLOWING_EDIT,
    mutationFn: (body: { before: string; after: string; texts: string[]; mediaIds: string[] }) =>
      api('POST /api/posts/follow-edit', { body, signal: AbortSignal.timeout(10_000) }),
    onSuccess(answer, sent) {
      if (answer.posters.length === 0 && answer.texts.every((one, at) => one === sent.texts[at])) return;
      agreed.current.text = sent.after;
      const renew = (media: MediaItem[]) =>
        media.map((item) => answer.posters.find(({ replaces }) => replaces === item.id)?.poster ?? item);
      change((now) => {
        const followed = Object.entries(now.own).map(([name, part]) => {
          if (key !== undefined && name !== key) return [name, part] as const;
          const media = part.media ?? (name === key ? now.media : null);
          const said = part.text === null ? null : (answer.texts[sent.texts.indexOf(part.text)] ?? part.text);
          return [name, { ...part, text: said, media: media && renew(media) }] as const;
        });
        return { own: Object.fromEntries(followed), ...(key === undefined && { media: renew(now.media) }) };
      });
    },
  });

  const asked = useRef('');
  const scope = `${key} ${mediaIds.length} ${texts.length}`;
  const followers = JSON.stringify({ texts, mediaIds });
  useEffect(() => {
    const rest = JSON.parse(followers) as { texts: string[]; mediaIds: string[] };
    const isIdle = rest.texts.length + rest.mediaIds.length === 0;
    if (agreed.current.scope !== scope || isIdle) agreed.current = { text, scope };
    const before = agreed.current.text;
    const question = `${figuresIn(before)} ${figuresIn(text)}`;
    const isTooLong = [before, text, ...rest.texts].some(({ length }) => length > MAX_FOLLOWED_LENGTH);
    if (isPending || isTooLong || figuresIn(before) === figuresIn(text) || asked.current === question)
      return undefined;
    const timer = setTimeout(() => {
      asked.current = question;
      mutate({ before, after: text, ...rest });
    }, TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [text, scope, followers, isPending, mutate]);
}

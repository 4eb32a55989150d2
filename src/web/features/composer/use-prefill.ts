import { useEffect, useEffectEvent } from 'react';
import { useSearchParams } from 'react-router';
import { parseTime } from '../../../domain/time/wall-clock.ts';
import { toast } from '../../ui/toast.ts';
import { findWaiting, removeWaiting } from './outbox/outbox.ts';
import type { DraftControls } from './use-draft.ts';

const TAKEN = ['text', 'at', 'account', 'waiting'];

/** Takes a link's parameters into the draft, then out of the address, so that a reload keeps later edits. */
export function usePrefill(
  { beginWith, change, note, resume }: DraftControls,
  timeZone: string,
  isEdit: boolean,
): void {
  const [params, setParams] = useSearchParams();
  const [text, at, account, waiting] = TAKEN.map((name) => params.get(name));

  const take = useEffectEvent(() => {
    const post = waiting && findWaiting(waiting);
    if (post) {
      const { key, unanswered } = post.submission;
      (isEdit ? note : resume)({ ...post.draft, key, unanswered });
      removeWaiting(post.id);
    }
    if (text && isEdit) change({ text });
    // A link from a free calendar slot starts a new post, so an unfinished one is set aside.
    else if (!isEdit && (text || at)) beginWith(text ?? '');
    if (account) change({ chosen: [account] });
    // The plus of an offset arrives as a space unless it was escaped.
    const time = at && parseTime(at.replace(/(?<=:[\d.]+) (?=\d\d:?\d\d$)/, '+'), timeZone);
    if (time) change({ timing: 'time', time: time.toISOString() });
    else if (at) toast('bad', 'The time in that link could not be read.', 'Choose when to post below.');
    setParams(
      [...params].filter(([name]) => !TAKEN.includes(name)),
      { replace: true },
    );
  });
  useEffect(() => {
    if ([text, at, account, waiting].some((value) => value !== null)) take();
  }, [text, at, account, waiting]);
}

import { useEffect, useEffectEvent } from 'react';
import { useSearchParams } from 'react-router';
import { parseTime } from '../../../domain/wall-clock.ts';
import { toast } from '../../ui/toast.ts';
import type { DraftControls } from './use-draft.ts';

/** Takes `?text=`, `?at=` and `?account=` into the draft, then out of the address, so that a reload keeps later edits. */
export function useAddress({ beginWith, change }: DraftControls, timeZone: string, isEdit: boolean): void {
  const [params, setParams] = useSearchParams();
  const [text, at, account] = [params.get('text'), params.get('at'), params.get('account')];

  const take = useEffectEvent(() => {
    if (text && isEdit) change({ text });
    else if (text) beginWith(text);
    if (account) change({ chosen: [account] });
    // The plus of an offset arrives as a space unless it was escaped.
    const time = at && parseTime(at.replace(/(?<=:[\d.]+) (?=\d\d:?\d\d$)/, '+'), timeZone);
    if (time) change({ timing: 'time', time: time.toISOString() });
    else if (at) toast('bad', 'The time in that link could not be read.', 'Choose when to post below.');
    setParams(
      [...params].filter(([name]) => !['text', 'at', 'account'].includes(name)),
      { replace: true },
    );
  });
  useEffect(() => {
    if (text !== null || at !== null || account !== null) take();
  }, [text, at, account]);
}

import { useCallback, useState } from 'react';
import { useSearchParams } from 'react-router';
import { POST_TYPES } from '../../../domain/planning/brief.ts';
import { useStoredState } from '../../ui/stored-state.ts';
import { EMPTY_FORM, type BriefForm, type KeptForm } from './brief-form-state.ts';

/** The form, as kept in the browser. A link's type or time holds for this visit alone, and is not kept. */
export function useBriefForm(): KeptForm {
  const [search] = useSearchParams();
  const [stored, setStored] = useStoredState('brief', EMPTY_FORM);
  const [linked, setLinked] = useState(() => askedBy(search));
  const update = useCallback<KeptForm['update']>(
    (change) => setStored((form) => ({ ...form, ...change(form) })),
    [setStored],
  );
  return {
    form: { ...stored, ...linked },
    update,
    change(fields) {
      const part = (isLinked: boolean) =>
        Object.fromEntries(Object.entries(fields).filter(([name]) => name in linked === isLinked));
      setLinked({ ...linked, ...part(true) });
      update(() => part(false));
    },
  };
}

function askedBy(search: URLSearchParams): Partial<BriefForm> {
  const postType = POST_TYPES.find((type) => type === search.get('type'));
  const startTime = new Date(search.get('at') ?? '').toJSON() as string | null;
  return {
    ...(postType && { postType }),
    ...(startTime && { scheduleType: 'manual', startTime, plan: 'one' }),
  };
}

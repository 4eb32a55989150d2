import { useEffect, useState } from 'react';
import { useSearchParams } from 'react-router';
import { POST_TYPES } from '../../../domain/brief.ts';
import { useStoredState } from '../../ui/stored-state.ts';
import { EMPTY_FORM, type BriefForm, type FormSection } from './brief-form-state.ts';

/** The form, as kept in the browser. A link's type or time holds for this visit alone, and is not kept. */
export function useBriefForm(): FormSection {
  const [search] = useSearchParams();
  const [stored, setStored] = useStoredState('brief', EMPTY_FORM);
  const [linked, setLinked] = useState(() => askedBy(search));
  const cameWithMedia = search.has('media');
  useEffect(() => {
    if (cameWithMedia) setStored((current) => ({ ...current, mediaOption: 'manual' }));
  }, [cameWithMedia, setStored]);
  return {
    form: { ...stored, ...linked },
    change(fields) {
      const isLinked = Object.keys(fields).some((name) => name in linked);
      if (isLinked) setLinked({ ...linked, ...fields });
      else setStored({ ...stored, ...fields });
    },
  };
}

function askedBy(search: URLSearchParams): Partial<BriefForm> {
  const postType = POST_TYPES.find((type) => type === search.get('type'));
  const startTime = new Date(search.get('at') ?? '').toJSON() as string | null;
  return {
    ...(postType && { postType }),
    // One free slot needs one post, not the usual month of them.
    ...(startTime && { scheduleType: 'manual', startTime, postsPerDay: '1', days: '1' }),
  };
}

import { SECOND } from '../../../domain/time/durations.ts';
import { useApi } from '../../api/queries.ts';
import { Alert } from '../../ui/alert.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Loading } from '../../ui/states.tsx';
import { WeekDrafts } from './week-drafts.tsx';
import { WeekSettings } from './week-settings.tsx';

export default function FullWeek({ onClose }: { onClose: () => void }) {
  const query = useApi('GET /api/week', undefined, {
    refetchInterval: ({ state }) => (state.data?.writing ? 2 * SECOND : false),
  });
  return (
    <Loaded query={query} what="your week">
      {(week) => (
        <div className="space-y-4 text-sm">
          {week.note && !week.writing && <Alert tone="warn">{week.note}</Alert>}
          {week.writing && <Loading label="Drafting your week. You get a notice when it is ready." />}
          {week.drafts.length > 0 && !week.writing ? (
            <>
              <details>
                <summary className="link cursor-pointer py-3">Settings</summary>
                <WeekSettings week={week} />
              </details>
              <WeekDrafts drafts={week.drafts} onClose={onClose} />
            </>
          ) : (
            <WeekSettings week={week} onClose={onClose} />
          )}
        </div>
      )}
    </Loaded>
  );
}

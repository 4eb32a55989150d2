import { History } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { useTimeZone } from '../../shared/session/session.ts';
import { Button } from '../../ui/button.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { useStoredState } from '../../ui/stored-state.ts';
import { toast } from '../../ui/toast.ts';

const MAX_ENTRIES = 20;

interface Entry {
  at: string;
  text: string;
}

export type Report = (tone: 'good' | 'bad', text: string, cause?: ReactNode) => void;

/** This tab's connections and disconnections. It outlives the trip to a network and back. */
export function useConnectionLog(): { entries: Entry[]; report: Report } {
  const [{ entries }, setLog] = useStoredState('connection-log', { entries: [] as Entry[] }, sessionStorage);
  const report = useCallback<Report>(
    (tone, text, cause) => {
      toast(tone, text, cause);
      const entry = { at: new Date().toISOString(), text };
      setLog((log) => ({ entries: [entry, ...log.entries].slice(0, MAX_ENTRIES) }));
    },
    [setLog],
  );
  return { entries, report };
}

export function ConnectionLog({ entries }: { entries: Entry[] }) {
  const [isShown, setShown] = useState(false);
  const timeZone = useTimeZone();
  return (
    <div className="mt-6">
      <Button variant="quiet" aria-expanded={isShown} onClick={() => setShown(!isShown)} className="-ml-4">
        <History />
        {isShown ? 'Hide' : 'Show'} Connection Logs
      </Button>
      {isShown && (
        <ul className="card mt-2 divide-y divide-line text-sm">
          {entries.length === 0 && <li className="px-4 py-3 text-muted">No actions yet</li>}
          {entries.map(({ at, text }) => (
            <li key={at + text} className="flex flex-wrap justify-between gap-x-4 px-4 py-3">
              {text}
              <span className="text-muted">{formatTime(at, timeZone)}</span>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

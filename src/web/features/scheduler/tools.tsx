import { CalendarCheck, Repeat, Replace } from 'lucide-react';
import type { ComponentType } from 'react';
import { useSearchParams } from 'react-router';
import { countOf } from '../../../domain/text/words.ts';
import { useApi } from '../../api/queries.ts';
import { useMay } from '../../shared/workspace/use-workspaces.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';

const TOOLS = [
  { name: 'week', label: 'Keep my week full', Icon: CalendarCheck, role: 'editor' },
  { name: 'repeats', label: 'Repeats', Icon: Repeat, role: 'viewer' },
  { name: 'replace', label: 'Find and replace', Icon: Replace, role: 'contributor' },
] as const;

type Dialogs = Record<(typeof TOOLS)[number]['name'], ComponentType<{ onClose: () => void }>>;

/** What works on many posts at once. The open one is in the address, so that a notice can link to it. */
export function Tools({ dialogs }: { dialogs: Dialogs }) {
  const [params, setParams] = useSearchParams();
  const may = { viewer: true, contributor: useMay('contributor'), editor: useMay('editor') };
  const drafts = useApi('GET /api/week', undefined, { enabled: may.editor }).data?.drafts.length ?? 0;
  const tools = TOOLS.filter(({ role }) => may[role]).map((tool) => ({
    ...tool,
    Dialog: dialogs[tool.name],
  }));
  function open(name?: string) {
    const next = new URLSearchParams(params);
    if (name) next.set('open', name);
    else next.delete('open');
    setParams(next, { replace: true });
  }

  return (
    <>
      {drafts > 0 && (
        <Alert tone="info" title={`${countOf(drafts, 'post')} drafted for your week`}>
          <Button className="mt-1" onClick={() => open('week')}>
            Look and schedule
          </Button>
        </Alert>
      )}
      <div className="-mx-2.5 flex max-sm:justify-between sm:gap-1">
        {tools.map(({ name, label, Icon }) => (
          <Button
            key={name}
            variant="quiet"
            size="compact"
            className="whitespace-nowrap max-sm:flex-col max-sm:gap-1 max-sm:py-1 max-sm:text-xs"
            onClick={() => open(name)}
          >
            <Icon />
            {label}
          </Button>
        ))}
      </div>
      {tools.map(
        ({ name, Dialog }) => name === params.get('open') && <Dialog key={name} onClose={() => open()} />,
      )}
    </>
  );
}

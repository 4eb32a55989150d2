import { CalendarCheck, Ellipsis, Repeat, Replace } from 'lucide-react';
import { useState, type ComponentType } from 'react';
import { useSearchParams } from 'react-router';
import { countOf } from '../../../domain/text/words.ts';
import { useApi } from '../../api/queries.ts';
import { useMay } from '../../shared/workspace/use-workspaces.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { SheetAction } from '../../ui/sheet-action.tsx';
import { PauseAction } from './pause.tsx';

const TOOLS = [
  {
    name: 'week',
    label: 'Keep my week full',
    says: 'Draft posts for the empty days of each week.',
    Icon: CalendarCheck,
    role: 'editor',
  },
  {
    name: 'repeats',
    label: 'Repeats',
    says: 'See the posts that go out again and again.',
    Icon: Repeat,
    role: 'viewer',
  },
  {
    name: 'replace',
    label: 'Find and replace',
    says: 'Change a word in every post that waits.',
    Icon: Replace,
    role: 'contributor',
  },
] as const;

type Name = (typeof TOOLS)[number]['name'];

/** What works on many posts at once. */
export function Tools({ dialogs }: { dialogs: Record<Name, ComponentType<{ onClose: () => void }>> }) {
  const [opened, open] = useOpenTool();
  const [isListing, setListing] = useState(false);
  const may = { viewer: true, contributor: useMay('contributor'), editor: useMay('editor') };
  const tools = TOOLS.filter(({ role }) => may[role]).map((tool) => ({ ...tool, Tool: dialogs[tool.name] }));
  const close = () => setListing(false);

  return (
    <>
      <Button size="compact" aria-haspopup="dialog" onClick={() => setListing(true)}>
        <Ellipsis />
        <span className="max-sm:sr-only">Tools</span>
      </Button>
      {isListing && (
        <Dialog isMenu title="Tools" onClose={close}>
          {tools.map(({ name, label, says, Icon }) => (
            <SheetAction
              key={name}
              {...{ Icon, label, says }}
              onClick={() => {
                close();
                open(name);
              }}
            />
          ))}
          {may.editor && <PauseAction onDone={close} />}
          <DialogActions onClose={close} closeLabel="Close" />
        </Dialog>
      )}
      {tools.map(({ name, Tool }) => name === opened && <Tool key={name} onClose={() => open()} />)}
    </>
  );
}

export function WeekDraftsNotice() {
  const [, open] = useOpenTool();
  const drafts = useApi('GET /api/week', undefined, { enabled: useMay('editor') }).data?.drafts.length ?? 0;
  if (drafts === 0) return null;
  return (
    <Alert tone="info" title={`${countOf(drafts, 'post')} drafted for your week`}>
      <Button className="mt-1" onClick={() => open('week')}>
        Look and schedule
      </Button>
    </Alert>
  );
}

/** The open tool is in the address, so that a notice can link to it. */
function useOpenTool() {
  const [params, setParams] = useSearchParams();
  function open(name?: Name) {
    const next = new URLSearchParams(params);
    if (name) next.set('open', name);
    else next.delete('open');
    setParams(next, { replace: true });
  }
  return [params.get('open'), open] as const;
}

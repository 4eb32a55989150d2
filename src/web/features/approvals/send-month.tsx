import { Send } from 'lucide-react';
import { useState } from 'react';
import { monthName } from '../../../domain/time/dates.ts';
import { useMay, useWorksAlone } from '../../shared/workspace/use-workspaces.ts';
import { Button } from '../../ui/button.tsx';
import { ShareDialog } from './share-dialog.tsx';

export function SendMonth({ month }: { month: string }) {
  const [mayShare, worksAlone] = [useMay('editor'), useWorksAlone()];
  const [isOpen, setOpen] = useState(false);
  if (!mayShare || worksAlone) return null;
  return (
    <>
      <Button className="max-sm:w-full" onClick={() => setOpen(true)}>
        <Send />
        Send {monthName(month)} to the client
      </Button>
      {isOpen && <ShareDialog month={month} onClose={() => setOpen(false)} />}
    </>
  );
}

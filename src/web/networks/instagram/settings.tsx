import { MapPin } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { lazyDialog } from '../../ui/lazy-dialog.tsx';
import type { SettingsProps } from '../settings/settings-props.ts';

const Extras = lazyDialog('Place, people and cover', () => import('./extras.tsx'));

export function Settings(props: SettingsProps<'instagram'>) {
  const [isOpen, setOpen] = useState(false);
  const { place, peopleTags = [], collaborators = [], coverId, coverAtMs } = props.options;
  const chosen = [
    place?.name,
    peopleTags.length > 0 && `${peopleTags.length} tagged`,
    collaborators.length > 0 && `${collaborators.length} invited`,
    (coverId ?? coverAtMs) !== undefined && 'Cover chosen',
  ].filter(Boolean);
  return (
    <div>
      <Button onClick={() => setOpen(true)}>
        <MapPin />
        Place, people and cover
      </Button>
      {chosen.length > 0 && <p className="mt-1.5 text-sm wrap-anywhere text-muted">{chosen.join(' · ')}</p>}
      {isOpen && <Extras {...props} onClose={() => setOpen(false)} />}
    </div>
  );
}

import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useState } from 'react';
import type { MediaItem } from '../../../contract/media.ts';
import type { Network } from '../../../domain/networks/network.ts';
import { api } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { Button } from '../../ui/button.tsx';
import { downloadUrl } from '../../ui/download.ts';
import { Segments } from '../../ui/segments.tsx';
import { PlanErrorAlert } from '../plan/explain.tsx';
import { CropField } from './crop-field.tsx';
import { firstDraft, toRequest, type Draft, type Start } from './draft.ts';
import { LookPanel } from './look-panel.tsx';
import { PhotoPanel } from './photo-panel.tsx';
import { Preview } from './preview.tsx';
import { WordsPanel } from './words-panel.tsx';

const PANELS = [
  ['words', 'Words'],
  ['look', 'Look'],
  ['photo', 'Photo'],
  ['crop', 'Crop'],
] as const;

interface Props {
  start: Start;
  network?: Network;
  text?: string;
  onSaved: (poster: MediaItem) => void;
  onClose: () => void;
}

export default function PosterForm({ start, network, text = '', onSaved, onClose }: Props) {
  const [draft, setDraft] = useState(() => firstDraft(start, network, text));
  const [panel, setPanel] = useState<(typeof PANELS)[number][0]>('words');
  const editing = {
    draft,
    onChange: (change: Partial<Draft>) =>
      // A crop belongs to its photo.
      setDraft((last) => ({ ...last, ...('photo' in change && { crop: null }), ...change })),
  };

  const make = useMutation({
    mutationFn(purpose: 'save' | 'download') {
      const inGallery = purpose === 'save' && !network;
      return api('POST /api/posters', {
        body: { ...toRequest(draft), words: draft.words, network, inGallery },
      });
    },
    onSuccess(poster, purpose) {
      void refresh('GET /api/usage');
      if (purpose === 'save') onSaved(poster);
      else downloadUrl(poster.name, poster.url);
    },
  });
  const isMaking = (purpose: typeof make.variables) => make.isPending && make.variables === purpose;

  return (
    <div className="grid items-start gap-x-8 gap-y-4 sm:grid-cols-2">
      <Preview draft={draft} />
      <div className="min-w-0 space-y-4 sm:min-h-128">
        <Segments
          legend="Change"
          value={panel}
          choices={PANELS.filter(([one]) => one !== 'crop' || draft.photo)}
          onChoose={setPanel}
        />
        {panel === 'words' && <WordsPanel {...editing} />}
        {panel === 'look' && <LookPanel {...editing} colours={start.colours} />}
        {panel === 'photo' && <PhotoPanel {...editing} imageModel={start.imageModel} />}
        {panel === 'crop' && draft.photo && (
          <CropField photo={draft.photo} crop={draft.crop} onChange={(crop) => editing.onChange({ crop })} />
        )}
      </div>
      <div className="tall:sticky -bottom-6 z-10 -mx-6 -mb-6 space-y-2 border-t border-line bg-surface px-6 py-3 sm:col-span-2">
        <PlanErrorAlert error={make.error} title="The poster was not made." />
        <div className="flex gap-2">
          <Button
            size="compact"
            variant="quiet"
            className="mr-auto"
            busy={isMaking('download')}
            onClick={() => make.mutate('download')}
          >
            <Download />
            <span className="max-sm:sr-only">Download</span>
          </Button>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" busy={isMaking('save')} onClick={() => make.mutate('save')}>
            {network ? 'Use this poster' : 'Save to gallery'}
          </Button>
        </div>
      </div>
    </div>
  );
}

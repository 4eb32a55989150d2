import { useMutation } from '@tanstack/react-query';
import { Sparkles } from 'lucide-react';
import { useState } from 'react';
import { MAX_PICTURE_PROMPT_LENGTH } from '../../../domain/posters/design.ts';
import { api } from '../../api/client.ts';
import { Button } from '../../ui/button.tsx';
import { TextArea } from '../../ui/fields.tsx';
import { refreshGallery } from '../media/use-gallery.ts';
import { PlanErrorAlert } from '../plan/explain.tsx';
import type { PanelProps } from './draft.ts';

export function GeneratePicture({ draft, onChange }: PanelProps) {
  const [prompt, setPrompt] = useState(draft.words.headline);
  const generate = useMutation({
    mutationFn: () => api('POST /api/pictures', { body: { prompt, shape: draft.shape } }),
    async onSuccess(photo) {
      onChange({ photo });
      await refreshGallery();
    },
  });
  return (
    <div className="space-y-2">
      <TextArea
        label="Or describe a picture for AI to make"
        hint="It joins your gallery as one of your plan's images. Networks that ask are told that AI made it."
        rows={2}
        maxLength={MAX_PICTURE_PROMPT_LENGTH}
        value={prompt}
        onChange={({ target }) => setPrompt(target.value)}
      />
      <PlanErrorAlert error={generate.error} title="No picture was made." />
      <Button busy={generate.isPending} onClick={() => generate.mutate()}>
        <Sparkles />
        {generate.isPending ? 'This can take a minute...' : 'Make the picture'}
      </Button>
    </div>
  );
}

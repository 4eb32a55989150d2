import { useMutation } from '@tanstack/react-query';
import { Upload } from 'lucide-react';
import { useRef, useState } from 'react';
import type { Agency } from '../../../contract/reports.ts';
import { LOGO_SIDE, MAX_AGENCY_NAME_LENGTH } from '../../../domain/results/report.ts';
import { api } from '../../api/client.ts';
import { refresh, useApi } from '../../api/queries.ts';
import { drawWithin } from '../../shared/media/shrink-photo.ts';
import { PlanErrorAlert } from '../../shared/plan/explain.tsx';
import { useMay } from '../../shared/workspace/use-workspaces.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Answer, Card } from '../../ui/card.tsx';
import { Dialog, SubmitActions } from '../../ui/dialog.tsx';
import { Form, TextField } from '../../ui/fields.tsx';
import { FileInput } from '../../ui/file-input.tsx';
import { toast } from '../../ui/toast.ts';

export function AgencyCard() {
  const query = useApi('GET /api/agency');
  const isOwner = useMay('owner');
  const [isEditing, setEditing] = useState(false);
  return (
    <Card title="Your agency">
      <Answer query={query}>
        {(agency) => (
          <div className="space-y-3 text-sm">
            {agency.name && (
              <div className="flex items-center gap-3">
                <Logo logo={agency.logo} />
                <p className="min-w-0 text-base font-bold">{agency.name}</p>
              </div>
            )}
            <p className="text-muted">
              {isOwner
                ? 'Your name and logo head the reports of every workspace that you own.'
                : "The workspace's owner sets the name and logo that head its reports."}
            </p>
            {isOwner && (
              <Button onClick={() => setEditing(true)}>
                {agency.name ? 'Change name or logo' : 'Add name and logo'}
              </Button>
            )}
            {isEditing && <AgencyDialog agency={agency} onClose={() => setEditing(false)} />}
          </div>
        )}
      </Answer>
    </Card>
  );
}

function AgencyDialog({ agency, onClose }: { agency: Agency; onClose: () => void }) {
  const company = useApi('GET /api/auth/profile').data?.company;
  const chooser = useRef<HTMLInputElement>(null);
  const [logo, setLogo] = useState(agency.logo);
  const reading = useMutation({ mutationFn: readLogo, onSuccess: (read) => setLogo(read) });
  const saving = useMutation({
    mutationFn: (name: string): Promise<{ message: string }> =>
      name.trim() || logo ? api('PUT /api/agency', { body: { name, logo } }) : api('DELETE /api/agency'),
    async onSuccess({ message }) {
      await refresh('GET /api/agency');
      toast('good', message);
      onClose();
    },
  });
  return (
    <Dialog title="Your agency" onClose={onClose}>
      <Form className="space-y-4" onSubmit={(field) => saving.mutate(field('name'))}>
        <TextField
          label="Agency name"
          name="name"
          maxLength={MAX_AGENCY_NAME_LENGTH}
          defaultValue={agency.name || company}
        />
        <div className="flex flex-wrap items-center gap-3">
          <Logo logo={logo} />
          <FileInput
            ref={chooser}
            accept="image/*"
            hidden
            onFiles={([file]) => file && reading.mutate(file)}
          />
          {logo ? (
            <Button onClick={() => setLogo(null)}>Remove the logo</Button>
          ) : (
            <Button busy={reading.isPending} onClick={() => chooser.current?.click()}>
              <Upload />
              Choose a logo
            </Button>
          )}
        </div>
        {reading.isError && (
          <Alert tone="bad">That file could not be read. Choose a PNG, JPEG or WebP.</Alert>
        )}
        <PlanErrorAlert error={saving.error} title="Nothing was saved." />
        <SubmitActions onClose={onClose} busy={saving.isPending}>
          Save
        </SubmitActions>
      </Form>
    </Dialog>
  );
}

function Logo({ logo }: Pick<Agency, 'logo'>) {
  return (
    logo && (
      <img
        src={`data:image/png;base64,${logo}`}
        alt="Your logo"
        className="h-12 max-w-36 rounded-lg border border-line bg-white object-contain p-1"
      />
    )
  );
}

/** Shrunk here, so that a large file costs no data. */
async function readLogo(file: File): Promise<string> {
  const bitmap = await createImageBitmap(file);
  const base64 = drawWithin(LOGO_SIDE, bitmap, bitmap, true)?.toDataURL().split(',')[1];
  bitmap.close();
  if (!base64) throw new Error('The logo could not be drawn.');
  return base64;
}

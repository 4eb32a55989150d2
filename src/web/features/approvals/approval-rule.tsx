import { useState } from 'react';
import { api } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { useMay } from '../../shared/workspace/use-workspaces.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { CheckField } from '../../ui/fields.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Section } from '../../ui/section.tsx';
import { useVerdict } from './use-verdict.ts';

export function ApprovalRule() {
  const setting = useApi('GET /api/approvals/setting');
  const isOwner = useMay('owner');
  const change = useVerdict();
  const [isAsking, setAsking] = useState(false);
  const set = (required: boolean) =>
    change.mutate(() => api('PUT /api/approvals/setting', { body: { required } }), {
      onSettled: () => setAsking(false),
    });

  return (
    <Section
      title="What needs approval"
      lead={`A contributor's posts always do, and any post can ask for it.${isOwner ? '' : ' The owner sets the rest.'}`}
    >
      <Loaded query={setting} what="the setting">
        {({ required }) => (
          <CheckField
            checked={required}
            disabled={!isOwner || change.isPending}
            onChange={() => (required ? set(false) : setAsking(true))}
          >
            Every post in this workspace needs approval
          </CheckField>
        )}
      </Loaded>
      {isAsking && (
        <Dialog title="Require approval of every post?" onClose={() => setAsking(false)}>
          <p className="text-sm text-muted">
            Posts that are already scheduled are held too, until you, an editor or a client approves them.
          </p>
          <DialogActions onClose={() => setAsking(false)}>
            <Button variant="primary" busy={change.isPending} onClick={() => set(true)}>
              Require it
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </Section>
  );
}

import { useMutation } from '@tanstack/react-query';
import type { ConnectLinkView } from '../../../contract/connect-links.ts';
import { CONNECT_LINK_DAYS } from '../../../domain/networks/connect-links.ts';
import { api } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { useTimeZone } from '../../shared/session/session.ts';
import { useWorkspaces } from '../../shared/workspace/use-workspaces.ts';
import { ErrorAlert } from '../../ui/alert.tsx';
import { DialogActions, SubmitActions } from '../../ui/dialog.tsx';
import { Form, type ReadField } from '../../ui/fields.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { LinkDays } from '../../ui/link-days.tsx';
import { ShareLink } from '../../ui/share-link.tsx';

interface Props {
  /** Without one, it first makes a link. */
  link: ConnectLinkView | undefined;
  onClose: () => void;
}

export default function ShareConnectLink({ link, onClose }: Props) {
  const workspace = useWorkspaces().current?.name ?? 'your business';
  const timeZone = useTimeZone();
  const making = useMutation({
    mutationFn: (field: ReadField) =>
      api('POST /api/connect-links', { body: { days: Number(field('days')) } }),
    onSuccess: () => void refresh('GET /api/connect-links'),
  });
  const shown = link ?? making.data;
  if (shown)
    return (
      <>
        <ShareLink
          label="Link to connect accounts"
          url={shown.url}
          message={`Please connect the social accounts of ${workspace} here. You do not have to give me any password:`}
          hint={`Anyone who has it can add their accounts to ${workspace}, until ${formatTime(shown.expiresAt, timeZone)}.`}
        />
        <DialogActions onClose={onClose} closeLabel="Done" />
      </>
    );

  return (
    <Form className="space-y-4" onSubmit={making.mutate}>
      <p className="text-sm text-muted">
        Your client sees your name and the name {workspace}, and nothing else that is here. You are told what
        they connect.
      </p>
      <LinkDays {...CONNECT_LINK_DAYS} />
      <ErrorAlert error={making.error} title="No link was made." />
      <SubmitActions onClose={onClose} busy={making.isPending}>
        Make the link
      </SubmitActions>
    </Form>
  );
}

import { useMutation } from '@tanstack/react-query';
import { api } from '../../api/client.ts';
import { PlanErrorAlert } from '../../shared/plan/explain.tsx';
import { useOpenWorkspace } from '../../shared/workspace/use-workspaces.ts';
import { Dialog, SubmitActions } from '../../ui/dialog.tsx';
import { Form, TextField } from '../../ui/fields.tsx';

export function NewWorkspace({ onClose }: { onClose: () => void }) {
  const open = useOpenWorkspace();
  const add = useMutation({
    mutationFn: (name: string) => api('POST /api/workspaces', { body: { name } }),
    onSuccess: ({ id }) => open.mutate({ id, path: '/manageplatforms' }),
  });
  return (
    <Dialog title="New workspace" onClose={onClose}>
      <Form onSubmit={(field) => add.mutate(field('name'))}>
        <TextField
          label="Client or brand"
          name="name"
          maxLength={100}
          required
          hint="It gets its own accounts, gallery, brand profile and posts."
        />
        <PlanErrorAlert error={add.error} className="mt-4" />
        <SubmitActions onClose={onClose} busy={add.isPending || add.isSuccess}>
          Create
        </SubmitActions>
      </Form>
    </Dialog>
  );
}

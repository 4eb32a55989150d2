import { causeOf } from '../../api/client.ts';
import { PlanErrorAlert } from '../../shared/plan/explain.tsx';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { isTeammateWarning, type useReply } from './use-item-change.ts';

interface Props {
  reply: ReturnType<typeof useReply>;
  onAnyway: () => void;
}

export function ReplyError({ reply: { error }, onAnyway }: Props) {
  if (!isTeammateWarning(error)) return <PlanErrorAlert error={error} title="The reply was not sent." />;
  return (
    <Alert tone="warn">
      <p>{causeOf(error)}</p>
      <Button size="compact" className="mt-2" onClick={onAnyway}>
        Send mine anyway
      </Button>
    </Alert>
  );
}

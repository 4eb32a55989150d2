import { useApi } from '../api/queries.ts';
import { AssistantSection, KeySection } from '../features/keys/key-sections.tsx';
import { WebhookSection } from '../features/webhooks/webhook-section.tsx';
import { useMay, useWorkspaces } from '../shared/workspace/use-workspaces.ts';
import { Loaded } from '../ui/loaded.tsx';
import { PageHeader } from '../ui/page.tsx';

export default function Keys() {
  const query = useApi('GET /api/keys');
  const { current } = useWorkspaces();
  const mayUseWebhooks = useMay('editor');
  return (
    <div className="max-w-2xl">
      <PageHeader
        title="AI assistants and keys"
        lead={`Let other tools work with ${current?.name ?? 'this workspace'}.`}
      />
      <Loaded query={query} what="keys">
        {({ keys, mcpUrl }) => (
          <div className="space-y-4">
            <AssistantSection keys={keys} mcpUrl={mcpUrl} />
            <KeySection keys={keys} />
            {mayUseWebhooks && <WebhookSection />}
          </div>
        )}
      </Loaded>
    </div>
  );
}

import type { AiOverview } from '../../../../contract/admin-ai.ts';
import { HOSTED_PROVIDERS, isHosted, SERVER_PROVIDERS } from '../../../../domain/site/ai-providers.ts';
import { SECOND } from '../../../../domain/time/durations.ts';
import { useApi } from '../../../api/queries.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { Section } from '../../../ui/section.tsx';
import { Segments } from '../../../ui/segments.tsx';
import { useConsoleAddress } from '../use-console-address.ts';
import { BuiltInModels, isComing } from './built-in-models.tsx';
import { InUse } from './in-use.tsx';
import { ProviderForm } from './provider-form.tsx';

const WRITER_CHOICES = [
  ['built-in', 'Built-in'],
  ['server', 'Ollama'],
  ['key', 'A key'],
] as const;
const HINTS = {
  'built-in':
    'Free and private, with no account. It runs on this server, slowly, and a model this small often misreads a brief.',
  server: 'A model that you already run, with Ollama or a server like it.',
  key: 'A hosted model is faster, writes Kiswahili and sees photos. You pay the provider.',
};

export function Ai() {
  const query = useApi('GET /api/admin/ai', undefined, {
    refetchInterval: ({ state }) => (state.data?.builtIn.some(isComing) ? SECOND : false),
  });
  return (
    <Loaded query={query} what="the AI settings">
      {(overview) => (
        <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
          <InUse connection={overview.connection} />
          {overview.connection?.source === 'environment' ? (
            <FixedModel {...overview} />
          ) : (
            <Connect {...overview} />
          )}
        </div>
      )}
    </Loaded>
  );
}

function Connect(overview: AiOverview) {
  const { connection } = overview;
  const { oneOf, change } = useConsoleAddress();
  const provider = connection?.provider ?? 'local';
  const inUse = provider === 'local' ? 'built-in' : isHosted(provider) ? 'key' : 'server';
  const way =
    oneOf(
      'way',
      WRITER_CHOICES.map(([name]) => name),
    ) || inUse;
  return (
    <Section
      title={connection ? 'Change the AI' : 'Connect an AI'}
      lead="It writes for everyone on this site."
    >
      <div className="grid grid-cols-1 gap-4">
        <Segments
          legend="Kind of AI"
          value={way}
          choices={WRITER_CHOICES}
          hint={HINTS[way]}
          onChoose={(chosen) => change({ way: chosen }, { replace: true })}
        />
        {way === 'built-in' ? (
          <BuiltInModels {...overview} />
        ) : (
          <ProviderForm
            key={way}
            providers={way === 'key' ? HOSTED_PROVIDERS : SERVER_PROVIDERS}
            inUse={connection}
          />
        )}
      </div>
    </Section>
  );
}

/** The settings can name a built-in model, but its file is still fetched from here. */
function FixedModel({ connection, builtIn, machine }: AiOverview) {
  const named = builtIn.filter(({ id }) => connection?.provider === 'local' && id === connection.model);
  if (named.length === 0) return null;
  return (
    <Section title="Built-in model" lead="The settings name this one.">
      <BuiltInModels {...{ connection, machine }} builtIn={named} />
    </Section>
  );
}

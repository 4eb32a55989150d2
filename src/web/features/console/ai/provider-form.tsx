import { useMutation } from '@tanstack/react-query';
import { FlaskConical } from 'lucide-react';
import { useState } from 'react';
import type { AiOverview } from '../../../../contract/admin-ai.ts';
import { LANGUAGES } from '../../../../domain/brand/brand.ts';
import {
  isHosted,
  OLLAMA_ADDRESS,
  PROVIDER_NAMES,
  type RemoteProvider,
} from '../../../../domain/site/ai-providers.ts';
import { api } from '../../../api/client.ts';
import { useApi } from '../../../api/queries.ts';
import { Alert, ErrorAlert } from '../../../ui/alert.tsx';
import { Button } from '../../../ui/button.tsx';
import { CheckField, Choice, Form, TextField } from '../../../ui/fields.tsx';
import { PasswordField } from '../../../ui/password-field.tsx';
import { useStoredState } from '../../../ui/stored-state.ts';
import { Sample } from './sample.tsx';
import { useAiChange } from './use-ai-change.ts';

interface Props {
  providers: readonly [RemoteProvider, ...RemoteProvider[]];
  inUse: AiOverview['connection'];
}

function draftFor(provider: RemoteProvider, inUse: Props['inUse']) {
  const same = inUse?.provider === provider ? inUse : undefined;
  return {
    provider,
    address: same?.address ?? (provider === 'ollama' ? OLLAMA_ADDRESS : ''),
    model: same?.model ?? '',
    writesKiswahili: same?.languages.includes('sw') ?? provider === 'custom',
  };
}

export function ProviderForm({ providers, inUse }: Props) {
  const first = providers.find((one) => one === inUse?.provider) ?? providers[0];
  const [draft, setDraft] = useStoredState(`ai-${providers[0]}`, draftFor(first, inUse));
  // Every field but the API key is kept in the browser.
  const [key, setKey] = useState('');
  const [isTyping, setTyping] = useState(false);
  const isSandbox = useApi('GET /api/site').data?.sandbox;

  const { provider, address, model, writesKiswahili } = draft;
  const hosted = isHosted(provider);
  const account = { provider, key, address: hosted ? '' : address };
  const languages = hosted ? undefined : writesKiswahili ? [...LANGUAGES] : ['en' as const];
  const connection = { ...account, model, languages };

  const list = useMutation({ mutationFn: () => api('POST /api/admin/ai/models', { body: account }) });
  const test = useMutation({ mutationFn: () => api('POST /api/admin/ai/test', { body: { connection } }) });
  const connect = useAiChange(
    () => api('PUT /api/admin/ai', { body: connection }),
    () => setKey(''),
  );
  const clearResults = () => [test, connect].forEach(({ reset }) => reset());
  const edit = (changes: Partial<typeof draft>) => {
    setDraft({ ...draft, ...changes });
    clearResults();
  };

  const models = list.data?.models ?? [];
  const hasStoredKey = inUse?.provider === provider && inUse.hasKey;
  const canChoose = isTyping || models.length > 0 || model !== '';

  return (
    <Form className="grid grid-cols-1 gap-4" onSubmit={() => (canChoose ? connect.mutate() : list.mutate())}>
      <Choice
        label={hosted ? 'Provider' : 'Server'}
        value={provider}
        options={providers.map((one) => [one, PROVIDER_NAMES[one]] as const)}
        onChoose={(chosen) => {
          edit(draftFor(chosen, inUse));
          setKey('');
          list.reset();
        }}
      />
      {!hosted && (
        <TextField
          label="Address"
          type="url"
          required
          maxLength={300}
          placeholder="http://localhost:8080/v1"
          hint="As this site's server reaches it."
          value={address}
          onChange={({ target }) => edit({ address: target.value })}
        />
      )}
      {provider !== 'ollama' && (
        <PasswordField
          label="Key"
          autoComplete="new-password"
          maxLength={500}
          optional={!hosted}
          required={hosted && !hasStoredKey}
          placeholder={hasStoredKey ? 'Stored. Paste another to replace it' : undefined}
          hint={`It is stored encrypted, and never shown again.${hosted && isSandbox ? ' To try the simulator, type: sandbox' : ''}`}
          value={key}
          onChange={({ target }) => {
            setKey(target.value);
            clearResults();
          }}
        />
      )}
      {models.length === 0 && (
        <div className="flex flex-wrap gap-2 max-sm:*:flex-1">
          <Button
            type={canChoose ? 'button' : 'submit'}
            variant={canChoose ? 'secondary' : 'primary'}
            busy={list.isPending}
            onClick={() => canChoose && list.mutate()}
          >
            Show models
          </Button>
          {!canChoose && (
            <Button variant="quiet" onClick={() => setTyping(true)}>
              Type a name
            </Button>
          )}
        </div>
      )}
      <ErrorAlert error={list.error} />
      {list.data?.models.length === 0 && (
        <Alert tone="warn">
          It has no model that writes yet.{provider === 'ollama' && ' Get one with: ollama pull gemma4'}
        </Alert>
      )}
      {canChoose && (
        <>
          <ModelField
            models={models}
            model={model}
            onChange={(name) => {
              setTyping(true);
              edit({ model: name });
            }}
          />
          {!hosted && (
            <CheckField
              checked={writesKiswahili}
              onChange={() => edit({ writesKiswahili: !writesKiswahili })}
            >
              Let it write Kiswahili and Sheng. Small models often garble them.
            </CheckField>
          )}
          <div className="flex gap-2 max-sm:*:flex-1">
            <Button type="submit" variant="primary" busy={connect.isPending}>
              Connect
            </Button>
            <Button disabled={!model} busy={test.isPending} onClick={() => test.mutate()}>
              <FlaskConical />
              Test first
            </Button>
          </div>
          <ErrorAlert error={connect.error ?? test.error} />
          {test.data && <Sample sample={test.data} />}
        </>
      )}
    </Form>
  );
}

function ModelField({
  models,
  model,
  onChange,
}: {
  models: string[];
  model: string;
  onChange: (model: string) => void;
}) {
  if (models.length === 0)
    return (
      <TextField
        label="Model"
        required
        maxLength={200}
        autoCapitalize="none"
        spellCheck={false}
        value={model}
        onChange={({ target }) => onChange(target.value)}
      />
    );
  const names = [...new Set([...models, model])].filter(Boolean);
  return (
    <Choice
      label="Model"
      value={model}
      options={[['', 'Choose a model'], ...names.map((name) => [name, name] as const)]}
      onChoose={onChange}
    />
  );
}

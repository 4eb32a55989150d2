import type { AiConnection } from '../../../contract/admin-ai.ts';
import { isHosted } from '../../../domain/site/ai-providers.ts';
import { sandboxIsOn, type Config } from '../../infra/config.ts';
import type { Services } from '../services.ts';
import { aiConnection } from './tables.ts';

export const environmentDecides = (config: Config) => Boolean(config.AI_PROVIDER ?? config.AI_BASE_URL);

export async function storedConnection({
  db,
  vault,
}: Pick<Services, 'db' | 'vault'>): Promise<AiConnection | undefined> {
  const [row] = await db.select().from(aiConnection);
  return (
    row && {
      provider: row.provider,
      model: row.model,
      address: row.address ?? undefined,
      key: row.sealedKey ? (vault.open(row.sealedKey) as string) : undefined,
      languages: row.languages ?? undefined,
    }
  );
}

export async function storeConnection({ db, vault }: Services, connection: AiConnection): Promise<void> {
  const { provider, model, address = null, key, languages = null } = connection;
  const row = { provider, model, address, languages, sealedKey: key ? vault.seal(key) : null };
  await db.insert(aiConnection).values(row).onConflictDoUpdate({ target: aiConnection.onlyRow, set: row });
}

export async function forgetConnection({ db }: Services): Promise<void> {
  await db.delete(aiConnection);
}

/** While the sandbox is on, a key that begins with `sandbox` leads to the provider's simulator. */
const isSimulated = (config: Config, { provider, key }: AiConnection) =>
  sandboxIsOn(config) && isHosted(provider) && key?.startsWith('sandbox') === true;

/** The settings as they would be with this connection in the environment. */
export function settingsWith(
  { config, ownOrigin }: Pick<Services, 'config' | 'ownOrigin'>,
  connection: AiConnection,
): Config {
  const { provider, model, address, key, languages } = connection;
  return {
    ...config,
    AI_PROVIDER: provider,
    AI_MODEL: model,
    AI_API_KEY: key,
    AI_LANGUAGES: config.AI_LANGUAGES ?? languages,
    AI_BASE_URL: isSimulated(config, connection)
      ? `${config.SANDBOX_URL ?? ownOrigin()}/sandbox/ai/${provider}/v1`
      : address,
  };
}

import type { OnStop } from '../../infra/cleanup.ts';
import type { Services } from '../services.ts';

export async function startCollecting(_services: Services, _onStop: OnStop): Promise<void> {}

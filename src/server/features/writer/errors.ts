import { AppError } from '../../infra/errors.ts';
import { ModelDown, ModelRefused } from '../../integrations/ai/text-model.ts';
import { whyDown } from './choose-writer.ts';

export const notRevised = (reason: string) => new AppError(422, 'not_revised', reason);
export const modelFailed = (reason: string) => new AppError(503, 'model_failed', reason);

/** For `catch`: a model's failure, as the answer to a caller who is waiting. */
export function throwToCaller(error: unknown): never {
  if (!(error instanceof ModelDown)) throw error;
  throw (error instanceof ModelRefused ? notRevised : modelFailed)(whyDown(error));
}

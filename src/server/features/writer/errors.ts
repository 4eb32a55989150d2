import { AppError } from '../../infra/errors.ts';
import { ModelDown, ModelRefused } from '../../integrations/ai/text-model.ts';
import { whyDown } from './choose-writer.ts';

export const notRevised = (reason: string) => new AppError(422, 'not_revised', reason);
export const modelFailed = (reason: string) => new AppError(503, 'model_failed', reason);

/** For use in `catch`: rethrows a model's failure as an API error. */
export function throwToCaller(error: unknown): never {
  if (!(error instanceof ModelDown)) throw error;
  throw (error instanceof ModelRefused ? notRevised : modelFailed)(whyDown(error));
}

import { AppError } from '../../infra/errors.ts';

export const notRevised = (reason: string) => new AppError(422, 'not_revised', reason);
export const modelFailed = (reason: string) => new AppError(503, 'model_failed', reason);

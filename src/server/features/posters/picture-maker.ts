import type { Shape } from '../../../domain/posters/shapes.ts';
import { AppError } from '../../infra/errors.ts';
import type { Media } from '../media/media.ts';
import { notifyWorkspace, oncePerHour } from '../notifications/notify-workspace.ts';
import type { Services } from '../services.ts';
import { generatePicture } from './generate-picture.ts';

/** Square suits every shape of poster. */
const SHAPE: Shape = 'square';

/**
 * Generates one picture for each subject, one at a time. After a failure it notifies the workspace and
 * generates no more.
 */
export function pictureMaker(services: Services, workspaceId: string) {
  const made = new Map<string, Promise<Media[]>>();
  let last: Promise<unknown> = Promise.resolve();
  let hasFailed = false;

  async function make(prompt: string): Promise<Media[]> {
    if (hasFailed) return [];
    try {
      return [await generatePicture(services, workspaceId, { prompt, shape: SHAPE })];
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      hasFailed = true;
      await notifyWorkspace(services, workspaceId, {
        topic: 'publishing',
        title: 'Posts got posters in place of AI pictures',
        body: error.message,
        link: '/ai-post-creation',
        once: oncePerHour(services, `pictures ${workspaceId} ${error.code}`),
      });
      return [];
    }
  }

  return (subject: string): Promise<Media[]> => {
    const picture = made.get(subject) ?? last.then(() => make(subject));
    if (!made.has(subject)) last = picture;
    made.set(subject, picture);
    return picture;
  };
}

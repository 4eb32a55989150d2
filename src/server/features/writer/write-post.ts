import { checkAnswer } from '../../../domain/writing/check-answer.ts';
import { commissionFor, type Assignment, type Written } from '../../../domain/writing/idea.ts';
import { postPrompt, systemPrompt } from '../../../domain/writing/prompts.ts';
import { templatePost } from '../../../domain/writing/template-post.ts';
import { askModel, type Model } from './ask-model.ts';

// Kiswahili takes about twice the tokens of English.
const MAX_TOKENS = { en: 200, mix: 250, sw: 400 };

export async function writePost(model: Model | undefined, given: Assignment): Promise<Written> {
  if (!model) return templatePost(given);
  const assignment = { ...given, ...commissionFor(given, given.idea) };
  return askModel(model, {
    system: systemPrompt(assignment, assignment.best),
    user: postPrompt(assignment),
    maxTokens: MAX_TOKENS[assignment.brand.language],
    idea: assignment.idea,
    check: (answer) => checkAnswer(answer, assignment),
  });
}

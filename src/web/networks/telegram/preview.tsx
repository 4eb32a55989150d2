import { telegramRules } from '../../../domain/networks/telegram/rules.ts';
import { FirstComment } from '../preview/people.tsx';
import { Collage } from '../preview/pictures.tsx';
import { layOut, type PreviewPost } from '../preview/preview-post.ts';
import { Words } from '../preview/words.tsx';

export function Preview(post: PreviewPost) {
  const { name, text, options } = post;
  const { files } = layOut(telegramRules, post);
  return (
    <>
      <div className="space-y-1.5 bg-sunken p-3 pr-8">
        {[text, ...(options.thread ?? []).filter((part) => part.trim())].map((part, index) => (
          <div key={index} className="overflow-hidden rounded-2xl rounded-bl-sm bg-surface">
            <p className="truncate px-3 py-2 font-bold text-info">{name}</p>
            {index === 0 && <Collage files={files} tallest={3 / 4} shape={1} />}
            <Words text={part} className="px-3 pt-1.5" />
            <p className="px-3 pb-1.5 text-right text-xs text-muted">now</p>
          </div>
        ))}
      </div>
      <FirstComment name={name} text={options.firstComment} />
    </>
  );
}

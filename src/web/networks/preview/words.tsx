import { use, useState, type ReactNode } from 'react';
import { TAG_WORD } from '../../../domain/text/words.ts';
import { Still } from './still.ts';

const MARKED = new RegExp(String.raw`(https?://\S*[^\s.,;:!?)]|(?<![\p{L}\p{N}_&/.])[#@]${TAG_WORD})`, 'u');
const SHORT_LINK = 28;

interface WordsProps {
  text: string;
  /** Where the network hides the rest: after this many characters or lines, behind this label. */
  fold?: { characters: number; lines: number; label: string };
  /** `plain` where a link cannot be tapped, and `short` where only its start is shown. */
  links?: 'full' | 'short' | 'plain';
  /** The class of links, hashtags and mentions. */
  mark?: string;
  lead?: ReactNode;
  className?: string;
}

/** A post's text as the network sets it. Nothing in it is a real link. */
export function Words({ text, fold, links = 'full', mark = 'text-info', lead, className = '' }: WordsProps) {
  const [isOpen, setOpen] = useState(false);
  const whole = text.trim();
  if (whole === '') return null;
  const start = fold && !use(Still) ? startOf(whole, fold) : whole;
  const isFolded = start !== whole && !isOpen;

  return (
    <p dir="auto" className={`wrap-anywhere whitespace-pre-wrap ${className}`}>
      {lead}
      {(isFolded ? start : whole).split(MARKED).map((piece, index) => {
        const isLink = piece.startsWith('http');
        if (index % 2 === 0 || (isLink && links === 'plain')) return piece;
        return (
          <span key={index} className={mark}>
            {isLink && links === 'short' ? shortLink(piece) : piece}
          </span>
        );
      })}
      {start !== whole && (
        <>
          {isFolded ? '… ' : ' '}
          <button
            type="button"
            aria-expanded={isOpen}
            className="-m-3 p-3 font-semibold opacity-80"
            onClick={() => setOpen(!isOpen)}
          >
            {isFolded ? fold?.label : 'less'}
          </button>
        </>
      )}
    </p>
  );
}

/** Cuts between words, so that no link or emoji is split. */
function startOf(text: string, { characters, lines }: NonNullable<WordsProps['fold']>): string {
  const top = text.split('\n', lines).join('\n');
  if (top.length <= characters) return top.trimEnd();
  const lastGap = top.slice(0, characters + 1).search(/\s\S*$/);
  return lastGap > 0 ? top.slice(0, lastGap).trimEnd() : '';
}

function shortLink(link: string): string {
  const bare = Array.from(link.replace(/^https?:\/\/(www\.)?/, ''));
  return bare.length > SHORT_LINK ? `${bare.slice(0, SHORT_LINK).join('')}…` : bare.join('');
}

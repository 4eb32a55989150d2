import { parentPort } from 'node:worker_threads';
import { packagePath } from '../../../../infra/paths.ts';
import { respell } from '../../spelling.ts';
import type { Marks } from './marks.ts';
import { networkOf, softmax, type Token } from './network.ts';
import { piecesOf } from './pieces.ts';
import { withoutTypo } from './typos.ts';
import { readWeights } from './weights.ts';

/** This list, and the order of a word's scores, are those of `bench/reader`. */
const ADDED = ['', ...'in|at|on|for|from|to|a|the|is|are|and|we|we are|I|I am'.split('|')];
/** Bounds the time that a stretch of gibberish can take. */
const MAX_PIECES = 180;

const weights = readWeights(packagePath('models', 'editor.safetensors'));
const network = networkOf(weights);
const edge = (name: string): Token => ({ piece: weights.vocabulary.get(name) ?? 0, isCapital: false });

function marksFrom(scores: Float32Array, spelt = ''): Marks {
  const [, breaks = 0, comma = 0, colon = 0, question = 0] = softmax(scores.subarray(0, 5));
  const added = softmax(scores.subarray(5, 21)).fill(0, 0, 1);
  const [, capital = 0] = softmax(scores.subarray(21, 23));
  const [, order = 0] = softmax(scores.subarray(23, 25));
  const likeliest = Math.max(...added);
  const lacks = { words: ADDED[added.indexOf(likeliest)] ?? '', chance: likeliest };
  return { breaks, comma, colon, question, lacks, capital, order, spelt };
}

function mark(typed: string[]): Marks[] {
  const words = typed.map((word) => withoutTypo(word, weights.vocabulary));
  // Typos are corrected first, because the editor knows "everyone" better than "evryone".
  const whole = words.map((word) => piecesOf(word.replace(/^[a-z]+\b/i, respell), weights.vocabulary));
  const pieces = whole.flat().length > MAX_PIECES ? whole.map((own) => own.slice(0, 2)) : whole;
  const tokens = [edge('[CLS]')];
  const firsts = pieces.map((own, at) => {
    const isCapital = /^\p{Lu}/u.test(words[at] ?? '');
    return tokens.push(...own.map((piece) => ({ piece, isCapital }))) - own.length;
  });
  return network([...tokens, edge('[SEP]')])
    .filter((_, at) => firsts.includes(at))
    .map((scores, at) => marksFrom(scores, words[at]));
}

parentPort?.on('message', (words: string[]) => parentPort?.postMessage(mark(words)));

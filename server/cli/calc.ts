import { buffer } from 'node:stream/consumers';
import type { z } from 'zod';
import { battleQuestion, calcBattle, calcMove, moveQuestion } from '../../engine/calc.ts';
import { encodingOf } from '../decoding.ts';
import { describeIssues, messageOf } from '../problems.ts';

function answerLines<Question extends { id: string | number }>(
  text: string,
  schema: z.ZodType<Question>,
  answer: (question: Question) => object,
): object[] {
  return text.split(/\r\n|\r|\n/).flatMap((line, index) => {
    if (line.trim() === '') return [];
    try {
      const parsed = schema.safeParse(JSON.parse(line));
      if (!parsed.success) throw new Error(describeIssues(parsed.error));
      return [{ id: parsed.data.id, ...answer(parsed.data) }];
    } catch (error) {
      const hint = error instanceof SyntaxError ? 'Expected one JSON object a line. ' : '';
      throw new Error(`Line ${index + 1}: ${hint}${messageOf(error)}`);
    }
  });
}

/** Answers every line of standard input, or none if one is bad. */
export async function calc(kind: 'move' | 'battle', { json }: { json?: boolean }): Promise<void> {
  const bytes = await buffer(process.stdin);
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  const answers =
    kind === 'move' ? answerLines(text, moveQuestion, calcMove) : answerLines(text, battleQuestion, calcBattle);
  for (const value of json ? [answers] : answers) console.log(JSON.stringify(value));
}

import type { Complaint, Referee } from '../../client/form/draft.ts';
import { Form } from '../../engine/kernel/form.ts';
import type { Answer } from '../../shared/forms.ts';

/** Quotes with the engine's own `Form`, and holds every reply until the test lets it go. */
export function heldReferee(describe: (form: Form) => unknown) {
  const replies: (() => void)[] = [];
  const asked: Answer[] = [];
  const acts: { decision: string; answer: Answer; reply: (complaint: Complaint | null) => void }[] = [];
  const referee: Referee = {
    quote(_decision, partial) {
      asked.push(partial);
      const form = new Form(partial, 'TST-1', true);
      form.quote.complete = describe(form) !== undefined && !form.lacksAnything;
      return new Promise((resolve) => replies.push(() => resolve(form.quote)));
    },
    act: (decision, answer) => new Promise((reply) => acts.push({ decision, answer, reply })),
  };
  async function replyOnce() {
    replies.shift()?.();
    await Promise.resolve();
  }
  async function replyAll() {
    while (replies.length > 0) await replyOnce();
  }
  return { referee, asked, acts, replyOnce, replyAll };
}

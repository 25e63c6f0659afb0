import { botTerms } from '../market/bot-terms.ts';
import type { Panel } from './panel.ts';

export const dealPanel: Panel = ({ draft, quote, visit, generic }) => {
  const parties = draft.answer.with;
  return {
    fields: quote.fields.map((field) => [
      generic(field),
      field.name === 'with' && Array.isArray(parties) && botTerms(parties, visit.snapshot?.table),
    ]),
  };
};

/** The dialog that shows a rule, a chapter, a thing or the search without leaving the game. */
import type { View } from '../../shared/view.ts';
import { type Dialog, type DialogContent, openDialog } from '../dialog.ts';
import { type Child, h } from '../dom.ts';
import { inspect } from '../inspect/inspect.ts';
import { button } from '../parts.ts';
import { type Entry, isExample } from './book.ts';
import { arriveAt, book, contents, elementAt, findings, nothingAt, searchBox } from './library.ts';
import { blocks, clause, furtherRules, link, onward, part, ruleText, whereIs } from './prose.ts';

interface Stop {
  address: string;
  query: string;
  scroll: number;
}

function ruleLeaf(entry: Entry): DialogContent {
  const { rule, chapter, heading } = entry;
  const citing = book.citing(rule.id);
  const examples = citing.filter(isExample).map((example) => clause(example.rule));
  const around = book.neighbours(entry).map((other) => other && { address: other.rule.id, name: other.rule.id });
  const others = citing.filter((other) => !isExample(other));
  return {
    title: `${isExample(entry) ? 'Example' : 'Rule'} ${rule.id}`,
    body: [
      h('p.crumbs', {}, link('', heading?.id ?? chapter.id, whereIs(entry))),
      h('div.lone-rule', {}, ruleText(rule)),
      part(examples.length > 1 ? 'Examples' : 'Example', examples.length > 0 && examples),
      furtherRules('Rules that refer to it', others, [rule.id]),
      onward('Rules', around),
    ],
  };
}

export class Reader {
  private view: View | null;
  private dialog: Dialog | undefined;
  private trail: Stop[] = [];

  constructor(view: View | null) {
    this.view = view;
  }

  watch(view: View | null): void {
    this.view = view;
    if (this.trail.at(-1)?.address.includes(':')) this.draw();
  }

  open(address: string): void {
    if (!this.dialog?.element.open) this.trail = [];
    const left = this.trail.at(-1);
    if (left) left.scroll = this.body?.scrollTop ?? 0;
    if (left?.address !== address) this.trail.push({ address, query: '', scroll: 0 });
    this.arrive();
  }

  private get body(): Element | null | undefined {
    return this.dialog?.element.querySelector('.dialog-body');
  }

  private back(): void {
    this.trail.pop();
    this.arrive();
  }

  private arrive(): void {
    const stop = this.trail.at(-1);
    if (!stop) return;
    if (!this.dialog?.element.open) this.dialog = openDialog({ name: 'rules' }, this.content(stop));
    this.draw();
    const { body } = this;
    if (!body) return;
    body.scrollTop = stop.scroll;
    const heading = stop.scroll === 0 && stop.address.includes('/') ? elementAt(body, stop.address) : null;
    arriveAt(heading ?? body.querySelector('input') ?? body, heading ? 'start' : undefined);
  }

  private draw(): void {
    const stop = this.trail.at(-1);
    if (stop && this.dialog?.element.open) this.dialog.show(this.content(stop));
  }

  private content(stop: Stop): DialogContent {
    const { address } = stop;
    const { title, body } = this.leaf(stop);
    return {
      title,
      lead: this.trail.length > 1 && button('.quiet.back', '←', () => this.back(), { 'aria-label': 'Back' }),
      tools: [
        address && link('.quiet.button.to-search', '', null, { 'aria-label': 'Search the rules', title: 'Search' }),
        link('.quiet.button.to-page', address, null, {
          target: '_blank',
          'aria-label': 'Open in a new tab',
          title: 'Open in a new tab',
        }),
      ],
      body: h('div.rulebook', { key: address, 'data-search': !address }, body),
    };
  }

  private leaf(stop: Stop): DialogContent {
    const { address } = stop;
    if (!address) return { title: 'Rules', body: this.search(stop) };
    const entry = book.entry(address);
    if (entry) return ruleLeaf(entry);
    const chapter = book.chapterAt(address);
    if (chapter) return { title: chapter.title, body: blocks(chapter.blocks) };
    return inspect(address, book, this.view) ?? { title: 'No such rule', body: nothingAt(address) };
  }

  private search(stop: Stop): Child {
    const change = (query: string): void => {
      stop.query = query;
      this.draw();
      this.body?.scrollTo(0, 0);
    };
    return [searchBox(stop.query, change), findings(stop.query), !stop.query.trim() && contents()];
  }
}

/** The page at /rules: one chapter or thing at a time, chosen by the address after the `#`. */
import './page.css';
import type { Chapter } from '../../shared/rulebook.ts';
import { type Child, h, render } from '../dom.ts';
import { topBar } from '../frame.ts';
import { inspect } from '../inspect/inspect.ts';
import { arriveAt, book, contents, elementAt, findings, nothingAt, searchBox } from './library.ts';
import { blocks, link, onward } from './prose.ts';
import { followRequests } from './requests.ts';

interface Leaf {
  title: string;
  body: Child;
  chapter?: Chapter;
}

const WELCOME =
  'Every rule that this table enforces, with our rulings where the published rules are silent. In a game, any “why?” opens the rule behind it.';

function leafAt(address: string): Leaf {
  if (!address) return { title: 'The rules of Dune', body: [h('p.passage', {}, WELCOME), contents()] };
  const thing = inspect(address, book, null);
  if (thing) return thing;
  const chapter = book.chapterAt(address);
  if (!chapter) return { title: 'No such rule', body: nothingAt(address) };
  const at = book.chapters.indexOf(chapter);
  const around = [book.chapters[at - 1], book.chapters[at + 1]].map(
    (other) => other && { address: other.id, name: other.title },
  );
  const body = [blocks(chapter.blocks, 2, address.toUpperCase()), onward('Chapters', around)];
  return { title: chapter.title, chapter, body };
}

export function openRules(root: Element): void {
  let query = '';
  const address = (): string => location.hash.slice(1);

  function draw(): void {
    const { title, body, chapter } = leafAt(address());
    const searching = query.trim() !== '';
    render(
      root,
      topBar(),
      h(
        'div.rules-page',
        {},
        address() && h('div.rules-side', {}, contents(chapter)),
        h(
          'main.rulebook',
          {},
          h('div.rules-bar', {}, searchBox(query, search), address() && link('.button.to-contents', '', 'Contents')),
          h(searching ? 'h1.unseen' : 'h1', {}, searching ? 'Search' : title),
          findings(query),
          !searching && h('article', { key: title }, body),
        ),
      ),
    );
    document.title = `${title} · Sietch`;
  }

  /** The query is kept with its entry in the history, so Back returns to the results. */
  function search(typed: string): void {
    query = typed;
    history.replaceState(query, '');
    draw();
    scrollTo(0, 0);
  }

  function arrive(): void {
    query = typeof history.state === 'string' ? history.state : '';
    draw();
    const target = elementAt(root, address());
    if (!target) scrollTo(0, 0);
    if (address()) arriveAt(target ?? root.querySelector('h1'), target ? 'start' : undefined);
    root.querySelector('.rules-side [aria-current]')?.scrollIntoView({ block: 'nearest' });
  }

  followRequests((to) => {
    if (to !== address() || query) history.pushState('', '', `#${to}`);
    arrive();
  });
  history.scrollRestoration = 'manual';
  addEventListener('popstate', arrive);
  arrive();
}

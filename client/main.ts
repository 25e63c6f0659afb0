import '@fontsource/marcellus/latin-400.css';
import '@fontsource/source-sans-3/latin-400.css';
import '@fontsource/source-sans-3/latin-600.css';
import './styles/index.css';
import { parseCode } from '../shared/codes.ts';
import { CONSOLE_PATH } from '../shared/console.ts';
import { RULES_PATH } from '../shared/rulebook.ts';
import { render } from './dom.ts';
import { deadEnd } from './frame.ts';
import { openLobby } from './lobby/lobby.ts';
import { lookUp } from './rules/door.ts';
import { followRequests } from './rules/requests.ts';
import { openTable } from './table/page.ts';

const root = document.getElementById('app') ?? document.body;
const code = parseCode(location.pathname);
const path = location.pathname.replace(/\/$/, '');
const isRules = path === RULES_PATH;

if (!isRules) followRequests(lookUp);

if (location.pathname === '/') openLobby(root);
else if (isRules)
  import('./rules/page.ts').then(
    ({ openRules }) => openRules(root),
    () => render(root, deadEnd('The rules could not be loaded. Reload the page to try again.')),
  );
else if (path === CONSOLE_PATH)
  import('./admin/page.ts').then(
    ({ openConsole }) => openConsole(root),
    () => render(root, deadEnd('The console could not be loaded. Reload the page to try again.')),
  );
else if (code && new URLSearchParams(location.search).has('replay'))
  import('./replay/page.ts').then(
    ({ openReplay }) => openReplay(root, code),
    () => render(root, deadEnd('The replay could not be loaded. Reload the page to try again.')),
  );
else if (code) openTable(root, code);
else render(root, deadEnd('This address is not that of a table. Check the link that you were sent.'));

// A page restored by the Back button has lost its socket and may list the wrong seats.
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());

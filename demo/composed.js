const war = document.getElementById('war');
const castleList = document.getElementById('castles');
const chart = document.getElementById('chart');
const legend = document.getElementById('legend');

const headcount = (...groups) => groups.flatMap(Object.values).reduce((all, count) => all + count, 0);
const ownCastles = ({ castles, seat }) => castles.filter(({ owner }) => owner === seat);

/** Gives a parent one child for each item. Children are kept from turn to turn, so that none loses the focus. */
function renderEach(parent, items, create, update) {
  while (parent.children.length > items.length) parent.lastChild.remove();
  items.forEach((item, index) => update(parent.children[index] ?? parent.appendChild(create()), item));
}

// The panel: it reads the snapshot, and steers the game with `selectedCastle` and `dispatch`.

function createCastleRow() {
  const row = document.createElement('li');
  const button = row.appendChild(document.createElement('button'));
  button.onclick = () => (war.selectedCastle = Number(button.value));
  return row;
}

function showCastles(snapshot) {
  renderEach(castleList, snapshot ? ownCastles(snapshot) : [], createCastleRow, ({ firstChild }, castle) => {
    firstChild.value = castle.id;
    firstChild.ariaPressed = castle.id === war.selectedCastle;
    firstChild.textContent = `${castle.name} · gold ${castle.gold} · troops ${headcount(castle.troops)}`;
  });
}

document.getElementById('recruit').onclick = async () => {
  if (!war.snapshot) return;
  const train = ({ id }) => war.dispatch({ type: 'train', castle: id, troop: 'spearman' });
  const verdicts = await Promise.all(ownCastles(war.snapshot).map(train));
  const accepted = verdicts.filter(({ ok }) => ok).length;
  document.getElementById('answer').textContent = `Orders accepted: ${accepted} of ${verdicts.length}`;
};

// The chart: each duke's troops over the last 300 turns that this page has seen.

let samples = [];

function showChart(snapshot) {
  if (!snapshot) return;
  const { turn, dukes, castles, armies } = snapshot;
  const troops = dukes.map(() => 0);
  for (const castle of castles) if (castle.owner !== null) troops[castle.owner] += headcount(castle.troops);
  for (const army of armies) troops[army.owner] += headcount(army.waiting, army.marching);
  samples = [...samples.filter((sample) => sample.turn < turn).slice(-299), { turn, troops }];

  const first = samples[0].turn;
  const most = Math.max(1, ...samples.flatMap((sample) => sample.troops));
  const pointOf = (sample, id) => [
    (100 * (sample.turn - first)) / (turn - first || 1),
    100 - (100 * sample.troops[id]) / most,
  ];
  const colourOf = (id) => `var(--dukes-${id ? `npc-${id}` : 'player'}-color)`;
  const createLine = () => document.createElementNS(chart.namespaceURI, 'polyline');
  const createLabel = () => document.createElement('li');
  renderEach(chart, dukes, createLine, (line, { id }) => {
    line.style.color = colourOf(id);
    line.setAttribute('points', samples.map((sample) => pointOf(sample, id)).join(' '));
  });
  renderEach(legend, dukes, createLabel, (label, { id, name }) => {
    label.style.color = colourOf(id);
    label.textContent = `${name}: ${troops[id]}`;
  });
}

customElements.whenDefined('dukes-of-the-realm').then(() => {
  war.addEventListener('dukes-start', () => {
    samples = [];
    showChart(war.snapshot);
  });
  war.addEventListener('dukes-select', () => showCastles(war.snapshot));
  war.subscribe(showCastles);
  war.subscribe(showChart);
});

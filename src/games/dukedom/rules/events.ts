import { changeStock, sway, type Year } from './books.ts';
import { STOCKS } from './codes.ts';
import { percent } from './numbers.ts';
import type { Dilemma, DukedomState, Effects } from './types.ts';

/** Perhaps draws an event. None comes twice before all have come. */
export function drawEvent({ state, report, random, emit }: Year): boolean {
  if (random.int(1, 100) > state.numbers.eventChance) return false;
  if (state.seen.length >= state.deck.length) state.seen = [];
  const { id } = random.pick(state.deck.filter((card) => !state.seen.includes(card.id)));
  const free = state.rivals.flatMap(({ vassal }, rival) => (vassal ? [] : rival));
  state.seen.push(id);
  report.event = { id, rival: random.pick(free) ?? 0, choice: null, mishap: false };
  state.phase = 'event';
  emit({ type: 'dilemma', id });
  return true;
}

function scale(state: DukedomState, effects: Effects): Effects {
  const scaled = { ...effects };
  for (const stock of STOCKS) {
    const share = effects[stock];
    if (!share) continue;
    const amount = stock === 'grain' ? share * state.peasants : percent(state[stock], share);
    // At least one, so that no choice is free in a small dukedom.
    scaled[stock] = amount || Math.sign(share);
  }
  return scaled;
}

export function pendingEvent(state: DukedomState): Dilemma | null {
  if (state.phase !== 'event') return null;
  const { id, rival } = state.current!.event!;
  const choices = state.deck
    .find((card) => card.id === id)!
    .choices.map(({ id, effects, risk }) => {
      const sure = scale(state, effects);
      return {
        id,
        effects: sure,
        ...(risk && { risk: { chance: risk.chance, effects: scale(state, risk.effects) } }),
        affordable: state.grain + (sure.grain ?? 0) >= 0,
      };
    });
  return { id, rival, choices };
}

export function choose(year: Year, { id, effects, risk }: Dilemma['choices'][number]) {
  const { state, random } = year;
  const event = year.report.event!;
  event.choice = id;
  event.mishap = !!risk && random.int(1, 100) <= risk.chance;
  const total = (key: keyof Effects) => (effects[key] ?? 0) + ((event.mishap && risk!.effects[key]) || 0);
  for (const stock of STOCKS) changeStock(year, stock, 'event', total(stock));
  for (const whose of ['kingAttitude', 'peasantAttitude'] as const) sway(state, whose, total(whose));
  const rival = state.rivals[event.rival];
  rival.strength += percent(rival.strength, total('rival'));
  year.emit({ type: 'chosen', id: event.id, choice: id, mishap: event.mishap });
}

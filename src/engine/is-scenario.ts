const MARKS = ['title', 'briefing', 'epilogue', 'deadline', 'events', 'goal', 'numbers'];

/** Whether options make a game a scenario. If not, its state is just what its own rules make. */
export const isScenario = (options: object): boolean =>
  Object.entries(options).some(([key, value]) => MARKS.includes(key) && value !== undefined);

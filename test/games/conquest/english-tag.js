import { readFileSync } from 'node:fs';

const read = (name) => JSON.parse(readFileSync(new URL(`../../../locales/en/${name}.json`, import.meta.url)));
const strings = Object.assign(
  {},
  ...['conquest', 'conquest-guide', 'conquest-help', 'conquest-news', 'conquest-plans', 'dialogs'].map(read),
);

/** As much of a tag as it takes to put something into English. */
export const englishTag = {
  t(key, facts = {}) {
    const text = strings[key] ?? strings[`${key}.${facts.count === 1 ? 'one' : 'other'}`];
    return text.replace(/\{(\w+)\}/g, (_, name) => facts[name]);
  },
};

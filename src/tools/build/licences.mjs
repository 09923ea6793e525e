import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

const ART_CREDIT = `The icons are from https://game-icons.net, by Lorc, Delapouite, Skoll and its other artists, under
CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/). They are simplified and recoloured here.`;

/** @param {string} moduleId */
const packageFolderOf = (moduleId) =>
  /^\0?(.*\/node_modules\/(?:@[^/]+\/)?[^/]+)\//.exec(moduleId.replaceAll('\\', '/'))?.[1] ?? [];

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  if (!files.length) throw new Error(`${name} is bundled, but has no licence file.`);
  const text = files.map((file) => readFileSync(join(folder, file), 'utf8').trim()).join('\n\n');
  return { title: `${name} ${version}`, text: text.replaceAll('\r', '').replace(/^ +/gm, '') };
}

/**
 * A comment with the project's licence, the credit for its art, and the licence of each package that these modules
 * come from. It begins with `/*!`, which minifiers keep.
 * @param {string[]} moduleIds
 */
export function licenceComment(moduleIds) {
  const own = noticeOf(ROOT);
  const bundled = [...new Set(moduleIds.flatMap(packageFolderOf))].sort().map(noticeOf);
  const sections = [...new Set(bundled.map(({ text }) => text))].map((text) => {
    const titles = bundled.filter((notice) => notice.text === text).map(({ title }) => title);
    return `Includes ${titles.join(', ')}:\n\n${text}`;
  });
  const body = [
    `${own.title}\n\n${own.text}`,
    ART_CREDIT,
    'Some of the packages below are changed from their published form, to leave out what the game does not use.',
    ...sections,
  ].join('\n\n-----\n\n');
  return `/*! ${body.replaceAll('*/', '* /')}\n*/`;
}

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { readCampaignFile } from '../../../../src/games/defense/campaign/campaign-file.ts';
import { combined } from '../../../../src/games/defense/campaign/ledger.ts';
import { includesProgress, textOf } from '../../../../src/games/defense/campaign/record.ts';
import { TECHS } from '../../../../src/games/defense/content/technology.ts';

const sample = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const FROZEN = sample('campaign-file-1.json');
const read = (content) => readCampaignFile(new File([content], 'campaign.json'));

test('the frozen campaign file opens whole, also once Notepad has saved it', async () => {
  const spaced = `\ufeff${JSON.stringify(JSON.parse(FROZEN), null, 2)}\r\n`;
  for (const content of [FROZEN, spaced, Buffer.from(spaced, 'utf16le')])
    assert.equal(textOf(await read(content)), FROZEN);
});

test('a wrong file is refused by name', async () => {
  const cases = [
    ['', 'not-a-campaign'],
    [sample('../../../engine/samples/conquest-replay-1.json'), 'not-a-campaign'],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), 'not-a-campaign'],
    [FROZEN.slice(0, -20), 'damaged-campaign-file'],
    [FROZEN.replace('"won":3', '"won":10'), 'damaged-campaign-file'],
    [FROZEN.replace('310', '1e9'), 'damaged-campaign-file'],
    [FROZEN.replace('2400', '1e300'), 'damaged-campaign-file'],
    [FROZEN.replace('"version":1', '"version":2'), 'newer-campaign-file'],
    [FROZEN.padEnd(1_000_001), 'too-large'],
  ];
  for (const [content, code] of cases) await assert.rejects(read(content), { code });
});

test('a merge keeps all of both campaigns, and merging again changes nothing', () => {
  const experience = fc.record({ paladin: fc.nat(500), ranger: fc.nat(500) });
  const campaign = fc.record({
    won: fc.nat(9),
    quests: fc.subarray([1, 2, 3]),
    tech: fc.subarray([...TECHS]),
    heroes: experience,
    best: fc.nat(),
    battles: fc.dictionary(fc.constantFrom('a', 'b', 'c'), experience),
  });
  const holds = (own, file) => {
    const merged = combined(own, file);
    assert.ok(includesProgress(merged, own) && includesProgress(merged, file));
    assert.equal(textOf(combined(merged, file)), textOf(merged));
  };
  fc.assert(fc.property(campaign, campaign, holds), { seed: 1 });
});

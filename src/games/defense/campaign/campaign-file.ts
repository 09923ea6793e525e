import { DukesError } from '../../../engine/error.ts';
import { decodeText, readBytes } from '../../../engine/text.ts';
import type { CampaignFile } from '../../../runtime/game-module.ts';
import { defenseReader } from '../rules/reader.ts';
import { currentCampaign } from './current-campaign.ts';
import { combined, type Campaign } from './ledger.ts';
import { FORMAT, normalized, readRecord, textOf } from './record.ts';

/** Room for the ledger of some 12,000 battles. */
const MOST_BYTES = 1_000_000;

/** Throws an error that says what the file is instead. */
export async function readCampaignFile(file: File): Promise<Campaign> {
  if (file.size > MOST_BYTES) {
    const message = `This file is too large for a campaign: the limit is ${MOST_BYTES} bytes.`;
    throw new DukesError('too-large', message, { limit: MOST_BYTES });
  }
  const text = decodeText(await readBytes(file));
  if (!text.includes(`"${FORMAT}"`)) throw new DukesError('not-a-campaign', 'This file is not a campaign.');
  try {
    const { progress } = readRecord(text);
    // What is merged stays for good, so nothing may come in that the rules would refuse.
    defenseReader.options({ progress: normalized(progress) });
    return progress;
  } catch (error) {
    throw (error as DukesError).code === 'newer-campaign'
      ? new DukesError('newer-campaign-file', 'This campaign file comes from a newer release.')
      : new DukesError('damaged-campaign-file', 'This campaign file is damaged.');
  }
}

const campaignFile: CampaignFile = {
  async write(services) {
    const campaign = currentCampaign(services);
    await campaign.read();
    return textOf(campaign.progress);
  },

  async merge(services, file) {
    await services.tag.language.load(['files']);
    const imported = await readCampaignFile(file);
    let added = false;
    await currentCampaign(services).update((own) => {
      const merged = combined(own, imported);
      added = textOf(merged) !== textOf(own);
      return merged;
    });
    return added;
  },
};

export default campaignFile;

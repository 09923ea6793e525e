import type { Rules } from '../../../engine/contract.ts';
import { anyNpc } from '../npc/any-npc.ts';
import { withMatchRules } from './match-rules.ts';
import type { Setup } from './options.ts';
import { withGoals } from './scenario-rules.ts';
import type { ConquestCommand, ConquestEvent, ConquestSnapshot, ConquestState } from './types.ts';
import { rulesWith } from './world.ts';

export interface Conquest {
  setup: Setup;
  state: ConquestState;
  command: ConquestCommand;
  snapshot: ConquestSnapshot;
  event: ConquestEvent;
}

export const conquestRules: Rules<Conquest> = withGoals(withMatchRules(rulesWith(anyNpc)));

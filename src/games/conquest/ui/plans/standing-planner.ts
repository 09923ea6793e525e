import { TROOPS, type Troop } from '../../rules/types.ts';
import type { Plan } from '../state/current-plan.ts';
import { Planner } from './planner.ts';

/** What a castle can keep training. A choice's place in the list is its key. */
export const TRAINING_CHOICES = [null, ...TROOPS];

/** Standing orders: what the selected castles keep training, and where their new troops go. */
export class StandingPlanner extends Planner {
  press(key: string, plan: Plan): void {
    const choice = TRAINING_CHOICES[parseInt(key)];
    if (key === 'Escape' || key === '.') this.current.close();
    else if (plan.step === 'rally') {
      if (key === 'Enter') this.pick(plan.to, plan);
      else if (key === '0') void this.setRally(null, plan);
    } else if (key === 'Enter' || key === 't') this.current.close();
    else if (key === 'r') this.goTo('rally', plan);
    else if (choice !== undefined) void this.setTraining(choice, plan);
  }

  pick(id: number | null, plan: Plan): void {
    if (plan.step !== 'rally') {
      this.current.close();
      this.selection.pick(id);
    } else if (id !== null) {
      const hasSenders = this.selection.obeying(plan.from).some((castle) => castle.id !== id);
      if (hasSenders && this.selection.owns(id)) void this.setRally(id, plan);
      else this.refusal.showAndAnnounce(this.tag.t('standing.another'));
    }
  }

  /** The choice ends the plan, since no troop is trained while that holds the clock. */
  async setTraining(train: Troop | null, { from }: Plan): Promise<void> {
    const castles = this.selection.obeying(from);
    this.current.close();
    const obeyed = await this.orders.give(castles.map(({ id }) => ({ type: 'standing', castle: id, train })));
    if (obeyed) this.tag.announce(this.describeTraining(train));
  }

  /** A rally castle that is among those selected keeps its own troops. */
  async setRally(to: number | null, { from }: Plan): Promise<void> {
    const castles = this.selection.obeying(from);
    const obeyed = this.orders.give(
      castles.map(({ id }) => ({ type: 'standing', castle: id, rally: id === to ? null : to })),
    );
    void this.closeUnlessRefused(obeyed);
    if (await obeyed) this.tag.announce(this.describeRally(to));
  }

  describeTraining(train: Troop | null): string {
    const { tag } = this;
    return train ? tag.t('standing.train', { name: tag.t(`troop.${train}`) }) : tag.t('standing.stop');
  }

  describeRally(rally: number | null): string {
    if (rally === null) return this.tag.t('standing.stay');
    return this.tag.t('standing.go', { castle: this.snapshot.castles[rally].name });
  }
}

// Standing orders: a lazy part of their own, since a first game's castles train without them.
import { StandingOrders } from './standing-orders.ts';
import { StandingPlanner } from './standing-planner.ts';

export const elements = { 'dukes-standing-orders': StandingOrders };

export const planners = { standing: StandingPlanner };

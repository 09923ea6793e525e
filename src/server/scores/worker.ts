import { parentPort, workerData } from 'node:worker_threads';
import type { Limits } from '../http/limits.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Reply } from './referee.ts';
import { verify, type Claim } from './verify.ts';

function replyTo(claim: Claim): Reply {
  try {
    return { finding: verify(claim, workerData as Limits) };
  } catch (error) {
    // Any other fault ends this thread, and the referee starts a clean one.
    if (!(error instanceof Refusal)) throw error;
    return { reason: error.reason, message: error.message };
  }
}

parentPort!.on('message', (claim: Claim) => parentPort!.postMessage(replyTo(claim)));

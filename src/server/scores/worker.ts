import { parentPort, workerData } from 'node:worker_threads';
import { Refusal } from '../../protocol/refusal.ts';
import type { Limits } from '../api-limits.ts';
import type { WorkerReply } from './replay-verifier.ts';
import { verify, type Submission } from './verify.ts';

function replyTo(submission: Submission): WorkerReply {
  try {
    return { verified: verify(submission, workerData as Limits) };
  } catch (error) {
    // Any other error ends this thread, and the verifier starts a clean one.
    if (!(error instanceof Refusal)) throw error;
    return { reason: error.reason, message: error.message };
  }
}

parentPort?.on('message', (submission: Submission) => parentPort?.postMessage(replyTo(submission)));

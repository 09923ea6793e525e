import type { Leaderboards, Routes } from '../../protocol/api.ts';
import { PROTOCOL } from '../../protocol/messages.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { BOARDS, RULES_VERSIONS } from '../catalog.ts';
import { dayOf } from '../storage/standings.ts';
import type { Call, Services } from './call.ts';
import * as shapes from './shapes.ts';

type Handlers = {
  [Route in keyof Routes]: (call: Call, services: Services) => Promise<Routes[Route]['answer']>;
};

/** Another guest's save gets the same answer as one that never was. */
const noSuchSave = () => new Refusal('not-found', 'You have no save with this id.');

export const ROUTES: Handlers = {
  async 'GET /health'(_, { storage, limits }) {
    await new Promise((resolve, reject) => {
      const down = () => reject(new Refusal('database-down', 'The database does not answer.'));
      const timer = setTimeout(down, limits.healthSeconds * 1000);
      void storage
        .check()
        .then(resolve, down)
        .finally(() => clearTimeout(timer));
    });
    return { status: 'ok', protocol: PROTOCOL, rules: RULES_VERSIONS };
  },

  async 'POST /guests'(call, { storage, rates }) {
    const { name } = await call.body(shapes.newGuest);
    rates.newGuestsByAddress.spend(call.address);
    return storage.guests.create(name);
  },

  async 'POST /guests/recover'(call, { storage, rates }) {
    rates.recoveriesByAddress.spend(call.address);
    const guest = await storage.guests.recover((await call.body(shapes.recovery)).recoveryCode);
    if (!guest) throw new Refusal('bad-recovery-code', 'No guest of this server has this recovery code.');
    return guest;
  },

  'GET /me': (call) => call.guest(),

  async 'PUT /me'(call, { storage }) {
    const { id } = await call.guest();
    const guest = await storage.guests.rename(id, (await call.body(shapes.newName)).name);
    if (!guest) throw new Refusal('bad-request', '"name" must hold something visible.');
    return guest;
  },

  async 'POST /me/recovery-code'(call, { storage }) {
    const { id } = await call.guest();
    await call.body(shapes.nothing);
    return { recoveryCode: await storage.guests.renewRecoveryCode(id) };
  },

  'GET /saves': async (call, { storage }) => ({ saves: await storage.saves.list((await call.guest()).id) }),

  async 'GET /saves/:id'(call, { storage }) {
    const save = await storage.saves.read((await call.guest()).id, call.id);
    if (!save) throw noSuchSave();
    return save;
  },

  async 'POST /saves'(call, { storage, rates }) {
    const { id } = await call.guest();
    const save = await call.body(shapes.newSave, { large: true });
    rates.savedBytesByAddress.spend(call.address, Buffer.byteLength(save.text));
    return storage.saves.write(id, save);
  },

  async 'DELETE /saves/:id'(call, { storage }) {
    if (!(await storage.saves.remove((await call.guest()).id, call.id))) throw noSuchSave();
    return {};
  },

  async 'GET /leaderboard'(call, { storage }) {
    const { board: asked, day = dayOf(Date.now()), limit } = call.query(shapes.boardQuery);
    const reader = await call.guestIfAny();
    const answer = { day } as Leaderboards;
    for (const board of asked ? [asked] : Object.keys(BOARDS))
      answer[board] = await storage.scores.leaders(board, { day, limit, reader });
    return answer;
  },

  async 'POST /scores'(call, { storage, rates, referee }) {
    const { id } = await call.guest();
    rates.scoresByGuest.spend(id);
    rates.scoresByAddress.spend(call.address);
    const { board, replay } = await call.body(shapes.newScore, { large: true });
    const sender = { guest: id, address: call.address };
    const { score, day, replayHash } = await referee.judge({ board, replay, sentAt: Date.now() }, sender);
    if (!(await storage.scores.claim(replayHash, id)))
      throw new Refusal('already-claimed', 'Another guest has already sent this very game.');
    return { score, ...(await storage.scores.record(board, id, score, day)) };
  },
};

import type { Leaderboards, Routes } from '../../protocol/api.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { BOARDS } from '../catalog.ts';
import { issueSeed } from '../scores/seeds.ts';
import { dayOf } from '../storage/standings.ts';
import type { ApiRequest, Services } from './api-request.ts';
import { health } from './health.ts';
import * as schemas from './schemas.ts';

type Handlers = {
  [Route in keyof Routes]: (request: ApiRequest, services: Services) => Promise<Routes[Route]['answer']>;
};

/** JSON writes a control character as six. */
const JSON_GROWTH = 6;

/** Another guest's save gets the same answer as one that does not exist. */
const noSuchSave = () => new Refusal('not-found', 'You have no save with this id.');

export const ROUTES: Handlers = {
  'GET /health': (_, services) => health(services),

  async 'POST /guests'(request, { storage, rates }) {
    const { name } = await request.body(schemas.newGuest);
    rates.newGuestsByAddress.take({ key: request.address });
    return storage.guests.create(name);
  },

  async 'POST /guests/recover'(request, { storage, rates }) {
    rates.recoveriesByAddress.take({ key: request.address });
    const guest = await storage.guests.recover((await request.body(schemas.recovery)).recoveryCode);
    if (!guest) throw new Refusal('bad-recovery-code', 'No guest of this server has this recovery code.');
    return guest;
  },

  'GET /me': (request) => request.guest(),

  async 'PUT /me'(request, { storage }) {
    const { id } = await request.guest();
    const guest = await storage.guests.rename(id, (await request.body(schemas.newName)).name);
    if (!guest) throw new Refusal('bad-request', '"name" must hold something visible.');
    return guest;
  },

  async 'DELETE /me'(request, { storage }) {
    await storage.guests.erase((await request.guest()).id);
    return {};
  },

  async 'POST /me/recovery-code'(request, { storage }) {
    const { id } = await request.guest();
    await request.body(schemas.empty);
    return { recoveryCode: await storage.guests.renewRecoveryCode(id) };
  },

  'GET /saves': async (request, { storage }) => ({
    saves: await storage.saves.list((await request.guest()).id),
  }),

  async 'GET /saves/:id'(request, { storage, limits }) {
    const { id } = await request.guest();
    const size = (await storage.saves.list(id)).find((save) => save.id === request.id)?.size;
    if (size === undefined) throw noSuchSave();
    // As JSON, the text can be no larger than the body that it came in.
    await request.reply.reserve(
      id,
      Math.min(size * JSON_GROWTH + limits.smallBodyBytes, limits.largeBodyBytes),
    );
    const save = await storage.saves.read(id, request.id);
    if (!save) throw noSuchSave();
    return save;
  },

  async 'POST /saves'(request, { storage, rates }) {
    const { id } = await request.guest();
    const save = await request.body(schemas.newSave, { large: true });
    rates.savedBytesByAddress.take({ key: request.address, cost: Buffer.byteLength(save.text) });
    return storage.saves.write(id, save);
  },

  async 'DELETE /saves/:id'(request, { storage }) {
    if (!(await storage.saves.remove((await request.guest()).id, request.id))) throw noSuchSave();
    return {};
  },

  async 'GET /leaderboard'(request, { storage }) {
    const { board: asked, day = dayOf(Date.now()), limit } = request.query(schemas.boardQuery);
    const reader = await request.optionalGuest();
    const answer = { day } as Leaderboards;
    for (const board of asked ? [asked] : Object.keys(BOARDS))
      answer[board] = await storage.scores.leaders(board, { day, limit, reader });
    return answer;
  },

  async 'POST /seeds'(request) {
    const { id } = await request.guest();
    return { seed: issueSeed((await request.body(schemas.newSeed)).board, id) };
  },

  async 'POST /scores'(request, { storage, rates, verifier }) {
    const { id } = await request.guest();
    rates.scoresByGuest.take({ key: id });
    rates.scoresByAddress.take({ key: request.address });
    const { board, replay } = await request.body(schemas.newScore, { large: true });
    const sender = { guest: id, address: request.address };
    const submission = { board, replay, guestId: id, sentAt: Date.now() };
    const { score, day, replayHash, sample } = await verifier.verify(submission, sender);
    if (!(await storage.scores.claim(replayHash, id, sample)))
      throw new Refusal(
        'already-claimed',
        'Another guest has already sent this game, or one nearly the same.',
      );
    const standing = await storage.scores.record(board, id, score, day);
    if (!standing) throw new Refusal('not-ranked', 'This guest has just been erased or banned.');
    return { score, ...standing };
  },
};

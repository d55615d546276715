import { BroadcastChannel, type MessagePort, receiveMessageOnPort } from "node:worker_threads";
import { adoptSections, type SharedSections, sharedSections } from "../assets/bundle.ts";

export interface SectionExchange {
  /** Adopts `given`, and what other threads have offered. */
  take(given: SharedSections): void;
  /** Offers what this thread has unpacked since it last took. */
  offer(): void;
}

/** Most of the lexicon is unpacked only when an article needs it. The thread that does so hands it to all others. */
export function openSectionExchange(): SectionExchange {
  const channel = new BroadcastChannel("interlit sections");
  channel.onmessage = (event) => adoptSections((event as MessageEvent).data);
  channel.unref();
  // Node's documentation allows a BroadcastChannel here, though its type declarations do not.
  const receive = (): { message: SharedSections } | undefined =>
    receiveMessageOnPort(channel as unknown as MessagePort);
  let passedOn = 0;
  return {
    take(given: SharedSections): void {
      adoptSections(given);
      // A busy thread goes from task to task without returning to its event loop.
      for (let offered = receive(); offered; offered = receive()) adoptSections(offered.message);
      passedOn = sharedSections().size;
    },
    offer(): void {
      if (sharedSections().size > passedOn) channel.postMessage(new Map([...sharedSections()].slice(passedOn)));
    },
  };
}

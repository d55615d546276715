import { BroadcastChannel, receiveMessageOnPort } from "node:worker_threads";
import { expect, it, onTestFinished } from "vitest";
import { adoptSections, sharedSections } from "../../src/assets/bundle.ts";
import { openSectionExchange } from "../../src/batch/section-exchange.ts";

const sections = (name) => new Map([[name, new SharedArrayBuffer(1)]]);

it("shares memory with other threads, and offers them only what this one unpacked", () => {
  const [exchange, otherThread] = [openSectionExchange(), new BroadcastChannel("interlit sections")];
  onTestFinished(() => otherThread.close());
  const theirs = sections("made-up/theirs");
  otherThread.postMessage(theirs);
  exchange.take(sections("made-up/given"));
  new Uint8Array(theirs.get("made-up/theirs"))[0] = 7;
  expect(new Uint8Array(sharedSections().get("made-up/theirs"))[0]).toBe(7);

  exchange.offer();
  expect(receiveMessageOnPort(otherThread)).toBeUndefined();
  adoptSections(sections("made-up/own"));
  exchange.offer();
  expect([...receiveMessageOnPort(otherThread).message.keys()]).toEqual(["made-up/own"]);
});

// One campaign, measured at 100,000 entries and again at 1,000,000; and verifying its log.
import { join } from "node:path";
import {
  QUICK,
  built,
  medianOf,
  megabytes,
  milliseconds,
  percent,
  report,
  run,
  signatureRates,
  whole,
} from "./measure.js";
import { CAMPAIGN, War } from "./war.js";

async function growTo(war, size) {
  for (
    let rate = Infinity, entries = await war.entries();
    entries < size;
    entries = await war.entries()
  ) {
    ({ rate } = await war.fight(Math.min(30, Math.max(1, Math.floor((size - entries) / rate)))));
  }
  return war.entries();
}

async function slowestPage(war, entries) {
  const middle = `after=${entries >> 1}`;
  const queries = [
    "",
    middle,
    "order=desc",
    ...["type=attack.rolled", "actor=player", "battle=1", "unit=south-tanks"].map(
      (by) => `${by}&${middle}`,
    ),
  ];
  const times = [];
  for (const query of queries)
    times.push(await medianOf(41, () => milliseconds(() => war.get(`${CAMPAIGN}/log?${query}`))));
  return Math.max(...times);
}

async function timeVerifying(file) {
  const verifying = run(built("herald"), ["verify", file]);
  let peak = 0;
  const watch = setInterval(
    () => (peak = Math.max(peak, megabytes(verifying.child.pid, "VmHWM"))),
    50,
  );
  const time = await milliseconds(() => verifying).finally(() => clearInterval(watch));
  return { time, peak };
}

const download = (war, to) => run("curl", ["-sSf", `${war.url}${CAMPAIGN}/log.jsonl`, "-o", to]);

async function saveLog(war) {
  const file = join(war.directory, "war.jsonl");
  await download(war, file);
  await run("sync", [file]);
  return file;
}

function reportVerifying(rate, raw) {
  const figure = `${whole(rate)} entries a second, ${percent(rate, raw)} of ${whole(raw)} raw verifications`;
  report("verify", figure, "80%", rate >= 0.8 * raw);
}

export const verify = () =>
  War.lend(async (war) => {
    const entries = await growTo(war, QUICK ? 20_000 : 100_000);
    const file = await saveLog(war);
    const time = await medianOf(3, async () => (await timeVerifying(file)).time);
    reportVerifying((1000 * entries) / time, (await signatureRates()).verify);
  });

async function measureAt(war, size) {
  const entries = await growTo(war, size);
  const start = await medianOf(11, async () => {
    await war.stop();
    return milliseconds(() => war.start());
  });
  const file = await saveLog(war);
  // To nowhere, or the figure would be that of the client's disk.
  const exported = {
    time: await medianOf(3, () => milliseconds(() => download(war, "/dev/null"))),
    peak: megabytes(war.daemon.pid, "VmHWM"),
  };
  const page = await slowestPage(war, entries);
  const roll = await medianOf(201, async () => milliseconds(await war.file()));
  return {
    entries,
    start,
    page,
    roll,
    exported,
    rates: await signatureRates(),
    verified: await timeVerifying(file),
  };
}

export const growth = () =>
  War.lend(async (war) => {
    const small = await measureAt(war, QUICK ? 15_000 : 100_000);
    const large = await measureAt(war, QUICK ? 150_000 : 1_000_000);
    console.log(`      at ${whole(small.entries)} entries, and then at ${whole(large.entries)}:`);

    for (const [figure, work] of [
      ["roll", "a roll"],
      ["page", "the slowest page of the log"],
      ["start", "start-up"],
    ]) {
      const ratio = large[figure] / small[figure];
      report(
        work,
        `${small[figure].toFixed(1)} and ${large[figure].toFixed(1)} ms, ${ratio.toFixed(2)}x`,
        "within 1.5x",
        ratio <= 1.5,
      );
    }
    for (const [figure, work] of [
      ["exported", "export"],
      ["verified", "verify"],
    ]) {
      const [first, second] = [small, large].map(
        (size) => (1000 * size.entries) / size[figure].time,
      );
      const peak = large[figure].peak;
      report(
        work,
        `${whole(first)} and ${whole(second)} entries a second, ${whole(peak)} MB`,
        "linear, under 64 MB",
        first / second <= 1.5 && peak < 64,
      );
    }
    reportVerifying((1000 * large.entries) / large.verified.time, large.rates.verify);
  });

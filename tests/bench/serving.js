// The daemon at rest and under load: memory, attacks, reads and streams.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import {
  QUICK,
  median,
  medianOf,
  megabytes,
  milliseconds,
  percent,
  report,
  signatureRates,
  whole,
  wrk,
} from "./measure.js";
import { CAMPAIGN, War } from "./war.js";

export const idle = () =>
  War.lend(async (war) => {
    const roll = await war.file();
    await roll();
    await setTimeout(1000);
    const resident = megabytes(war.daemon.pid, "VmRSS");
    report(
      "idle, after a roll",
      `${resident.toFixed(1)} MB resident`,
      "under 16 MB",
      resident < 16,
    );
  });

export const attacks = () =>
  War.lend(async (war) => {
    const runs = [];
    while (runs.length < 3)
      runs.push({ ...(await signatureRates()), ...(await war.fight(QUICK ? 3 : 8)) });
    const [sign, rate, p99] = ["sign", "rate", "p99"].map((figure) =>
      median(runs.map((each) => each[figure])),
    );
    const figure =
      `${whole(rate)} entries a second (${whole(rate / 3)} attacks), ` +
      `${percent(rate, sign)} of ${whole(sign)} raw signatures`;
    report("filing and rolling, 64 connections", figure, "20%", rate >= 0.2 * sign);
    report("the same, p99", `${p99.toFixed(1)} ms`, "under 50 ms", p99 < 50);
  });

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startNginx(folder, body) {
  const port = await freePort();
  const temporaries = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${folder};`)
    .join(" ");
  writeFileSync(join(folder, "unit.json"), body);
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; user root; worker_processes auto; pid ${folder}/nginx.pid; events { worker_connections 1024; }
     http { access_log off; keepalive_requests 100000000; ${temporaries}
            server { listen 127.0.0.1:${port}; root ${folder}; } }`,
  );
  const nginx = spawn("/usr/sbin/nginx", ["-e", "stderr", "-c", join(folder, "nginx.conf")], {
    stdio: "inherit",
  });
  await setTimeout(500);
  return { nginx, url: `http://127.0.0.1:${port}/unit.json` };
}

export const reads = () =>
  War.lend(async (war) => {
    const unit = `${CAMPAIGN}/units/north-tanks`;
    const { nginx, url } = await startNginx(war.directory, await war.get(unit));
    try {
      for (const connections of QUICK ? [64] : [64, 128, 256]) {
        const load = {
          connections,
          seconds: QUICK ? 1 : 3,
          flags: ["-H", `Authorization: Bearer ${war.tokens.player}`],
        };
        const runs = [];
        while (runs.length < 3)
          runs.push([(await wrk(war.url + unit, load)).rate, (await wrk(url, load)).rate]);
        const [ours, theirs] = [0, 1].map((which) => median(runs.map((pair) => pair[which])));
        const figure = `${whole(ours)} a second, ${percent(ours, theirs)} of nginx's ${whole(theirs)}`;
        report(`reading a unit, ${connections} connections`, figure, "50%", ours >= theirs / 2);
      }
    } finally {
      nginx.kill();
      await once(nginx, "exit");
    }
  });

/** Resolves once a socket has received `mark`, even if that came in two pieces. */
function receives(socket, mark) {
  return new Promise((resolve) => {
    let tail = "";
    socket.on("data", function look(text) {
      tail = tail.slice(-mark.length) + text;
      if (tail.includes(mark)) resolve(socket.off("data", look));
    });
  });
}

export const streams = () =>
  War.lend(async (war) => {
    const request = `GET ${CAMPAIGN}/events?after=${await war.entries()} HTTP/1.1\r\nHost: herald\r\n`;
    const sockets = [];
    while (sockets.length < 2000) {
      const socket = connect(Number(new URL(war.url).port), "127.0.0.1").setEncoding("latin1");
      socket.write(`${request}Authorization: Bearer ${war.tokens.player}\r\n\r\n`);
      sockets.push(await receives(socket, "heartbeat"));
    }
    const allReceive = (type) => Promise.all(sockets.map((socket) => receives(socket, type)));
    const slowest = await medianOf(5, async () => {
      const [, roll] = await Promise.all([allReceive("attack.filed"), war.file()]);
      return milliseconds(() => Promise.all([allReceive("attack.rolled"), roll()]));
    });
    const figure =
      `the last sees a roll ${whole(slowest)} ms after it is asked for; ` +
      `${whole(megabytes(war.daemon.pid, "VmRSS"))} MB resident`;
    report("2,000 open streams", figure, "within 250 ms", slowest < 250);
    sockets.forEach((socket) => socket.destroy());
  });

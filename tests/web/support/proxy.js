// nginx in front of a daemon, with HTTPS and a certificate made for the occasion.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Herald is served under /herald/. Buffering is left on, as a host who copies a recipe leaves it. */
function configuration(port, upstream) {
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  return `
    daemon off;
    master_process off;
    pid nginx.pid;
    events {}
    http {
      access_log off;
      ${scratch.map((name) => `${name}_temp_path ${name};`).join(" ")}
      server {
        listen 127.0.0.1:${port} ssl http2;
        ssl_certificate certificate.pem;
        ssl_certificate_key key.pem;
        location /herald/ {
          proxy_pass ${upstream}/;
          proxy_http_version 1.1;
          proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
          client_max_body_size 2m;
        }
      }
    }`;
}

function makeCertificate(directory) {
  const words =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 " +
    "-subj /CN=herald.test -keyout key.pem -out certificate.pem";
  execFileSync("openssl", words.split(" "), { cwd: directory, stdio: "pipe" });
}

/** Resolves once it listens, with what stops it. */
export async function startProxy(port, upstream) {
  const directory = mkdtempSync(join(tmpdir(), "herald-proxy-"));
  makeCertificate(directory);
  writeFileSync(join(directory, "nginx.conf"), configuration(port, upstream));
  const nginx = spawn("/usr/sbin/nginx", ["-p", directory, "-c", "nginx.conf", "-e", "stderr"], {
    stdio: ["ignore", "ignore", "inherit"],
  });
  const closed = once(nginx, "close");
  process.once("exit", () => nginx.kill("SIGKILL"));
  // It writes its process id once its socket is open.
  while (!existsSync(join(directory, "nginx.pid"))) {
    if (nginx.exitCode !== null) throw new Error("nginx ended before it listened.");
    await sleep(20);
  }
  return async () => {
    nginx.kill("SIGTERM");
    await closed;
    rmSync(directory, { recursive: true });
  };
}

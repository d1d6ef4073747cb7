// Keeping a busy page well inside the default rate limit, of 1,200 requests a minute.

/** At length, 400 requests a minute. */
const MS_PER_REQUEST = 150;
const BURST_REQUESTS = 100;

/** When the requests so far will have been paid for. */
let paidAt = 0;

export function countRequests() {
  new PerformanceObserver((list) => {
    const requests = /** @type {PerformanceResourceTiming[]} */ (list.getEntries()).filter(
      ({ initiatorType }) => initiatorType === "fetch",
    );
    paidAt = Math.max(paidAt, performance.now()) + requests.length * MS_PER_REQUEST;
  }).observe({ type: "resource" });
}

/** Whether the page can afford requests that the reader did not ask for. */
export function canAfford() {
  return paidAt - performance.now() < BURST_REQUESTS * MS_PER_REQUEST;
}

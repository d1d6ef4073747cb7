/* Writing the counters. */
#include "api/metrics.h"

#include "http/http.h"
#include "ledger/health.h"

#include <herald/buffer.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#define REQUESTS "herald_http_requests_total"
#define DURATION "herald_http_request_duration_seconds"

static void introduce(struct herald_buffer *out, const char *name, const char *type,
                      const char *help)
{
    herald_buffer_print(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void write_one(struct herald_buffer *out, const char *name, const char *type, uint64_t value,
                      const char *help)
{
    introduce(out, name, type, help);
    herald_buffer_print(out, "%s %" PRIu64 "\n", name, value);
}

static void write_http(const struct http_counters *http, struct herald_buffer *out)
{
    introduce(out, REQUESTS, "counter", "Requests, by the class of their status.");
    herald_buffer_print(out, REQUESTS "{status=\"none\"} %" PRIu64 "\n", http->requests[0]);
    for (int hundreds = 2; hundreds <= 5; hundreds++)
        herald_buffer_print(out, REQUESTS "{status=\"%dxx\"} %" PRIu64 "\n", hundreds,
                            http->requests[hundreds]);

    introduce(out, DURATION, "histogram",
              "From a request's first line to its reply's last byte, streams apart.");
    for (size_t index = 0; index < HTTP_LATENCY_BUCKETS; index++)
        herald_buffer_print(out, DURATION "_bucket{le=\"%g\"} %" PRIu64 "\n",
                            http->latency[index].seconds, http->latency[index].count);
    herald_buffer_print(out, DURATION "_bucket{le=\"+Inf\"} %" PRIu64 "\n", http->latency_count);
    herald_buffer_print(out, DURATION "_sum %.6f\n", http->latency_seconds);
    herald_buffer_print(out, DURATION "_count %" PRIu64 "\n", http->latency_count);

    write_one(out, "herald_open_connections", "gauge", http->open_connections, "Open connections.");
    write_one(out, "herald_open_streams", "gauge", http->open_streams,
              "Open event streams and exports.");
}

static void write_storage(struct health *health, struct herald_buffer *out)
{
    struct health_counters counters = health_counters(health);
    struct herald_error failure;
    write_one(out, "herald_public_entries_total", "counter", counters.public_entries,
              "Entries written to the logs of public campaigns.");
    write_one(out, "herald_batches_total", "counter", counters.batches,
              "Batches of writes that were committed, health checks included.");
    write_one(out, "herald_storage_failures_total", "counter", counters.failed_batches,
              "Batches of writes that storage refused.");
    write_one(out, "herald_storage_failing", "gauge", health_failing(health, &failure),
              "1 if the last write failed, and else 0.");
}

static uint64_t resident_bytes(void)
{
    char pages[128] = ""; /* in all, then resident, then more */
    FILE *file = fopen("/proc/self/statm", "re");
    if (!file)
        return 0;
    bool read = fgets(pages, sizeof pages, file);
    fclose(file);
    char *resident;
    strtoul(pages, &resident, 10);
    uint64_t count = read ? strtoul(resident, NULL, 10) : 0;
    return count * (uint64_t)getpagesize();
}

char *metrics_text(struct api *api)
{
    struct herald_buffer text = {0};
    struct herald_buffer *out = &text;
    introduce(out, "herald_build_info", "gauge", "Always 1; its label is the version.");
    herald_buffer_add_text(out, "herald_build_info{version=\"" HERALD_VERSION "\"} 1\n");
    struct http_counters http = http_counters(api->http);
    write_http(&http, out);
    write_storage(api->health, out);

    write_one(out, "process_resident_memory_bytes", "gauge", resident_bytes(), "Resident memory.");
    introduce(out, "process_cpu_seconds_total", "counter", "Processor time, user and system.");
    herald_buffer_print(out, "process_cpu_seconds_total %.3f\n", (double)clock() / CLOCKS_PER_SEC);
    return herald_buffer_take(out);
}
